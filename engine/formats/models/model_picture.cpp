#include "engine/formats/models/model_picture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include <glm/common.hpp>

#include "engine/core/jobs.hpp"
#include "engine/formats/models/images.hpp"

namespace fh::models {
namespace {

using glm::dvec2;
using glm::ivec2;

constexpr int margin = 2;
constexpr int plain_side = 6;
constexpr int most_taps = 8;
constexpr double shrink_step = 0.92;
constexpr double least_scale = 1e-4;
constexpr std::int64_t most_decoded_pixels = 16LL * longest_image_side * longest_image_side;

/// A way of showing an image, or plain white if there is none.
struct Look {
    int image = -1;
    std::array<Wrap, 2> wraps{};
    float cutoff = 0;

    friend auto operator<=>(const Look&, const Look&) = default;
};

struct Tile {
    /// What is covered, in the image's pixels.
    dvec2 low{std::numeric_limits<double>::max()};
    dvec2 high{std::numeric_limits<double>::lowest()};
    /// In the picture, within its margin.
    ivec2 at{};
    ivec2 size{};
    bool has_holes = false;

    [[nodiscard]] dvec2 step() const { return (high - low) / dvec2(size); }
};

using Tiles = std::map<Look, Tile>;

Look look_of(const SourceMaterial& material) {
    if (material.image < 0) return {.cutoff = material.cutoff > 1 ? material.cutoff : 0};
    return {material.image, material.wraps, material.cutoff};
}

dvec2 pixels_of(const SourceModel& source, int image) {
    return {source.images[image].size.width, source.images[image].size.height};
}

Tiles tiles_for(const SourceModel& source) {
    const Tile plain{{0, 0}, {plain_side, plain_side}};
    Tiles tiles{{Look{}, plain}};
    for (const SourceMesh& mesh : source.meshes) {
        const Look look = look_of(mesh.material);
        Tile& tile = tiles.try_emplace(look, look.image < 0 ? plain : Tile{}).first->second;
        if (look.image < 0) continue;
        const dvec2 pixels = pixels_of(source, look.image);
        for (const std::uint32_t index : mesh.indices) {
            tile.low = glm::min(tile.low, glm::floor(dvec2(mesh.uvs[index]) * pixels));
            tile.high = glm::max(tile.high, glm::ceil(dvec2(mesh.uvs[index]) * pixels));
        }
        tile.high = glm::max(tile.high, tile.low + 1.0);
    }
    return tiles;
}

/// On shelves, the tallest first. Returns the size that they take.
ivec2 lay_out(Tiles& tiles, int side, double scale) {
    std::vector<Tile*> order;
    for (auto& [look, tile] : tiles) {
        // Each is limited by itself first, so that one that repeats often does not starve the rest.
        const dvec2 whole = glm::min(tile.high - tile.low, dvec2(side));
        tile.size = glm::ceil(look.image < 0 ? tile.high : whole * scale);
        order.push_back(&tile);
    }
    std::ranges::stable_sort(order, std::greater(), [](const Tile* tile) { return tile->size.y; });
    ivec2 next{};
    ivec2 used{};
    for (Tile* tile : order) {
        const ivec2 room = tile->size + 2 * margin;
        if (next.x + room.x > side + picture_slack) next = {0, used.y};
        tile->at = next + margin;
        used = glm::max(used, next + room);
        next.x += room.x;
    }
    return used;
}

int wrapped(double place, int length, Wrap wrap) {
    const auto pixel = static_cast<std::int64_t>(std::floor(place));
    if (wrap == Wrap::Clamp)
        return static_cast<int>(std::clamp<std::int64_t>(pixel, 0, length - 1));
    const int period = wrap == Wrap::Mirror ? 2 * length : length;
    const auto within = static_cast<int>((pixel % period + period) % period);
    return within < length ? within : period - 1 - within;
}

/// The image's pixels that each of a tile's covers, along one axis.
struct Taps {
    int each = 1;
    std::vector<int> pixels;

