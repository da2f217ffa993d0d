// A table. What each column means is settled once, from the header and the first rows.
//
//     table = header {record | header | comment | setting | footer}
#pragma once

#include <span>

#include "quarto/position.hpp"
#include "readers/fields/inertness.hpp"
#include "readers/formats/header.hpp"

namespace quarto {

class Table {
public:
    /// How many rows under the header bear on its columns.
    static constexpr std::size_t first_rows = 20;

    /// Throws a Refusal if no column is known to hold the game, or if an unknown one could be the
    /// piece in hand.
    Table(Header header, std::span<const Row> below, const Meanings& meanings);

    [[nodiscard]] bool is_repeated_by(const Row& row) const;

    /// Throws InputError.
    [[nodiscard]] Record record_of(const Row& row) const;

    [[nodiscard]] bool has_settings() const { return has_settings_; }
    /// Makes a text of the row's settings, which is the same only for a row with the same ones.
    void copy_settings(std::string_view row, std::string& text) const;

    /// The row's position, if that is in the plain notation, and its other cells are settings or
    /// inert.
    [[nodiscard]] std::optional<Position> lone_position(std::string_view row,
                                                        const Gaps& gaps) const;

private:
    struct Column {
        std::string name;
        Meaning meaning;
        UnknownName as_unknown;
    };
    /// The cells of the first rows, by column.
    using Sample = std::vector<std::vector<std::string>>;

    void find_positions(const Sample& sample);
    void refuse_hidden_piece(const Sample& sample) const;
    [[nodiscard]] bool has_column(bool (*holds)(Meaning)) const;

    Header header_;
    std::vector<Column> columns_;
    bool has_settings_ = false;
};

}  // namespace quarto
