#include "engine/art/sprite_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/art/paint.hpp"
#include "engine/art/shapes.hpp"

namespace fh {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec3 to_sun{-0.52F, 0.72F, 0.46F};
constexpr vec3 shadow{0.66F, 0.7F, 0.82F};
constexpr vec3 sunlight{1.06F, 1.04F, 0.98F};
constexpr Colour firelight = rgb(0xffd98a);
/// Light comes in this many bands, as a painter would lay it.
constexpr float light_bands = 4;
/// What stands this far proud of a surface shades it, for this far down and to the right.
constexpr float overhang_m = 0.3F;
constexpr float shadow_reach_m = 0.3F;
constexpr float overhang_shade = 0.8F;

vec3 channels(Colour colour) {
    return {colour.r, colour.g, colour.b};
}

/// x and y are pixels; z grows towards the viewer, in metres.
vec3 projected(vec3 place, const SpriteView& view) {
    return {place.x * view.pixels_per_m,
            (place.z * view.ground_scale - place.y * view.height_scale) * view.pixels_per_m,
            place.z * view.height_scale + place.y * view.ground_scale};
}

Mesh turned(const Mesh& mesh, const SpriteView& view) {
    Mesh result;
    append(result, mesh, {.turn_deg = view.yaw_deg});
    return result;
}

Bounds extent_of(const Mesh& mesh, const SpriteView& view) {
    if (mesh.vertices.empty()) return {};
    Bounds extent{vec3(1e9F), vec3(-1e9F)};
    for (const Vertex& vertex : mesh.vertices) {
        const vec3 point = projected(vertex.position, view);
        extent = {glm::min(extent.low, point), glm::max(extent.high, point)};
    }
    return extent;
}

/// What is nearest at one pixel.
struct Fragment {
    float depth = -1e9F;
    int triangle = -1;
    float second = 0;  ///< The weights of the triangle's second and third corners.
    float third = 0;
    Colour texel;
};

class Raster {
public:
    Raster(const Mesh& mesh, const Picture& atlas, const SpriteView& view, vec2 origin, Size size)
        : mesh_(mesh),
          atlas_(atlas),
          view_(view),
          size_(size),
          fragments_(std::size_t(size.width) * size.height) {
        points_.reserve(mesh.vertices.size());
        for (const Vertex& vertex : mesh.vertices)
            points_.push_back(projected(vertex.position, view) + vec3(origin, 0));
        for (int first = 0; first < std::ssize(mesh.indices); first += 3) {
            // A sprite's outline is drawn in whole pixels, so the mesh's own is left out.
            if (!is_outline(corner(first, 0))) fill(first);
        }
    }

    [[nodiscard]] Picture lit() const {
        Picture picture = Picture::filled(size_.width, size_.height);
        std::vector<vec3> places(fragments_.size());
        const int reach = std::max(1, static_cast<int>(shadow_reach_m * view_.pixels_per_m));
        const vec3 tint = channels(view_.tint) / 255.0F;
        for (int y = 0; y < size_.height; ++y) {
            for (int x = 0; x < size_.width; ++x) {
                const int i = y * size_.width + x;
                const Fragment& fragment = fragments_[i];
                if (fragment.triangle < 0) continue;
                const Vertex& first = corner(fragment.triangle, 0);
                if (view_.only_glow) {
                    if (first.glow > 0) picture.pixels[i] = firelight;
                    continue;
                }
                const auto across = [&](auto value_of) {
                    const vec3 base = value_of(first);
                    return base +
                           (value_of(corner(fragment.triangle, 1)) - base) * fragment.second +
                           (value_of(corner(fragment.triangle, 2)) - base) * fragment.third;
                };
                places[i] = across([](const Vertex& v) { return v.position; });
                const vec3 normal = across([](const Vertex& v) { return v.normal; });
                vec3 colour = channels(fragment.texel) *
                              across([](const Vertex& v) { return channels(v.colour); }) / 255.0F;
                if (first.tint > 0) colour *= tint;
                if (first.unlit == 0) {
                    const float facing =
                        std::clamp(glm::dot(normal, to_sun) / 0.9F + 0.08F, 0.0F, 1.0F);
                    const int half_bands = static_cast<int>(2 * facing * light_bands);
                    const float band = static_cast<float>((half_bands + 1) >> 1) / light_bands;
                    colour *= shadow + (sunlight - shadow) * std::min(1.0F, band * 1.1F);
                    const int caster = i - reach * size_.width - reach / 2;
                    if (y >= reach && x >= reach / 2 && fragments_[caster].triangle >= 0 &&
                        fragments_[caster].depth > fragment.depth &&
                        glm::dot(places[caster] - places[i], normal) > overhang_m)
                        colour *=
                            vec3(overhang_shade, overhang_shade + 0.03F, overhang_shade + 0.1F);
                }
                colour = glm::clamp(colour, 0.0F, 255.0F);
                picture.pixels[i] = {static_cast<std::uint8_t>(colour.r),
                                     static_cast<std::uint8_t>(colour.g),
                                     static_cast<std::uint8_t>(colour.b), 255};
            }
        }
        return picture;
    }

