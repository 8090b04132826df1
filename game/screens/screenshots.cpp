#include "game/screens/screenshots.hpp"

#include <chrono>

#include "engine/formats/png.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {

void Screenshots::write(const Picture& picture) {
    using namespace std::chrono;
    const auto now_ms = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
    const Path file =
        desk_.launch.run.folder.parent_path() / "screenshots" /
        fmt::format("{}.{:03}.png", local_time(now_ms / 1000, "%Y-%m-%d_%H.%M.%S"), now_ms % 1000);
    writing_.push_back(desk_.errands.start([file, picture](Progress&) -> Result<Path> {
        FH_TRY(make_folder(file.parent_path()));
        FH_TRY(write_png(file, picture));
        return file;
    }));
}

void Screenshots::update() {
    for (auto& errand : writing_) {
        const std::optional<Result<Path>> file = errand.take();
        if (file && *file) desk_.toasts.tell("Screenshot saved as " + (*file)->string());
        if (file && !*file) desk_.toasts.warn(as_sentence(file->error().message));
    }
    std::erase_if(writing_, [](const auto& errand) { return !errand.is_pending(); });
}

}  // namespace fh::game
