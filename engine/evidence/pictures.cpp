#include "engine/evidence/pictures.hpp"

#include <algorithm>
#include <cstdlib>

#include <glm/vec3.hpp>

namespace fh::evidence {
namespace {

int levels_between(Colour a, Colour b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

double percent_of(std::size_t count, const Picture& picture) {
    return 100.0 * static_cast<double>(count) / std::max<std::size_t>(picture.pixels.size(), 1);
}

}  // namespace

ColourSurvey survey_colours(const Picture& picture) {
    std::vector<std::size_t> counts(1 << 15);
    for (const Colour pixel : picture.pixels)
        ++counts[(pixel.r >> 3) << 10 | (pixel.g >> 3) << 5 | pixel.b >> 3];
    return {static_cast<int>(counts.size() - std::ranges::count(counts, 0U)),
            percent_of(std::ranges::max(counts), picture)};
}

double percent_near(const Picture& picture, Colour colour, int levels) {
    const auto is_near = [&](Colour pixel) { return levels_between(pixel, colour) <= levels; };
    return percent_of(std::ranges::count_if(picture.pixels, is_near), picture);
}

double percent_differing(const Picture& a, const Picture& b, int levels) {
    if (a.width != b.width || a.height != b.height) return 100;
    std::size_t count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        count += levels_between(a.pixels[i], b.pixels[i]) > levels ? 1 : 0;
    return percent_of(count, a);
}

Picture mark_differences(const Picture& a, const Picture& b, int levels) {
    constexpr Colour mark = rgb(0xd4145a);
    Picture marked = a;
    for (std::size_t i = 0; i < a.pixels.size(); ++i) {
        const Colour pixel = a.pixels[i];
        const auto pale = static_cast<std::uint8_t>(180 + (pixel.r + 2 * pixel.g + pixel.b) / 14);
        marked.pixels[i] =
            levels_between(pixel, b.pixels[i]) > levels ? mark : Colour{pale, pale, pale, 255};
    }
    return marked;
}

Picture shrunk(const Picture& picture, int longest_side) {
    const int longest = std::max({picture.width, picture.height, longest_side});
    Picture small = Picture::filled(std::max(picture.width * longest_side / longest, 1),
                                    std::max(picture.height * longest_side / longest, 1));
    std::vector<glm::ivec3> sums(small.pixels.size(), glm::ivec3(0));
    std::vector<int> counts(small.pixels.size());
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const int into =
                y * small.height / picture.height * small.width + x * small.width / picture.width;
            const Colour pixel = picture.at(x, y);
            sums[into] += glm::ivec3(pixel.r, pixel.g, pixel.b);
            ++counts[into];
        }
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const glm::ivec3 mean = sums[i] / counts[i];
        small.pixels[i] = rgb(mean.x << 16 | mean.y << 8 | mean.z);
    }
    return small;
}

}  // namespace fh::evidence