    [[nodiscard]] std::span<const int> of(int pixel) const {
        return std::span(pixels).subspan(pixel * each, each);
    }
};

Taps taps_along(int axis, const Tile& tile, int border, int length, Wrap wrap) {
    const double step = tile.step()[axis];
    Taps taps{static_cast<int>(std::min<double>(std::ceil(step), most_taps))};
    for (int tap = -border * taps.each; tap < (tile.size[axis] + border) * taps.each; ++tap)
        taps.pixels.push_back(
            wrapped(tile.low[axis] + (tap + 0.5) * step / taps.each, length, wrap));
    return taps;
}

Colour mean_of(const Picture& image, std::span<const int> columns, std::span<const int> rows,
               float cutoff) {
    glm::ivec3 sum{};
    int weights = 0;
    int alpha = 0;
    for (const int y : rows) {
        for (const int x : columns) {
            const Colour colour = image.at(x, y);
            // The colour of what is cut out must not fringe what is left.
            const int weight = cutoff > 0 ? colour.a + 1 : 1;
            sum += glm::ivec3(colour.r, colour.g, colour.b) * weight;
            weights += weight;
            alpha += colour.a;
        }
    }
    const glm::vec<3, std::uint8_t> mean((sum + weights / 2) / weights);
    const bool is_solid = alpha >= cutoff * 255 * columns.size() * rows.size();
    return {mean.r, mean.g, mean.b, static_cast<std::uint8_t>(is_solid ? 255 : 0)};
}

void paint(Picture& picture, const Picture& image, const Look& look, const Tile& tile, int border) {
    const Taps columns = taps_along(0, tile, border, image.width, look.wraps[0]);
    const Taps rows = taps_along(1, tile, border, image.height, look.wraps[1]);
    const ivec2 corner = tile.at - border;
    parallel_for(tile.size.y + 2 * border, [&](int y) {
        for (int x = 0; x < tile.size.x + 2 * border; ++x)
            picture.at(corner.x + x, corner.y + y) =
                mean_of(image, columns.of(x), rows.of(y), look.cutoff);
    });
}

bool has_holes(const Picture& picture, const Tile& tile) {
    for (int y = 0; y < tile.size.y; ++y) {
        for (int x = 0; x < tile.size.x; ++x) {
            if (picture.at(tile.at.x + x, tile.at.y + y).a == 0) return true;
        }
    }
    return false;
}

Result<> check_decodable(const SourceModel& source) {
    std::int64_t pixels = 0;
    for (const SourceImage& image : source.images) {
        pixels += image.size.width * image.size.height;
        if (pixels <= most_decoded_pixels) continue;
        return fail(ErrorCode::TooLarge,
                    "{} takes its images past {} million pixels in all; scale them down",
                    image.label, most_decoded_pixels / 1'000'000);
    }
    return {};
}

}  // namespace

Result<ModelPicture> paint_picture(const SourceModel& source, int side) {
    FH_TRY(check_decodable(source));
    Tiles tiles = tiles_for(source);
    double scale = 1;
    ivec2 size = lay_out(tiles, side, scale);
    while (size.y > side + picture_slack) {
        scale *= shrink_step;
        if (scale < least_scale) {
            return fail(ErrorCode::TooLarge,
                        "its {} textures do not fit in {} pixels; raise --picture",
                        tiles.size() - 1, side);
        }
        size = lay_out(tiles, side, scale);
    }

    ModelPicture made{Picture::filled(size.x, size.y, no_tint)};
    // Tiles come in the order of their images, so only one is decoded at a time.
    Picture image = Picture::filled(1, 1, no_tint);
    int decoded = -1;
    for (auto& [look, tile] : tiles) {
        if (std::exchange(decoded, look.image) != look.image) {
            FH_LET(next, in_context(source.images[decoded].label,
                                    decode_image(source.images[decoded].file)));
            image = std::move(next);
        }
        paint(made.picture, image, look, tile, margin);
        tile.has_holes = has_holes(made.picture, tile);
    }

    const auto middle_of = [](const Tile& tile) { return dvec2(tile.at) + dvec2(tile.size) / 2.0; };
    made.white = middle_of(tiles.at({}));
    for (const SourceMesh& mesh : source.meshes) {
        const Look look = look_of(mesh.material);
        const Tile& tile = tiles.at(look);
        made.maps.push_back(look.image < 0 ? TexelMap{.offset = middle_of(tile)}
                                           : TexelMap{pixels_of(source, look.image) / tile.step(),
                                                      dvec2(tile.at) - tile.low / tile.step()});
        made.maps.back().has_holes = tile.has_holes;
    }
    return made;
}

Picture shrunk(const Picture& picture, int side) {
    const int longest = std::max(picture.width, picture.height);
    if (longest <= side + picture_slack) return picture;
    const dvec2 whole{picture.width, picture.height};
    const Tile tile{.low = {},
                    .high = whole,
                    .size = glm::ceil(whole * (side + picture_slack / 2.0) / double(longest))};
    Picture small = Picture::filled(tile.size.x, tile.size.y);
    paint(small, picture, {.wraps = {Wrap::Clamp, Wrap::Clamp}, .cutoff = 0.5F}, tile, 0);
    return small;
}

}  // namespace fh::models
