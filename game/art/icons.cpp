#include "game/art/icons.hpp"

#include "game/art/game_art.hpp"

namespace fh::game {
namespace {

constexpr SpriteView front_view{
    .ground_scale = 0.3F, .height_scale = 0.95F, .outline = 0.92F, .cut_at_ground = false};
constexpr SpriteView corner_view{
    .yaw_deg = -28, .ground_scale = 0.48F, .height_scale = 0.88F, .outline = 0.92F};

constexpr Colour pointer_light = rgb(0xfbf3d9);
constexpr Colour pointer_shade = rgb(0xe0b866);
/// Clockwise from the tip, in shares of the pointer's height.
constexpr std::array<glm::vec2, 7> pointer_shape{
    {{0, 0}, {0.68F, 0.62F}, {0.4F, 0.64F}, {0.55F, 0.93F}, {0.39F, 1}, {0.24F, 0.7F}, {0, 0.9F}}};

bool in_pointer(glm::vec2 point) {
    bool inside = false;
    glm::vec2 from = pointer_shape.back();
    for (const glm::vec2 to : pointer_shape) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
            inside = !inside;
        from = to;
    }
    return inside;
}

/// The tip is `edge` pixels in from the top left.
Picture paint_pointer(int side, float height, int edge) {
    constexpr int factor = 4;
    Picture large = Picture::filled(side * factor, side * factor);
    for (int y = 0; y < large.height; ++y) {
        for (int x = 0; x < large.width; ++x) {
            const glm::vec2 point =
                (glm::vec2(x, y) / float{factor} - static_cast<float>(edge)) / height;
            if (in_pointer(point))
                large.at(x, y) = point.x < point.y * 0.46F ? pointer_light : pointer_shade;
        }
    }
    add_outline(large, edge * factor * 7 / 8, 1);
    return reduced(large, factor);
}

int pointer_edge(int side) {
    return std::max(1, side / 16);
}

}  // namespace

Picture paint_icon(const GameArt& art, std::string_view name, int side) {
    auto found = art.icons.find(name);
    if (found == art.icons.end() && name == "select") {
        Picture icon = Picture::filled(side, side, ink.with_alpha(0));
        lay_over(icon, paint_pointer(side, 0.82F * side, pointer_edge(side)), side / 6, 0);
        return icon;
    }
    if (found == art.icons.end() && name == "people") return paint_portrait(art, {}, side);
    if (found == art.icons.end()) found = art.icons.find("alert");
    const bool from_corner = art.buildings.contains(name) || art.items.contains(name);
    return paint_to_fit((*art.artwork)[found->second], art.artwork->atlas.picture(),
                        from_corner ? corner_view : front_view, side);
}

Picture paint_building(const GameArt& art, const BuildingVariant& variant, int side) {
    return paint_to_fit((*art.artwork)[variant.look.detailed], art.artwork->atlas.picture(),
                        corner_view, side);
}

CursorPicture paint_cursor(const GameArt& art, std::string_view icon, int side) {
    const int edge = pointer_edge(side);
    if (icon == "select") return {paint_pointer(side, 0.68F * side, edge), edge, edge};
    Picture picture = Picture::filled(side, side, ink.with_alpha(0));
    const int icon_side = std::max(1, side * 3 / 4);
    lay_over(picture, paint_icon(art, icon, icon_side), side - icon_side, side - icon_side);
    lay_over(picture, paint_pointer(side, 0.38F * side, edge), 0, 0);
    return {picture, edge, edge};
}

Picture paint_portrait(const GameArt& art, const Sitter& sitter, int side) {
    constexpr float waist_m = 0.72F;
    const PeopleArt::Person& person = art.people.person(sitter.looks);
    const Figure figure =
        art.people.figure_of(person, {.feeling = sitter.feeling, .realm = sitter.realm});
    Mesh bust;
    append(bust, dressed_mesh(*art.artwork, figure), {.at = {0, -waist_m * person.height, 0}});
    return paint_to_fit(bust, art.artwork->atlas.picture(),
                        {.yaw_deg = 14, .ground_scale = 0.16F, .outline = 0.92F}, side);
}

}  // namespace fh::game
