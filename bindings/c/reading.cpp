// The reading functions of package.h.
#include <fmt/format.h>

#include <algorithm>

#include "c/package.hpp"
#include "c/rows.hpp"

namespace quarto {
namespace {

using Kind = WrittenPiece::Kind;

WrittenPiece written_in(int cell) {
    if (cell == -1) return {};
    if (cell >= QUARTO_NAMED) return {Kind::named, cell % 16};
    if (cell >= QUARTO_BITS) return {Kind::bits, cell % 16};
    return cell >= QUARTO_LETTER ? WrittenPiece{Kind::letter, cell % 16}
                                 : WrittenPiece{Kind::number, cell};
}

int cell_of(WrittenPiece written) {
    switch (written.kind) {
        case Kind::none:
            return -1;
        case Kind::number:
            return written.value;
        case Kind::letter:
            return QUARTO_LETTER + written.value;
        case Kind::bits:
            return QUARTO_BITS + written.value;
        case Kind::named:
            return QUARTO_NAMED + written.value;
    }
    return -1;
}

std::optional<std::string> given(const char* text) {
    return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

void report(const Game& game, std::string_view note, const quarto_reader& reader,
            quarto_reading& out) {
    out.game = packed(game);
    out.manual_calls = game.calls() == Calls::manual ? 1 : 0;
    out.own_rules = game.rules() != reader.options.default_rules() ? 1 : 0;
    copy_text(note, out.note);
}

/// Without the moves that led there.
void report_position(const Reading& read, const quarto_reader& reader, quarto_reading& out) {
    const Game& game = read.game;
    if (game.moves().empty()) return report(game, read.note, reader, out);
    report(Game(game.rules(), game.position(), game.calls()), read.note, reader, out);
}

/// A copy only where a piece is given, since a bot's loop gives none.
template <class Read>
Reading with_piece(const quarto_reader& reader, int hand, Read read) {
    if (hand == -1) return read(reader.options);
    InputOptions options = reader.options;
    options.piece = written_in(hand);
    return read(options);
}

}  // namespace

std::string as_keyword(const Remedy& remedy) {
    if (remedy.setting == "count-from") return "count_from=" + remedy.value;
    if (remedy.setting != "field") return fmt::format(R"({}="{}")", remedy.setting, remedy.value);
    const std::size_t sign = remedy.value.rfind('=');
    return fmt::format(R"(fields={{"{}": "{}"}})", remedy.value.substr(0, sign),
                       remedy.value.substr(sign + 1));
}

Position position_in_cells(const signed char* board, signed char hand, int shape,
                           const NumberOptions& options) {
    WrittenBoard written{.in_four_lists = shape == QUARTO_ROWS,
                         .full_is_from_0 = shape != QUARTO_FLAT};
    std::transform(board, board + Square::count, written.cells.begin(), written_in);
    const WrittenPiece held = written_in(hand);
    const Counting counting(written, {&held, 1}, options);
    return with_hand(counting.position(written), counting.piece(held));
}

}  // namespace quarto

using namespace quarto;

int quarto_reader_new(const quarto_input* input, quarto_reader** reader) {
    return for_python([&] {
        const std::map<std::string, const char*> texts{{"rules", input->rules},
                                                       {"lines", input->lines},
                                                       {"traits", input->traits},
                                                       {"calls", input->calls},
                                                       {"numbering", input->numbering}};
        std::vector<std::string> fields;
        for (const char* const* field = input->fields; *field != nullptr; ++field)
            fields.emplace_back(*field);
        InputOptions options = read_input_options(
            [&](const std::string& name) {
                return given(texts.contains(name) ? texts.at(name) : nullptr);
            },
            fields);
        options.usual_rules =
            parse_stated_rules({}, given(input->usual_lines), given(input->usual_traits))
                .over(Rules());
        options.lapsed = input->lapsed != 0;
        if (input->count_from >= 0) options.numbers.count_from = input->count_from;
        *reader = new quarto_reader{std::move(options)};
    });
}

void quarto_reader_free(quarto_reader* reader) { delete reader; }

int quarto_reader_numbers(const quarto_reader* reader, signed char pieces[16], int* first) {
    return for_python([&] {
        const Counting counting({}, {}, reader->options.numbers);
        *first = counting.first();
        for (int rank = 0; rank < 16; ++rank) {
            pieces[rank] = static_cast<signed char>(counting.piece({Kind::bits, rank})->index());
        }
    });
}

int quarto_read_text(const quarto_reader* reader, const char* text, size_t size, int hand,
                     quarto_reading* reading) {
    return for_python([&] {
        const auto read = [&](const InputOptions& options) {
            return read_text({text, size}, Subject::position, options);
        };
        report_position(with_piece(*reader, hand, read), *reader, *reading);
    });
}

int quarto_read_record(const quarto_reader* reader, const char* text, size_t size,
                       quarto_reading* reading) {
    return for_python([&] {
        const Reading read = read_text({text, size}, Subject::game, reader->options);
        report(read.game, read.note, *reader, *reading);
    });
}

int quarto_read_cells(const quarto_reader* reader, const signed char cells[17], int shape,
                      quarto_reading* reading) {
    return for_python([&] {
        const Position position =
            position_in_cells(cells, cells[Square::count], shape, reader->options.numbers);
        report_position(read_plain(position, reader->options), *reader, *reading);
    });
}

int quarto_read_again(const quarto_reader* reader, const quarto_position* position, int hand,
                      quarto_reading* reading) {
    return for_python([&] {
        const Position plain = Rows{1, position->board, &position->piece}.at(0);
        const WrittenPiece held = written_in(hand);
        const Position start =
            with_hand(plain, Counting({}, {&held, 1}, reader->options.numbers).piece(held));
        report_position(assemble({.start = start, .settings = {.lapsed = position->lapsed != 0}},
                                 reader->options),
                        *reader, *reading);
    });
}

int quarto_cell_named(const char* text, const char* where, int* cell) {
    return for_python([&] { *cell = cell_of(require_piece(text, where)); });
}

int quarto_piece_named(const char* text, int* piece) {
    return for_python([&] {
        const auto named = plain_piece(text);
        if (!named)
            throw InputError(quote(text) +
                             " is not a piece: give a hex digit, words or ECAM's letters");
        *piece = static_cast<int>(named->index());
    });
}

int quarto_move_named(const char* text, int* move) {
    return for_python([&] { *move = number_of(parse_move(text)); });
}
