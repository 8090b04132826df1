#include "engine/art/foliage.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/geometric.hpp>

namespace fh {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float golden_angle = 2.39996F;
constexpr vec3 up{0, 1, 0};
constexpr float leaf_sway = 0.3F;
constexpr float sprig_sway = 0.55F;
constexpr int most_boughs = 4;

struct Clump {
    vec3 centre{};
    vec3 radii{};
    float brightness = 1;
};

/// The `index`th of `count` directions spread evenly from straight up down to the height `lowest`.
vec3 spread(int index, int count, float lowest, float spin) {
    const float y = 1 - (1 - lowest) * (index + 0.35F) / count;
    const float out = std::sqrt(1 - y * y);
    const float angle = spin + golden_angle * index;
    return {out * std::sin(angle), y, out * std::cos(angle)};
}

vec3 jitter(Random& random, float reach) {
    return {random.uniform(-reach, reach), random.uniform(-reach, reach),
            random.uniform(-reach, reach)};
}

std::vector<Clump> clumps_of(vec3 size, int count, Random random) {
    if (count == 1) return {{{}, size * 0.86F}};
    const float share = std::clamp(1.1F / std::pow(static_cast<float>(count), 0.4F), 0.3F, 0.68F);
    const float spin = random.uniform(0, full_turn);
    std::vector<Clump> clumps(count);
    for (int i = 0; i < count; ++i) {
        const float own = share * random.uniform(0.85F, 1.15F);
        const vec3 way = spread(i, count, count > 4 ? -0.8F : -1.0F, spin) + jitter(random, 0.13F);
        // Clumps in a tall crown stay round, and in a flat one are flat.
        const float height = std::min(size.y, (size.x + size.y) / 2) * (count > 4 ? 0.9F : 1.1F);
        clumps[i] = {way * size * (1 - own * 0.9F), own * vec3(size.x, height, size.z),
                     random.uniform(0.88F, 1.04F)};
    }
    return clumps;
}

/// Lights a leaf as part of its clump and of the whole crown, so that both read as round.
void light_leaf(Vertex& vertex, const Clump& clump, vec3 size) {
    const vec3 in_clump = (vertex.position - clump.centre) / clump.radii;
    const vec3 in_crown = vertex.position / size;
    vertex.normal = glm::normalize(in_clump + in_crown * 0.8F + up * 0.45F);
    const float open =
        0.62F + 0.17F * in_clump.y + 0.13F * in_crown.y + 0.24F * glm::length(in_crown);
    vertex.colour = dimmed(vertex.colour, open * clump.brightness);
}

/// A square of leaves, leaning out of the clump far enough to break its outline from any side.
Mesh sprig_on(const Clump& clump, vec3 way, const Finish& finish, Random& random) {
    const vec3 facing = glm::normalize(way + jitter(random, 0.75F) + vec3(1e-3F));
    const float half = (clump.radii.x + clump.radii.y) * random.uniform(0.3F, 0.38F);
    const vec3 right = glm::normalize(glm::cross(up, facing) + vec3(1e-3F, 0, 0)) * half;
    const vec3 above = glm::cross(facing, right);
    const vec3 middle = clump.centre + way * clump.radii * 0.86F;
    Mesh mesh;
    add_face(mesh,
             {middle - right - above, middle + right - above, middle + right + above,
              middle - right + above},
             finish);
    add_backs(mesh);
    return mesh;
}

/// A cone whose rim is a ring of points.
Mesh skirt(float radius, float height, int points, const Finish& finish, Random& random) {
    const std::array profile{vec2(radius, 0), vec2(0, height)};
    Mesh mesh = lathe(profile, 2 * points, finish);
    for (int i = 0; i <= 2 * points; ++i) {
        Vertex& rim = mesh.vertices[i];
        Vertex& tip = mesh.vertices[i + 2 * points + 1];
        const float out = i % 2 == 0 ? random.uniform(0.95F, 1.15F) : 0.66F;
        rim.position = i == 2 * points ? mesh.vertices[0].position
                                       : rim.position * out + up * (0.85F - out) * height * 0.55F;
        rim.normal = glm::normalize(rim.normal + up * 0.3F);
        tip.normal = rim.normal;
        rim.colour = dimmed(rim.colour, i % 2 == 0 ? 1 : 0.74F);
        tip.colour = dimmed(tip.colour, 0.6F);
    }
    return mesh;
}

}  // namespace

