#include "engine/world/generator/course.hpp"

#include <cstdlib>

#include "engine/world/generator/grid.hpp"

namespace fh {
namespace {

using Course = std::vector<RiverPoint>;

constexpr int settling_rounds = 7;
/// A bend comes round in this length, and in this many widths more.
constexpr Fixed least_wavelength = 110 * metre;
constexpr int wavelength_in_widths = 13;
constexpr int swing_of_wavelength = percent(21);
/// A bend gives way to ground that is this much higher or lower than the valley's floor.
constexpr Fixed yielding_rise = 3 * metre;
constexpr std::uint32_t swing_salt = 71;

Fixed distance(Point a, Point b) {
    return length_of(b.x - a.x, b.z - a.z);
}

RiverPoint between(const RiverPoint& from, const RiverPoint& to, int share) {
    const auto mixed = [&](Fixed a, Fixed b) { return a + part_of(b - a, share); };
    return {.at = {mixed(from.at.x, to.at.x), mixed(from.at.z, to.at.z)},
            .half_width = mixed(from.half_width, to.half_width)};
}

Course with_corners_cut(const Course& course) {
    Course cut{course.front()};
    for (std::size_t i = 1; i < course.size(); ++i) {
        cut.push_back(between(course[i - 1], course[i], percent(25)));
        cut.push_back(between(course[i - 1], course[i], percent(75)));
    }
    cut.push_back(course.back());
    return cut;
}

Course evenly_spaced(const Course& course, Fixed step) {
    Course even{course.front()};
    Fixed next = step;
    for (std::size_t i = 1; i < course.size(); ++i) {
        const Fixed length = distance(course[i - 1].at, course[i].at);
        for (; next < length; next += step)
            even.push_back(between(course[i - 1], course[i],
                                   static_cast<int>(std::int64_t{next} * noise_one / length)));
        next -= length;
    }
    even.push_back(course.back());
    return even;
}

/// `by` to the left of the course at one of its inner points.
Point aside_from(const Field& field, const Course& course, std::size_t i, Fixed by) {
    const std::int64_t east = course[i + 1].at.x - course[i - 1].at.x;
    const std::int64_t south = course[i + 1].at.z - course[i - 1].at.z;
    const Fixed length = std::max(length_of(east, south), 1);
    const auto within = [&](std::int64_t place, int samples) {
        return static_cast<Fixed>(std::clamp<std::int64_t>(place, 0, (samples - 1) * field.cell));
    };
    return {within(course[i].at.x + south * by / length, field.width),
            within(course[i].at.z - east * by / length, field.height)};
}

void smooth(Course& course) {
    RiverPoint before = course.front();
    for (std::size_t i = 1; i + 1 < course.size(); ++i) {
        const RiverPoint middle = between(before, course[i + 1], percent(50));
        before = std::exchange(course[i], between(course[i], middle, percent(60)));
    }
}

/// Each point slides a little way down the side of its valley.
void settle(const Field& field, Course& course, Fixed step) {
    const Course before = course;
    const Fixed probe = std::max(field.cell / 2, step / 2);
    for (std::size_t i = 1; i + 1 < course.size(); ++i) {
        const Fixed tilt = ground_at(field, aside_from(field, before, i, -probe)) -
                           ground_at(field, aside_from(field, before, i, probe));
        course[i].at = aside_from(field, before, i, std::clamp(tilt, -probe / 3, probe / 3));
    }
}

void meander(const Field& field, Course& course, Fixed step) {
    const Course before = course;
    std::vector<Fixed> swings(course.size());
    int phase = 0;
    for (std::size_t i = 1; i + 1 < course.size(); ++i) {
        const Point at = before[i].at;
        const Fixed wavelength =
            std::max(least_wavelength + 2 * wavelength_in_widths * before[i].half_width, 9 * step);
        const int chance = Fractal{wavelength / metre * 2, 1, 50, field.seed + swing_salt}.at(
            at.x / metre, at.z / metre);
        phase += static_cast<int>(std::int64_t{step} * (noise_one - chance / 2) / wavelength);
        const Fixed widest = part_of(part_of(wavelength, swing_of_wavelength),
                                     ramp(chance, -percent(60), percent(40)));
        const Fixed wanted = part_of(widest, wave(phase));
        const Fixed rise =
            std::abs(ground_at(field, aside_from(field, before, i, wanted < 0 ? -widest : widest)) -
                     ground_at(field, at));
        const auto from_end = static_cast<int>(std::min(i, course.size() - 1 - i));
        swings[i] = part_of(
            static_cast<std::int64_t>(wanted) * yielding_rise / std::max(rise, yielding_rise),
            ramp(from_end, 0, wavelength / step / 2));
    }
    for (std::size_t i = 1; i + 1 < course.size(); ++i)
        course[i].at = aside_from(field, before, i, swings[i]);
}

}  // namespace

Course wind_course(const Field& field, Course through, Fixed step) {
    smooth(through);
    Course course = evenly_spaced(with_corners_cut(with_corners_cut(through)), step);
    for (int round = 0; round < settling_rounds; ++round) {
        settle(field, course, step);
        smooth(course);
        smooth(course);
    }
    meander(field, course, step);
    smooth(course);
    return course;
}

}  // namespace fh
