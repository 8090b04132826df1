#pragma once

#include <atomic>
#include <deque>
#include <future>
#include <mutex>

#include "engine/loop/errands.hpp"
#include "game/sim/running_game.hpp"

namespace fh::game {

struct SaveRequest {
    enum class Kind : std::uint8_t { Manual, Keep, Autosave, DueAutosave };

    Kind kind = Kind::Manual;
    std::string name;  ///< Of a manual save; empty for the game's own file.
    /// Is given the result, in place of a report.
    std::shared_ptr<std::promise<Result<Path>>> waiting;
    std::optional<Bookmark> bookmark;
};

/// Chooses where each save goes and writes it, on a thread of its own and in the order asked.
class Saver {
public:
    Saver(Path folder, Path origin) : folder_(std::move(folder)), origin_(std::move(origin)) {}

    /// Copies the game, and returns without waiting for the disk.
    void save(const Game& game, SaveRequest request);
    [[nodiscard]] bool is_busy() const { return unfinished_ > 0; }
    /// Whether a report is still to come, or to be taken.
    [[nodiscard]] bool owes_report() const { return unreported_ > 0; }
    /// From any thread; it does not allocate.
    [[nodiscard]] std::optional<SaveReport> take_report();

private:
    [[nodiscard]] Result<Path> write(const WorldFile& world, const SaveRequest& request);

    const Path folder_;
    Path origin_;  // Belongs to the errands' thread.
    std::atomic<int> unfinished_ = 0;
    std::atomic<int> unreported_ = 0;
    std::mutex mutex_;
    std::deque<SaveReport> reports_;
    Errands errands_;  // Last, so that it finishes while the rest still stands.
};

}  // namespace fh::game
