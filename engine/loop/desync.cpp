#include "engine/loop/desync.hpp"

#include "engine/loop/replay.hpp"

namespace fh {
namespace {

class Pair {
public:
    Pair(SetUp& a, SetUp& b, const DesyncOptions& options)
        : sides_{&a, &b}, options_(options), systems_(a.game().systems()) {}

    /// Whether they now differ.
    bool part_after(std::string_view system) {
        const Playthrough& a = sides_[0]->game();
        a.compare(sides_[1]->game(), found.differences);
        if (found.differences.empty()) return false;
        found.tick = a.tick();
        found.system = system;
        return true;
    }

    Result<bool> part_in_tick(Tick ticks_run) {
        for (SetUp* side : sides_) {
            FH_LET(done, side->between_ticks(ticks_run));
            if (!done.empty() && part_after(done)) return true;
        }
        for (std::size_t index = 0; index < systems_.size(); ++index) {
            for (SetUp* side : sides_) side->game().run_system(index);
            if (part_after(systems_[index])) return true;
        }
        if (!options_.record && !options_.autoplay) return false;

        // If only one refuses a recorded command, that shows as a difference.
        Result<> repeated;
        for (SetUp* side : sides_) {
            if (!options_.record) {
                side->game().autoplay();
            } else if (Result<> given = repeat_commands(side->game(), *options_.record); !given) {
                repeated = std::move(given);
            }
        }
        if (part_after("commands")) return true;
        FH_TRY(repeated);
        return false;
    }

    Desync found;

private:
    std::array<SetUp*, 2> sides_;
    const DesyncOptions& options_;
    std::vector<std::string_view> systems_;
};

}  // namespace

Result<std::optional<Desync>> find_desync(SetUp& a, SetUp& b, const DesyncOptions& options) {
    Pair pair(a, b, options);
    if (pair.part_after("start")) return std::move(pair.found);
    for (Tick done = 0; done < options.ticks; ++done) {
        FH_LET(parted, pair.part_in_tick(done));
        if (parted) return std::move(pair.found);
        if (options.progress)
            options.progress->fraction =
                static_cast<float>(done) / static_cast<float>(options.ticks);
    }
    return std::nullopt;
}

}  // namespace fh
