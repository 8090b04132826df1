#pragma once

#include <memory>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "engine/world/land.hpp"

namespace fh::game {

struct Source;

/// Level, dry and clear ground round a source's opening focus, whatever the land is like there.
/// Spots on it are in metres to the right and ahead of its middle, as the opening shot sees it.
class Lawn {
public:
    /// `ground_at` names the ground of a spot. One that the land does not have is not laid.
    Lawn(const Source& source, glm::vec2 half_size_m,
         FunctionRef<std::string_view(glm::vec2)> ground_at);

    [[nodiscard]] const std::shared_ptr<const Land>& land() const { return land_; }
    [[nodiscard]] float yaw_deg() const { return yaw_deg_; }
    [[nodiscard]] glm::dvec3 at(glm::vec2 spot, float above_m = 0) const;

private:
    std::shared_ptr<const Land> land_;
    glm::dvec3 middle_{};
    float yaw_deg_;
};

}  // namespace fh::game
