#pragma once

#include <numbers>
#include <span>

#include "engine/core/random.hpp"
#include "engine/scene/artwork.hpp"

/// Meshes to build models from. Each stands on y = 0 round the origin unless it says otherwise.
namespace fh {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

/// What a surface is covered with.
struct Finish {
    PixelRect region;  ///< In the atlas. It is laid from its bottom left, and shrunk if too small.
    Colour colour = no_tint;
    bool stretched = false;  ///< If so, the region is a picture that covers each face once.
    std::uint8_t glow = 0;
    std::uint8_t tint = 0;
    std::uint8_t unlit = 0;

    /// The vertex that shows the texel `metres` from the bottom left of a face of this `extent`.
    [[nodiscard]] Vertex vertex(glm::vec3 position, glm::vec3 normal, glm::vec2 metres,
                                glm::vec2 extent) const;
};

/// Scales, then rolls about z, tilts about x (the top towards the front), turns clockwise as seen
/// from above, and moves. A negative scale mirrors.
struct Placement {
    glm::vec3 at{};
    float turn_deg = 0;
    float tilt_deg = 0;
    float roll_deg = 0;  ///< The top towards +x.
    glm::vec3 scale{1, 1, 1};

    [[nodiscard]] glm::vec3 move(glm::vec3 point) const;
};

/// Stands what is upright at the origin on `from`, pointing at `to`.
[[nodiscard]] Placement pointing(glm::vec3 from, glm::vec3 to);

void append(Mesh& whole, const Mesh& part, const Placement& placement = {});

/// A flat convex face, anticlockwise from outside, whose first edge is its bottom.
void add_face(Mesh& mesh, std::span<const glm::vec3> corners, const Finish& finish);
inline void add_face(Mesh& mesh, std::initializer_list<glm::vec3> corners, const Finish& finish) {
    add_face(mesh, std::span(corners), finish);
}

/// Adds the back of every triangle, lit as its front is.
void add_backs(Mesh& mesh);

/// An enlarged, inside-out, unlit copy of a smooth mesh, which shows round it as an outline.
[[nodiscard]] Mesh outline_of(const Mesh& mesh, float width_m, const Finish& finish);

/// True of the vertices that outline_of() makes in plain ink.
[[nodiscard]] bool is_outline(const Vertex& vertex);
/// With one vertex for each place, whose normal is the mean of those there. An outline of a mesh
/// with hard edges is made from this, or it would split at each of them.
[[nodiscard]] Mesh welded(const Mesh& mesh);

/// Darkens from `bottom` to `top`, where 1 leaves it as it is; shade also turns cool.
void shade(Mesh& mesh, float bottom, float top);
/// Leans its normals up by this much, so that its sides are not lost in shade.
void lean_to_sky(Mesh& mesh, float share);
/// How far the wind moves its bottom and its top, from 0 to 1.
void sway(Mesh& mesh, float bottom, float top);
/// Multiplies in a tint for good, where the mesh takes one.
void bake_tint(Mesh& mesh, Colour tint);
[[nodiscard]] Colour multiplied(Colour colour, Colour tint);
/// The colour that a vertex needs to be this bright.
[[nodiscard]] Colour dimmed(Colour colour, float brightness);

struct Bounds {
    glm::vec3 low{};
    glm::vec3 high{};
};
[[nodiscard]] Bounds bounds_of(const Mesh& mesh);

/// With no underside, and no top unless `top` is given.
[[nodiscard]] Mesh box(glm::vec3 size, const Finish& sides, const Finish* top);
/// Upright, facing +z.
[[nodiscard]] Mesh panel(glm::vec2 size, const Finish& finish);
/// The two triangles that close the ends of a roof.
[[nodiscard]] Mesh gables(glm::vec3 size, const Finish& finish);

struct RoofShape {
    glm::vec3 size{};  ///< Along the ridge, from the eaves up to it, and from eave to eave.
    float thickness = 0;
    float hip = 0;    ///< How far the ridge stops short at each end.
    float belly = 0;  ///< How far the slopes bulge, as thatch does; negative sags like cloth.
    bool underside = true;
};
[[nodiscard]] Mesh roof(const RoofShape& shape, const Finish& finish);

/// Spins (radius, height) points, from the bottom up, about the y axis. The middle of a
/// stretched finish faces +z. `ends` closes ends that have a radius.
[[nodiscard]] Mesh lathe(std::span<const glm::vec2> profile, int sides, const Finish& finish,
                         const Finish* ends = nullptr);
[[nodiscard]] Mesh beam(glm::vec3 from, glm::vec3 to, glm::vec2 radii, int sides,
                        const Finish& finish, const Finish* ends = nullptr);

/// A lumpy ball centred on the origin, of 20 triangles, or 80 if `fine`.
[[nodiscard]] Mesh blob(glm::vec3 radii, float lumpiness, bool fine, const Finish& finish,
                        Random& random);
/// The same mesh with flat faces. Those that look up take `top`; those below `floor` are left out.
[[nodiscard]] Mesh faceted(const Mesh& mesh, const Finish& finish, const Finish& top, float floor);

}  // namespace fh
