// What every format is parsed into. No later step knows which one a tree came from.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "readers/refusal.hpp"

namespace quarto {

/// The most that is read: far above real use.
namespace limits {
inline constexpr std::size_t position_bytes = 65'536;  ///< also a row of a batch file
inline constexpr std::size_t record_bytes = 1'048'576;
inline constexpr std::size_t values = 100'000;
inline constexpr int nesting = 32;
}  // namespace limits

/// What the caller expects. It settles only whether bare numbers are a board or moves.
enum class Subject : std::uint8_t { position, game, either };

struct Node {
    enum class Kind : std::uint8_t { leaf, list, object };

    Kind kind = Kind::leaf;
    Line line = 0;
    std::string name{};
    std::string text{};
    std::vector<Node> items{};

    [[nodiscard]] bool is_leaf() const { return kind == Kind::leaf; }
    [[nodiscard]] bool is_list() const { return kind == Kind::list; }
    [[nodiscard]] bool is_object() const { return kind == Kind::object; }

    /// Nothing, or null.
    [[nodiscard]] bool is_blank() const;
    /// The texts of all its leaves, joined by commas.
    [[nodiscard]] std::string flat_text() const;
};

Node leaf(std::string_view name, std::string_view text, Line line = 0);

/// Bounds the memory of one text's tree.
class NodeBudget {
public:
    /// Throws InputError beyond `limits::values`.
    void spend(std::size_t nodes = 1);

private:
    std::size_t spent_ = 0;
};

}  // namespace quarto
