// Where things are, and files to work with.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace quarto::test {

/// The built quarto-solver.
std::string program_path();
/// A path in the source tree.
std::string source_path(const std::string& relative);

std::string read_file(const std::string& path);
std::vector<std::string> lines_of(const std::string& text);

/// The rows of a file in data/cases, by column name.
std::vector<std::map<std::string, std::string>> read_cases(const std::string& name);

/// A new directory that is removed, with its contents, at the end of the scope.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string path(const std::string& name) const { return root_ + '/' + name; }
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& contents) const;

private:
    std::string root_;
};

}  // namespace quarto::test
