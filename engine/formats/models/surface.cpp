#include "engine/formats/models/surface.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include "engine/core/random.hpp"

namespace fh::models {
namespace {

using glm::dvec3;
using glm::vec3;

/// A shell more open than this is a sheet, which an inside-out copy would blacken from behind.
constexpr double most_openness = 0.45;
/// Of a shell's volume against its area: anything thinner has no inside.
constexpr double least_plumpness = 1e-3;
/// Flat triangles share corners if their normals agree to one part in this many.
constexpr float flat_normal_steps = 4096;

/// Sorts things into those that are alike, by a hash of all that tells them apart.
class Likeness {
public:
    void add(std::uint64_t number) { hash_ = scramble(hash_ ^ scramble(number + 1)); }
    template <int Length>
    void add(glm::vec<Length, float> vector) {
        // Adding zero makes a negative zero an ordinary one.
        for (int i = 0; i < Length; ++i) add(std::bit_cast<std::uint32_t>(vector[i] + 0.0F));
    }
    void add(const std::vector<Morph>& morphs, std::vector<vec3> Morph::* list,
             std::size_t vertex) {
        for (std::size_t morph = 0; morph < morphs.size(); ++morph) {
            const std::vector<vec3>& moves = morphs[morph].*list;
            if (moves.empty() || moves[vertex] == vec3(0)) continue;
            add(morph);
            add(moves[vertex]);
        }
    }

    /// Numbers the kinds from 0, in the order that they first come.
    static Indices kinds_of(const std::vector<Likeness>& all) {
        Indices kinds(all.size());
        meshopt_generateVertexRemap(kinds.data(), nullptr, all.size(), all.data(), all.size(),
                                    sizeof(Likeness));
        return kinds;
    }

private:
    std::uint64_t hash_ = 0;
};

std::uint8_t byte_of(float share) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0F, 1.0F) * 255));
}

std::uint8_t srgb_of(float linear) {
    return byte_of(linear <= 0.0031308F ? linear * 12.92F
                                        : 1.055F * std::pow(linear, 1 / 2.4F) - 0.055F);
}

Vertex painted(const SourceMesh& mesh, const TexelMap& map, std::uint32_t vertex) {
    const SourceMaterial& material = mesh.material;
    const vec3 colour = material.colour * (mesh.colours.empty() ? vec3(1) : mesh.colours[vertex]) +
                        material.emission;
    const std::uint8_t glow =
        byte_of(std::max({material.emission.r, material.emission.g, material.emission.b}));
    return {.texel = map(mesh.uvs.empty() ? glm::vec2() : mesh.uvs[vertex]),
            .colour = {srgb_of(colour.r), srgb_of(colour.g), srgb_of(colour.b), 255},
            .glow = glow,
            .unlit = material.unlit ? std::uint8_t{255} : glow};
}

/// For every corner of every triangle, what tells its point, its wedge and itself from others.
struct Likenesses {
    std::vector<Origin> origins;
    std::vector<Likeness> points;
    std::vector<Likeness> wedges;
    std::vector<Likeness> corners;
};

void add_piece(Likenesses& all, const SourceModel& source, const ModelPicture& picture,
               const SourcePose& full, std::uint32_t index) {
    const Piece& piece = source.pieces[index];
    const SourceMesh& mesh = source.meshes[piece.mesh];
    std::vector<std::array<Likeness, 3>> vertices(mesh.places.size());
    for (std::uint32_t vertex = 0; vertex < vertices.size(); ++vertex) {
        auto& [point, wedge, corner] = vertices[vertex];
        point.add(piece.node);
        point.add(mesh.places[vertex]);
        point.add(mesh.morphs, &Morph::places, vertex);
        for (const auto [joint, weight] : mesh.influences_on(vertex)) {
            if (weight > 0) point.add(glm::vec2(joint, weight));
        }
        const Vertex paint = painted(mesh, picture.maps[piece.mesh], vertex);
        wedge = point;
        wedge.add(paint.texel);
        wedge.add(std::bit_cast<std::uint32_t>(paint.colour));
        wedge.add(vec3(paint.glow, paint.unlit, mesh.material.two_sided));
        corner = wedge;
        if (mesh.normals.empty()) continue;
        corner.add(mesh.normals[vertex]);
        corner.add(mesh.morphs, &Morph::normals, vertex);
    }

    const bool is_mirrored = full.is_mirrored(index);
    const bool bends = piece.skin >= 0 || !mesh.morphs.empty();
    for (std::uint32_t at = 0; at < mesh.indices.size(); ++at) {
        const Origin origin{index, is_mirrored ? at / 3 * 3 + (3 - at % 3) % 3 : at};
        auto [point, wedge, corner] = vertices[mesh.indices[origin.corner]];
        if (mesh.normals.empty() && bends) corner.add(all.origins.size() / 3);
        if (mesh.normals.empty() && !bends)
            corner.add(glm::round(full.normal(origin) * flat_normal_steps));
        all.origins.push_back(origin);
        all.points.push_back(point);
        all.wedges.push_back(wedge);
        all.corners.push_back(corner);
    }
}

/// The nodes that some clip may turn inside out.
std::vector<bool> nodes_that_may_flip(const SourceModel& source) {
    std::vector<bool> may_flip(source.nodes.size());
    const auto is_mirror = [](vec3 scale) { return scale.x * scale.y * scale.z < 0; };
    for (const SourceClip& clip : source.clips) {
        for (const Channel& channel : clip.channels) {
            if (channel.target != Channel::Target::Scale) continue;
            const bool at_rest = is_mirror(source.nodes[channel.node].transform.scale);
            const std::size_t tangent = channel.curve == Channel::Curve::Cubic ? 3 : 0;
            for (std::size_t at = tangent; at < channel.values.size(); at += 3 + 2 * tangent) {
                const float* scale = &channel.values[at];
                if (is_mirror({scale[0], scale[1], scale[2]}) != at_rest)
                    may_flip[channel.node] = true;
            }
        }
    }
    for (const int node : source.parents_first) {
        const int parent = source.nodes[node].parent;
        if (parent >= 0 && may_flip[parent]) may_flip[node] = true;
    }
    return may_flip;
}

