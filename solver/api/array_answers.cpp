#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/answers.hpp"
#include "api/rows.hpp"
#include "base/text.hpp"
#include "game/symmetry.hpp"
#include "readers/number_rows.hpp"
#include "readers/own_output.hpp"
#include "research/sample.hpp"

namespace quarto::api::answers {
namespace {

constexpr std::size_t packed_width = Square::count + 1;

Response bytes_response(std::string bytes) {
    return {200, "application/octet-stream", std::move(bytes)};
}

/// Packed rows and their values, in one string, column after column.
class ValuedRows {
public:
    static std::size_t width(bool analyzed) {
        return packed_width + 2 + (analyzed ? 2 * Square::count : 0);
    }

    /// Whatever `bytes` lacks of the values is filled in as for illegal moves.
    ValuedRows(std::string bytes, std::size_t count, bool analyzed)
        : bytes_(std::move(bytes)), count_(count), analyzed_(analyzed) {
        constexpr auto illegal = static_cast<char>(-2);
        constexpr auto no_distance = static_cast<char>(-1);
        const std::size_t size = count * width(analyzed);
        const std::size_t distances = analyzed ? count * Square::count : 0;
        if (bytes_.size() < size) bytes_.resize(size - distances, illegal);
        bytes_.resize(size, no_distance);
    }

    signed char* boards() { return reinterpret_cast<signed char*>(bytes_.data()); }
    signed char* pieces() { return boards() + count_ * Square::count; }
    ValueColumns values() { return {pieces() + count_, pieces() + 2 * count_}; }
    ValueColumns moves() {
        return {pieces() + 3 * count_, pieces() + (3 + Square::count) * count_};
    }

    void solve(const Solver& solver, bool lapsed, const Query& query) {
        Control control(query);
        const ValueColumns of_moves = analyzed_ ? moves() : ValueColumns{};
        evaluate_rows(solver, {count_, boards(), pieces(), lapsed}, values(), control,
                      analyzed_ ? &of_moves : nullptr);
    }

    void transform(std::size_t row, const BoardSymmetry& squares, const PieceSymmetry& kinds) {
        const auto move_entries = [&](signed char* column, const auto& goes_to) {
            signed char* const entries = column + row * Square::count;
            std::array<signed char, Square::count> old{};
            std::copy_n(entries, old.size(), old.begin());
            for (std::size_t i = 0; i < old.size(); ++i) entries[goes_to[i]] = old[i];
        };
        const auto rename = [&](signed char& piece) {
            if (piece >= 0)
                piece = static_cast<signed char>(kinds.at(static_cast<std::size_t>(piece)));
        };
        move_entries(boards(), squares);
        std::for_each_n(boards() + row * Square::count, Square::count, rename);
        rename(pieces()[row]);
        if (!analyzed_) return;
        const auto& moves_go_to = pieces()[row] >= 0 ? squares : kinds;
        move_entries(moves().outcomes, moves_go_to);
        move_entries(moves().distances, moves_go_to);
    }

    Response response() && { return bytes_response(std::move(bytes_)); }

private:
    std::string bytes_;
    std::size_t count_;
    bool analyzed_;
};

std::size_t count_rows(const std::string& bytes, std::size_t width) {
    if (bytes.size() % width != 0) throw InputError("the arrays have different numbers of rows");
    return bytes.size() / width;
}

}  // namespace

Response packed_text(const RequestContext& asked) {
    const std::string_view text = asked.request.body;
    std::vector<std::string_view> lines;
    for (std::size_t from = 0, end = 0; (end = text.find('\n', from)) != text.npos;
         from = end + 1) {
        lines.push_back(text.substr(from, end - from));
    }
    return bytes_response(pack_rows(*asked.solver(), lines.size(), [&](std::size_t row) {
        if (const auto position = plain_position(lines[row])) return *position;
        throw InputError(quote(lines[row]) + " is not in the plain notation");
    }));
}

Response packed_numbers(const RequestContext& asked) {
    const InputOptions choices = asked.choices();
    std::string bytes = asked.request.body;
    const std::size_t count = count_rows(bytes, packed_width);
    const std::span numbers(reinterpret_cast<signed char*>(bytes.data()), bytes.size());
    const ReaderNotes notes =
        read_number_rows(numbers.first(count * Square::count), numbers.last(count),
                         choices.numbering, asked.flag("full-from-0"));
    return bytes_response(asked.noted(Json::object(), notes.under(choices.default_rules())).body +
                          bytes);
}

Response values(const RequestContext& asked) {
    const std::string& packed = asked.request.body;
    ValuedRows rows(packed, count_rows(packed, packed_width), asked.flag("analyze"));
    rows.solve(*asked.solver(), asked.choices().lapsed,
               {.weak = asked.flag("weak"), .cancel = asked.request.limits.cancel});
    return std::move(rows).response();
}

Response sample(const RequestContext& asked) {
    SampleRequest wanted =
        read_sample_request([&](const std::string& name) { return asked.text(name); }, "");
    wanted.balanced = asked.flag("balance");
    wanted.cancel = asked.request.limits.cancel;
    const auto solver = asked.solver();
    const std::vector<Position> found = sample_positions(*solver, wanted);
    ValuedRows rows(pack_rows(*solver, found.size(), [&](std::size_t row) { return found[row]; }),
                    found.size(), asked.flag("analyze"));
    rows.solve(*solver, false, asked.request.limits);
    return std::move(rows).response();
}

Response augmented(const RequestContext& asked) {
    const Rules rules = asked.choices().default_rules();
    const auto of_squares = BoardGroup(rules.lines()).subgroup(Symmetries::most_listed);
    const auto of_pieces = piece_symmetries(rules.traits());
    const bool analyzed = asked.flag("analyze");
    const std::size_t count = count_rows(asked.request.body, ValuedRows::width(analyzed));
    ValuedRows rows(asked.request.body, count, analyzed);
    Random random(asked.seed());
    for (std::size_t row = 0; row < count; ++row) {
        static_cast<void>(Rows{count, rows.boards(), rows.pieces()}.at(row));  // refuses a bad one
        const BoardSymmetry squares = random.pick(of_squares);
        rows.transform(row, squares, random.pick(of_pieces));
    }
    return std::move(rows).response();
}

Response symmetries(const RequestContext& asked) {
    const Rules rules = asked.choices().default_rules();
    const Symmetries all(rules);
    return json_response({{"squares", std::vector(all.board().begin(), all.board().end())},
                          {"pieces", piece_symmetries(rules.traits())}});
}

}  // namespace quarto::api::answers
