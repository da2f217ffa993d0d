#include "readers/literal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "quarto/error.hpp"
#include "readers/typography.hpp"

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
    LiteralParser(std::string_view& text, int& line, NodeBudget& budget)
        : whole_(text), rest_(text), line_(line), budget_(budget) {}

    Literal parse() && {
        Node node = value(0);
        return {std::move(node), std::move(comments_)};
    }

private:
    Node value(int depth) {
        skip_space();
        budget_.spend();
        if (peek() == '{') return items(Node::Kind::object, '}', depth);
        if (peek() == '[') return items(Node::Kind::list, ']', depth);
        if (peek() == '(') return items(Node::Kind::list, ')', depth);
        Node node = leaf("", "", line_);
        node.text = scalar();
        if (peek() != '(') return node;
        // A call stands for its first argument, or else for all of them.
        node = items(Node::Kind::list, ')', depth);
        const auto unnamed = std::ranges::count(node.items, "", &Node::name);
        if (unnamed == 0) node.kind = Node::Kind::object;
        return unnamed == 1 ? std::move(node.items.front()) : std::move(node);
    }

    Node items(Node::Kind kind, char end, int depth) {
        if (depth == limits::nesting) {
            throw InputError(fmt::format("brackets are nested more than {} deep", limits::nesting));
        }
        Node node{kind, line_};
        take();
        for (skip_space(); peek() != end; skip_space()) {
            Node item = value(depth + 1);
            skip_space();
            if (node.is_object() || (end == ')' && peek() == '=')) {
                if (peek() != ':' && peek() != '=') fail("a colon");
                take();
                const std::string name = leaf(item.flat_text(), "").name;
                item = value(depth + 1);
                item.name = name;
                skip_space();
                if (peek() != ',' && peek() != end) fail(fmt::format("a comma or {}", end));
            }
            node.items.push_back(std::move(item));
            if (peek() == ',') take();
        }
        take();
        return node;
    }

    std::string scalar() {
        if (peek() == '"' || peek() == '\'') return quoted();
        std::string word;
        while (std::string_view("\0 \t\r\n,:={}[]()\"'#", 17).find(peek()) ==
               std::string_view::npos)
            word += take();
        if (word.empty()) fail("a value");
        return word;
    }

    /// A curly quote ends only a string that one began.
    std::string quoted() {
        const char mark = peek();
        const bool is_curly = rest_.front() != mark;
        take();
        std::string text;
        while (rest_.empty() || (is_curly ? peek() : rest_.front()) != mark) {
            if (rest_.empty()) fail("the end of the string");
            const std::string_view before = rest_;
            if (take() == "\\" && !rest_.empty()) {
                text += escaped();
            } else {
                text += before.substr(0, before.size() - rest_.size());
            }
        }
        take();
        return text;
    }

    std::string escaped() {
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        unsigned code = 0;
        if (letter == 'u' && rest_.size() >= 4 &&
            std::from_chars(rest_.data(), rest_.data() + 4, code, 16).ptr == rest_.data() + 4) {
            rest_.remove_prefix(4);
            return utf8_of(code);
        }
        return {letter == 'n' ? '\n' : letter == 'r' ? '\r' : letter == 't' ? '\t' : letter};
    }

    void skip_space() {
        while (!rest_.empty()) {
            const bool is_block = rest_.starts_with("/*");
            if (is_block || rest_.starts_with("//") || rest_.starts_with('#')) {
                const std::size_t end =
                    is_block ? rest_.find("*/", 2) : rest_.find_first_of("\r\n");
                comments_.push_back(rest_.substr(0, end));
                budget_.spend();
                const std::size_t left = rest_.size() - comments_.back().size();
                while (!rest_.empty() && rest_.size() + (is_block ? 2 : 0) > left) take();
            } else if (white_space.find(peek()) != white_space.npos) {
                take();
            } else {
                return;
            }
        }
    }

    /// 0 at the end.
    [[nodiscard]] char peek() const {
        std::string_view ahead = rest_;
        if (ahead.empty()) return '\0';
        const std::string_view character = take_plain_character(ahead);
        return character.empty() ? ' ' : character.front();
    }

    std::string_view take() {
        if (line_ > 0 && rest_.starts_with('\n')) ++line_;
        return take_plain_character(rest_);
    }

    [[noreturn]] void fail(std::string_view wanted) const {
        if (rest_.empty())
            throw InputError("the text ends before its brackets or quotes are closed");
        const std::size_t at = whole_.size() - rest_.size();
        throw InputError(
            fmt::format("{} should stand between {} and {}", wanted,
                        quote(whole_.substr(0, at).substr(at - std::min<std::size_t>(at, 20))),
                        quote(shortened(rest_, 20))));
    }

    const std::string_view whole_;
    std::string_view& rest_;
    int& line_;
    NodeBudget& budget_;
    std::vector<std::string_view> comments_;
};

}  // namespace

bool starts_literal(std::string_view text) {
    text = trim(text);
    const std::size_t open = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz._");
    if (open != text.npos && text[open] == '(') text = trim(text.substr(open + 1));
    return text.starts_with('{') || text.starts_with('[');
}

Literal take_literal(std::string_view& text, int& line, NodeBudget& budget) {
    return LiteralParser(text, line, budget).parse();
}

}  // namespace quarto
