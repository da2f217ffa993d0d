// The sample grows in rounds. Each layer offers a batch, the batches are solved in parallel, and
// then they are dealt in a fixed order, so the threads decide nothing.
#include "research/sample.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/ask.hpp"
#include "platform/machine.hpp"
#include "research/sample_games.hpp"
#include "table/class_count.hpp"

namespace quarto {
namespace {

constexpr std::uint64_t largest_batch = 2048;
constexpr std::uint64_t largest_played_batch = 256;  // games are slow, and progress is shown
constexpr std::uint64_t trial_length = 20'000;  // positions over which a layer's yield is judged
constexpr std::uint64_t bytes_a_position = 128;

struct Source {
    SampleLayer layer;
    std::vector<Position> batch{};
    std::vector<std::optional<Value>> values{};  ///< of the batch, where the request needs them
    std::uint64_t tried = 0;                     ///< in this trial
    std::uint64_t taken = 0;
};

/// The image under a random symmetry. Canonical forms all lean the same way.
Position scrambled(const Position& position, const Rules& rules,
                   std::span<const BoardSymmetry> turns, Random& random) {
    const BoardSymmetry squares = random.pick(turns);
    std::vector<Trait> traits(rules.traits().begin(), rules.traits().end());
    shuffle(traits, random);
    const auto flips = static_cast<unsigned>(random.below(Piece::count));
    const auto image = [&](Piece piece) {
        unsigned bits = piece.index() & ~rules.traits().bits();
        auto to = traits.begin();
        for (const Trait from : rules.traits()) bits |= unsigned{has(piece, from)} << to++->index();
        return Piece(bits ^ flips);
    };
    Position result;
    for (const Square square : position.occupied()) {
        result = result.with(Square(squares[square.index()]), image(*position.at(square)));
    }
    return position.hand() ? result.give(image(*position.hand())) : result;
}

struct LayerName {
    int pieces;
    bool with_hand;
};

std::vector<LayerName> layers_of(const SampleRequest& request) {
    std::vector<LayerName> layers;
    for (int pieces = request.fewest_pieces; pieces <= std::min(request.most_pieces, 15);
         ++pieces) {
        if (request.to_give) layers.push_back({pieces, false});
        if (request.to_place) layers.push_back({pieces, true});
    }
    return layers;
}

/// Counts the classes with a complete line too.
std::uint64_t at_most(const Rules& rules, const SampleRequest& request) {
    const auto space = table::BoardSpace::for_table(rules);
    std::uint64_t classes = 0;
    for (const auto [pieces, with_hand] : layers_of(request)) {
        if (classes >= request.count) break;
        classes += table::count_classes(space, pieces, with_hand);
    }
    return classes;
}

class Sampler {
public:
    Sampler(const Solver& solver, const SampleRequest& request)
        : solver_(solver), request_(request), symmetries_(solver.rules()), random_(request.seed) {
        for (const auto [pieces, with_hand] : layers_of(request)) {
            sources_.push_back({SampleLayer(solver.rules(), symmetries_, pieces, with_hand,
                                            Random(random_.next()), request.cancel)});
        }
        shuffle(sources_, random_);
        for (std::size_t i = 0; i < room_.size(); ++i) {
            room_[i] = request.balanced ? (request.count + i) / 3 : request.count;
        }
        if (request.players) {
            games_.emplace(solver, *request.players, random_.next());
            for (Source& source : sources_) source.layer.feed();
        }
    }

    std::vector<Position> run() && {
        while (missing() > 0) {
            if (sources_.empty()) throw InputError(shortfall());
            const std::uint64_t size = batch_size();
            if (games_ && !play_for(size)) return {};
            const auto work = [&](std::size_t i) { prepare(sources_[i], size); };
            if (!workers_of(solver_).for_each(control_, sources_.size(), work)) return {};
            deal(size);
            std::erase_if(sources_, [&](Source& source) { return is_spent(source, size); });
            if (request_.on_progress) request_.on_progress(found_.size());
        }
        shuffle(found_, random_);
        const Symmetries turns =
            symmetries_.listed() ? symmetries_ : Symmetries::for_search(solver_.rules());
        for (Position& position : found_) {
            position = scrambled(position, solver_.rules(), turns.board(), random_);
        }
        return std::move(found_);
    }

private:
    [[nodiscard]] bool is_choosy() const { return request_.balanced || request_.min_distance > 1; }
    [[nodiscard]] std::uint64_t missing() const { return request_.count - found_.size(); }

