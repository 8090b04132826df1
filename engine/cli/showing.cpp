#include "engine/cli/showing.hpp"

#include <future>

#include "engine/cli/progress_bar.hpp"

namespace fh::cli {

Result<Showing> Showing::open(const PictureSettings& settings, const Common& common,
                              ShowOptions options, Loader load) {
    options.packs = common.packs;
    options.picture = settings.picture;
    auto loading = std::async(std::launch::async, [&] {
        return load().and_then(
            [&](const std::unique_ptr<OpenedSource>& source) { return source->show(options); });
    });
    // A window belongs to the thread that opens it.
    Result<std::unique_ptr<Display>> display = Display::open(settings.display);
    FH_LET(application, loading.get());
    FH_TRY(display);
    return Showing{std::move(*display), std::move(application)};
}

Result<Showing> Showing::open(const PictureSettings& settings, const Common& common,
                              ShowOptions options, const std::string& source) {
    return open(settings, common, std::move(options),
                [&] { return common.game.open(source, common.packs, ProgressBar().progress()); });
}

void Showing::describe_device(Report& report) const {
    const gpu::Device& device = display->device();
    const std::string_view quality = quality_names.at(static_cast<int>(display->quality()));
    report.set("device", device.info().name);
    report.set("hardware", device.info().hardware);
    report.set("quality", std::string(quality));
    report.say("Device", fmt::format("{} ({}), quality {}", device.info().name,
                                     device.info().hardware ? "hardware" : "software", quality));
    if (device.validation_messages() > 0) {
        report.check_failed = true;
        report.set("validation_messages", device.validation_messages());
        report.say("Validation", fmt::format("{} messages", device.validation_messages()));
    }
}

ShowOptions unattended() {
    return {.pacing = Pacing::Stepped, .has_player = false};
}

Result<std::unique_ptr<OpenedSource>> open_game(const std::string& source, const Common& common) {
    FH_LET(opened, common.game.open(source, common.packs, ProgressBar().progress()));
    if (!opened->playthrough())
        return fail(ErrorCode::Invalid, "no game has been started in '{}'", source);
    return std::move(opened);
}

}  // namespace fh::cli
