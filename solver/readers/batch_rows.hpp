// Files of positions, one to a row, of any length.
//
// Which lines are rows, and under which header and settings, depends on the lines before: a
// RowFinder settles that, in order and cheaply. Any thread may then read a row.
#pragma once

#include "readers/row_bundle.hpp"

namespace quarto {

/// Each call appends the rows that it settles.
class RowFinder {
public:
    explicit RowFinder(InputOptions options = {}) : options_(std::move(options)) {}

    void add(std::string_view line, RowBundle& rows);

    /// Whether lines at the top are held back, until those under them show what they are.
    [[nodiscard]] bool undecided() const { return !head_.empty(); }
    /// Takes it that no more lines follow for now.
    void decide(RowBundle& rows);

    /// At the end of the input.
    void finish(RowBundle& rows);

    /// What puts all later rows in doubt, such as a title that names other rules. No row follows
    /// it.
    [[nodiscard]] const std::optional<Refusal>& refusal() const { return refusal_; }

private:
    /// Any error of the work becomes the refusal.
    template <class Work>
    void attempt(Line line, Work work);
    void take(Row row, RowBundle& rows);
    void settle_head(bool is_all, RowBundle& rows);
    void take_from_body(Row row, RowBundle& rows);
    void take_aside(Field aside);
    void add_position(const Row& row, RowBundle& rows);
    void apply_asides();

    InputOptions options_;
    RowCutter cutter_;
    std::vector<Row> cut_;
    bool is_in_body_ = false;
    bool has_answered_ = false;
    std::vector<Row> head_;
    std::shared_ptr<const Table> table_;
    Record settings_;
    Record asides_;                              // since the last position
    std::shared_ptr<const RowContext> context_;  // null until those are applied
    std::optional<Refusal> refusal_;
};

}  // namespace quarto
