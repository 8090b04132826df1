#pragma once

#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace fh::game {

/// Where things stand so that one shot shows them all, by group and from small to large, and none
/// hides another. Spots are in metres to the right and ahead.
struct Menagerie {
    /// Of the shot, which has the usual field of view.
    static constexpr float pitch_deg = -13;
    static constexpr float aspect = 16.0F / 9;

    struct Member {
        int group = 0;
        glm::vec3 size_m{1};  ///< Across the picture, up, and away from the eye.
    };

    float eye_height_m = 0;
    std::vector<glm::vec2> spots;  ///< Of the middle of each member.
    /// For each group that has members, a clear spot in front of it.
    std::vector<std::pair<int, glm::vec2>> signs;
    glm::vec2 low{};  ///< Round them all.
    glm::vec2 high{};

    /// For an eye over the origin. Each group fans out in rows, and those of small things may stand
    /// in front of the others.
    [[nodiscard]] static Menagerie of(std::span<const Member> members);
    /// For cards seen from overhead, which lean ahead. Groups follow each other like paragraphs.
    [[nodiscard]] static Menagerie flat(std::span<const Member> members);
};

}  // namespace fh::game
