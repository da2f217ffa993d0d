#include "api/python.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/json.hpp"
#include "api/match_report.hpp"
#include "api/parameters.hpp"
#include "api/python_reading.hpp"
#include "api/rows.hpp"
#include "api/svg.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"
#include "core/ask.hpp"
#include "game/notation.hpp"
#include "research/sample.hpp"

namespace quarto::api {
namespace {

/// A request about the solver's rules. Its position and moves are in the plain notation.
struct Call {
    const Request& request;
    const Parameters given;
    const Solver& solver;
    const Bot& bot;

    [[nodiscard]] std::string text(const std::string& name) const {
        return given.text(name).value_or("");
    }
    [[nodiscard]] bool flag(const std::string& name) const { return text(name) == "1"; }

    [[nodiscard]] Position position() const {
        const Position start = parse_position(text("position"));
        return flag("lapsed") ? start.lapsed() : start;
    }
    [[nodiscard]] Game game() const {
        Game game(solver.rules(), position(), parse_calls(text("calls")));
        const std::string moves = text("moves");
        for (const std::string_view move : split(moves, " ")) game.play(parse_move(move));
        return game;
    }
};

/// After one more move, if there is one to `play`.
std::string game_view(const Call& call) {
    Game game = call.game();
    if (const auto text = call.given.text("play")) {
        const Move move = parse_move(*text);
        if (game.is_over() && move != Move::call()) throw InputError("the game is over");
        game.play(move);
    }
    const Position& now = game.position();
    std::array<signed char, Square::count> board{};
    signed char piece = 0;
    write_row(now, board.data(), piece);
    return json_line(
        {{"position", to_string(now)},
         {"lapsed", counts_as_lapsed(game.rules(), now)},
         {"board", board},
         {"piece", now.hand() ? Json(piece) : Json()},
         {"player", to_string(player_to_act(now))},
         {"result", to_string(game.result())},
         {"moves", names(game.moves())},
         {"legal", names(game.is_over() ? std::vector<Move>() : legal_moves(game.rules(), now))}});
}

std::string game_record(const Call& call) { return json_line(Json(write_record(call.game()))); }

std::string game_picture(const Call& call) {
    return json_line(Json(board_svg(call.solver.rules(), call.game().position())));
}

std::string game_review(const Call& call) {
    const Game game = call.game();
    return json_line(game, review_game(call.solver, game, {}, call.request.limits));
}

std::string chosen_move(const Call& call) {
    Random random(call.given.seed());
    const Strength strength = parse_strength(call.text("strength"));
    return to_string(
        choose_move(call.solver, call.position(), strength, random, call.request.limits));
}

std::string ranked_traps(const Call& call) {
    const Position position = call.position();
    Control control(call.request.limits);
    const Result result = ask(call.solver, position, {.moves = true}, control);
    if (result.stopped) return {};
    const auto ranking = rank_by_traps(call.solver, position, best_moves(result.moves), control);
    return ranking ? json_line(traps_json(*ranking)) : "";
}

signed char* bytes_of(std::string& text) { return reinterpret_cast<signed char*>(text.data()); }

std::string packed_body(const Call& call) {
    const std::string_view text = call.request.body;
    std::vector<std::string_view> lines;
    for (std::size_t from = 0, end = 0; (end = text.find('\n', from)) != text.npos;
         from = end + 1) {
        lines.push_back(text.substr(from, end - from));
    }
    return pack_rows(call.solver, lines.size(), [&](std::size_t row) {
        if (const auto position = plain_position(lines[row])) return *position;
        throw InputError(quote(lines[row]) + " is not in the plain notation");
    });
}

/// The packed positions, their outcomes and distances, and with `analyze` those of their moves.
std::string sampled_arrays(const Call& call) {
    constexpr auto illegal = static_cast<char>(-2);
    constexpr auto no_distance = static_cast<char>(-1);
    SampleRequest wanted =
        read_sample_request([&](const std::string& name) { return call.given.text(name); }, "");
    wanted.balanced = call.flag("balance");
    wanted.cancel = call.request.limits.cancel;
    const std::vector<Position> found = sample_positions(call.solver, wanted);
    const std::size_t count = found.size();
    std::string bytes = pack_rows(call.solver, count, [&](std::size_t row) { return found[row]; });

    const std::size_t move_count = call.flag("analyze") ? count * Square::count : 0;
    bytes.append(2 * count, '\0').append(move_count, illegal).append(move_count, no_distance);
    signed char* const pieces = bytes_of(bytes) + count * Square::count;
    const ValueColumns values{pieces + count, pieces + 2 * count};
    const ValueColumns moves{pieces + 3 * count, pieces + 3 * count + move_count};
    Control control(call.request.limits);
    evaluate_rows(call.solver, {count, bytes_of(bytes), pieces}, values, control,
                  move_count > 0 ? &moves : nullptr);
    return bytes;
}

class PythonBot : public Contestant {
public:
    explicit PythonBot(const Call& call) : Contestant(Answers::half_moves), call_(call) {}

