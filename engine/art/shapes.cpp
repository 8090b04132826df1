#include "engine/art/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/art/paint.hpp"
#include "engine/core/result.hpp"

namespace fh {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float texels_per_m = 16;
constexpr float degree = full_turn / 360;
constexpr float tiny = 1e-5F;

/// Where a placement's rotation takes the x, y and z axes.
struct Axes {
    std::array<vec3, 3> of;

    explicit Axes(const Placement& placement) : of{vec3{1, 0, 0}, vec3{0, 1, 0}, vec3{0, 0, 1}} {
        const auto rotate = [&](int from, int towards, float degrees) {
            if (degrees == 0) return;
            const float cos = std::cos(degrees * degree);
            const float sin = std::sin(degrees * degree);
            for (vec3& axis : of) {
                const float along = axis[from];
                axis[from] = along * cos - axis[towards] * sin;
                axis[towards] = along * sin + axis[towards] * cos;
            }
        };
        rotate(1, 0, placement.roll_deg);
        rotate(1, 2, placement.tilt_deg);
        rotate(0, 2, placement.turn_deg);
    }

    [[nodiscard]] vec3 operator()(vec3 v) const { return of[0] * v.x + of[1] * v.y + of[2] * v.z; }
};

vec3 unit(vec3 v) {
    const float length = glm::length(v);
    return length > tiny * tiny ? v / length : vec3{0, 1, 0};
}

void add_triangle(Mesh& mesh, int a, int b, int c) {
    for (const int index : {a, b, c}) mesh.indices.push_back(static_cast<std::uint16_t>(index));
}

template <class Visit>
void from_bottom_to_top(Mesh& mesh, float bottom, float top, Visit visit) {
    const auto [low, high] = bounds_of(mesh);
    for (Vertex& vertex : mesh.vertices) {
        const float share = (vertex.position.y - low.y) / std::max(high.y - low.y, tiny);
        visit(vertex, bottom + (top - bottom) * share);
    }
}

struct Ball {
    std::vector<vec3> points;
    std::vector<std::array<int, 3>> triangles;
};

Ball icosahedron() {
    Ball ball{{{0, 1, 0}, {0, -1, 0}}};
    for (int i = 0; i < 10; ++i) {
        const float angle = full_turn * i / 10;
        ball.points.push_back(unit({std::sin(angle), i % 2 == 0 ? 0.5F : -0.5F, std::cos(angle)}));
        const auto ring = [i](int ahead) { return 2 + (i + ahead) % 10; };
        if (i % 2 == 0) {
            ball.triangles.insert(ball.triangles.end(),
                                  {{0, ring(0), ring(2)}, {ring(0), ring(1), ring(2)}});
        } else {
            ball.triangles.insert(ball.triangles.end(),
                                  {{1, ring(2), ring(0)}, {ring(0), ring(2), ring(1)}});
        }
    }
    return ball;
}

Ball subdivided(const Ball& coarse) {
    Ball ball{coarse.points};
    const auto middle = [&](int a, int b) {
        const vec3 point = unit(coarse.points[a] + coarse.points[b]);
        const auto index = std::ranges::find(ball.points, point) - ball.points.begin();
        if (index == std::ssize(ball.points)) ball.points.push_back(point);
        return static_cast<int>(index);
    };
    for (const auto& [a, b, c] : coarse.triangles) {
        const int ab = middle(a, b);
        const int bc = middle(b, c);
        const int ca = middle(c, a);
        ball.triangles.insert(ball.triangles.end(),
                              {{a, ab, ca}, {b, bc, ab}, {c, ca, bc}, {ab, bc, ca}});
    }
    return ball;
}

}  // namespace

Vertex Finish::vertex(vec3 position, vec3 normal, vec2 metres, vec2 extent) const {
    constexpr float margin = 0.02F;
    const vec2 room = vec2(region.width, region.height) - 2 * margin;
    const vec2 fit = room / glm::max(extent, vec2(tiny));
    const vec2 texel = margin + metres * (stretched ? fit : glm::min(fit, vec2(texels_per_m)));
    return {.position = position,
            .normal = normal,
            .texel = {region.x + texel.x, region.y + region.height - texel.y},
            .colour = colour,
            .glow = glow,
            .tint = tint,
            .unlit = unlit};
}

vec3 Placement::move(vec3 point) const {
    return at + Axes(*this)(point * scale);
}

Placement pointing(vec3 from, vec3 to) {
    const vec3 way = to - from;
    const float level = std::hypot(way.x, way.z);
    return {.at = from,
            .turn_deg = level > tiny ? std::atan2(-way.x, way.z) / degree : 0,
            .tilt_deg = std::atan2(level, way.y) / degree};
}