    /// The `tint` of what shows at each pixel, or -1.
    [[nodiscard]] std::vector<int> tints() const {
        std::vector<int> found(fragments_.size());
        std::ranges::transform(fragments_, found.begin(), [&](const Fragment& fragment) {
            return fragment.triangle < 0 ? -1 : corner(fragment.triangle, 0).tint;
        });
        return found;
    }

private:
    [[nodiscard]] const Vertex& corner(int first, int which) const {
        return mesh_.vertices[mesh_.indices[first + which]];
    }

    void fill(int first) {
        const vec3 a = points_[mesh_.indices[first]];
        const vec3 ab = points_[mesh_.indices[first + 1]] - a;
        const vec3 ac = points_[mesh_.indices[first + 2]] - a;
        const float area = ab.x * ac.y - ab.y * ac.x;
        if (area > -1e-6F) return;

        constexpr float slack = -1e-4F;
        const vec3 low = a + glm::min(vec3(0), glm::min(ab, ac));
        const vec3 high = a + glm::max(vec3(0), glm::max(ab, ac));
        const Vertex& origin = corner(first, 0);
        const Vertex& second = corner(first, 1);
        const Vertex& third = corner(first, 2);
        // The weights of the corners are each linear across the picture, and none is negative
        // inside the triangle, so each bounds a row at one end.
        const vec3 per_column = vec3(ab.y - ac.y, ac.y, -ab.y) / area;
        const vec3 per_row = vec3(ac.x - ab.x, -ac.x, ab.x) / area;
        const vec3 columns_per_weight = 1.0F / per_column;
        for (int y = static_cast<int>(low.y + 0.499F); y + 0.5F <= high.y; ++y) {
            const vec3 at_left =
                vec3(1, 0, 0) + per_column * (0.5F - a.x) + per_row * (y + 0.5F - a.y);
            float begin = low.x - 0.501F;
            float end = high.x - 0.5F;
            for (int i = 0; i < 3; ++i) {
                const float bound = (slack - at_left[i]) * columns_per_weight[i];
                begin = per_column[i] > 0 ? std::max(begin, bound) : begin;
                end = per_column[i] < 0 ? std::min(end, bound) : end;
            }
            if (begin > end) continue;
            for (int x = static_cast<int>(begin + 1); x <= end; ++x) {
                const float u = at_left.y + per_column.y * x;
                const float v = at_left.z + per_column.z * x;
                const float w = 1 - u - v;
                Fragment& fragment = fragments_[y * size_.width + x];
                const float depth = a.z + ab.z * u + ac.z * v;
                if (depth <= fragment.depth) continue;
                const float height =
                    origin.position.y * w + second.position.y * u + third.position.y * v;
                if (view_.cut_at_ground && height < -0.01F) continue;
                const vec2 at = origin.texel * w + second.texel * u + third.texel * v;
                const Colour texel = atlas_.at(static_cast<int>(at.x), static_cast<int>(at.y));
                if (texel.a >= 128) fragment = {depth, first, u, v, texel};
            }
        }
    }

