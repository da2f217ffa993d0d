#include "readers/tree.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "quarto/error.hpp"

namespace quarto {

bool Node::is_blank() const {
    const std::string_view word = trim(text);
    return items.empty() && (word.empty() || word == "null" || word == "None");
}

std::string Node::flat_text() const {
    std::string flat(trim(text));
    for (const Node& item : items) flat.append(flat.empty() ? "" : ",").append(item.flat_text());
    return flat;
}

Node leaf(std::string_view name, std::string_view text, Line line) {
    constexpr std::size_t longest_name = 60;  // a table repeats it in every row
    return {Node::Kind::leaf, line, std::string(shortened(name, longest_name)), std::string(text)};
}

void NodeBudget::spend(std::size_t nodes) {
    spent_ += nodes;
    if (spent_ > limits::values) {
        throw InputError(fmt::format("the text holds more than {} values", limits::values));
    }
}

}  // namespace quarto