/// Triangles that hang together, as they are at full size.
struct Shell {
    std::uint64_t edges = 0;  ///< Each edge cancels the one that runs the other way.
    double area = 0;
    dvec3 facing{};  ///< The sum of its triangles' areas along their normals.
    dvec3 moment{};  ///< The sum of their middles, by area.
    double cones = 0;
    bool is_cut = false;

    void add(const std::array<dvec3, 3>& places) {
        const dvec3 own = glm::cross(places[1] - places[0], places[2] - places[0]) / 2.0;
        area += glm::length(own);
        facing += own;
        moment += (places[0] + places[1] + places[2]) * (glm::length(own) / 3);
        cones += glm::dot(places[0], own) / 3;
    }
    [[nodiscard]] bool has_inside() const {
        if (area == 0 || is_cut) return false;
        const double volume = cones - glm::dot(moment / area, facing) / 3;
        return glm::length(facing) < most_openness * area &&
               volume > least_plumpness * area * std::sqrt(area);
    }
};

/// Sets each corner's `angle`, `has_back` and `is_outlined`.
void survey(Surface& surface, const SourceModel& source, const ModelPicture& picture,
            const FullPose& full) {
    const auto mesh_of = [&](const Corner& corner) {
        return source.pieces[corner.origin.piece].mesh;
    };
    std::vector<vec3> places;
    places.reserve(surface.points.size());
    for (const Origin point : surface.points) places.push_back(full.of(point.piece).place(point));
    const Indices points = ids_of(surface, surface.triangles, &Corner::point);
    const Indices islands = islands_of(points, places.size());
    std::vector<Shell> shells(places.size());
    for (std::size_t first = 0; first < points.size(); first += 3) {
        Shell& shell = shells[islands[points[first]]];
        shell.add({places[points[first]], places[points[first + 1]], places[points[first + 2]]});
        for (int i = 0; i < 3; ++i) {
            const std::uint64_t from = points[first + i];
            const std::uint64_t to = points[first + (i + 1) % 3];
            const vec3 ahead = places[to] - places[from];
            const vec3 behind = places[points[first + (i + 2) % 3]] - places[from];
            Corner& corner = surface.corners[surface.triangles[first + i]];
            corner.angle +=
                std::acos(std::clamp(glm::dot(unit_or(ahead), unit_or(behind)), -1.0F, 1.0F));
            shell.edges += scramble(from << 32 | to) - scramble(to << 32 | from);
            shell.is_cut |= picture.maps[mesh_of(corner)].has_holes;
        }
    }

    const std::vector<bool> may_flip = nodes_that_may_flip(source);
    for (Corner& corner : surface.corners) {
        const Shell& shell = shells[islands[corner.point]];
        const bool flips = may_flip[source.pieces[corner.origin.piece].node];
        // Editors mark most materials as two-sided, but the back of a closed shell is never seen.
        const bool is_closed = shell.edges == 0 && shell.has_inside();
        corner.has_back =
            flips || (source.meshes[mesh_of(corner)].material.two_sided && !is_closed);
        corner.is_outlined = !flips && shell.has_inside();
    }
}

}  // namespace

Indices ids_of(const Surface& surface, const Indices& triangles, std::uint32_t Corner::* id) {
    Indices ids(triangles.size());
    std::ranges::transform(triangles, ids.begin(),
                           [&](std::uint32_t corner) { return surface.corners[corner].*id; });
    return ids;
}

Indices islands_of(const Indices& triangles, std::size_t count) {
    Indices leaders(count);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](std::uint32_t item) {
        while (leaders[item] != item) item = leaders[item] = leaders[leaders[item]];
        return item;
    };
    for (std::size_t at = 0; at < triangles.size(); ++at) {
        const std::uint32_t one = leader_of(triangles[at]);
        const std::uint32_t other = leader_of(triangles[at / 3 * 3]);
        leaders[std::max(one, other)] = std::min(one, other);
    }
    for (std::uint32_t& leader : leaders) leader = leaders[leader];
    return leaders;
}

Surface weld(const SourceModel& source, const ModelPicture& picture, const FullPose& full) {
    Likenesses all;
    for (std::uint32_t piece = 0; piece < source.pieces.size(); ++piece)
        add_piece(all, source, picture, full.of(piece), piece);
    const Indices points = Likeness::kinds_of(all.points);
    const Indices wedges = Likeness::kinds_of(all.wedges);

    Surface surface{.triangles = Likeness::kinds_of(all.corners)};
    for (std::size_t at = 0; at < all.origins.size(); ++at) {
        const Origin origin = all.origins[at];
        if (points[at] == surface.points.size()) surface.points.push_back(origin);
        if (surface.triangles[at] < surface.corners.size()) continue;
        const int mesh = source.pieces[origin.piece].mesh;
        Corner corner{origin, points[at], wedges[at],
                      painted(source.meshes[mesh], picture.maps[mesh],
                              source.meshes[mesh].indices[origin.corner])};
        const SourcePose& pose = full.of(origin.piece);
        corner.is_mirrored = pose.is_mirrored(origin.piece);
        corner.vertex.normal = pose.normal(origin) * (corner.is_mirrored ? -1.0F : 1.0F);
        surface.corners.push_back(corner);
    }
    survey(surface, source, picture, full);
    return surface;
}

}  // namespace fh::models
