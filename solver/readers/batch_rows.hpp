// Files of positions, one to a row, of any length.
//
// Which lines are rows, and under which header and settings, depends on the lines before: a
// RowFinder settles that, in order and cheaply. Any thread may then read a row.
#pragma once

#include <memory>

#include "readers/assembly.hpp"
#include "readers/table.hpp"

namespace quarto {

/// What the lines above a row say about it.
struct RowContext {
    std::optional<TextTable> table{};
    std::vector<Node> fields{};  ///< of comments and titles; a row's own win over them
};

struct BatchRow {
    std::uint64_t line_number = 0;
    std::string text;
    std::shared_ptr<const RowContext> context{};  ///< null if they say nothing
    std::shared_ptr<const Node> item{};           ///< in place of the text, if a list held the row
};

/// Throws InputError.
Reading read_row(const BatchRow& row, const InputOptions& options);

/// Each call appends the rows that it settles.
class RowFinder {
public:
    explicit RowFinder(Meanings meanings = {}) : meanings_(std::move(meanings)) {}

    void add(std::string line, std::vector<BatchRow>& rows);

    /// Whether a line at the top is held back: it is a title if a header follows, and else bad.
    [[nodiscard]] bool undecided() const { return !held_.empty(); }
    /// Takes it that no header follows.
    void decide(std::vector<BatchRow>& rows);

    /// At the end of the input. Returns a complaint if a setting stands under the last row.
    std::optional<std::string> finish(std::vector<BatchRow>& rows);

private:
    [[nodiscard]] const TextTable* table() const;
    /// The context from here on. The rows so far keep theirs.
    RowContext& changed_context();
    /// False if the line is a row.
    bool take_up(BatchRow& row);
    void take_field(std::optional<Node> field);
    /// A quoted cell or a literal may take several lines. False if this one is no part of such.
    bool go_on(const std::string& line, std::vector<BatchRow>& rows);
    void end_row(std::vector<BatchRow>& rows);

    Meanings meanings_;
    std::uint64_t lines_ = 0;
    bool at_top_ = true;
    std::shared_ptr<const RowContext> context_;
    std::vector<BatchRow> held_;
    std::optional<BatchRow> title_;
    std::optional<BatchRow> open_;
    int unclosed_ = 0;  ///< the brackets or quotes of the open row
    std::optional<std::string> idle_setting_;
};

}  // namespace quarto
