// What batch prints: rows, complaints and progress, kept out of one another's way.
#pragma once

#include <chrono>
#include <mutex>
#include <vector>

#include "cli/options/command.hpp"
#include "cli/terminal/terminal.hpp"
#include "game/value_rows.hpp"
#include "quarto/query.hpp"

namespace quarto::cli {

/// Of a bundle of rows.
struct BatchAnswers {
    /// Neighbouring rows of one kind.
    struct Run {
        enum class Kind : std::uint8_t {
            values,  ///< of a table, without the cells of their rules
            error,   ///< one bad row of a table, with no text
            whole,
        };
        Kind kind;
        Rules rules{};
        bool lapsed = false;
        std::string text{};
    };

    /// The text to which one more row of this kind is added.
    std::string& next_row(Run::Kind kind, const Rules& rules = {}, bool lapsed = false);

    std::vector<Run> runs;
    std::size_t rows = 0;
    std::vector<std::string> complaints;
    std::vector<std::string> notes;
    bool stopped = false;
    bool cut_off = false;  ///< by Ctrl-C, before the end of the bundle
};

/// For any thread.
class BatchOutput {
public:
    BatchOutput();

    void start_table(RuleColumns columns);
    void write(const BatchAnswers& answers);
    /// Keeps the rows and the progress coming while one position takes long.
    void report(const Progress& slow);
    /// Before waiting for input.
    void pause();

    [[nodiscard]] Status status() const;

private:
    using Clock = std::chrono::steady_clock;

    void update(std::string_view remark);

    const bool on_terminal_;
    const Clock::time_point start_ = Clock::now();
    std::mutex mutex_;
    ValueTable table_;
    ProgressLine progress_;
    Clock::time_point next_flush_;
    std::uint64_t answered_ = 0;
    bool any_bad_ = false;
    bool any_stopped_ = false;
    bool cut_off_ = false;
};

}  // namespace quarto::cli
