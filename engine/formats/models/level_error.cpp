#include "engine/formats/models/level_error.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include <glm/geometric.hpp>

#include "engine/core/jobs.hpp"

namespace fh::models {
namespace {

using glm::dvec3;

constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
constexpr std::size_t points_a_job = 4096;
// A search that gives up early only makes the error seem greater.
constexpr int most_strides = 12;
constexpr std::size_t most_fanned = 48;
/// A colour that is out by this much is plainly wrong.
constexpr double plain_colour_error = 48;
/// A picture that has slid is out by at most this many widths of a triangle.
constexpr double furthest_slide = 2;
constexpr std::int64_t most_tests = 8'000'000;

/// A point of the whole, and a simpler triangle that is near it.
struct Match {
    double bound = 0;  ///< The square of their greatest distance in any pose.
    std::uint32_t point = 0;
    std::array<std::uint32_t, 3> triangle{};
};

double squared(dvec3 vector) {
    return glm::dot(vector, vector);
}

double squared_distance(const Places& places, dvec3 from, const std::uint32_t* triangle) {
    const std::array corners{dvec3(places[triangle[0]]) - from, dvec3(places[triangle[1]]) - from,
                             dvec3(places[triangle[2]]) - from};
    const dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    double nearest = std::numeric_limits<double>::max();
    bool is_over = true;
    for (int i = 0; i < 3; ++i) {
        const dvec3 edge = corners[(i + 1) % 3] - corners[i];
        if (glm::dot(glm::cross(corners[i], edge), normal) > 0) continue;
        is_over = false;
        const double length = std::max(squared(edge), std::numeric_limits<double>::min());
        nearest = std::min(
            nearest, squared(corners[i] +
                             edge * std::clamp(-glm::dot(corners[i], edge) / length, 0.0, 1.0)));
    }
    const double height = glm::dot(corners[0], normal);
    return is_over ? height * height / squared(normal) : nearest;
}

/// Walks over the triangles from `best`, for as long as they come nearer.
const std::uint32_t* walk_nearer(const Places& places, const Indices& triangles,
                                 const Occurrences& uses, dvec3 point, const std::uint32_t* best) {
    double least = squared_distance(places, point, best);
    std::array<std::uint32_t, 3> searched{none, none, none};
    for (int stride = 0; stride < most_strides; ++stride) {
        const std::array hubs{best[0], best[1], best[2]};
        if (hubs == searched) break;
        for (const std::uint32_t hub : hubs) {
            if (std::ranges::count(searched, hub) > 0) continue;
            for (const std::uint32_t at :
                 uses.of(hub).first(std::min(uses.of(hub).size(), most_fanned))) {
                const std::uint32_t* triangle = &triangles[at / 3 * 3];
                const double distance = squared_distance(places, point, triangle);
                if (distance >= least) continue;
                least = distance;
                best = triangle;
            }
        }
        searched = hubs;
    }
    return best;
}

const std::uint32_t* nearest_of_all(const Places& places, const Indices& triangles, dvec3 point) {
    std::pair best{std::numeric_limits<double>::max(), triangles.data()};
    for (std::size_t first = 0; first < triangles.size(); first += 3)
        best =
            std::min(best, {squared_distance(places, point, &triangles[first]), &triangles[first]});
    return best.second;
}

/// How much of each corner there is in the place on the triangle's plane that is nearest.
dvec3 shares_at(const Places& places, dvec3 from, const std::uint32_t* triangle) {
    const auto to = [&](int corner) { return dvec3(places[triangle[corner % 3]]) - from; };
    const dvec3 normal = glm::cross(to(1) - to(0), to(2) - to(0));
    dvec3 shares{};
    for (int i = 0; i < 3; ++i)
        shares[i] = std::max(glm::dot(glm::cross(to(i + 1), to(i + 2)), normal), 0.0);
    const double sum = shares.x + shares.y + shares.z;
    return sum > 0 ? shares / sum : dvec3(1.0 / 3);
}

struct Paint {
    dvec3 colour{};
    glm::dvec2 texel{};
};

Paint paint_at(const Surface& surface, const std::uint32_t* corners, dvec3 shares) {
    Paint paint;
    for (int i = 0; i < 3; ++i) {
        const Vertex& vertex = surface.corners[corners[i]].vertex;
        paint.colour += dvec3(vertex.colour.r, vertex.colour.g, vertex.colour.b) * shares[i];
        paint.texel += glm::dvec2(vertex.texel) * shares[i];
    }
    return paint;
}

}  // namespace

Occurrences::Occurrences(const Indices& list, std::size_t items)
    : starts_(items + 1), places_(list.size()) {
    for (const std::uint32_t item : list) ++starts_[item];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::size_t at = list.size(); at-- > 0;) places_[--starts_[list[at]]] = at;
}

Gauge::Gauge(Indices whole, std::span<const Places> poses)
    : whole_(std::move(whole)), poses_(poses), uses_(whole_, poses.front().size()) {}

