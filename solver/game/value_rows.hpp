// Tables of positions and values, as tab-separated rows. Each row states its rules, in columns that
// a table has only if it needs them.
#pragma once

#include <optional>
#include <string>

#include "quarto/rules.hpp"
#include "quarto/value.hpp"

namespace quarto {

inline constexpr std::string_view value_header = "position\toutcome\tdistance";

/// The cells under that header. The outcome of an empty value is "unknown".
std::string value_cells(const Position& position, const std::optional<Value>& value);
void append_value_cells(const Position& position, const std::optional<Value>& value,
                        std::string& text);

/// Which of the last four columns a table has.
struct RuleColumns {
    bool rules = false;
    bool lines = false;
    bool traits = false;
    bool lapsed = false;

    /// Those whose value is not the default.
    static RuleColumns needed_for(const Rules& rules, bool lapsed = false);

    /// Both give the end of a row: each cell after a tab, and then a newline.
    [[nodiscard]] std::string header() const;
    [[nodiscard]] std::string cells(const Rules& of_row, bool is_lapsed = false) const;

    friend RuleColumns operator|(RuleColumns a, RuleColumns b) {
        return {a.rules || b.rules, a.lines || b.lines, a.traits || b.traits, a.lapsed || b.lapsed};
    }
    bool operator==(const RuleColumns&) const = default;
};

/// Writes a table whose rows may each have rules of their own. One that needs another column gets
/// a new header above it, since those before it may have been read already.
class ValueTable {
public:
    explicit ValueTable(RuleColumns columns = {}) : columns_(columns) {}

    [[nodiscard]] std::string header() const;
    /// `values` are each row's `value_cells` and a newline.
    void add_rows(std::string_view values, const Rules& rules, bool lapsed, std::string& text);
    /// For input that could not be read.
    void add_error_row(std::string& text) const;

private:
    RuleColumns columns_;
    std::optional<std::pair<Rules, bool>> latest_;
    std::string latest_cells_;
};

}  // namespace quarto
