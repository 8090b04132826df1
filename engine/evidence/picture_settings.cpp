#include "engine/evidence/picture_settings.hpp"

#include <algorithm>
#include <cmath>

#include <glm/trigonometric.hpp>

#include "engine/core/parsing.hpp"
#include "engine/core/words.hpp"

namespace fh {
namespace {

constexpr std::array<std::string_view, 8> layer_names{"ocean",     "horizon", "sky",     "nature",
                                                      "buildings", "people",  "shadows", "ui"};
constexpr std::array<std::string_view, 1> look_names{"clean"};
constexpr std::array<std::string_view, 11> setting_names{
    "render.scale",       "terrain.pixel_error", "camera.fov", "weather.cloud",
    "weather.snow_cover", "wind.speed",          "wind.from",  "model.kind",
    "model.clip",         "model.socket",        "model.time"};
constexpr std::array<std::string_view, 5> weather_names{"clear", "cloudy", "rain", "storm", "snow"};
constexpr std::array<Weather, 5> weathers{{
    {.wind = {1.8F, 0.9F}, .cloud = 0},
    {.wind = {4.5F, 2.2F}, .cloud = 0.62F},
    {.wind = {4.5F, 2.2F}, .cloud = 0.92F, .rain = 0.55F},
    {.wind = {15, 7}, .cloud = 1, .rain = 1},
    {.wind = {2.7F, 1.3F}, .cloud = 0.86F, .snowfall = 0.6F, .snow_cover = 1},
}};
/// In metres a second. A wind that is still has no direction to keep.
constexpr float least_wind = 1e-3F;
constexpr double strongest_wind = 40;
constexpr double longest_clip_s = 1e6;
constexpr double highest_camera_m = 200'000;

Result<> set_view(std::string_view text, ViewNames views, PictureSettings& settings) {
    return parse_word("view", text, views).map([&](int view) { settings.picture.view = view; });
}

Result<> set_look(std::string_view text, ViewNames /*views*/, PictureSettings& /*settings*/) {
    FH_TRY(parse_word("look", text, look_names));
    return {};
}

Result<> set_quality(std::string_view text, ViewNames /*views*/, PictureSettings& settings) {
    FH_LET(quality, parse_word("quality", text, quality_names));
    settings.display.quality = static_cast<Quality>(quality);
    return {};
}

Result<> set_size(std::string_view text, ViewNames /*views*/, PictureSettings& settings) {
    return parse_size(text, longest_picture_side).map([&](Size size) {
        settings.display.size = size;
    });
}

Result<> set_hour(std::string_view text, ViewNames /*views*/, PictureSettings& settings) {
    return parse_real(text, 0, 24).map([&](double hour) { settings.picture.hour = hour; });
}

Result<> set_weather(std::string_view text, ViewNames /*views*/, PictureSettings& settings) {
    FH_LET(weather, parse_word("weather", text, weather_names));
    settings.picture.weather = weathers.at(weather);
    return {};
}

Result<> set_camera(std::string_view text, ViewNames /*views*/, PictureSettings& settings) {
    return parse_camera(text).map([&](ExactCamera camera) { settings.picture.camera = camera; });
}

Result<> hide_layers(std::string_view text, ViewNames /*views*/, PictureSettings& settings) {
    for (const std::string_view word : split_words(text, ", ")) {
        FH_LET(layer, parse_word("layer", word, layer_names));
        settings.picture.hidden.add(static_cast<Layer>(layer));
    }
    return {};
}

Result<> set_debug(std::string_view text, ViewNames /*views*/, PictureSettings& settings) {
    FH_LET(view, parse_word("debug view", text, debug_view_names));
    settings.display.debug_view = static_cast<DebugView>(view);
    return {};
}

/// A name is taken as it stands, spaces and all. False if the setting is not one that takes a name.
bool set_name(std::string_view text, ModelChoices& model) {
    const std::size_t equals = text.find('=');
    const std::vector<std::string_view> key = split_words(text.substr(0, equals), " ");
    if (equals == std::string_view::npos || key.size() != 1) return false;
    const std::string_view name = text.substr(equals + 1);
    if (key[0] == "model.kind") {
        model.kind = name;
    } else if (key[0] == "model.clip") {
        model.clip = name;
    } else if (key[0] == "model.socket") {
        model.sockets.emplace_back(name);
    } else {
        return false;
    }
    return true;
}

Result<> set_one(std::string_view text, PictureSettings& settings) {
    if (set_name(text, settings.picture.model)) return {};
    const std::vector<std::string_view> parts = split_words(text, "= ");
    if (parts.size() != 2) return fail(ErrorCode::Invalid, "'{}' should be KEY=VALUE", text);
    const auto set = [&](auto& value, double low, double high) {
        return in_context(parts[0], parse_real(parts[1], low, high).map([&](double given) {
            value = static_cast<float>(given);
        }));
    };
    FH_LET(setting, parse_word("setting", parts[0], setting_names));
    if (setting == 0) return set(settings.display.scale, 0.1, 1);
    if (setting == 1) return set(settings.display.pixel_error, 0.1, 64);
    if (setting == 2) return set(settings.picture.fov_deg, 5, 120);
    if (parts[0] == "model.time") return set(settings.picture.model.seconds, 0, longest_clip_s);
    if (setting > 6) return fail(ErrorCode::Invalid, "'{}' should be KEY=VALUE", text);

    Weather& weather =
        settings.picture.weather.emplace(settings.picture.weather.value_or(Weather{}));
    if (setting == 3) return set(weather.cloud, 0, 1);
    if (setting == 4) return set(weather.snow_cover, 0, 1);
    float speed = std::hypot(weather.wind.x, weather.wind.y);
    float from_deg = glm::degrees(std::atan2(-weather.wind.x, weather.wind.y));
    FH_TRY(setting == 5 ? set(speed, 0, strongest_wind) : set(from_deg, -360, 360));
    const float from = glm::radians(from_deg);
    weather.wind = std::max(speed, least_wind) * glm::vec2(-std::sin(from), std::cos(from));
    return {};
}

Result<> set_settings(std::string_view text, ViewNames /*views*/, PictureSettings& settings) {
    if (text.empty()) return set_one(text, settings);
    for (const std::string_view setting : split_words(text, ","))
        FH_TRY(set_one(setting, settings));
    return {};
}

constexpr std::array options{
    PictureOption{"view", "", "How the world is seen", set_view},
    PictureOption{"look", "clean", "How the picture is finished", set_look},
    PictureOption{"quality", "low|medium|high", "How much to draw", set_quality},
    PictureOption{"size", "WxH", "In pixels", set_size},
    PictureOption{"hour", "X", "Of the light and sky only", set_hour},
    PictureOption{"weather", "clear|cloudy|rain|storm|snow", "In place of the season's",
                  set_weather},
    PictureOption{"camera", "x,y,z,yaw,pitch",
                  "Metres east, above the ground and south; degrees from north, and up",
                  set_camera},
    PictureOption{"hide", "LIST", "Any of ocean,horizon,sky,nature,buildings,people,shadows,ui",
                  hide_layers},
    PictureOption{"debug", "VIEW",
                  "One of coverage, levels, depth, normals, grid, wireframe, light, occlusion",
                  set_debug},
    PictureOption{"set", "KEY=VALUE",
                  "render.scale, terrain.pixel_error, camera.fov, weather.cloud, "
                  "weather.snow_cover, wind.speed, wind.from, model.kind, model.clip, model.time "
                  "or model.socket",
                  set_settings},
};

}  // namespace

std::span<const PictureOption> picture_options() {
    return options;
}

Result<> PictureChoices::add(const PictureOption& option, std::string text, ViewNames views) {
    PictureSettings tried;
    FH_TRY(option.apply(text, views, tried));
    views_ = views;
    given_.emplace_back(&option, std::move(text));
    return {};
}

void PictureChoices::lay_over(PictureSettings& settings) const {
    for (const auto& [option, text] : given_) FH_ASSERT(option->apply(text, views_, settings));
}

bool PictureChoices::alters_subject() const {
    return std::ranges::any_of(given_, [](const auto& choice) {
        return choice.first->apply != set_size && choice.first->apply != set_quality;
    });
}

Result<Size> parse_size(std::string_view text, int longest_side) {
    const std::vector<std::string_view> sides = split_words(text, "xX, ");
    if (sides.size() != 2) return fail(ErrorCode::Invalid, "'{}' should be like 1280x720", text);
    FH_LET(width, parse_whole(sides[0], 1, longest_side));
    FH_LET(height, parse_whole(sides[1], 1, longest_side));
    return Size{static_cast<int>(width), static_cast<int>(height)};
}

Result<ExactCamera> parse_camera(std::string_view text) {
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
    return ExactCamera{x, y, z, static_cast<float>(yaw), static_cast<float>(pitch)};
}

}  // namespace fh
