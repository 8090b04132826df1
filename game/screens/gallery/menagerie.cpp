#include "game/screens/gallery/menagerie.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <optional>
#include <utility>

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "engine/scene/camera.hpp"
#include "engine/scene/figure_model.hpp"

namespace fh::game {
namespace {

/// How far below the level the first row and the last may be seen.
constexpr float front_deg = 32.7F;
constexpr float back_deg = 7;
/// Between rows, and between the front groups and the back ones, where the signs go.
constexpr float row_gap_deg = 0.25F;
constexpr float tier_gap_deg = 2.2F;
/// These are shares of the picture's width.
constexpr float used_width = 0.95F;
constexpr float neighbour_gap = 0.005F;
constexpr float group_gap = 0.028F;
constexpr int slices = 80;

constexpr float lowest_eye_m = 4;
constexpr float growth = 1.03F;
constexpr float endless = std::numeric_limits<float>::infinity();

float bulk_of(const Menagerie::Member& member) {
    return member.size_m.y + 0.4F * member.size_m.x;
}

/// Lays the groups out for one height of the eye.
class Usher {
public:
    using Group = std::vector<int>;

    Usher(std::span<const Menagerie::Member> members, float eye_m)
        : menagerie{.eye_height_m = eye_m, .spots = std::vector<glm::vec2>(members.size())},
          members_(members),
          eye_m_(eye_m) {}

    [[nodiscard]] float ground_seen_at(float below_deg) const {
        return below_deg > 0 ? eye_m_ / std::tan(glm::radians(below_deg)) : endless;
    }
    /// The ground that is seen this many degrees higher than a point.
    [[nodiscard]] float beyond(float ahead_m, float height_m, float degrees) const {
        return ground_seen_at(glm::degrees(std::atan2(eye_m_ - height_m, ahead_m)) - degrees);
    }

    /// Side by side, each as wide as makes them end together. Returns the first ground in sight
    /// behind them.
    float lay_tier(std::span<const Group> groups, float front_m) {
        const float slice = (used_width - group_gap * float(std::ssize(groups) - 1)) / slices;
        std::vector<float> widths(groups.size(), slice);
        std::vector<float> ends(groups.size(), endless);
        for (std::size_t given = groups.size(); given < slices; ++given) {
            const auto deepest = std::ranges::max_element(ends) - ends.begin();
            widths[deepest] += slice;
            ends[deepest] = lay_group(groups[deepest], 0, widths[deepest], front_m);
        }
        float left = -used_width / 2;
        for (std::size_t i = 0; i < groups.size(); ++i) {
            ends[i] = lay_group(groups[i], left, widths[i], front_m);
            menagerie.signs.emplace_back(
                members_[groups[i].front()].group,
                glm::vec2((left + widths[i] / 2) * picture_width_m(front_m), front_m));
            left += widths[i] + group_gap;
        }
        return std::ranges::max(ends);
    }

    Menagerie menagerie;

private:
    [[nodiscard]] float picture_width_m(float ahead_m) const {
        const float down = glm::radians(-Menagerie::pitch_deg);
        return (ahead_m * std::cos(down) + eye_m_ * std::sin(down)) * 2 * Menagerie::aspect *
               std::tan(glm::radians(usual_fov_deg / 2));
    }

    float lay_group(std::span<const int> waiting, float left, float width, float front_m) {
        constexpr float step_back_deg = 0.5F;
        while (!waiting.empty() && front_m < endless) {
            const float picture_m = picture_width_m(front_m);
            float spare_m = width * picture_m;
            std::size_t count = 0;
            glm::vec3 largest_m{};
            for (; count < waiting.size(); ++count) {
                const glm::vec3 size_m = members_[waiting[count]].size_m;
                if (size_m.x + neighbour_gap * picture_m > spare_m) break;
                spare_m -= size_m.x + neighbour_gap * picture_m;
                largest_m = glm::max(largest_m, size_m);
            }
            if (count == 0) {
                front_m = beyond(front_m, 0, step_back_deg);
                continue;
            }
            const float gap_m = neighbour_gap * picture_m + spare_m / static_cast<float>(count);
            const float ahead_m = front_m + largest_m.z / 2;
            const float widening = picture_width_m(ahead_m) / picture_m;
            float right_m = left * picture_m;
            for (const int member : waiting.first(count)) {
                const float room_m = members_[member].size_m.x + gap_m;
                menagerie.spots[member] = {(right_m + room_m / 2) * widening, ahead_m};
                right_m += room_m;
            }
            waiting = waiting.subspan(count);
            front_m = std::max(beyond(ahead_m, largest_m.y, row_gap_deg), front_m + largest_m.z);
        }
        return front_m;
    }

