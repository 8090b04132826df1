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

double squared_distance(const Places& places, std::uint32_t point, const std::uint32_t* triangle) {
    const dvec3 from = places[point];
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
                                 const Occurrences& uses, std::uint32_t point,
                                 const std::uint32_t* best) {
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

const std::uint32_t* nearest_of_all(const Places& places, const Indices& triangles,
                                    std::uint32_t point) {
    std::pair best{std::numeric_limits<double>::max(), triangles.data()};
    for (std::size_t first = 0; first < triangles.size(); first += 3)
        best =
            std::min(best, {squared_distance(places, point, &triangles[first]), &triangles[first]});
    return best.second;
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
                std::copy_n(walk_nearer(poses_.front(), simpler, kept, point,
                                        &simpler[kept.of(start).front() / 3 * 3]),
                            3, match.triangle.begin());
            for (const Places& pose : poses_)
                match.bound =
                    std::max(match.bound, squared_distance(pose, point, match.triangle.data()));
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
            const auto distance = [&] { return squared_distance(pose, match.point, triangle); };
            if (distance() > worst)
                triangle = walk_nearer(pose, simpler, kept, match.point, triangle);
            if (distance() > worst && tests_left > 0) {
                tests_left -= std::ssize(simpler) / 3;
                triangle = nearest_of_all(pose, simpler, match.point);
            }
            worst = std::max(worst, distance());
        }
    }
    return static_cast<float>(std::sqrt(worst));
}

}  // namespace fh::models
