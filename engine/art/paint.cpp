#include "engine/art/paint.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/random.hpp"

namespace fh {
namespace {

/// Tones snap to this many steps between a palette's base and either end, as if picked by hand.
constexpr float tone_steps = 6;

std::uint8_t byte_of(float value) {
    return static_cast<std::uint8_t>(std::clamp(value + 0.5F, 0.0F, 255.0F));
}

int wrapped(int value, int period) {
    return (value % period + period) % period;
}

/// From -1 to 1.
float chance_at(int x, int y, std::uint32_t salt) {
    return static_cast<float>(hash_place(x, y, salt) >> 16) / 32'768 - 1;
}

/// Smooth noise from -1 to 1 for each texel of a picture, that tiles.
std::vector<float> patches(Size picture, Size patch, std::uint32_t salt) {
    struct Between {
        int before = 0;
        int after = 0;
        float share = 0;
    };
    const auto axis = [](int length, int spacing) {
        const int count = std::max(1, length / spacing);
        std::vector<Between> steps(length);
        for (int i = 0; i < length; ++i) {
            const int before = i * count / length;
            const float t = static_cast<float>(i * count) / length - before;
            steps[i] = {before, (before + 1) % count, t * t * (3 - 2 * t)};
        }
        return steps;
    };
    const std::vector<Between> across = axis(picture.width, patch.width);
    std::vector<float> noise;
    noise.reserve(std::size_t(picture.width) * picture.height);
    std::vector<float> line(across.back().before + 1);
    for (const Between& row : axis(picture.height, patch.height)) {
        for (int i = 0; i < static_cast<int>(line.size()); ++i) {
            const float above = chance_at(i, row.before, salt);
            line[i] = above + (chance_at(i, row.after, salt) - above) * row.share;
        }
        for (const Between& at : across)
            noise.push_back(line[at.before] + (line[at.after] - line[at.before]) * at.share);
    }
    return noise;
}

/// Holds a palette and a tone for each texel, so that later coats can shade earlier ones.
class Easel {
public:
    Easel(const Paint& recipe, const Inks& inks)
        : recipe_(recipe),
          inks_(inks),
          size_(recipe.size),
          random_{recipe.seed},
          texels_(std::size_t(size_.width) * size_.height,
                  {recipe.ground == Paint::Ground::Solid ? &recipe.palette : nullptr}) {}

    void draw(const Drawing& drawing, const Palette& palette, int left, int top, float tone) {
        const Size size = drawing.size();
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const char mark = drawing.rows[y][x];
                if (mark == '.') continue;
                at(left + x, top + y) = mark >= '1' && mark <= '7'
                                            ? Texel{&palette, tone + (mark - '4') / 2.0F}
                                            : Texel{.ink = mark};
            }
        }
    }

    void apply(const Coat& coat) {
        const auto salt = static_cast<std::uint32_t>(random_.next());
        switch (coat.kind) {
            case Coat::Kind::Mottle:
                return mottle(coat, salt);
            case Coat::Kind::Stamp:
                return stamp(coat);
            case Coat::Kind::Balls:
                return balls(coat);
            case Coat::Kind::Facets:
                return facets(coat, salt);
            case Coat::Kind::Courses:
                return courses(coat, salt);
            case Coat::Kind::Lines:
                return lines(coat);
        }
    }

    [[nodiscard]] Picture picture() const {
        Picture picture =
            Picture::filled(size_.width, size_.height, recipe_.palette.base.with_alpha(0));
        for (std::size_t i = 0; i < texels_.size(); ++i) {
            const Texel& texel = texels_[i];
            const int step = static_cast<int>(texel.tone * tone_steps + 100.5F) - 100;
            if (texel.palette) picture.pixels[i] = texel.palette->tone(step / tone_steps);
            if (texel.ink != 0) picture.pixels[i] = inks_[texel.ink];
        }
        return picture;
    }

private:
    struct Texel {
        const Palette* palette = nullptr;
        float tone = 0;
        char ink = 0;
    };
    struct Mark {
        int left = 0;
        int top = 0;
        float tone = 0;
    };

    Texel& at(int x, int y) {
        return texels_[wrapped(y, size_.height) * size_.width + wrapped(x, size_.width)];
    }

