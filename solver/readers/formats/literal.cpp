#include "readers/formats/literal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "quarto/error.hpp"
#include "readers/formats/cells.hpp"

namespace quarto {
namespace {

std::string utf8_of(unsigned code) {
    const auto byte = [](unsigned bits) { return static_cast<char>(bits); };
    if (code < 0x80) return {byte(code)};
    if (code < 0x800) return {byte(0xc0 | code >> 6), byte(0x80 | (code & 63))};
    return {byte(0xe0 | code >> 12), byte(0x80 | (code >> 6 & 63)), byte(0x80 | (code & 63))};
}

class LiteralParser {
public:
    LiteralParser(std::string_view text, Line line) : text_(text), line_(line) {}

    Node value(int depth = 0) {
        skip_space();
        budget_.spend();
        if (peek() == '{') return items(Node::Kind::object, '}', depth);
        if (peek() == '[') return items(Node::Kind::list, ']', depth);
        if (peek() == '(') return items(Node::Kind::list, ')', depth);
        Node node{.line = line_, .text = scalar()};
        if (peek() == '(') return call(depth);
        return node;
    }

    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

private:
    /// array([...], dtype=int8) stands for its argument, and Piece(color=...) for an object.
    Node call(int depth) {
        Node node = items(Node::Kind::list, ')', depth);
        std::erase_if(node.items, [](const Node& item) { return item.name == "dtype"; });
        const auto unnamed = std::ranges::count(node.items, "", &Node::name);
        if (unnamed == 0) node.kind = Node::Kind::object;
        if (unnamed > 0 && unnamed < std::ssize(node.items))
            refuse_on(line_, "some arguments of a call have names, and others have none");
        return unnamed == 1 ? std::move(node.items.front()) : std::move(node);
    }

    Node items(Node::Kind kind, char end, int depth) {
        if (depth == limits::nesting)
            refuse_on(line_, fmt::format("brackets are nested more than {} deep", limits::nesting));
        Node node{kind, line_};
        ++at_;
        for (skip_space(); peek() != end; skip_space()) {
            Node item = value(depth + 1);
            skip_space();
            if (node.is_object() || (end == ')' && peek() == '=')) {
                if (peek() != ':' && peek() != '=') fail("a colon");
                ++at_;
                std::string name = item.is_leaf() ? std::move(item.text) : item.flat_text();
                item = value(depth + 1);
                item.name = std::move(name);
                skip_space();
                if (peek() != ',' && peek() != end) fail(fmt::format("a comma or {}", end));
            }
            node.items.push_back(std::move(item));
            if (peek() == ',') ++at_;
        }
        ++at_;
        return node;
    }

    std::string scalar() {
        if (peek() == '"' || peek() == '\'') return quoted();
        const std::size_t start = at_;
        while (!ends_word(peek())) ++at_;
        if (at_ == start) fail("a value");
        return std::string(text_.substr(start, at_ - start));
    }

    static bool ends_word(char c) {
        return !is_word_character(c) &&
               std::string_view("\0 \t\r\n,:={}[]()\"'#\\", 18).find(c) != std::string_view::npos;
    }

    std::string quoted() {
        const char mark = text_[at_++];
        std::string text;
        while (true) {
            const std::size_t start = at_;
            while (at_ < text_.size() && peek() != mark && peek() != '\\') ++at_;
            text += text_.substr(start, at_ - start);
            if (at_ == text_.size()) fail("the end of the string");
            if (text_[at_++] == mark) return text;
            if (at_ < text_.size()) text += escaped();
        }
    }

    std::string escaped() {
        const char letter = text_[at_++];
        const std::string_view digits = text_.substr(at_, 4);
        unsigned code = 0;
        if (letter == 'u' && digits.size() == 4 &&
            std::from_chars(digits.data(), digits.data() + 4, code, 16).ptr == digits.data() + 4) {
            at_ += 4;
            return utf8_of(code);
        }
        return {letter == 'n' ? '\n' : letter == 'r' ? '\r' : letter == 't' ? '\t' : letter};
    }

    void skip_space() {
        while (true) {
            const char c = peek();
            if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
                if (c == '\n' && line_ > 0) ++line_;
                ++at_;
            } else if (c == '\\' && rest().starts_with("\\n")) {  // as in a string that was printed
                at_ += 2;
            } else if (starts_comment()) {
                const std::string_view comment = next_comment();
                on_line(line_, [&] { require_plain_comment(comment); });
                at_ += comment.size();
            } else {
                return;
            }
        }
    }

    [[nodiscard]] bool starts_comment() const {
        return peek() == '#' ||
               (peek() == '/' && (rest().starts_with("//") || rest().starts_with("/*")));
    }

    /// It ends with its line at the latest.
    [[nodiscard]] std::string_view next_comment() const {
        const std::string_view line = rest().substr(0, rest().find('\n'));
        const std::size_t end = line.starts_with("/*") ? line.find("*/") : line.npos;
        return line.substr(0, end == line.npos ? end : end + 2);
    }

    /// 0 at the end.
    [[nodiscard]] char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    [[noreturn]] void fail(std::string_view wanted) const {
        if (rest().empty())
            refuse_on(line_, "the text ends before its brackets or quotes are closed");
        const std::size_t from = at_ - std::min<std::size_t>(at_, 20);
        refuse_on(line_,
                  fmt::format("{} should stand between {} and {}", wanted,
                              quote(text_.substr(from, at_ - from)), quote(shortened(rest(), 20))));
    }

    const std::string_view text_;
    std::size_t at_ = 0;
    Line line_;
    NodeBudget budget_;
};

}  // namespace

bool starts_literal(std::string_view text) {
    std::size_t at = 0;
    for (std::size_t end = 0; end < text.size(); ++end) {
        const char c = text[end];
        if (c == '(') at = end + 1;
        if (c == ' ' && at == end) ++at;
        if (c != '(' && c != '.' && c != '_' && !is_letter(c) && at <= end) break;
    }
    return at < text.size() && (text[at] == '[' || text[at] == '{');
}

Node take_literal(std::string_view& text, Line line) {
    LiteralParser parser(text, line);
    Node node = parser.value();
    text = parser.rest();
    return node;
}

Node opened(Node node) {
    std::string_view text = trim(node.text);
    const bool is_pair = text.starts_with('(') && text.ends_with(')');
    if (!is_pair && !starts_literal(text)) return node;
    Node inner = take_literal(text, node.line);
    inner.name = node.name;
    return trim(text, " ;,").empty() ? inner : node;
}

}  // namespace quarto
