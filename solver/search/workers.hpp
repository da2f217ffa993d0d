// The threads of one solver.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

namespace quarto::search {

class Workers {
public:
    static constexpr unsigned most = 1024;

    /// 0 asks for as many as the process may use. No thread starts before it is needed.
    explicit Workers(unsigned threads);
    ~Workers();

    [[nodiscard]] unsigned count() const { return count_; }

    /// Runs `work` so that the oneTBB algorithms in it use these threads. While it waits for its
    /// own tasks, the calling thread takes up no unrelated one.
    void run(const std::function<void()>& work) const;

private:
    struct Arena;

    unsigned count_;
    mutable std::once_flag started_;
    mutable std::unique_ptr<Arena> arena_;
};

}  // namespace quarto::search
