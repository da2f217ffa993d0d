// Files of positions, one to a row, of any length.
//
// Which lines are rows, and under which header and settings, depends on the lines before: a
// RowFinder settles that, in order and cheaply. Any thread may then read a row.
#pragma once

#include <memory>

#include "readers/assembly.hpp"
#include "readers/formats/table.hpp"

namespace quarto {

/// All that a row's value depends on.
struct RowReading {
    Rules rules;
    Position position;
    std::string note{};  ///< if an option has overruled the row
};

/// What the lines above a row say about it.
struct RowContext {
    std::shared_ptr<const Table> table{};
    Record settings{};
    /// What they and the options make of a position that says nothing itself.
    RowReading blank{};
    bool lapsed = false;
    Gaps gaps{};
};

struct BatchRow {
    Row row;
    std::shared_ptr<const RowContext> context{};
    std::shared_ptr<const Record> record{};  ///< in place of the text, if a list held the row
};

/// Throws a Refusal, which names the line.
RowReading read_row(const BatchRow& row, const InputOptions& options);

/// Each call appends the rows that it settles.
class RowFinder {
public:
    explicit RowFinder(InputOptions options = {}) : options_(std::move(options)) {}

    void add(std::string_view line, std::vector<BatchRow>& rows);

    /// Whether lines at the top are held back, until those under them show what they are.
    [[nodiscard]] bool undecided() const { return !head_.empty(); }
    /// Takes it that no more lines follow for now.
    void decide(std::vector<BatchRow>& rows);

    /// At the end of the input.
    void finish(std::vector<BatchRow>& rows);

    /// What puts all later rows in doubt, such as a title that names other rules. No row follows
    /// it.
    [[nodiscard]] const std::optional<Refusal>& refusal() const { return refusal_; }

private:
    /// Any error of the work becomes the refusal.
    template <class Work>
    void attempt(Line line, Work work);
    void take(Row row, std::vector<BatchRow>& rows);
    void settle_head(bool is_all, std::vector<BatchRow>& rows);
    void take_from_body(Row row, std::vector<BatchRow>& rows);
    void take_aside(Field aside);
    void add_position(Row row, std::vector<BatchRow>& rows);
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