    Mark next_mark(const Coat& coat, Size size) {
        const float tone = coat.tone + random_.uniform(-coat.vary, coat.vary);
        if (recipe_.ground != Paint::Ground::Disc)
            return {random_.between(0, size_.width - 1), random_.between(0, size_.height - 1),
                    tone};
        const float angle = random_.uniform(0, 2 * std::numbers::pi_v<float>);
        const float out = std::pow(random_.uniform(), 0.65F);
        const float down = out * std::sin(angle);
        return {static_cast<int>((1 + out * std::cos(angle)) * (size_.width - size.width - 1) / 2),
                static_cast<int>((1 + down) * (size_.height - size.height - 1) / 2),
                tone - down * coat.relief};
    }

    void mottle(const Coat& coat, std::uint32_t salt) {
        const std::vector<float> noise = patches(size_, coat.size, salt);
        for (std::size_t i = 0; i < texels_.size(); ++i) texels_[i].tone += noise[i] * coat.relief;
    }

    void stamp(const Coat& coat) {
        for (int i = 0; i < coat.count; ++i) {
            const Mark mark = next_mark(coat, coat.drawing.size());
            draw(coat.drawing, coat.palette, mark.left, mark.top, mark.tone);
        }
    }

    void balls(const Coat& coat) {
        for (int i = 0; i < coat.count; ++i) {
            const float scale = random_.uniform(0.65F, 1.25F);
            const Size size{std::max(1, static_cast<int>(std::lround(coat.size.width * scale))),
                            std::max(1, static_cast<int>(std::lround(coat.size.height * scale)))};
            const Mark mark = next_mark(coat, size);
            for (int y = 0; y < size.height; ++y) {
                for (int x = 0; x < size.width; ++x) {
                    const float right = (2.0F * x + 1) / size.width - 1;
                    const float down = (2.0F * y + 1) / size.height - 1;
                    if (right * right + down * down > 1) continue;
                    at(mark.left + x, mark.top + y) = {
                        &coat.palette, mark.tone - coat.relief * (0.9F * down + 0.4F * right)};
                    // The next row covers this again, except under the ball's lower edge.
                    at(mark.left + x, mark.top + y + 1).tone -= coat.joints;
                }
            }
        }
    }

    void facets(const Coat& coat, std::uint32_t salt) {
        const int columns = std::max(1, size_.width / coat.size.width);
        const int rows = std::max(1, size_.height / coat.size.height);
        struct Piece {
            float x = 0;
            float y = 0;
            float tone = 0;
        };
        std::vector<Piece> pieces;
        for (int row = -1; row <= rows; ++row) {
            for (int column = -1; column <= columns; ++column) {
                const auto chance = [&](int which) {
                    return chance_at(wrapped(column, columns), wrapped(row, rows), salt + which);
                };
                pieces.push_back({column + 0.5F + 0.45F * chance(0), row + 0.5F + 0.4F * chance(1),
                                  coat.tone + coat.vary * chance(2)});
            }
        }
        std::vector<float> tones(texels_.size());
        for (int y = 0; y < size_.height; ++y) {
            for (int x = 0; x < size_.width; ++x) {
                const float u = (x + 0.5F) * columns / size_.width;
                const float v = (y + 0.5F) * rows / size_.height;
                const Piece* first =
                    &pieces[static_cast<int>(v) * (columns + 2) + static_cast<int>(u)];
                const Piece* nearest = first;
                float least = 100;
                for (int i = 0; i < 9; ++i) {
                    const Piece& piece = first[i / 3 * (columns + 2) + i % 3];
                    const float distance =
                        (piece.x - u) * (piece.x - u) + (piece.y - v) * (piece.y - v);
                    if (distance < least) nearest = &piece;
                    least = std::min(least, distance);
                }
                tones[y * size_.width + x] = nearest->tone;
                texels_[y * size_.width + x] = {&coat.palette,
                                                nearest->tone + coat.relief * (nearest->y - v)};
            }
        }
        for (int y = 0; y < size_.height; ++y) {
            const float* line = &tones[y * size_.width];
            const float* below = &tones[(y + 1) % size_.height * size_.width];
            for (int x = 0; x < size_.width; ++x) {
                if (line[x] != below[x] || line[x] != line[(x + 1) % size_.width])
                    texels_[y * size_.width + x].tone -= coat.joints;
            }
        }
    }

