#pragma once

#include <map>

#include "engine/evidence/subject.hpp"

namespace fh::evidence {

/// The values that every game has.
constexpr std::array<std::string_view, 13> engine_values{
    "tick",        "hash",           "camera.x",     "camera.y",     "camera.z",
    "camera.yaw",  "camera.pitch",   "camera.ahead", "camera.right", "scene.props",
    "scene.cards", "scene.outlined", "scene.overlay"};

/// Text in quotes, and a number to seven figures or whole.
[[nodiscard]] std::string words_for(const Reading& reading);

/// The values of a game and of the frame that was last shown, and what they were when noted.
class Readings {
public:
    Readings(Subject& subject, const Scene& scene) : subject_(subject), scene_(scene) {}

    [[nodiscard]] std::optional<Reading> read(std::string_view name) const;

    /// Remembers these values, and the heading that `camera.ahead` and `camera.right` go by.
    void note(std::span<const std::string> names);
    /// An angle's is from -180 to 180. Text has changed by 1 or by 0.
    [[nodiscard]] std::optional<Reading> change_in(std::string_view name) const;

private:
    [[nodiscard]] std::optional<Reading> read_frame(std::string_view name) const;

    Subject& subject_;
    const Scene& scene_;
    float heading_deg_ = 0;
    std::map<std::string, std::optional<Reading>, std::less<>> noted_;
};

}  // namespace fh::evidence
