// Rows of a batch file, each with all that is needed to read it on any thread.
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
    /// Throws InputError.
    RowContext(std::shared_ptr<const Table> in_table, Record above, const InputOptions& options);

    std::shared_ptr<const Table> table;
    Record settings;
    /// What they and the options make of a position that says nothing itself.
    RowReading blank;
    bool lapsed = false;
    Gaps gaps;
    std::optional<Record> record;  ///< in place of the row's text, if a list held the row
};

/// It lasts as long as its bundle.
struct BatchRow {
    std::string_view text;
    Line line;
    const RowContext& context;
};

/// The rows share one buffer, since a late position is solved in the time of a few allocations.
class RowBundle {
public:
    void add(std::string_view text, Line line, const std::shared_ptr<const RowContext>& context);

    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] bool empty() const { return rows_.empty(); }
    [[nodiscard]] BatchRow at(std::size_t index) const;
    /// A copy of at most so many rows.
    [[nodiscard]] RowBundle part(std::size_t first, std::size_t most) const;

private:
    struct Entry {
        std::size_t start, length;  // in the buffer
        Line line;
        std::size_t context;
    };

    std::string buffer_;
    std::vector<Entry> rows_;
    std::vector<std::shared_ptr<const RowContext>> contexts_;
};

/// For one thread. It keeps what it has made of a table's settings, which most rows repeat.
class BatchRowReader {
public:
    explicit BatchRowReader(const InputOptions& options) : options_(options) {}

    /// Throws a Refusal, which names the line.
    RowReading read(const BatchRow& row);

private:
    /// With the settings in the row's own cells.
    const RowContext& context_of(const BatchRow& row);

    const InputOptions& options_;
    const RowContext* above_ = nullptr;
    std::string cells_, latest_cells_;
    std::optional<RowContext> latest_;
};

}  // namespace quarto
