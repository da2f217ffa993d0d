#include "tests/support/paths.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace quarto::test {

std::string program_path() { return QUARTO_PROGRAM; }

std::string source_path(const std::string& relative) { return QUARTO_SOURCE_DIR "/" + relative; }

std::string read_file(const std::string& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

std::vector<std::map<std::string, std::string>> read_cases(const std::string& name) {
    const auto lines = lines_of(read_file(source_path("data/cases/" + name)));
    std::vector<std::map<std::string, std::string>> rows;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        std::istringstream header(lines.front());
        std::istringstream fields(lines[i]);
        auto& row = rows.emplace_back();
        for (std::string column; std::getline(header, column, '\t');) {
            std::getline(fields, row[column], '\t');
        }
    }
    return rows;
}

Scratch::Scratch() : root_(std::filesystem::temp_directory_path() / "quarto-test-XXXXXX") {
    if (mkdtemp(root_.data()) == nullptr) throw std::runtime_error("cannot make " + root_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& contents) const {
    std::ofstream(path(name), std::ios::binary) << contents;
    return path(name);
}

}  // namespace quarto::test
