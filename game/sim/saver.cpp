#include "game/sim/saver.hpp"

#include "game/sim/world_file.hpp"

namespace fh::game {

void Saver::save(const Game& game, SaveRequest request) {
    ++unfinished_;
    if (!request.waiting) ++unreported_;
    WorldFile saved = game.saved();
    saved.bookmark = request.bookmark;
    errands_.add([this, world = std::move(saved), request = std::move(request)] {
        Result<Path> file = write(world, request);
        --unfinished_;
        if (request.waiting) return request.waiting->set_value(std::move(file));
        const std::lock_guard lock(mutex_);
        reports_.push_back({request.kind >= SaveRequest::Kind::Autosave,
                            request.kind != SaveRequest::Kind::DueAutosave, std::move(file)});
    });
}

std::optional<SaveReport> Saver::take_report() {
    const std::lock_guard lock(mutex_);
    if (reports_.empty()) return std::nullopt;
    SaveReport report = std::move(reports_.front());
    reports_.pop_front();
    --unreported_;
    return report;
}

Result<Path> Saver::write(const WorldFile& world, const SaveRequest& request) {
    const SaveSummary& game = world.game->summary;
    // A lost game must not take the place of the save from which it could be tried again.
    const bool is_lost = game.outcome == Outcome::Lost;
    const bool is_manual = request.kind < SaveRequest::Kind::Autosave && !is_lost;
    const bool is_own_file = is_manual && request.name.empty();
    Path file =
        is_own_file ? manual_save_file(folder_, game, origin_)
        : is_manual ? named_save_file(folder_, game, request.name)
        : request.kind == SaveRequest::Kind::Keep
            ? named_save_file(folder_, game,
                              fmt::format("{}, lost by day {}", game.realm, game.clock().day()))
            : autosave_file(folder_);
    if (file != origin_) {
        FH_TRY(make_folder(folder_));
    }
    if (const Result<> written = write_world_file(file, world); !written) {
        // A game that was opened from a place that cannot be written is kept with the others.
        if (!is_own_file || file != origin_ || file.parent_path() == folder_)
            return tl::make_unexpected(written.error());
        const Path origin = std::exchange(origin_, {});
        if (Result<Path> elsewhere = write(world, request)) return elsewhere;
        origin_ = origin;
        return tl::make_unexpected(written.error());
    }
    if (is_manual) origin_ = file;
    return file;
}

}  // namespace fh::game
