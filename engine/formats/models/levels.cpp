#include "engine/formats/models/levels.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include <glm/geometric.hpp>
#include <meshoptimizer.h>

#include "engine/core/jobs.hpp"

namespace fh::models {
namespace {

constexpr std::size_t most_levels = 6;
constexpr std::size_t fewest_triangles = 40;
/// A level has at most this share of the last one's triangles as its aim.
constexpr double gentlest_step = 0.5;
/// A method has done its work if it comes within this factor of the aim.
constexpr double near_enough = 1.3;
/// Below this many, a surface that will not give way is left as it is.
constexpr std::size_t fewest_to_force = 400;
/// Crossing seams stretches the picture, so it must make the shape this many times truer.
constexpr float cost_of_crossing = 2;
constexpr std::size_t most_choices = 12;
constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

/// From the one that harms the look least.
enum class Method : std::uint8_t { KeepSeams, CrossSeams, Force };

/// The pose in which edges differ most in length from at rest, if any does.
const Places* most_bent(const Indices& points, std::span<const Places> poses) {
    constexpr double least_strain = 1e-3;
    const Places* bent = nullptr;
    double most = least_strain;
    for (const Places& pose : poses.subspan(1)) {
        double change = 0;
        double whole = std::numeric_limits<double>::min();
        for (std::size_t at = 0; at < points.size(); at += 3) {
            const float rest = glm::distance(poses[0][points[at]], poses[0][points[at + 1]]);
            change += std::abs(glm::distance(pose[points[at]], pose[points[at + 1]]) - rest);
            whole += rest;
        }
        if (change / whole <= most) continue;
        most = change / whole;
        bent = &pose;
    }
    return bent;
}

/// Triangles of some of the same corners, which stand only for their wedges, or if seams are
/// crossed, only for their points.
Indices simplified(const Surface& surface, const Indices& triangles, const Places& pose,
                   std::size_t aim, Method method) {
    // meshoptimizer takes any vertices at one place for a seam, so it is given only those in use.
    Indices ids =
        ids_of(surface, triangles, method == Method::KeepSeams ? &Corner::wedge : &Corner::point);
    Indices renumbered(surface.corners.size(), none);
    Indices corners;
    Places places;
    for (std::size_t at = 0; at < ids.size(); ++at) {
        if (renumbered[ids[at]] == none) {
            renumbered[ids[at]] = corners.size();
            corners.push_back(triangles[at]);
            places.push_back(pose[surface.corners[triangles[at]].point]);
        }
        ids[at] = renumbered[ids[at]];
    }
    Indices fewer(ids.size());
    constexpr float any_error = 1;
    fewer.resize(
        method == Method::Force
            ? meshopt_simplifySloppy(fewer.data(), ids.data(), ids.size(), &places[0].x,
                                     places.size(), sizeof places[0], aim * 3, any_error, nullptr)
            : meshopt_simplify(fewer.data(), ids.data(), ids.size(), &places[0].x, places.size(),
                               sizeof places[0], aim * 3, any_error, 0, nullptr));
    for (std::uint32_t& id : fewer) id = corners[id];
    return fewer;
}

/// Gives simplified triangles the corners whose paints and normals suit them.
class Dresser {
public:
    Dresser(Surface& surface, const Places& rest)
        : surface_(surface),
          rest_(rest),
          charts_(islands_of(ids_of(surface, surface.triangles, &Corner::wedge),
                             surface.corners.size())),
          by_point_(points_of_corners(surface), surface.points.size()) {}

    void dress(Indices& triangles, Method method) {
        for (std::size_t first = 0; first < triangles.size(); first += 3) {
            const std::span<std::uint32_t, 3> triangle(&triangles[first], 3);
            if (method != Method::KeepSeams) choose_paints(triangle);
            choose_normals(triangle);
        }
    }

private:
    static Indices points_of_corners(const Surface& surface) {
        Indices points;
        for (const Corner& corner : surface.corners) points.push_back(corner.point);
        return points;
    }

    [[nodiscard]] const Corner& at(std::uint32_t corner) const { return surface_.corners[corner]; }

    [[nodiscard]] std::span<const std::uint32_t> beside(std::uint32_t corner) const {
        const auto all = by_point_.of(at(corner).point);
        return all.first(std::min(all.size(), most_choices));
    }

    /// The corner at the same point as `corner` that is nearest to `anchor` in its chart.
    [[nodiscard]] std::pair<std::uint32_t, float> match(std::uint32_t corner,
                                                        std::uint32_t anchor) const {
        constexpr float cost_of_none = 1e6F;
        std::pair best{none, cost_of_none};
        for (const std::uint32_t other : beside(corner)) {
            const float cost = glm::distance(at(other).vertex.texel, at(anchor).vertex.texel);
            if (charts_[at(other).wedge] == charts_[at(anchor).wedge] && cost < best.second)
                best = {other, cost};
        }
        return best;
    }

    void choose_paints(std::span<std::uint32_t, 3> triangle) {
        std::pair best{std::numeric_limits<float>::max(), none};
        for (const std::uint32_t corner : triangle) {
            for (const std::uint32_t anchor : beside(corner)) {
                float cost = 0;
                for (const std::uint32_t each : triangle) cost += match(each, anchor).second;
                best = std::min(best, {cost, anchor});
            }
        }
        for (std::uint32_t& corner : triangle) {
            const std::uint32_t found = match(corner, best.second).first;
            corner = found == none ? repainted(corner, best.second) : found;
        }
    }

    std::uint32_t repainted(std::uint32_t corner, std::uint32_t anchor) {
        const auto [entry, is_new] = repainted_.try_emplace(
            {at(corner).point, charts_[at(anchor).wedge]}, surface_.corners.size());
        if (!is_new) return entry->second;
        Corner made = at(corner);
        made.vertex = at(anchor).vertex;
        made.vertex.normal = at(corner).vertex.normal;
        made.wedge = entry->second;
        surface_.corners.push_back(made);
        return entry->second;
    }