    const Mesh& mesh_;
    const Picture& atlas_;
    const SpriteView& view_;
    Size size_;
    std::vector<vec3> points_;
    std::vector<Fragment> fragments_;
};

/// Also gives the clear pixels the colour of the rest, which filtering will mix in.
void crop(PaintedSprite& sprite) {
    const Picture& whole = sprite.picture;
    glm::ivec2 low{whole.width, whole.height};
    glm::ivec2 high{0, 0};
    vec3 sum{};
    int count = 0;
    for (int y = 0; y < whole.height; ++y) {
        for (int x = 0; x < whole.width; ++x) {
            if (whole.at(x, y).a == 0) continue;
            low = glm::min(low, {x, y});
            high = glm::max(high, {x, y});
            sum += channels(whole.at(x, y));
            ++count;
        }
    }
    if (count == 0) low = high;
    sum /= std::max(count, 1);
    Picture cropped =
        Picture::filled(high.x - low.x + 1, high.y - low.y + 1,
                        {static_cast<std::uint8_t>(sum.r), static_cast<std::uint8_t>(sum.g),
                         static_cast<std::uint8_t>(sum.b), 0});
    lay_over(cropped, whole, -low.x, -low.y);
    sprite.picture = std::move(cropped);
    sprite.anchor -= vec2(low);
}

/// Not yet outlined or cropped. `tints`, if given, receives Raster::tints().
PaintedSprite paint_plain(const Mesh& mesh, const Picture& atlas, const SpriteView& view,
                          std::vector<int>* tints) {
    const Mesh shown = turned(mesh, view);
    const auto [low, high] = extent_of(shown, view);
    if (const float longest = std::max(high.x - low.x, high.y - low.y);
        longest > longest_sprite_side) {
        SpriteView smaller = view;
        smaller.pixels_per_m *= (longest_sprite_side - 1) / longest;
        return paint_plain(mesh, atlas, smaller, tints);
    }
    const float margin = view.outline_width + 1;
    const vec2 origin = margin - glm::floor(vec2(low));
    const vec2 size = glm::ceil(vec2(high)) + origin + margin;
    const Raster raster(shown, atlas, view, origin,
                        {static_cast<int>(size.x), static_cast<int>(size.y)});
    if (tints) *tints = raster.tints();
    return {raster.lit(), origin, view.pixels_per_m};
}

void finish(PaintedSprite& sprite, const SpriteView& view) {
    if (view.outline > 0) add_outline(sprite.picture, view.outline_width, view.outline);
    crop(sprite);
}

}  // namespace

PaintedSprite paint_sprite(const Mesh& mesh, const Picture& atlas, const SpriteView& view) {
    PaintedSprite sprite = paint_plain(mesh, atlas, view, nullptr);
    finish(sprite, view);
    return sprite;
}

std::vector<PaintedLayer> paint_layers(const Mesh& mesh, const Picture& atlas,
                                       const SpriteView& view) {
    std::vector<int> dyes;
    PaintedSprite whole = paint_plain(mesh, atlas, view, &dyes);
    std::vector<PaintedLayer> layers;
    for (int dye = 0; dye <= dye_count; ++dye) {
        if (const int pixels = static_cast<int>(std::ranges::count(dyes, dye)); pixels > 0)
            layers.push_back({{}, dye, pixels});
    }
    if (layers.empty()) layers.emplace_back();
    std::ranges::sort(
        layers, {}, [](const PaintedLayer& layer) { return std::pair{-layer.pixels, layer.dye}; });
    for (PaintedLayer& layer : std::span(layers).subspan(1)) {
        layer.sprite = whole;
        for (std::size_t i = 0; i < dyes.size(); ++i) {
            if (dyes[i] != layer.dye) layer.sprite.picture.pixels[i].a = 0;
        }
        crop(layer.sprite);
    }
    finish(whole, view);
    layers.front().sprite = std::move(whole);
    return layers;
}

Picture paint_to_fit(const Mesh& mesh, const Picture& atlas, SpriteView view, int side) {
    constexpr int outlines_to_a_side = 30;
    const int factor = std::clamp(192 / side, 1, 4);
    const int large = side * factor;
    view.outline_width = std::max(factor, large / outlines_to_a_side);

    // A first small picture finds how much of the mesh shows.
    constexpr float trial_side = 48;
    SpriteView trial = view;
    trial.outline = 0;
    const auto [low, high] = extent_of(turned(mesh, view), view);
    trial.pixels_per_m *= trial_side / std::max({high.x - low.x, high.y - low.y, 1e-3F});
    const Picture shown = paint_sprite(mesh, atlas, trial).picture;
    view.pixels_per_m = trial.pixels_per_m * std::max(1, large - 2 * view.outline_width - 2) /
                        (std::max(shown.width, shown.height) + 1);

    const Picture painted = paint_sprite(mesh, atlas, view).picture;
    Picture square = Picture::filled(large, large, ink.with_alpha(0));
    lay_over(square, painted, (large - painted.width) / 2, (large - painted.height) / 2);
    return reduced(square, factor);
}