void append(Mesh& whole, const Mesh& part, const Placement& placement) {
    const std::size_t first = whole.vertices.size();
    FH_ASSERT(first + part.vertices.size() <= 65'536);
    const Axes axes(placement);
    const vec3 scale = placement.scale;
    const bool scaled = scale != vec3(1);
    whole.vertices.insert(whole.vertices.end(), part.vertices.begin(), part.vertices.end());
    for (Vertex& vertex : std::span(whole.vertices).subspan(first)) {
        vertex.position = placement.at + axes(vertex.position * scale);
        vertex.normal = axes(scaled ? unit(vertex.normal / scale) : vertex.normal);
    }
    const int second = scale.x * scale.y * scale.z < 0 ? 2 : 1;
    const std::size_t first_index = whole.indices.size();
    whole.indices.resize(first_index + part.indices.size());
    for (std::size_t i = 0; i < part.indices.size(); i += 3) {
        std::uint16_t* corners = &whole.indices[first_index + i];
        corners[0] = first + part.indices[i];
        corners[1] = first + part.indices[i + second];
        corners[2] = first + part.indices[i + 3 - second];
    }
}

void add_face(Mesh& mesh, std::span<const vec3> corners, const Finish& finish) {
    const vec3 right = unit(corners[1] - corners[0]);
    const vec3 normal = unit(glm::cross(right, corners[2] - corners[0]));
    const vec3 up = glm::cross(normal, right);
    const auto flat = [&](vec3 corner) {
        return vec2(glm::dot(corner, right), glm::dot(corner, up));
    };
    vec2 low = flat(corners[0]);
    vec2 high = low;
    for (const vec3 corner : corners) {
        low = glm::min(low, flat(corner));
        high = glm::max(high, flat(corner));
    }
    const int first = static_cast<int>(mesh.vertices.size());
    for (const vec3 corner : corners)
        mesh.vertices.push_back(finish.vertex(corner, normal, flat(corner) - low, high - low));
    for (int i = 2; i < std::ssize(corners); ++i)
        add_triangle(mesh, first, first + i - 1, first + i);
}

void add_backs(Mesh& mesh) {
    for (std::size_t i = 0, count = mesh.indices.size(); i < count; i += 3)
        add_triangle(mesh, mesh.indices[i], mesh.indices[i + 2], mesh.indices[i + 1]);
}

Mesh outline_of(const Mesh& mesh, float width_m, const Finish& finish) {
    Mesh outline = mesh;
    for (Vertex& vertex : outline.vertices) {
        vertex = finish.vertex(vertex.position + vertex.normal * width_m, vertex.normal,
                               {0.1F, 0.1F}, {1, 1});
        vertex.unlit = 255;
    }
    std::ranges::reverse(outline.indices);
    return outline;
}

bool is_outline(const Vertex& vertex) {
    return vertex.unlit > 0 && vertex.colour == ink;
}

Mesh welded(const Mesh& mesh) {
    Mesh joined;
    std::vector<std::uint16_t> became;
    for (const Vertex& vertex : mesh.vertices) {
        const auto same = std::ranges::find_if(joined.vertices, [&](const Vertex& other) {
            const vec3 apart = other.position - vertex.position;
            return glm::dot(apart, apart) < tiny * tiny;
        });
        became.push_back(static_cast<std::uint16_t>(same - joined.vertices.begin()));
        if (same == joined.vertices.end()) {
            joined.vertices.push_back(vertex);
        } else {
            same->normal += vertex.normal;
        }
    }
    for (Vertex& vertex : joined.vertices) vertex.normal = unit(vertex.normal);
    for (const std::uint16_t index : mesh.indices) joined.indices.push_back(became[index]);
    return joined;
}

Colour multiplied(Colour colour, Colour tint) {
    const auto channel = [](int value, int by) {
        return static_cast<std::uint8_t>(value * by / 255);
    };
    return {channel(colour.r, tint.r), channel(colour.g, tint.g), channel(colour.b, tint.b),
            colour.a};
}

Colour dimmed(Colour colour, float brightness) {
    const float loss = 1 - std::clamp(brightness, 0.2F, 1.0F);
    const auto channel = [loss](int value, float share) {
        return static_cast<std::uint8_t>(value * (1 - loss * share));
    };
    return {channel(colour.r, 1.15F), channel(colour.g, 1), channel(colour.b, 0.6F), colour.a};
}

void shade(Mesh& mesh, float bottom, float top) {
    from_bottom_to_top(mesh, bottom, top, [](Vertex& vertex, float brightness) {
        vertex.colour = dimmed(vertex.colour, brightness);
    });
}

void lean_to_sky(Mesh& mesh, float share) {
    for (Vertex& vertex : mesh.vertices) {
        if (!is_outline(vertex)) vertex.normal = unit(vertex.normal + vec3(0, share, 0));
    }
}

void sway(Mesh& mesh, float bottom, float top) {
    from_bottom_to_top(mesh, bottom, top, [](Vertex& vertex, float reach) {
        vertex.sway = static_cast<std::uint8_t>(255 * reach);
    });
}

void bake_tint(Mesh& mesh, Colour tint) {
    for (Vertex& vertex : mesh.vertices) {
        if (std::exchange(vertex.tint, 0) > 0) vertex.colour = multiplied(vertex.colour, tint);
    }
}

Bounds bounds_of(const Mesh& mesh) {
    if (mesh.vertices.empty()) return {};
    Bounds bounds{mesh.vertices[0].position, mesh.vertices[0].position};
    for (const Vertex& vertex : mesh.vertices)
        bounds = {glm::min(bounds.low, vertex.position), glm::max(bounds.high, vertex.position)};
    return bounds;
}

Mesh box(vec3 size, const Finish& sides, const Finish* top) {
    const float x = size.x / 2;
    const float z = size.z / 2;
    const vec3 up{0, size.y, 0};
    const std::array<vec3, 5> foot{{{-x, 0, z}, {x, 0, z}, {x, 0, -z}, {-x, 0, -z}, {-x, 0, z}}};
    Mesh mesh;
    for (int i = 0; i < 4; ++i)
        add_face(mesh, {foot[i], foot[i + 1], foot[i + 1] + up, foot[i] + up}, sides);
    if (top) add_face(mesh, {foot[0] + up, foot[1] + up, foot[2] + up, foot[3] + up}, *top);
    return mesh;
}

Mesh panel(vec2 size, const Finish& finish) {
    const float x = size.x / 2;
    Mesh mesh;
    add_face(mesh, {{-x, 0, 0}, {x, 0, 0}, {x, size.y, 0}, {-x, size.y, 0}}, finish);
    return mesh;
}

Mesh gables(vec3 size, const Finish& finish) {
    Mesh mesh;
    for (const float side : {0.5F, -0.5F}) {
        const float x = size.x * side;
        add_face(mesh, {{x, 0, size.z * side}, {x, 0, -size.z * side}, {x, size.y, 0}}, finish);
    }
    return mesh;
}

Mesh roof(const RoofShape& shape, const Finish& finish) {
    Finish edge = finish;
    edge.colour = dimmed(finish.colour, 0.72F);
    Finish beneath = finish;
    beneath.colour = dimmed(finish.colour, 0.45F);

    // The south-east corner of each level, from the eaves to the ridge.
    std::vector<vec3> levels{{shape.size.x / 2, shape.thickness, shape.size.z / 2}};
    const vec3 ridge{shape.size.x / 2 - shape.hip, shape.size.y + shape.thickness, 0};
    if (shape.belly != 0) levels.push_back((levels[0] + ridge) / 2.0F + vec3(0, shape.belly, 0));
    levels.push_back(ridge);

    const auto west = [](vec3 v) { return vec3(-v.x, v.y, v.z); };
    const auto north = [](vec3 v) { return vec3(v.x, v.y, -v.z); };
    const vec3 down{0, -shape.thickness, 0};
    const bool thick = shape.thickness > 0;
    const vec3 eave = levels[0];
    Mesh half;
    if (thick) add_face(half, {west(eave) + down, eave + down, eave, west(eave)}, edge);
    if (thick && shape.hip > 0)
        add_face(half, {eave + down, north(eave) + down, north(eave), eave}, edge);
    for (std::size_t i = 1; i < levels.size(); ++i) {
        const vec3 low = levels[i - 1];
        const vec3 high = levels[i];
        add_face(half, {west(low), low, high, west(high)}, finish);
        if (shape.hip > 0) {
            const std::array corners{low, north(low), north(high), high};
            add_face(half, std::span(corners).first(high.z > 0 ? 4 : 3), finish);
            continue;
        }
        if (thick) {
            add_face(half, {low + down, high + down, high, low}, edge);
            add_face(half, {west(high) + down, west(low) + down, west(low), west(high)}, edge);
        }
        if (shape.underside)
            add_face(half, {low + down, west(low) + down, west(high) + down, high + down}, beneath);
    }
    if (shape.hip > 0 && shape.underside)
        add_face(half, {eave + down, west(eave) + down, north(west(eave)) + down}, beneath);
    Mesh mesh = half;
    append(mesh, half, {.turn_deg = 180});
    return mesh;
}

Mesh lathe(std::span<const vec2> profile, int sides, const Finish& finish, const Finish* ends) {
    const int rings = static_cast<int>(profile.size());
    std::vector<float> climbed(rings);
    float widest = profile[0].x;
    for (int i = 1; i < rings; ++i) {
        climbed[i] = climbed[i - 1] + glm::distance(profile[i], profile[i - 1]);
        widest = std::max(widest, profile[i].x);
    }
    const vec2 extent{full_turn * widest, climbed.back()};
    std::vector<vec3> ways(sides + 1);
    for (int side = 0; side <= sides; ++side) {
        const float angle = full_turn * (side % sides) / sides;
        ways[side] = {-std::sin(angle), 0, -std::cos(angle)};
    }

    Mesh mesh;
    mesh.vertices.reserve(rings * (sides + 1));
    mesh.indices.reserve(6 * rings * sides);
    for (int ring = 0; ring < rings; ++ring) {
        const vec2 point = profile[ring];
        const vec2 tangent =
            profile[std::min(ring + 1, rings - 1)] - profile[std::max(ring - 1, 0)];
        const vec3 slant =
            point.x > 0 ? unit({tangent.y, -tangent.x, 0}) : vec3(0, ring == 0 ? -1 : 1, 0);
        for (int side = 0; side <= sides; ++side) {
            mesh.vertices.push_back(finish.vertex(ways[side] * point.x + vec3(0, point.y, 0),
                                                  ways[side] * slant.x + vec3(0, slant.y, 0),
                                                  {extent.x * side / sides, climbed[ring]},
                                                  extent));
            if (ring == 0 || side == 0) continue;
            const int here = ring * (sides + 1) + side;
            const int below = here - sides - 1;
            if (profile[ring - 1].x > 0) add_triangle(mesh, below - 1, below, here);
            if (point.x > 0) add_triangle(mesh, below - 1, here, here - 1);
        }
    }
    for (const int ring : {0, rings - 1}) {
        if (!ends || profile[ring].x <= 0) continue;
        std::vector<vec3> corners(sides);
        for (int side = 0; side < sides; ++side)
            corners[side] = ways[ring == 0 ? sides - side : side] * profile[ring].x +
                            vec3(0, profile[ring].y, 0);
        add_face(mesh, corners, *ends);
    }
    return mesh;
}

Mesh beam(vec3 from, vec3 to, vec2 radii, int sides, const Finish& finish, const Finish* ends) {
    const std::array profile{vec2(radii.x, 0), vec2(radii.y, glm::distance(from, to))};
    Mesh mesh;
    append(mesh, lathe(profile, sides, finish, ends), pointing(from, to));
    return mesh;
}

Mesh blob(vec3 radii, float lumpiness, bool fine, const Finish& finish, Random& random) {
    static const Ball plain = icosahedron();
    static const Ball smooth = subdivided(plain);
    const Ball& ball = fine ? smooth : plain;

    // The fine ball takes the same lumps, so that the two can stand in for each other.
    const Axes spin({.turn_deg = random.uniform(0, 360), .tilt_deg = random.uniform(-20, 20)});
    std::array<float, 12> lumps{};
    for (float& lump : lumps) lump = random.uniform(-lumpiness, lumpiness);
    Random finer{random.next()};

    // The texture is spread from the top, so only the hidden underside is stretched.
    const float reach = full_turn / 3 * std::max(radii.x, radii.y);
    Mesh mesh;
    for (const vec3 point : ball.points) {
        float swell = fine ? 1 + finer.uniform(-lumpiness, lumpiness) / 3 : 1.1F;
        for (std::size_t i = 0; i < lumps.size(); ++i)
            swell += lumps[i] * std::max(0.0F, glm::dot(point, plain.points[i]) - 0.7F) / 0.3F;
        const vec3 way = spin(point);
        const float out =
            std::min(std::acos(std::clamp(way.y, -1.0F, 1.0F)) / (full_turn / 2.6F), 1.0F);
        const vec3 level = unit({way.x, 0, way.z});
        mesh.vertices.push_back(finish.vertex(way * radii * swell, unit(way / radii),
                                              reach * (1.0F + vec2(level.x, -level.z) * out),
                                              vec2(2 * reach)));
    }
    for (const auto& [a, b, c] : ball.triangles) add_triangle(mesh, a, b, c);
    return mesh;
}

Mesh faceted(const Mesh& mesh, const Finish& finish, const Finish& top, float floor) {
    constexpr float looks_up = 0.86F;
    Mesh flat;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](int which) {
            return mesh.vertices[mesh.indices[i + which]].position;
        };
        if (std::max({corner(0).y, corner(1).y, corner(2).y}) < floor) continue;
        const vec3 normal = unit(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
        add_face(flat, {corner(0), corner(1), corner(2)}, normal.y > looks_up ? top : finish);
    }
    return flat;
}

}  // namespace fh