Mesh crown(const Foliage& foliage, const Finish* bark, Detail detail, Random random) {
    const bool detailed = detail == Detail::Detailed;
    std::vector<Clump> clumps =
        clumps_of(foliage.size, detailed ? foliage.pieces : foliage.simple_pieces, random);
    Mesh mesh;
    const auto add_leaves = [&](Mesh leaves, const Clump& clump, float reach) {
        for (Vertex& vertex : leaves.vertices) light_leaf(vertex, clump, foliage.size);
        sway(leaves, reach, reach);
        append(mesh, leaves);
    };
    const auto add_clump = [&](const Clump& clump, float scale) {
        Mesh leaves = blob(clump.radii * scale, 0.16F, false, foliage.leaves, random);
        for (Vertex& vertex : leaves.vertices) vertex.position += clump.centre;
        add_leaves(std::move(leaves), clump, leaf_sway);
    };
    if (clumps.size() > 6) add_clump({{}, foliage.size * 0.5F, 0.8F}, 1);
    for (const Clump& clump : clumps) {
        add_clump(clump, detailed && foliage.sprigs > 0 ? 0.86F : 1.04F);
        const float spin = random.uniform(0, full_turn);
        for (int i = 0; detailed && i < foliage.sprigs; ++i) {
            // Sprigs would be wasted on the side that faces into the crown.
            const vec3 way = glm::normalize(spread(i, foliage.sprigs, -0.7F, spin) +
                                            clump.centre / foliage.size * 0.7F);
            add_leaves(sprig_on(clump, way, foliage.sprig, random), clump, sprig_sway);
        }
    }
    if (!detailed || !bark) return mesh;
    const float girth = foliage.size.x * 0.06F;
    for (const Clump& clump :
         std::span(clumps).last(std::min<std::size_t>(most_boughs, clumps.size()))) {
        const vec3 fork = up * -foliage.size.y * random.uniform(1.05F, 1.3F);
        Mesh bough = beam(fork, clump.centre, {girth, girth / 2}, 4, *bark);
        shade(bough, 0.9F, 0.55F);
        append(mesh, bough);
    }
    return mesh;
}

Mesh spire(const Foliage& foliage, Detail detail, Random random) {
    const bool detailed = detail == Detail::Detailed;
    const int tiers = detailed ? foliage.pieces : foliage.simple_pieces;
    Mesh mesh;
    for (int tier = 0; tier < tiers; ++tier) {
        const float share = static_cast<float>(tier) / (tiers + 0.7F);
        const float radius =
            foliage.size.x * std::pow(1 - share, 1.1F) * random.uniform(0.92F, 1.08F);
        const float foot = foliage.size.y * share;
        const float height = std::min(foliage.size.y * 2.3F / tiers, foliage.size.y - foot);
        Mesh piece = skirt(detailed ? radius * 0.86F : radius, height, detailed ? 7 : 5,
                           foliage.leaves, random);
        if (detailed) add_backs(piece);
        for (int i = 0; detailed && i < foliage.sprigs; ++i) {
            const float angle = full_turn * (i + random.uniform(0, 0.6F)) / foliage.sprigs;
            const vec3 out{std::sin(angle), 0, std::cos(angle)};
            const vec3 across = glm::cross(up, out) * radius * 0.4F;
            const vec3 root = out * radius * 0.3F + up * height * 0.62F;
            const vec3 tip = out * radius * random.uniform(1.15F, 1.35F) - up * height * 0.16F;
            Mesh frond;
            add_face(frond, {tip - across, tip + across, root + across, root - across},
                     foliage.sprig);
            for (Vertex& vertex : frond.vertices) vertex.normal = glm::normalize(out + up * 0.9F);
            shade(frond, 1, 0.66F);
            add_backs(frond);
            append(piece, frond);
        }
        shade(piece, 0.84F + 0.2F * share, 0.84F + 0.2F * share);
        append(mesh, piece,
               {.at = up * foot,
                .turn_deg = random.uniform(0, 360),
                .tilt_deg = random.uniform(-4, 4)});
    }
    sway(mesh, 0.1F, sprig_sway);
    return mesh;
}

}  // namespace fh
