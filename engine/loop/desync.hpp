#pragma once

#include <optional>

#include "engine/core/jobs.hpp"
#include "engine/loop/playthrough.hpp"
#include "engine/store/diff.hpp"

namespace fh {

/// One way of running a game, which should make no difference to how it goes.
class SetUp {
public:
    virtual ~SetUp() = default;

    /// Asked for before each use, so it may change what is shared, such as the number of threads.
    [[nodiscard]] virtual Playthrough& game() = 0;
    /// What sets it apart: drawing a view, or saving and loading. `ticks_run` starts at 0. Returns
    /// its name if it did anything.
    [[nodiscard]] virtual Result<std::string_view> between_ticks(Tick ticks_run) = 0;
};

struct Desync {
    Tick tick = 0;
    /// The system after which they first differ, or else `start`, `commands`, or the name that
    /// SetUp::between_ticks() gave.
    std::string system;
    Differences differences;
};

struct DesyncOptions {
    Tick ticks = 0;
    bool autoplay = false;
    const History* record = nullptr;  ///< If given, its commands are repeated in both.
    Progress* progress = nullptr;
};

/// Runs two set-ups of one game in step, and compares every field after every system, so even a
/// difference that would heal is found. Nothing if they agree throughout.
[[nodiscard]] Result<std::optional<Desync>> find_desync(SetUp& a, SetUp& b,
                                                        const DesyncOptions& options);

}  // namespace fh
