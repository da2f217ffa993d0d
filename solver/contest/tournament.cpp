#include "contest/tournament.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "game/random.hpp"
#include "game/words.hpp"

namespace quarto {
namespace {

NamedTexts all_terms(const TournamentTerms& terms) {
    NamedTexts all = terms.others;
    all.insert({{"lines", lines_text(terms.rules)},
                {"traits", to_string(terms.rules.traits())},
                {"opening", std::to_string(terms.match.opening)},
                {"seed", std::to_string(terms.match.seed)}});
    return all;
}

/// In an order of their own, which is the same whether they were played now or kept.
void keep_if_early(std::vector<ForfeitedGame>& kept, ForfeitedGame game) {
    constexpr std::size_t most_kept = 5;
    kept.push_back(std::move(game));
    std::ranges::sort(
        kept, {}, [](const ForfeitedGame& each) { return std::tie(each.number, each.opponent); });
    if (kept.size() > most_kept) kept.pop_back();
}

}  // namespace

Tournament::Tournament(std::vector<Entrant> entrants, TournamentTerms terms,
                       const std::atomic<bool>* cancel)
    : entrants_(std::move(entrants)), terms_(std::move(terms)), cancel_(cancel) {
    if (entrants_.size() < 2) throw InputError("a tournament needs two players or more");
    if (terms_.games % 2 != 0)
        throw InputError("games are played in pairs, so their number must be even");
    std::ranges::sort(entrants_, {}, &Entrant::name);
    NamedTexts identities;
    for (const auto& [name, player] : entrants_) {
        if (!identities.emplace(name, player->identity()).second)
            throw InputError("two players are called " + quote(name));
        rows_.push_back({name});
    }
    if (terms_.folder) folder_.emplace(*terms_.folder, terms_.rules, all_terms(terms_), identities);
    for (std::size_t a = 0; a < entrants_.size(); ++a) {
        for (std::size_t b = a + 1; b < entrants_.size(); ++b) {
            rows_[a].against[rows_[b].name] = rows_[b].against[rows_[a].name] = 0;
            pairings_.push_back({{{a, b}}});
            count_kept_games(pairings_.back());
        }
    }
}

bool Tournament::play_game() {
    const auto due = [&]() -> Pairing& { return pairings_[turn_ % pairings_.size()]; };
    while (due().played / 2 > turn_ / pairings_.size()) ++turn_;
    Pairing& pairing = due();
    const GameName name = next_game_of(pairing);
    const auto [a, b] = pairing.meeting.players;
    MatchTerms match = terms_.match;
    match.seed = seed_for(seed_for(match.seed, name.sides[0]), name.sides[1]);
    PlayedGame played = quarto::play_game(terms_.rules, match, name.number,
                                          {*entrants_[a].player, *entrants_[b].player});
    if (cancel_ != nullptr && *cancel_) return false;
    if (folder_) folder_->keep(name, played);
    count(pairing, std::move(played));
    count_kept_games(pairing);
    return true;
}

GameName Tournament::next_game_of(const Pairing& pairing) const {
    const auto [a, b] = pairing.meeting.players;
    return {{entrants_[a].name, entrants_[b].name}, pairing.played};
}

void Tournament::count_kept_games(Pairing& pairing) {
    while (folder_ && pairing.played < terms_.games) {
        std::optional<PlayedGame> kept = folder_->find(next_game_of(pairing));
        if (!kept) return;
        count(pairing, std::move(*kept));
    }
}

void Tournament::count(Pairing& pairing, PlayedGame played) {
    for (const Side side : both_sides) {
        RatedEntrant& row = rows_[pairing.meeting.players[side]];
        const std::string& opponent = rows_[pairing.meeting.players[1 - side]].name;
        row.performance.add(played, side);
        row.against[opponent] += points_in({&played, 1}, side);
        if (!played.is_forfeited_by(side)) continue;
        const Forfeit& forfeit = played.forfeit.value();
        keep_if_early(row.forfeited[forfeit.cause],
                      {pairing.played, opponent, forfeit, short_record(played.game)});
    }
    ++played_;
    pairing.unpaired.push_back(std::move(played));
    if (++pairing.played % 2 == 0) pairing.close_pair();
}

void Tournament::Pairing::close_pair() {
    meeting.points.add(points_in(unpaired, 0), static_cast<double>(unpaired.size()),
                       watch.is_repeat(unpaired));
    unpaired.clear();
}

std::vector<RatedEntrant> Tournament::standings() const {
    std::vector<Meeting> meetings;
    for (Pairing pairing : pairings_) {
        pairing.close_pair();
        if (!pairing.meeting.points.empty()) meetings.push_back(pairing.meeting);
    }
    std::vector<RatedEntrant> rows = rows_;
    for (std::size_t i = 0; const Rating& rating : rate(rows.size(), meetings))
        rows[i++].rating = rating;
    // Equal scores differ by rounding alone, and stay in the order of their names.
    std::ranges::stable_sort(rows, std::greater(), [](const RatedEntrant& row) {
        return std::round(row.rating.elo * 1000);
    });
    return rows;
}

}  // namespace quarto