    [[nodiscard]] std::string name() const override { return call_.text("name"); }
    std::string move(const Game& game) override { return call_.bot(to_string(game.moves())); }

private:
    const Call& call_;
};

/// A line of JSON, and then the report for people.
std::string graded_match(const Call& call) {
    const std::uint64_t games = parse_number("games", call.text("games"), 1, 1'000'000);
    const MatchTerms terms{.strength = parse_strength(call.text("strength")),
                           .opening = static_cast<int>(parse_number(
                               "opening", call.text("opening"), 0, MatchTerms::longest_opening)),
                           .seed = call.given.seed()};
    PythonBot bot(call);
    Referee referee(call.solver, terms, {&bot, nullptr}, call.request.limits.cancel);
    while (referee.match().games.size() < games) {
        if (!referee.play_game()) return {};
    }
    return report_json(referee.match()) + report_text(referee.match());
}

std::string kernel_name(const Call& call) {
    return json_line(Json(kernel_names.at(static_cast<std::size_t>(kernel_of(call.solver)))));
}

template <std::string (*Read)(const Parameters&, std::string_view)>
std::string reading(const Call& call) {
    return Read(call.given, call.request.body);
}

struct CallRoute {
    std::string_view path;
    std::string (*answer)(const Call&);
};

constexpr std::array call_routes{CallRoute{"read", reading<position_read>},
                                 CallRoute{"read-record", reading<record_read>},
                                 CallRoute{"numbering", reading<numbering_read>},
                                 CallRoute{"piece", reading<piece_read>},
                                 CallRoute{"pack", packed_body},
                                 CallRoute{"game", game_view},
                                 CallRoute{"record", game_record},
                                 CallRoute{"svg", game_picture},
                                 CallRoute{"review", game_review},
                                 CallRoute{"move", chosen_move},
                                 CallRoute{"traps", ranked_traps},
                                 CallRoute{"sample", sampled_arrays},
                                 CallRoute{"grade", graded_match},
                                 CallRoute{"kernel", kernel_name}};

}  // namespace

std::string PythonRequests::answer(const Request& request, const Bot& bot) const {
    const Parameters given(
        request, {"piece", "number", "play", "strength", "seed", "name", "games", "opening",
                  "pieces", "count", "action", "min-distance", "players", "balance", "analyze"});
    const Call call{request, given, solver_, bot};
    if (request.path == "canonical") {
        return json_line(Json(to_string(symmetries().canonical(call.position()))));
    }
    const auto route = std::ranges::find(call_routes, request.path, &CallRoute::path);
    if (route == call_routes.end()) throw InputError("unknown request " + quote(request.path));
    return route->answer(call);
}

/// Kept, since a bot asks for a canonical form at every node, and they take long to find.
const Symmetries& PythonRequests::symmetries() const {
    const std::scoped_lock lock(making_);
    return symmetries_ ? *symmetries_ : symmetries_.emplace(solver_.rules());
}

}  // namespace quarto::api
