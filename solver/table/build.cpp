#include "table/build.hpp"

#include <fmt/ranges.h>

#include <filesystem>
#include <map>

#include "base/text.hpp"
#include "platform/files.hpp"
#include "search/searcher.hpp"
#include "table/layer.hpp"

namespace quarto::table {
namespace {

using Frames = std::vector<std::string>;
using Clock = std::chrono::steady_clock;

/// Copies the frames of a shard or of unfinished work to their places in the deepest layer.
void take_frames(const File& file, const LayerIndex& index, Frames& frames) {
    if (file.frames.size() != index.blocks()) {
        refuse(file.name, "is damaged: it has the wrong number of blocks");
    }
    for (std::size_t block = 0; block < index.blocks(); ++block) {
        const std::string_view frame = file.frames[block];
        const bool own = file.header.shard.holds(block);
        if (frame.empty() && (!own || file.header.content == Content::unfinished)) continue;
        if (!own || !Block::decompress(frame, index.slots(block), index.pieces())) {
            refuse(file.name, fmt::format("is damaged: block {} is not as it should be", block));
        }
        frames[block] = frame;
    }
}

/// The deepest layer as it fills, with a copy on disk.
class SavedWork {
public:
    SavedWork(const Header& wanted, const LayerIndex& index, std::string path)
        : header_(wanted), path_(std::move(path)), frames_(index.blocks()) {
        header_.content = Content::unfinished;
        if (std::error_code unknown; !std::filesystem::exists(path_named(path_), unknown)) {
            // A folder that cannot be written should show now, not in an hour.
            write_atomically(path_, serialise(header_, frames_), file_kind());
            return;
        }
        try {
            resume(index);
        } catch (const ResourceError& error) {
            throw ResourceError(fmt::format("{}; delete it to start afresh", error.what()));
        }
    }

    [[nodiscard]] const Frames& frames() const { return frames_; }

    /// Any thread may call this.
    void add(std::size_t block, std::string frame) {
        const std::lock_guard lock(adding_);
        frames_[block] = std::move(frame);
        if (Clock::now() >= next_save_) save();
    }

    void save() {
        const auto start = Clock::now();
        write_atomically(path_, serialise(header_, frames_), file_kind());
        const auto took = Clock::now() - start;
        next_save_ = start + std::max<Clock::duration>(50 * took, std::chrono::milliseconds(200));
    }

    void discard() const { std::remove(path_.c_str()); }

private:
    void resume(const LayerIndex& index) {
        const std::string bytes = load(path_);
        const File file = parse(path_, bytes);
        if (file.header != header_) refuse(path_, "is " + describe(file.header));
        take_frames(file, index, frames_);
    }