Picture reduced(const Picture& picture, int factor) {
    Picture small =
        Picture::filled(picture.width / factor, picture.height / factor, ink.with_alpha(0));
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            vec3 sum{};
            float cover = 0;
            for (int i = 0; i < factor * factor; ++i) {
                const Colour pixel = picture.at(x * factor + i % factor, y * factor + i / factor);
                sum += channels(pixel) * static_cast<float>(pixel.a);
                cover += pixel.a;
            }
            if (cover == 0) continue;
            sum /= cover;
            small.at(x, y) = {static_cast<std::uint8_t>(sum.r), static_cast<std::uint8_t>(sum.g),
                              static_cast<std::uint8_t>(sum.b),
                              static_cast<std::uint8_t>(cover / (factor * factor))};
        }
    }
    return small;
}

void lay_over(Picture& lower, const Picture& upper, int left, int top) {
    for (int y = std::max(0, -top); y < std::min(upper.height, lower.height - top); ++y) {
        for (int x = std::max(0, -left); x < std::min(upper.width, lower.width - left); ++x) {
            const Colour over = upper.at(x, y);
            Colour& under = lower.at(left + x, top + y);
            if (over.a == 255) under = over;
            if (over.a == 255 || over.a == 0) continue;
            const int alpha = over.a + under.a * (255 - over.a) / 255;
            under = mix(under, over, static_cast<float>(over.a) / alpha).with_alpha(alpha);
        }
    }
}

void add_outline(Picture& picture, int width, float strength) {
    // Growing by sides and by corners in turn keeps a wide outline round.
    constexpr std::array<std::array<int, 2>, 8> around{
        {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    const auto for_each_clear = [&](int pixel, std::size_t neighbours, auto visit) {
        const int x = pixel % picture.width;
        const int y = pixel / picture.width;
        for (const auto& [right, down] : std::span(around).first(neighbours)) {
            if (picture.contains(x + right, y + down) && picture.at(x + right, y + down).a == 0)
                visit(pixel + down * picture.width + right);
        }
    };
    const auto is_on_edge = [&](int pixel) {
        bool found = false;
        for_each_clear(pixel, around.size(), [&](int /*clear*/) { found = true; });
        return found;
    };

    // Only the edge can grow. It is kept in reading order, since the last to reach a pixel has it.
    std::vector<int> edge;
    for (int y = 0; width > 0 && y < picture.height; ++y) {
        const Colour* above = &picture.at(0, std::max(y - 1, 0));
        const Colour* row = &picture.at(0, y);
        const Colour* below = &picture.at(0, std::min(y + 1, picture.height - 1));
        const auto least_alpha = [&](int x) {
            return std::min({above[x].a, row[x].a, below[x].a});
        };
        for (int x = 0; x < picture.width; ++x) {
            if (row[x].a > 0 && std::min({least_alpha(std::max(x - 1, 0)), least_alpha(x),
                                          least_alpha(std::min(x + 1, picture.width - 1))}) == 0)
                edge.push_back(y * picture.width + x);
        }
    }
    std::vector<std::pair<int, Colour>> grown;
    for (int ring = 0; ring < width; ++ring) {
        grown.clear();
        for (const int pixel : edge) {
            const Colour colour = mix(picture.pixels[pixel], ink, ring == 0 ? strength : 0);
            for_each_clear(pixel, ring % 2 == 0 ? 4 : 8,
                           [&](int clear) { grown.emplace_back(clear, colour); });
        }
        for (const auto& [pixel, colour] : grown) {
            if (std::exchange(picture.pixels[pixel], colour).a == 0) edge.push_back(pixel);
        }
        if (ring + 1 == width) break;
        std::erase_if(edge, [&](int pixel) { return !is_on_edge(pixel); });
        std::ranges::sort(edge);
    }
}

}  // namespace fh
