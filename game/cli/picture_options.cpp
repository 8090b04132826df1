#include "game/cli/picture_options.hpp"

#include <algorithm>

#include "engine/core/words.hpp"
#include "game/cli/parsing.hpp"

namespace fh::cli {
namespace {

constexpr std::array<std::string_view, 8> layer_names{"ocean",     "horizon", "sky",     "nature",
                                                      "buildings", "people",  "shadows", "ui"};
constexpr std::array<std::string_view, 1> look_names{"clean"};
constexpr std::array<std::string_view, 3> setting_names{"render.scale", "terrain.pixel_error",
                                                        "camera.fov"};
constexpr double highest_camera_m = 200'000;

Result<> parse_size(std::string_view text, Size& size) {
    const std::vector<std::string_view> sides = split_words(text, "xX");
    if (sides.size() != 2) return fail(ErrorCode::Invalid, "'{}' should be like 1280x720", text);
    FH_LET(width, parse_whole(sides[0], 1, longest_picture_side));
    FH_LET(height, parse_whole(sides[1], 1, longest_picture_side));
    size = {static_cast<int>(width), static_cast<int>(height)};
    return {};
}

Result<> parse_hidden(std::string_view text, LayerSet& hidden) {
    for (const std::string_view word : split_words(text, ", ")) {
        const auto* found = std::ranges::find(layer_names, word);
        if (found == layer_names.end())
            return fail(ErrorCode::Invalid, "{}", unknown_word("layer", word, layer_names));
        hidden.add(static_cast<Layer>(found - layer_names.begin()));
    }
    return {};
}

Result<> parse_setting(std::string_view text, PictureSettings& settings) {
    const std::vector<std::string_view> parts = split_words(text, "= ");
    if (parts.size() != 2) return fail(ErrorCode::Invalid, "'{}' should be KEY=VALUE", text);
    const auto set = [&](auto& value, double low, double high) {
        return in_context(parts[0], parse_real(parts[1], low, high).map([&](double given) {
            value = static_cast<float>(given);
        }));
    };
    if (parts[0] == setting_names[0]) return set(settings.display.scale, 0.1, 1);
    if (parts[0] == setting_names[1]) return set(settings.display.pixel_error, 0.1, 64);
    if (parts[0] == setting_names[2]) return set(settings.picture.fov_deg, 5, 120);
    return fail(ErrorCode::Invalid, "{}", unknown_word("setting", parts[0], setting_names));
}

}  // namespace

Result<game::ExactCamera> parse_camera(std::string_view text) {
    const std::vector<std::string_view> parts = split_words(text, ",;\t \"");
    if (parts.size() != 5) {
        return fail(ErrorCode::Invalid, "a camera is five numbers, x,y,z,yaw,pitch, not {}",
                    parts.size());
    }
    FH_LET(x, in_context("x", parse_real(parts[0], -widest_world_m, widest_world_m)));
    FH_LET(y, in_context("y", parse_real(parts[1], 0, highest_camera_m)));
    FH_LET(z, in_context("z", parse_real(parts[2], -widest_world_m, widest_world_m)));
    FH_LET(yaw, in_context("yaw", parse_real(parts[3], -36'000, 36'000)));
    FH_LET(pitch, in_context("pitch", parse_real(parts[4], -90, 90)));
    return game::ExactCamera{x, y, z, static_cast<float>(yaw), static_cast<float>(pitch)};
}

void declare_picture_options(Options& options, PictureSettings& settings) {
    using Text = const std::string&;
    DisplayOptions& display = settings.display;
    game::PictureOptions& picture = settings.picture;
    options.word(
        "--view", [&picture](int index) { picture.view = static_cast<game::View>(index); },
        game::view_names, "How the world is seen");
    options.word("--look", [](int /*look*/) {}, look_names, "How the picture is finished");
    options.word(
        "--quality", [&](int index) { display.quality = static_cast<Quality>(index); },
        quality_names, display.quality ? "Default: high" : "Default: chosen by the device");
    options
        .custom(
            "--size", [&](Text text) { return parse_size(text, display.size); },
            fmt::format("In pixels (default: {}x{})", display.size.width, display.size.height))
        .shown_as("WxH");
    options.number("--hour", picture.hour, 0, 24, "Of the light and sky only");
    options
        .custom(
            "--camera",
            [&](Text text) {
                return parse_camera(text).map([&](auto camera) { picture.camera = camera; });
            },
            "Metres east, above the ground and south; degrees from north, and up")
        .shown_as("x,y,z,yaw,pitch");
    options
        .custom(
            "--hide", [&](Text text) { return parse_hidden(text, picture.hidden); },
            "Any of ocean,horizon,sky,nature,buildings,people,shadows,ui")
        .shown_as("LIST");
    options
        .custom(
            "--set", [&](Text text) { return parse_setting(text, settings); },
            "render.scale, terrain.pixel_error or camera.fov")
        .shown_as("KEY=VALUE");
    options.flag("--require-gpu", display.require_hardware, "Refuse a software device");
    options.flag("--validate", display.validate, "Run Vulkan's validation; any message exits 1");
}

}  // namespace fh::cli
