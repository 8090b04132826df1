#include "engine/evidence/readings.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "engine/loop/playthrough.hpp"

namespace fh::evidence {

std::string words_for(const Reading& reading) {
    if (const auto* text = std::get_if<std::string>(&reading)) return '"' + *text + '"';
    const double number = std::get<double>(reading);
    return number == std::round(number) ? fmt::format("{:.0f}", number + 0.0)
                                        : fmt::format("{:.7g}", number);
}

std::optional<Reading> Readings::read_frame(std::string_view name) const {
    const auto count = [](auto number) { return Reading(static_cast<double>(number)); };
    if (name == "scene.props") return count(scene_.props.size());
    if (name == "scene.cards") return count(scene_.cards.size());
    if (name == "scene.overlay") return count(scene_.overlay.size() / 3);
    if (name == "scene.outlined") {
        return count(std::ranges::count(scene_.props, true, &Prop::outlined) +
                     std::ranges::count(scene_.cards, true, &Card::outlined));
    }
    if (!scene_.land) return {};
    const Camera& camera = scene_.camera;
    const CameraAxes level = axes_of({.yaw_deg = heading_deg_});
    if (name == "camera.x") return camera.position.x;
    if (name == "camera.y") return camera.position.y;
    if (name == "camera.z") return camera.position.z;
    if (name == "camera.yaw") return std::remainder(camera.yaw_deg - 180.0, 360.0) + 180;
    if (name == "camera.pitch") return double{camera.pitch_deg};
    return glm::dot(camera.position,
                    glm::dvec3(name == "camera.ahead" ? level.forward : level.right));
}

std::optional<Reading> Readings::read(std::string_view name) const {
    if (std::ranges::count(engine_values, name) == 0) return subject_.value(name);
    if (name != "tick" && name != "hash") return read_frame(name);
    const Playthrough* game = subject_.playthrough();
    if (!game) return {};
    if (name == "tick") return static_cast<double>(game->tick());
    return fmt::format("{:016x}", hash_bytes(game->encode_state()));
}

void Readings::note(std::span<const std::string> names) {
    heading_deg_ = scene_.camera.yaw_deg;
    for (const std::string& name : names) noted_[name] = read(name);
}

std::optional<Reading> Readings::change_in(std::string_view name) const {
    const std::optional<Reading> now = read(name);
    const auto then = noted_.find(name);
    if (!now || then == noted_.end() || !then->second) return {};
    const auto* number = std::get_if<double>(&*now);
    const auto* earlier = std::get_if<double>(&*then->second);
    if (!number || !earlier) return now == then->second ? 0.0 : 1.0;
    return name == "camera.yaw" ? std::remainder(*number - *earlier, 360.0) : *number - *earlier;
}

}  // namespace fh::evidence
