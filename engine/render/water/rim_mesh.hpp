#pragma once

#include <vector>

#include "engine/render/viewpoint.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {

/// The quads of what stands at the world's end, for one view: a floor of cloud far below, the cut
/// face of the land, and the falls with their lip and their mist. They are in the order to blend.
class RimMesh {
public:
    /// As falls.frag numbers them.
    enum class Part : std::uint8_t { Floor, Rock, Fall, Mist };

    struct Vertex {
        glm::vec3 place;
        float part;
        glm::vec2 outwards;  ///< Of its side.
        float drop_m;        ///< Below the brink. On the lip, it runs back to -1.
        float wet;           ///< From 0 to 1.
    };

    RimMesh();

    void clear() { vertices_.clear(); }
    void build(const Scene& scene, TileRect rim, const Viewpoint& view);
    /// Four to a quad.
    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }

private:
    /// One of the rim's four. They run clockwise.
    struct Side {
        Tile start;
        Tile along;
        int length_m = 0;
        glm::vec2 outwards{};
        float inside_m = 0;  // How far the camera is from it; negative outside.
        bool is_sea = false;
    };

    /// A point of the brink.
    struct Post {
        glm::vec3 place;
        glm::vec3 outwards;  // Slantwise at a corner, so that two sides meet.
        bool is_wet;
    };

    void add_floor(const Side& side, const Viewpoint& view);
    void add_side(const Scene& scene, const Side& side, const Viewpoint& view);
    /// Divides what is in sight of the side into stretches that look short enough.
    void find_stretches(const Land& land, const Side& side, const Viewpoint& view);
    /// A quad of each stretch, between the two vertices that `edge(post, lower)` gives.
    template <class Has, class Edge>
    void add_strip(Has has, Edge edge);

    std::vector<std::array<Post, 2>> stretches_;
    std::vector<Vertex> vertices_;
};

}  // namespace fh::render