    /// An even share of what is missing; but where most may be refused, enough to keep threads
    /// busy.
    [[nodiscard]] std::uint64_t batch_size() const {
        const std::uint64_t share = (missing() + sources_.size() - 1) / sources_.size();
        return std::clamp<std::uint64_t>(share, is_choosy() ? 16 : 1,
                                         games_ ? largest_played_batch : largest_batch);
    }

    bool play_for(std::uint64_t size) {
        std::vector<SampleLayer*> layers;
        layers.reserve(sources_.size());
        for (Source& source : sources_) layers.push_back(&source.layer);
        return games_->supply(layers, size, control_);
    }

    void prepare(Source& source, std::uint64_t size) {
        source.batch.clear();
        while (source.batch.size() < size) {
            const auto position = source.layer.next();
            if (!position) break;
            source.batch.push_back(*position);
        }
        if (!is_choosy()) return;
        source.values.resize(source.batch.size());
        ask_many(solver_, source.batch, {.weak = request_.min_distance <= 1}, control_,
                 [&](std::size_t i, const Result& result) { source.values[i] = result.value; });
    }

    void deal(std::uint64_t size) {
        for (std::size_t i = 0; i < size; ++i) {
            for (Source& source : sources_) {
                if (i >= source.batch.size() || missing() == 0) continue;
                ++source.tried;
                if (!is_choosy() || make_room(*source.values[i])) {
                    ++source.taken;
                    found_.push_back(source.batch[i]);
                } else {
                    source.layer.discard(source.batch[i]);
                }
            }
        }
    }

    bool make_room(const Value& value) {
        std::uint64_t& room = room_.at(static_cast<std::size_t>(value.outcome) + 1);
        if (room == 0 || (value.distance && *value.distance < request_.min_distance)) return false;
        --room;
        return true;
    }

    /// A layer is given up when it ends, or when it yields under 1 in 400 and would need a thousand
    /// more trials to fill the sample.
    bool is_spent(Source& source, std::uint64_t size) {
        if (source.batch.size() < size) return true;
        if (source.tried < trial_length) return false;
        const bool poor = source.taken <= std::min(missing() / 1000, trial_length / 400);
        gave_up_ = gave_up_ || poor;
        source.tried = source.taken = 0;
        return poor;
    }

    [[nodiscard]] std::string shortfall() const {
        const std::string_view verdict = games_     ? "are too rare in these games: found"
                                         : gave_up_ ? "are too rare: found"
                                                    : "run out: there are";
        if (!request_.balanced) {
            return fmt::format("such positions {} only {} up to symmetry, not {}", verdict,
                               found_.size(), request_.count);
        }
        constexpr std::array names{"losses", "draws", "wins"};
        const auto lacking =
            static_cast<std::size_t>(std::ranges::max_element(room_) - room_.begin());
        const std::uint64_t wanted = (request_.count + lacking) / 3;
        return fmt::format("{} among such positions {} only {}, and a balance needs {}",
                           names.at(lacking), verdict, wanted - room_[lacking], wanted);
    }

    const Solver& solver_;
    const SampleRequest& request_;
    Control control_{{.cancel = request_.cancel}};
    const Symmetries symmetries_;
    Random random_;
    std::vector<Source> sources_;
    std::optional<SampleGames> games_;
    std::array<std::uint64_t, 3> room_{};  // for losses, draws and wins
    std::vector<Position> found_;
    bool gave_up_ = !symmetries_.listed();
};

}  // namespace

std::vector<Position> sample_positions(const Solver& solver, const SampleRequest& request) {
    if (const std::uint64_t most = at_most(solver.rules(), request); request.count > most) {
        throw InputError(
            fmt::format("such positions run out: there are at most {} up to symmetry, not {}", most,
                        request.count));
    }
    if (request.count > usable_memory() / bytes_a_position) {
        throw ResourceError(fmt::format("{} positions do not fit in the {} MB of memory here",
                                        request.count, usable_memory() >> 20));
    }
    return Sampler(solver, request).run();
}

}  // namespace quarto