    void choose_normals(std::span<std::uint32_t, 3> triangle) const {
        const auto place = [&](int i) { return rest_[at(triangle[i]).point]; };
        const glm::vec3 facing = glm::cross(place(1) - place(0), place(2) - place(0));
        const auto suits = [&](std::uint32_t corner) {
            return glm::dot(at(corner).vertex.normal, facing);
        };
        for (std::uint32_t& corner : triangle) {
            for (const std::uint32_t other : beside(corner)) {
                if (at(other).wedge == at(corner).wedge && suits(other) > suits(corner))
                    corner = other;
            }
        }
    }

    Surface& surface_;
    const Places& rest_;
    Indices charts_;  // By wedge: the part of the picture that it shows.
    Occurrences by_point_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> repainted_;
};

std::size_t count_with_backs(const Surface& surface, const Indices& triangles) {
    std::size_t count = 0;
    for (std::size_t first = 0; first < triangles.size(); first += 3)
        count += surface.corners[triangles[first]].has_back ? 2 : 1;
    return count;
}

class Simplifier {
public:
    Simplifier(Surface& surface, std::span<const Places> poses)
        : surface_(surface),
          guides_{poses.data()},
          gauge_(ids_of(surface, surface.triangles, &Corner::point), poses),
          dresser_(surface, poses.front()) {
        // What is straight at rest may be an elbow, or a fold of cloth, when it moves.
        if (const Places* bent =
                most_bent(ids_of(surface, surface.triangles, &Corner::point), poses))
            guides_.push_back(bent);
    }

    /// With some triangles, and no more than `most`; or else nothing.
    std::optional<Level> reduce(const Indices& triangles, std::size_t aim, std::size_t most,
                                bool may_force) {
        std::vector<Attempt> attempts;
        for (const Places* guide : guides_) {
            attempts.push_back({Method::KeepSeams, guide});
            if (has_seams_) attempts.push_back({Method::CrossSeams, guide});
        }
        run(attempts, triangles, aim, most);
        if (attempts.empty() && may_force) {
            attempts.push_back({Method::Force, guides_.front()});
            run(attempts, triangles, aim, most);
        }
        if (attempts.empty()) return std::nullopt;
        Attempt& best = *std::ranges::min_element(attempts, {}, [](const Attempt& attempt) {
            return attempt.level.error *
                   (attempt.method == Method::KeepSeams ? 1 : cost_of_crossing);
        });
        dresser_.dress(best.level.triangles, best.method);
        best.level.error =
            std::max(best.level.error, gauge_.paint_error_of(surface_, best.level.triangles));
        return std::move(best.level);
    }

private:
    struct Attempt {
        Method method = Method::KeepSeams;
        const Places* guide = nullptr;
        Level level;
    };

    /// Leaves only those that succeed.
    void run(std::vector<Attempt>& attempts, const Indices& triangles, std::size_t aim,
             std::size_t most) const {
        parallel_for(static_cast<int>(attempts.size()), [&](int index) {
            auto& [method, guide, level] = attempts[index];
            Indices fewer = simplified(surface_, triangles, *guide, aim, method);
            if (fewer.empty() || fewer.size() > most * 3) return;
            level.error = gauge_.error_of(ids_of(surface_, fewer, &Corner::point));
            level.triangles = std::move(fewer);
        });
        std::erase_if(attempts,
                      [](const Attempt& attempt) { return attempt.level.triangles.empty(); });
    }

    Surface& surface_;
    std::vector<const Places*> guides_;
    Gauge gauge_;
    Dresser dresser_;
    bool has_seams_ = std::ranges::any_of(
        surface_.corners, [](const Corner& corner) { return corner.wedge != corner.point; });
};

}  // namespace

Result<std::vector<Level>> make_levels(Surface& surface, std::span<const Places> poses,
                                       std::optional<int> most_triangles) {
    Simplifier simplifier(surface, poses);
    std::vector<Level> levels{{surface.triangles}};
    // How many of the triangles that are left have backs is known only afterwards.
    for (std::size_t drawn = count_with_backs(surface, surface.triangles);
         most_triangles && std::cmp_greater(drawn, *most_triangles);
         drawn = count_with_backs(surface, levels.front().triangles)) {
        const std::size_t aim = levels.front().triangles.size() / 3 * *most_triangles / drawn;
        std::optional<Level> finest = simplifier.reduce(levels.front().triangles, aim, aim, true);
        if (!finest) {
            return fail(ErrorCode::Invalid,
                        "nothing is left of it in {} triangles; raise --triangles",
                        *most_triangles);
        }
        levels.front() = std::move(*finest);
    }

    const auto count = [&] { return levels.back().triangles.size() / 3; };
    const double step = std::min(
        gentlest_step, std::pow(2.0 * fewest_triangles / count(), 1.0 / (most_levels - 1)));
    while (levels.size() < most_levels && count() * step >= fewest_triangles) {
        const double aim = count() * step;
        std::optional<Level> next = simplifier.reduce(
            levels.back().triangles, aim, aim * near_enough, count() >= fewest_to_force);
        if (!next) break;
        next->error = std::max(next->error, levels.back().error);
        levels.push_back(std::move(*next));
    }
    // Of simplified levels with one error, only the coarsest would ever be drawn.
    for (std::size_t level = levels.size() - 1; level > 1; --level) {
        if (levels[level - 1].error == levels[level].error)
            levels.erase(levels.begin() + static_cast<std::ptrdiff_t>(level) - 1);
    }
    return levels;
}

}  // namespace fh::models