    Header header_;
    std::string path_;
    Frames frames_;
    std::mutex adding_;
    Clock::time_point next_save_;
};

bool search_layer(const LayerIndex& index, Shard shard, SavedWork& work, const Settings& settings,
                  Control& control) {
    std::vector<std::size_t> missing;
    std::size_t present = 0;
    for (std::size_t block = 0; block < index.blocks(); ++block) {
        if (!work.frames()[block].empty()) {
            ++present;
        } else if (shard.holds(block)) {
            missing.push_back(block);
        }
    }
    const Rules& rules = index.space().rules();
    const search::Searcher searcher(rules, on_one_thread(settings));
    const auto search_block = [&](std::size_t part) {
        Control own(control, {});
        Block block(index.slots(missing[part]), index.pieces());
        index.for_each(missing[part], [&](std::size_t offset, const Board& board) {
            const Position position = position_of(board, rules.traits());
            if (!own.stopped()) block.set(offset, searcher.score(position, own).lower);
        });
        if (own.stopped()) return;
        work.add(missing[part], block.compress());
        control.hold_limits(false);
    };
    return Workers(settings.threads)
        .run_stage(control, fmt::format("Searching layer {}", index.pieces()), missing.size(),
                   search_block, present);
}

/// Works back from the deepest layer to the empty board, and writes the table.
std::optional<Written> finish_table(LayerIndex index, Frames frames, const std::string& path,
                                    const Settings& settings, Control& control) {
    const Header header{index.space().rules(), index.pieces()};
    const Workers workers(settings.threads);
    while (index.pieces() > 0) {
        const auto end = frames.begin() + static_cast<std::ptrdiff_t>(index.blocks());
        const Layer next(path, index, {frames.begin(), end});
        index = LayerIndex(index.space(), index.pieces() - 1);
        Frames derived(index.blocks());
        const auto derive = [&](std::size_t i) { derived[i] = next.derive(index, i).compress(); };
        if (!workers.run_stage(control, fmt::format("Deriving layer {}", index.pieces()),
                               derived.size(), derive)) {
            return std::nullopt;
        }
        frames.insert(frames.begin(), derived.begin(), derived.end());
    }
    return Written{write_with_backup(path, serialise(header, frames), file_kind())};
}

void require_plain_file(const std::string& path) {
    std::error_code unknown;
    const auto status = std::filesystem::status(path_named(path), unknown);
    if (exists(status) && !is_regular_file(status)) refuse(path, "is not a plain file");
}

bool is_built(const Header& wanted, const std::string& path) {
    try {
        return parse(path, load(path)).header == wanted;
    } catch (const ResourceError&) {
        return false;
    }
}

void require_all(const std::map<std::uint32_t, std::string>& paths, std::uint32_t count) {
    constexpr std::size_t most_named = 20;
    std::vector<std::string> missing;
    for (std::uint32_t number = 1; number <= count && missing.size() < most_named; ++number) {
        if (!paths.contains(number)) missing.push_back(fmt::format("{}/{}", number, count));
    }
    if (missing.empty()) return;
    const std::size_t unnamed = count - paths.size() - missing.size();
    throw ResourceError(fmt::format("missing shard{} {}{}", missing.size() == 1 ? "" : "s",
                                    fmt::join(missing, ", "),
                                    unnamed == 0 ? "" : fmt::format(" and {} more", unnamed)));
}

}  // namespace

std::string unfinished_path(const std::string& path) { return path + ".partial"; }

std::optional<Written> build(const Header& wanted, const std::string& path,
                             const Settings& settings, Control& control) {
    require_plain_file(path);
    const BoardSpace space = BoardSpace::for_table(wanted.rules);
    const Header header{space.rules(), wanted.pieces, wanted.content, wanted.shard};
    remove_leftovers(path);
    remove_leftovers(unfinished_path(path));
    if (is_built(header, path)) return Written{};
    require_writable(path, file_kind());

    const LayerIndex index(space, header.pieces);
    SavedWork work(header, index, unfinished_path(path));
    control.hold_limits(true);
    const bool searched = search_layer(index, header.shard, work, settings, control);
    work.save();
    if (!searched) return std::nullopt;
    auto written =
        header.content == Content::shard
            ? Written{write_with_backup(path, serialise(header, work.frames()), file_kind())}
            : finish_table(index, work.frames(), path, settings, control);
    if (written) work.discard();
    return written;
}

std::optional<Written> merge(const std::vector<std::string>& shard_paths, const std::string& path,
                             const Settings& settings, Control& control) {
    require_plain_file(path);
    require_writable(path, file_kind());
    remove_leftovers(path);
    const std::string& first_path = shard_paths.at(0);
    const Header first = parse(first_path, load(first_path)).header;
    const BoardSpace space = BoardSpace::for_table(first.rules);
    const LayerIndex index(space, first.pieces);
    Frames frames(index.blocks());
    std::map<std::uint32_t, std::string> seen;
    for (const std::string& shard_path : shard_paths) {
        const std::string bytes = load(shard_path);
        const File file = parse(shard_path, bytes);
        const Header& header = file.header;
        if (header.content != Content::shard) {
            refuse(shard_path, fmt::format("is not a finished shard: it is {}", describe(header)));
        }
        if (header.rules != first.rules || header.pieces != first.pieces ||
            header.shard.count != first.shard.count) {
            refuse(shard_path, fmt::format("is foreign: it is {}, but {} is {}", describe(header),
                                           quote(first_path), describe(first)));
        }
        if (const auto [other, fresh] = seen.emplace(header.shard.number, shard_path); !fresh) {
            refuse(shard_path, fmt::format("repeats shard {}/{}, which {} holds", other->first,
                                           header.shard.count, quote(other->second)));
        }
        take_frames(file, index, frames);
    }
    require_all(seen, first.shard.count);
    return finish_table(index, std::move(frames), path, settings, control);
}

}  // namespace quarto::table
