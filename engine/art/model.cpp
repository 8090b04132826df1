#include "engine/art/model.hpp"

#include <algorithm>

namespace fh {
namespace {

/// A rock is drawn this far into the ground, for the sake of slopes.
constexpr float buried_m = 0.25F;

}  // namespace

struct ModelBook::Job {
    Detail detail = Detail::Detailed;
    const Part* user = nullptr;  ///< The part that asked for this model.
    const Job* outer = nullptr;

    [[nodiscard]] int swapped(int paint) const {
        if (!user) return paint;
        const auto swap = std::ranges::find(user->swaps, paint, &std::pair<int, int>::first);
        return outer->swapped(swap == user->swaps.end() ? paint : swap->second);
    }
};

Mesh ModelBook::build(int model, Detail detail, std::uint64_t seed) const {
    return build(models_[model].parts, {detail}, {scramble(seed)});
}

Mesh ModelBook::build(const Model& model, const Job& job, Random random) const {
    Mesh whole;
    for (const Part& part : model) {
        // Drawn even for a part that is left out, so that both details get the same chances.
        Random own{random.next()};
        if (part.only && part.only != job.detail) continue;

        Mesh copies;
        for (int copy = 0; copy < part.copies; ++copy) {
            Mesh mesh = build(part, job, {own.next()});
            if (part.shading) shade(mesh, part.shading->x, part.shading->y);
            if (part.swaying) sway(mesh, part.swaying->x, part.swaying->y);
            if (part.two_sided) add_backs(mesh);
            if (part.outline_m > 0)
                append(mesh, outline_of(mesh, part.outline_m, paints_.outline()));

            Placement placement = part.placement;
            // One at a time, since compilers work out a call's arguments in different orders.
            placement.at.z += own.uniform(-1, 1) * part.scatter;
            placement.at.x += own.uniform(-1, 1) * part.scatter;
            Mesh placed;
            append(placed, mesh, placement);
            append(placed, copies, part.step);
            copies = std::move(placed);
        }
        for (Vertex& vertex : copies.vertices) {
            if (part.lit_as_ground) vertex.normal = {0, 1, 0};
        }
        append(whole, copies);
        if (part.mirror != glm::vec3(1)) append(whole, copies, {.scale = part.mirror});
    }
    return whole;
}

Mesh ModelBook::build(const Part& part, const Job& job, Random random) const {
    if (part.shape == Part::Shape::Model)
        return build(models_[part.model].parts, {job.detail, &part, &job}, random);
    if (part.shape == Part::Shape::File) return part.meshes[static_cast<int>(job.detail)];

    const auto finish_of = [&](std::optional<int> paint) {
        return paint ? &paints_.finish(job.swapped(*paint)) : nullptr;
    };
    const Finish& finish = *finish_of(part.paint);
    const Finish* second = finish_of(part.second_paint);
    const bool detailed = job.detail == Detail::Detailed;
    const int sides = detailed ? part.sides : part.simple_sides;
    const Foliage foliage{part.size,   part.sides, part.simple_sides,
                          part.sprigs, finish,     second ? *second : finish};
    RoofShape roof_shape = part.roof;
    roof_shape.underside = detailed;

    switch (part.shape) {
        case Part::Shape::Box:
            return box(part.size, finish, second);
        case Part::Shape::Panel:
            return panel({part.size.x, part.size.y}, finish);
        case Part::Shape::Gables:
            return gables(part.size, finish);
        case Part::Shape::Roof:
            return roof(roof_shape, finish);
        case Part::Shape::Lathe:
            return lathe(part.profile, sides, finish, second);
        case Part::Shape::Beam:
            return beam(part.ends[0], part.ends[1], part.radii, sides, finish, second);
        case Part::Shape::Blob:
            return blob(part.size, part.lumpiness, sides > 0, finish, random);
        case Part::Shape::Rock:
            return faceted(blob(part.size, part.lumpiness, sides > 0, finish, random), finish,
                           second ? *second : finish,
                           -part.placement.at.y - std::min(buried_m, part.size.y / 8));
        case Part::Shape::Crown:
            return crown(foliage, finish_of(part.bough_paint), job.detail, random);
        default:
            return spire(foliage, job.detail, random);
    }
}

}  // namespace fh
