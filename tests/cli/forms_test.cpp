// Input as other programs print it, through the real program.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "tests/support/check.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/program.hpp"

using namespace quarto;
using namespace quarto::test;

namespace {

/// `reading` is a position, "outcome X", "result X", "error" or "names X".
bool bears_out(const Run& done, const std::string& reading) {
    if (reading == "error") return done.status == 2 && !done.err.empty();
    if (reading.starts_with("names "))
        return done.status == 2 && contains(done.err, reading.substr(6));
    if (done.status != 0) return false;
    const auto answer = nlohmann::json::parse(done.out);
    const auto words = split(reading, " ");
    return answer.value(words.size() == 1 ? "position" : std::string(words[0]), "") == words.back();
}

}  // namespace

TEST_CASE("the known forms are read rightly, or their trouble is named") {
    for (const auto& row : read_cases("forms.tsv")) {
        const auto words = split(row.at("arguments"), " ");
        std::vector<std::string> arguments(words.begin(), words.end());
        arguments.insert(arguments.end(), {"--json", "--time-limit", "60"});
        const Run done = run(arguments, replaced(row.at("input"), "\\n", "\n"));
        const std::string readings = replaced(row.at("expected"), " | ", "|");
        const auto holds = [&](auto reading) { return bears_out(done, std::string(reading)); };
        CHECK_MESSAGE(std::ranges::any_of(split(readings, "|"), holds),
                      (row.at("why") + '\n' + done.out + done.err));
    }
}
