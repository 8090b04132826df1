#pragma once

#include "engine/render/sky/daylight.hpp"
#include "engine/render/sky/motes.hpp"
#include "engine/render/viewpoint.hpp"

namespace fh {
struct Scene;
}

namespace fh::render {

/// The sun, the moon, and the stars that wheel behind it.
class Heavens {
public:
    static constexpr int star_count = 4200;
    static constexpr int most_motes = 3 * star_count + 1;

    Heavens();

    void add_to(Motes& motes, const Scene& scene, const Daylight& day, const Viewpoint& view) const;

private:
    struct Star {
        glm::vec3 way;  // At midnight.
        Colour colour;
        int size;  // From 0 to 2.
        float twinkles_per_s;
    };

    void add_stars(Motes& motes, const Scene& scene, const Daylight& day,
                   const Viewpoint& view) const;

    std::vector<Star> stars_;
};

}  // namespace fh::render