    std::span<const Menagerie::Member> members_;
    float eye_m_;
};

/// Each from small to large, and those of small members first.
std::vector<Usher::Group> groups_of(std::span<const Menagerie::Member> members) {
    std::map<int, Usher::Group> by_number;
    for (int i = 0; i < std::ssize(members); ++i) by_number[members[i].group].push_back(i);
    const auto bulk = [&](int member) { return bulk_of(members[member]); };
    std::vector<Usher::Group> groups;
    for (auto& [number, group] : by_number) {
        std::ranges::stable_sort(group, {}, bulk);
        groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(
        groups, {}, [&](const Usher::Group& group) { return bulk(group[group.size() / 2]); });
    return groups;
}

void find_bounds(Menagerie& laid, std::span<const Menagerie::Member> members, float front_m) {
    laid.low = laid.high = {0, front_m};
    for (std::size_t i = 0; i < members.size(); ++i) {
        const glm::vec2 half_m = glm::vec2(members[i].size_m.x, members[i].size_m.z) / 2.0F;
        laid.low = glm::min(laid.low, laid.spots[i] - half_m);
        laid.high = glm::max(laid.high, laid.spots[i] + half_m);
    }
}

/// Nothing if they do not all fit in the shot from this height.
std::optional<Menagerie> lay_out(std::span<const Menagerie::Member> members,
                                 std::span<const Usher::Group> groups, std::size_t in_front,
                                 float eye_m) {
    Usher usher(members, eye_m);
    const float front_m = usher.ground_seen_at(front_deg);
    float end_m = usher.lay_tier(groups.first(in_front), front_m);
    if (in_front < groups.size())
        end_m = usher.lay_tier(groups.subspan(in_front), usher.beyond(end_m, 0, tier_gap_deg));
    if (end_m == endless) return {};

    Menagerie& laid = usher.menagerie;
    find_bounds(laid, members, front_m);
    if (laid.high.y > usher.ground_seen_at(back_deg)) return {};
    return std::move(laid);
}

/// The less it is, the larger things look on the whole.
float remoteness(const Menagerie& laid) {
    float sum = 0;
    for (const glm::vec2 spot : laid.spots) sum += std::log(std::hypot(spot.y, laid.eye_height_m));
    return sum;
}

Menagerie lay_flat(std::span<const Menagerie::Member> members, std::span<const Usher::Group> groups,
                   float width_m) {
    // These are shares of the width.
    const float gap_m = 0.006F * width_m;
    const float sign_room_m = 0.075F * width_m;
    const float sign_height_m = 0.022F * width_m;
    Menagerie laid{.spots = std::vector<glm::vec2>(members.size())};
    laid.signs.reserve(groups.size());
    float right_m = -width_m / 2;
    float top_m = 0;
    float row_m = 0;
    // Rows run down the picture, and a row's foot is known only once it is full.
    std::vector<glm::vec2*> row;
    const auto end_row = [&] {
        for (glm::vec2* spot : std::exchange(row, {})) spot->y += top_m - row_m;
        top_m -= std::exchange(row_m, 0) + gap_m;
        right_m = -width_m / 2;
    };
    const auto put = [&](glm::vec2& spot, glm::vec2 size_m, float above_foot_m) {
        if (right_m + size_m.x > width_m / 2) end_row();
        spot = {right_m + size_m.x / 2, above_foot_m};
        row.push_back(&spot);
        row_m = std::max(row_m, size_m.y);
        right_m += size_m.x + gap_m;
    };
    for (const Usher::Group& group : groups) {
        // A sign is not left at the end of a row.
        if (right_m + 2 * sign_room_m > width_m / 2) end_row();
        put(laid.signs.emplace_back(members[group.front()].group, glm::vec2()).second,
            {sign_room_m, sign_height_m}, sign_height_m);
        for (const int member : group) {
            const glm::vec3 size_m = members[member].size_m;
            const float depth_m = size_m.z * card_ground_scale;
            put(laid.spots[member], {size_m.x, size_m.y * card_height_scale + depth_m},
                depth_m / 2);
        }
    }
    end_row();
    laid.low = {-width_m / 2, top_m};
    laid.high = {width_m / 2, 0};
    return laid;
}

}  // namespace

Menagerie Menagerie::of(std::span<const Member> members) {
    const std::vector<Usher::Group> groups = groups_of(members);
    Menagerie best{.eye_height_m = lowest_eye_m};
    for (std::size_t in_front = 1; in_front <= groups.size(); ++in_front) {
        std::optional<Menagerie> laid;
        for (float eye_m = lowest_eye_m; !laid; eye_m *= growth)
            laid = lay_out(members, groups, in_front, eye_m);
        if (in_front == 1 || remoteness(*laid) < remoteness(best)) best = std::move(*laid);
    }
    return best;
}

Menagerie Menagerie::flat(std::span<const Member> members) {
    constexpr float flat_aspect = 2;
    const std::vector<Usher::Group> groups = groups_of(members);
    float width_m = 1;
    for (const Member& member : members) width_m = std::max(width_m, member.size_m.x);
    for (;; width_m *= growth) {
        Menagerie laid = lay_flat(members, groups, width_m);
        if (-laid.low.y * flat_aspect <= width_m) return laid;
    }
}

}  // namespace fh::game