    void courses(const Coat& coat, std::uint32_t salt) {
        const auto [width, height] = coat.size;
        for (int y = 0; y < size_.height; ++y) {
            for (int x = 0; x < size_.width; ++x) {
                const int wander =
                    static_cast<int>((chance_at(x, 0, salt) + 1) / 2 * (coat.ragged + 1));
                const int up = size_.height - 1 - y + wander;
                const int course = up / height;
                const int along = x + course % 2 * width / 2;
                const float share = (up % height + 0.5F) / height;
                float tone = coat.tone + coat.vary * chance_at(along / width, course, salt);
                tone += coat.relief * (1 - 2 * share * share - 0.33F);
                if (along % width == 0 || up % height == height - 1) tone -= coat.joints;
                at(x, y) = {&coat.palette, tone};
            }
        }
    }

    void lines(const Coat& coat) {
        for (int bottom = size_.height - 1; bottom >= 0; bottom -= coat.size.height) {
            for (int left = 0; left < size_.width; left += coat.size.width) {
                for (const auto& line : coat.lines) stroke(coat, line, left, bottom);
            }
        }
    }

    void stroke(const Coat& coat, const std::array<int, 4>& line, int left, int bottom) {
        const auto [from_x, from_y, to_x, to_y] = line;
        const int steps = std::max({std::abs(to_x - from_x), std::abs(to_y - from_y), 1});
        const bool upright = std::abs(to_y - from_y) >= std::abs(to_x - from_x);
        const float tone = coat.tone + random_.uniform(-coat.vary, coat.vary);
        for (int step = 0; step <= steps; ++step) {
            const int x = left + from_x + (to_x - from_x) * step / steps;
            const int y = bottom - from_y - (to_y - from_y) * step / steps;
            if (y < 0) continue;
            for (int across = 0; across < coat.width; ++across) {
                at(upright ? x + across : x, upright ? y : y - across) = {
                    &coat.palette,
                    tone + (across == (upright ? 0 : coat.width - 1) ? coat.relief : 0)};
            }
        }
    }

    const Paint& recipe_;
    const Inks& inks_;
    Size size_;
    Random random_;
    std::vector<Texel> texels_;
};

}  // namespace

Colour Palette::tone(float level) const {
    const Colour end = level < 0 ? shade : light;
    const float share = std::min(std::abs(level), 1.5F);
    const auto channel = [share](int from, int to) { return byte_of(from + (to - from) * share); };
    return {channel(base.r, end.r), channel(base.g, end.g), channel(base.b, end.b), 255};
}

Picture paint(const Paint& recipe, const Inks& inks) {
    Easel easel(recipe, inks);
    if (!recipe.drawing.rows.empty()) easel.draw(recipe.drawing, recipe.palette, 0, 0, 0);
    for (const Coat& coat : recipe.coats) easel.apply(coat);
    return easel.picture();
}

void level_as_ground(Picture& picture, Colour mean, std::uint64_t seed) {
    constexpr Size hummock{7, 7};
    constexpr float height_of_hummock = 64;
    constexpr float height_of_light = 1.2F;

    std::array<std::int64_t, 3> sum{};
    for (const Colour pixel : picture.pixels) {
        sum[0] += pixel.r;
        sum[1] += pixel.g;
        sum[2] += pixel.b;
    }
    const auto count = static_cast<float>(picture.pixels.size());
    const std::vector<float> hummocks =
        patches({picture.width, picture.height}, hummock, static_cast<std::uint32_t>(seed));
    for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
        Colour& pixel = picture.pixels[i];
        const float red = pixel.r - sum[0] / count;
        const float green = pixel.g - sum[1] / count;
        const float blue = pixel.b - sum[2] / count;
        pixel = {byte_of(mean.r + red), byte_of(mean.g + green), byte_of(mean.b + blue),
                 byte_of(128 + height_of_light * (red + green) + height_of_hummock * hummocks[i])};
    }
}

}  // namespace fh
