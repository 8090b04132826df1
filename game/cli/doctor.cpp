#include "engine/gpu/device.hpp"
#include "engine/platform/window.hpp"
#include "engine/ui/interface.hpp"
#include "game/cli/commands.hpp"
#include "game/sim/save_folder.hpp"

namespace fh::cli {
namespace {

struct DoctorSettings {};

void declare(Options& /*options*/, DoctorSettings& /*settings*/) {}

void examine_devices(Report& report) {
    for (const gpu::DeviceInfo& found :
         gpu::list_devices().value_or(std::vector<gpu::DeviceInfo>{})) {
        report.say("Found", fmt::format("{} ({}; {}){}{}", found.name,
                                        found.hardware ? "hardware" : "software", found.driver,
                                        found.lacks.empty() ? "" : ", which lacks ", found.lacks));
    }
    const Result<std::unique_ptr<gpu::Device>> device = gpu::Device::create({});
    report.set("device", device ? (*device)->info().name : std::string());
    report.set("hardware", device && (*device)->info().hardware);
    if (!device) {
        report.check_failed = true;
        report.set("missing.device", device.error().message);
        return report.say("Missing", device.error().message);
    }
    report.say("Chosen", (*device)->info().name);
    if (!(*device)->info().hardware)
        report.say("", "No GPU was found, so the processor draws, at low quality by default.");
}

Result<Report> run(const DoctorSettings& /*settings*/, const Common& common) {
    Report report;
    examine_devices(report);
    if (const auto interface = ui::Interface::make(); !interface) {
        report.check_failed = true;
        report.set("missing.font", interface.error().message);
        report.say("Missing", interface.error().message);
    }
    report.set("display", has_display());
    report.say("Display", has_display() ? "yes" : "none; only play and bench --window need one");
    report.set("validation", gpu::has_validation_layers());
    report.say("Validation", gpu::has_validation_layers()
                                 ? "yes"
                                 : "none; --validate needs vulkan-validationlayers");
    report.say("Content", common.packs.folders.front().string());
    report.say("Saves", game::saves_folder().string());
    return report;
}

}  // namespace

void add_doctor(CommandLine& line) {
    line.add("doctor", "List the devices, the one chosen, and what is missing", declare, run);
}

}  // namespace fh::cli
