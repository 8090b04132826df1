#include "tests/render/stage.hpp"

#include "tests/support/lands.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {

Stage::Stage() {
    scene.land = std::make_shared<Land>(coast_and_cliffs(0));
    auto artwork = std::make_shared<Artwork>();
    const auto card_of = [&](Colour colour) {
        return artwork->add(
            Sprite{artwork->atlas.add(Picture::filled(32, 32, colour)).value(), {16, 32}});
    };
    brick_card = card_of(brick);
    leaf_card = card_of(leaves);
    const auto wall_of = [&](Colour colour) {
        const glm::vec2 white(artwork->atlas.white().x + 2, artwork->atlas.white().y + 2);
        Mesh mesh{.indices = {0, 1, 2, 2, 1, 3}};
        for (const glm::vec3 corner : {glm::vec3(-2, 0, 0), {2, 0, 0}, {-2, 4, 0}, {2, 4, 0}})
            mesh.vertices.push_back({corner, {0, 0, 1}, white, colour});
        return artwork->add(std::move(mesh));
    };
    wall = wall_of(brick);

    const auto texture_of = [](Colour colour) {
        return Picture::filled(ground_texture_side, ground_texture_side, colour);
    };
    for (const GroundKind& kind : scene.land->rules().grounds) {
        const Colour colour = kind.name == "dirt" ? dirt : grass;
        artwork->grounds.push_back({kind.name, texture_of(colour), colour, colour});
    }
    const MeshId bush = wall_of(leaves);
    const std::vector<Likeness> plant{{bush, bush, leaf_card, 2, 1}};
    for (const PlantKind& kind : scene.land->rules().plants)
        artwork->plants.push_back({kind.name, plant, plant, plant});
    artwork->canopy = texture_of(grass);

    scene.artwork = std::move(artwork);
    scene.camera = {.position = spot + glm::dvec3(0, 8, 24), .pitch_deg = -12, .span_m = 20};
    scene.hour = 12;
    scene.hidden.add(Layer::Nature);
}

void Stage::open(Quality quality, std::optional<DebugView> view) {
    Stage::TearDown();
    auto opened = Display::open(
        {.size = size, .validate = true, .quality = quality, .scale = 1, .debug_view = view});
    ASSERT_TRUE(succeeded(opened));
    display = std::move(*opened);
}

void Stage::TearDown() {
    if (!display) return;
    EXPECT_TRUE(succeeded(display->device().wait()));
    EXPECT_EQ(display->device().validation_messages(), 0);
}

Requests Stage::frame(const FrameInfo& /*info*/, Scene& into) {
    into = scene;
    return {};
}

Picture Stage::photograph() {
    if (!display) open(Quality::Low);
    return display->photograph(*this).value();
}

Colour Stage::colour_at(const Picture& picture, glm::dvec3 place) const {
    const glm::ivec2 pixel = pixel_of(scene.camera, size, place).value();
    return picture.pixels.at(pixel.y * picture.width + pixel.x);
}

void Stage::change_land(FunctionRef<void(Edits&)> change) {
    auto land = std::make_shared<Land>(*scene.land);
    change(land->edits);
    scene.land = std::move(land);
}

int apart(Colour a, Colour b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

int count_near(const Picture& picture, Colour colour, int tolerance) {
    return static_cast<int>(std::ranges::count_if(
        picture.pixels, [&](Colour pixel) { return apart(pixel, colour) <= tolerance; }));
}

}  // namespace fh::test
