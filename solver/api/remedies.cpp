#include "api/remedies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace quarto::api {
namespace {

std::string as_parameter(const Remedy& remedy) {
    return fmt::format("{}={}", parameter_name(remedy.setting), remedy.value);
}

std::string label(const Remedy& remedy) {
    if (remedy.setting == "count-from") return "Numbers start at " + remedy.value;
    if (remedy.setting == "numbering" && remedy.value == "bga") return "Board Game Arena’s numbers";
    if (remedy.setting != "field") return fmt::format("{}: {}", remedy.setting, remedy.value);
    const std::size_t sign = remedy.value.rfind('=');
    const std::string name = remedy.value.substr(0, sign);
    const std::string meaning = remedy.value.substr(sign + 1);
    return meaning == "ignore" ? "Ignore " + name : fmt::format("Read {} as {}", name, meaning);
}

std::string as_button(const Remedy& remedy) {
    return fmt::format("the answer “{}”", label(remedy));
}

}  // namespace

std::string parameter_name(std::string setting) {
    std::ranges::replace(setting, '-', '_');
    return setting;
}

Json refusal_json(const Refusal& refusal, const Request& request) {
    Json json{{"error", refusal.worded(request.path == "/page/read" ? as_button : as_parameter)}};
    for (const Remedy& remedy : refusal.offers()) {
        json["remedies"].push_back({{"parameter", parameter_name(remedy.setting)},
                                    {"value", remedy.value},
                                    {"label", label(remedy)}});
    }
    return json;
}

}  // namespace quarto::api
