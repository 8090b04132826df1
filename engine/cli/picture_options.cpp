#include "engine/cli/picture_options.hpp"

#include <fmt/format.h>

#include "engine/cli/game_definition.hpp"
#include "engine/content/scenarios.hpp"

namespace fh::cli {
namespace {

std::string help_for(const PictureOption& option, const DisplayOptions& usual) {
    if (option.name == "size")
        return fmt::format("{} (default: {}x{})", option.help, usual.size.width, usual.size.height);
    if (option.name != "quality") return std::string(option.help);
    return fmt::format("{} (default: {})", option.help,
                       usual.quality ? quality_names.at(static_cast<int>(*usual.quality))
                                     : "chosen by the device");
}

}  // namespace

PictureSettings PictureArguments::over(PictureSettings usual,
                                       const evidence::Script* script) const {
    if (script) script->picture.lay_over(usual);
    choices.lay_over(usual);
    usual.display.require_hardware = require_hardware;
    usual.display.validate = validate;
    usual.display.hidden = usual.picture.hidden;
    return usual;
}

void declare_picture_options(Options& options, PictureArguments& arguments,
                             const DisplayOptions& usual) {
    const ViewNames views = options.game().identity.views;
    for (const PictureOption& option : picture_options()) {
        const auto add = [&arguments, &option, views](const std::string& text) {
            return arguments.choices.add(option, text, views);
        };
        options.custom(fmt::format("--{}", option.name), add, help_for(option, usual))
            .shown_as(option.form.empty() ? fmt::to_string(fmt::join(views, "|"))
                                          : std::string(option.form));
    }
    options.flag("--require-gpu", arguments.require_hardware, "Refuse a software device");
    options.flag("--validate", arguments.validate, "Run Vulkan's validation; any message exits 1");
}

Result<std::optional<evidence::Script>> script_of(std::string_view source, const Common& common) {
    if (!is_scene(source)) return std::nullopt;
    FH_LET(origin, trace_source(source));
    if (origin.kind == Origin::Kind::Layout)
        FH_TRY(common.game.vet_layout(origin.file, common.packs));
    FH_LET(file, find_scenario(source));
    FH_LET(vocabulary, common.game.vocabulary(common.packs));
    return evidence::read_script(file, vocabulary, common.game.identity.views);
}

Result<PictureSettings> settings_for(std::string_view source, const PictureArguments& arguments,
                                     const DisplayOptions& usual, const Common& common) {
    FH_LET(script, script_of(source, common));
    return arguments.over({usual}, script ? &*script : nullptr);
}

}  // namespace fh::cli
