#include "engine/art/nature.hpp"

#include <algorithm>

namespace fh {
namespace {

/// A soft outline, or far woods, which are mostly edges, would be darker than near ones.
constexpr SpriteView plant_view{.ground_scale = 0.42F, .height_scale = 0.96F, .outline = 0.5F};
/// Landmarks are cards only from far off.
constexpr SpriteView landmark_view{
    .pixels_per_m = 6, .ground_scale = 0.42F, .height_scale = 0.96F, .outline = 0.5F};
constexpr float tuft_pixels_per_m = 20;
constexpr Size ground_size{ground_texture_side, ground_texture_side};
/// Of the way from a ground's swatch to the ends of its palette.
constexpr float broad_patch_tone = 0.55F;

void order_texture(const ArtStudio& studio, const Value& table, std::function<Picture&()> place) {
    const Paint recipe = studio.paints.read_paint(table, ground_size);
    if (recipe.size != ground_size || recipe.ground != Paint::Ground::Solid)
        table.reject(
            fmt::format("'{0}' should be solid and {1}x{1}", table.key(), ground_texture_side));
    studio.workshop.order([recipe, &inks = studio.paints.inks(), place = std::move(place)] {
        place() = paint(recipe, inks);
        level_as_ground(place(), recipe.palette.base, recipe.seed);
    });
}

void order_ground(const ArtStudio& studio, const Value& table) {
    const Palette palette = studio.paints.read_palette(table["palette"]);
    GroundArt ground{.name = table.key(),
                     .shade = palette.tone(-broad_patch_tone),
                     .light = palette.tone(broad_patch_tone)};
    for (const Value& tuft : table["tufts"].children())
        ground.tufts.push_back(studio.sprite_of(tuft, tuft_pixels_per_m, 1));
    if (!ground.tufts.empty()) ground.tufts_per_m2 = table["tufts_per_m2"].number(0, 4);

    std::vector<GroundArt>& grounds = studio.artwork.grounds;
    order_texture(studio, table, [&grounds, index = grounds.size()]() -> Picture& {
        return grounds[index].texture;
    });
    grounds.push_back(std::move(ground));
}

/// The variants of each state take the same chances, so that a picked bush keeps its shape.
std::vector<Likeness> order_variants(const ArtStudio& studio, const Value& models,
                                     std::string_view plant) {
    std::vector<Likeness> variants;
    for (const Value& model : at_least_one(models)) {
        const Look look =
            studio.workshop.order_look(studio.models, studio.models.find(model),
                                       Random::named(variants.size(), plant).next(), plant_view, 1);
        variants.push_back({look.detailed, look.simple, look.cards[0]});
    }
    return variants;
}

}  // namespace

void order_nature(const ArtStudio& studio, const Value& root) {
    for (const Value& table : root["grounds"].children()) order_ground(studio, table);
    order_texture(studio, root["canopy"],
                  [&artwork = studio.artwork]() -> Picture& { return artwork.canopy; });
    for (const Value& table : root["plants"].children()) {
        PlantArt plant{.name = table.key(),
                       .wild = order_variants(studio, table["wild"], table.key())};
        plant.picked = table["picked"].exists()
                           ? order_variants(studio, table["picked"], table.key())
                           : plant.wild;
        plant.felled = order_variants(studio, table["felled"], table.key());
        plant.stiffness = table["stiffness"].number_or(plant.stiffness, 0, 1);
        studio.artwork.plants.push_back(std::move(plant));
    }
    for (const Value& table : root["landmarks"].children()) {
        const Look look = studio.look_of(table["model"], landmark_view, 1);
        studio.artwork.landmarks.push_back({table.key(),
                                            {look.detailed, look.simple, look.cards[0]},
                                            table["scale"].number_or(1, 0.1F, 10)});
    }
}

void measure_plants(Artwork& artwork) {
    const auto measure = [&](Likeness& likeness) {
        const auto [low, high] = bounds_of(artwork[likeness.detailed]);
        likeness.height_m = high.y;
        likeness.radius_m = (high.x - low.x + high.z - low.z) / 4;
    };
    for (Colour& pixel : artwork.canopy.pixels) pixel.a = 255;
    for (PlantArt& plant : artwork.plants) {
        for (std::vector<Likeness>* state : {&plant.wild, &plant.picked, &plant.felled})
            std::ranges::for_each(*state, measure);
    }
    for (LandmarkArt& landmark : artwork.landmarks) measure(landmark.likeness);
}

}  // namespace fh
