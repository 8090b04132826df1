#include "game/cli/showing.hpp"

#include <future>

#include "game/cli/progress_bar.hpp"

namespace fh::cli {

Result<Showing> Showing::open(const PictureSettings& settings, const Common& common,
                              game::Launch launch,
                              FunctionRef<Result<std::optional<game::Source>>()> load) {
    launch.packs = common.packs;
    launch.picture = settings.picture;
    auto loading = std::async(std::launch::async, [&] {
        return load().and_then([&](std::optional<game::Source>&& source) {
            launch.source = std::move(source);
            return game::GameApplication::open(std::move(launch));
        });
    });
    // A window belongs to the thread that opens it.
    Result<std::unique_ptr<Display>> display = Display::open(settings.display);
    FH_LET(application, loading.get());
    FH_TRY(display);
    return Showing{std::move(*display), std::move(application)};
}

Result<Showing> Showing::open(const PictureSettings& settings, const Common& common,
                              game::Launch launch, const std::string& source) {
    return open(settings, common, std::move(launch), [&]() -> Result<std::optional<game::Source>> {
        return game::open_source(source, common.packs, ProgressBar().progress());
    });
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

game::Launch unattended_launch() {
    return {.run = {.pacing = game::Pacing::Stepped}, .has_player = false};
}

}  // namespace fh::cli
