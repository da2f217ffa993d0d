#include "readers/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "quarto/notation.hpp"
#include "readers/columns.hpp"
#include "readers/encoding.hpp"
#include "readers/limits.hpp"
#include "readers/move_reader.hpp"
#include "readers/piece_reader.hpp"

namespace quarto {
namespace {

constexpr auto half_move_columns = std::to_array<std::string_view>(
    {"piece", "give", "gift", "square", "place", "placement", "call"});
constexpr auto move_columns = std::to_array<std::string_view>({"move", "moves"});
constexpr auto setting_names =
    std::to_array<std::string_view>({"rules", "traits", "calls", "start", "lapsed"});

void check_size(std::string_view record) {
    if (record.size() <= limits::record_bytes) return;
    throw InputError(fmt::format("the record is longer than {} bytes", limits::record_bytes));
}

/// Numbers the moves from the one after the first `before` of the game.
void play_numbered(Game& game, std::string_view moves, std::size_t before) {
    try {
        read_moves(moves, [&](Move move) { game.play(move); });
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("move {}: {}", game.moves().size() - before + 1, error.what()));
    }
}

/// Prose that names no square. If a mistyped gift is taken for a title, the
/// placement after it is refused, so no move is ever lost unnoticed.
bool is_title(std::string_view line) {
    const auto is_prose = [](std::string_view word) {
        return word.size() > 2 && std::ranges::count_if(word, is_letter) > 1 &&
               !is_adjective(word) && !lettered_piece(word) && lower_case(word) != "quarto";
    };
    const auto words = move_words(line);
    return std::ranges::any_of(words, is_prose) &&
           std::ranges::none_of(words, [](auto word) { return square_named(word).has_value(); });
}

/// Beside columns for pieces and squares, one named "move" holds their numbers.
std::optional<Columns> move_header(std::string_view line) {
    // In a row of moves, "square" may be one of the words for a piece.
    const bool has_move = std::ranges::any_of(move_words(line), [](std::string_view word) {
        return square_named(word) || (is_adjective(word) && lower_case(word) != "square");
    });
    if (has_move) return std::nullopt;
    const auto halves = read_header(line, half_move_columns);
    return halves && halves->wanted.size() > 1 ? halves : read_header(line, move_columns);
}

class RecordReader {
public:
    explicit RecordReader(const Game& blank) : game_(blank.rules(), blank.start(), blank.calls()) {}

    void read(std::string_view line) {
        if (read_setting(line) || is_filler(line)) return;
        if (const auto header = move_header(line)) {
            columns_ = header;
        } else if (game_.moves().empty() && !columns_ && is_title(line)) {
            if (title_.empty()) title_ = line;
        } else {
            play_numbered(game_, columns_ ? wanted_cells(line) : std::string(line), 0);
        }
    }

    /// False if the line is no setting.
    bool read_setting(std::string_view line) {
        line = trim(line, " \t#\",;");
        const std::size_t colon = line.find_first_of(":=");
        const std::string name = lower_case(trim(line.substr(0, colon)));
        if (colon == std::string_view::npos || std::ranges::count(setting_names, name) == 0) {
            return false;
        }
        if (!game_.moves().empty()) {
            throw InputError(name + " must be set before the first move; a file holds one game");
        }
        const std::string_view value = line.substr(colon + 1);
        apply(name, trim(value.substr(0, value.find('#')), " \t\",;"));
        has_settings_ = true;
        return true;
    }

    [[nodiscard]] const Game& game() const { return game_; }

    [[nodiscard]] const Game& finish() const {
        if (!game_.moves().empty() || (has_settings_ && title_.empty())) return game_;
        if (title_.empty()) throw InputError("the record holds no moves");
        throw InputError("the record holds no moves, only text such as " + quote(title_));
    }

private:
    [[nodiscard]] std::string wanted_cells(std::string_view row) const {
        if (columns_->count == 1) return std::string(row);
        const auto cells = cells_of(row, columns_->delimiter);
        std::vector<std::string> moves;
        for (const std::size_t column : columns_->wanted) {
            std::string_view cell = column < cells.size() ? std::string_view(cells[column]) : "";
            if (cell.size() == 3 && cell.ends_with(".0"))
                cell.remove_suffix(2);  // taken for a number
            if (!cell.empty()) moves.emplace_back(cell);
        }
        // A square before its piece can only be meant the other way round.
        if (moves.size() > 1 && square_named(moves[0]) && !game_.position().hand()) {
            std::swap(moves[0], moves[1]);
        }
        return fmt::format("{}", fmt::join(moves, "\n"));
    }

    void apply(std::string_view name, std::string_view value) {
        const Rules& old = game_.rules();
        const Rules rules(name == "rules" ? parse_layout(value) : old.layout(),
                          name == "traits" ? parse_traits(value) : old.traits());
        if (name == "lapsed") lapsed_ = parse_yes(name, value);
        const Position start = name == "start" ? parse_position(value) : game_.start();
        game_ = Game(rules, lapsed_ ? start.lapsed() : start,
                     name == "calls" ? parse_calls(value) : game_.calls());
    }

    Game game_;
    std::optional<Columns> columns_;
    std::string title_;
    bool lapsed_ = false;
    bool has_settings_ = false;
};

}  // namespace

void play_moves(Game& game, std::string_view moves) {
    check_size(moves);
    // Settings among the moves would pass for comments, so they had better change nothing.
    RecordReader stated(game);
    for (const std::string_view line : split(moves, "\r\n")) stated.read_setting(line);
    if (stated.game().rules() != game.rules() || stated.game().start() != game.start()) {
        throw InputError("the moves come with other rules or another start than those given");
    }
    play_numbered(game, moves, game.moves().size());
}

Game read_record(std::string_view bytes, const Game& blank) {
    check_size(bytes);
    const std::string text = plain(decoded(bytes));
    RecordReader reader(blank);
    int number = 1;
    for (std::string_view rest = text; !rest.empty(); ++number) {
        try {
            reader.read(take_line(rest));
        } catch (const InputError& error) {
            throw InputError(fmt::format("line {}: {}", number, error.what()));
        }
    }
    return reader.finish();
}

}  // namespace quarto