/// By the count of edges between. In an island that has gone altogether, it is one of its points.
Indices Gauge::nearest_kept(const Occurrences& kept) const {
    Indices nearest(poses_.front().size(), none);
    Indices queue;
    const auto reach = [&](std::uint32_t point, std::uint32_t from) {
        if (nearest[point] != none) return;
        nearest[point] = from;
        queue.push_back(point);
    };
    const auto spread = [&] {
        std::size_t next = 0;
        while (next < queue.size()) {
            const std::uint32_t point = queue[next++];
            for (const std::uint32_t at : uses_.of(point)) {
                for (int i = 0; i < 3; ++i) reach(whole_[at / 3 * 3 + i], nearest[point]);
            }
        }
        queue.clear();
    };
    for (std::uint32_t point = 0; point < nearest.size(); ++point) {
        if (!kept.of(point).empty()) reach(point, point);
    }
    spread();
    for (std::uint32_t point = 0; point < nearest.size(); ++point) {
        reach(point, point);
        spread();
    }
    return nearest;
}

float Gauge::error_of(const Indices& simpler) const {
    const std::size_t points = poses_.front().size();
    const Occurrences kept(simpler, points);
    const Indices nearest = nearest_kept(kept);
    // First a quick bound for each point, by the triangle that is near it at rest.
    std::vector<Match> matches(points);
    parallel_for(static_cast<int>(points / points_a_job) + 1, [&](int job) {
        const std::size_t end = std::min((job + 1) * points_a_job, points);
        for (std::uint32_t point = job * points_a_job; point < end; ++point) {
            const std::uint32_t start = nearest[point];
            Match& match = matches[point] = {0, point, {start, start, start}};
            if (start == point && !kept.of(start).empty()) continue;
            if (!kept.of(start).empty())
                std::copy_n(walk_nearer(poses_.front(), simpler, kept, poses_.front()[point],
                                        &simpler[kept.of(start).front() / 3 * 3]),
                            3, match.triangle.begin());
            for (const Places& pose : poses_)
                match.bound = std::max(match.bound,
                                       squared_distance(pose, pose[point], match.triangle.data()));
        }
    });

    // Then a true search, for only those whose bounds could still be the greatest.
    std::ranges::sort(matches, std::greater(), &Match::bound);
    std::int64_t tests_left = most_tests;
    double worst = 0;
    for (const Match& match : matches) {
        if (match.bound <= worst) break;
        const std::uint32_t* triangle = match.triangle.data();
        for (const Places& pose : poses_) {
            const auto distance = [&] {
                return squared_distance(pose, pose[match.point], triangle);
            };
            if (distance() > worst)
                triangle = walk_nearer(pose, simpler, kept, pose[match.point], triangle);
            if (distance() > worst && tests_left > 0) {
                tests_left -= std::ssize(simpler) / 3;
                triangle = nearest_of_all(pose, simpler, pose[match.point]);
            }
            worst = std::max(worst, distance());
        }
    }
    return static_cast<float>(std::sqrt(worst));
}

float Gauge::paint_error_of(const Surface& surface, const Indices& simpler) const {
    const Places& rest = poses_.front();
    const Indices points = ids_of(surface, simpler, &Corner::point);
    const Occurrences kept(points, rest.size());
    const Indices nearest = nearest_kept(kept);
    const auto error_at = [&](std::size_t first) {
        const auto starts = kept.of(nearest[whole_[first]]);
        if (starts.empty()) return 0.0;
        dvec3 middle{};
        double side = 0;
        double side_texels = 1;
        for (int i = 0; i < 3; ++i) {
            const std::size_t next = first + (i + 1) % 3;
            const auto texel = [&](std::size_t at) {
                return surface.corners[surface.triangles[at]].vertex.texel;
            };
            middle += dvec3(rest[whole_[first + i]]) / 3.0;
            side =
                std::max<double>(side, glm::distance(rest[whole_[first + i]], rest[whole_[next]]));
            side_texels =
                std::max<double>(side_texels, glm::distance(texel(first + i), texel(next)));
        }
        const std::uint32_t* found =
            walk_nearer(rest, points, kept, middle, &points[starts.front() / 3 * 3]);
        const Paint own = paint_at(surface, &surface.triangles[first], dvec3(1.0 / 3));
        const Paint shown =
            paint_at(surface, &simpler[found - points.data()], shares_at(rest, middle, found));
        // A triangle is about a third as wide, on the whole, as it is long.
        return side / 3 *
               std::max(std::min(glm::distance(own.colour, shown.colour) / plain_colour_error, 1.0),
                        std::min(3 * glm::distance(own.texel, shown.texel) / side_texels,
                                 furthest_slide));
    };
    const std::size_t triangles = whole_.size() / 3;
    std::vector<double> worst(triangles / points_a_job + 1);
    parallel_for(static_cast<int>(worst.size()), [&](int job) {
        const std::size_t end = std::min((job + 1) * points_a_job, triangles);
        for (std::size_t triangle = job * points_a_job; triangle < end; ++triangle)
            worst[job] = std::max(worst[job], error_at(3 * triangle));
    });
    return static_cast<float>(std::ranges::max(worst));
}

}  // namespace fh::models
