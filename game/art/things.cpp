#include <cmath>

#include "game/art/people/body.hpp"
#include "game/art/studio.hpp"

namespace fh::game {
namespace {

constexpr int flame_frames = 8;
constexpr Size flame_size{20, 28};
constexpr float flame_pixels_per_m = 20;
/// From the edge of a flame to its heart.
constexpr std::array flame_colours{rgb(0xc9432b), rgb(0xee7f2d), rgb(0xffc04d), rgb(0xfff0b8)};
constexpr float effect_pixels_per_m = 16;
constexpr SpriteView load_view{.yaw_deg = -52,
                               .pixels_per_m = 32,
                               .ground_scale = 0.35F,
                               .outline = 0.85F,
                               .cut_at_ground = false};

/// Three tongues that waver and leap out of step, and join up again after one loop.
PaintedSprite paint_flame(float phase) {
    struct Tongue {
        float x = 0;
        float width = 0;
        float height = 0;
        float lag = 0;
    };
    constexpr std::array<Tongue, 3> tongues{
        {{0, 0.62F, 0.86F, 0}, {-0.42F, 0.4F, 0.55F, 0.4F}, {0.44F, 0.38F, 0.5F, 0.7F}}};
    Picture picture =
        Picture::filled(flame_size.width, flame_size.height, flame_colours[1].with_alpha(0));
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const float right = (2.0F * x + 1) / picture.width - 1;
            const float up = 1 - (y + 0.5F) / picture.height;
            float heat = 0;
            for (const Tongue& tongue : tongues) {
                const float beat = full_turn * (phase + tongue.lag);
                const float climbed = up / (tongue.height * (1 + 0.16F * std::sin(beat)));
                if (climbed >= 1) continue;
                const float middle = tongue.x + 0.2F * climbed * std::sin(6 * climbed - beat);
                const float girth =
                    tongue.width * std::sqrt(climbed + 0.04F) * (1 - climbed) * 2.4F;
                heat = std::max(heat, (1 - std::abs(right - middle) / girth) * (1.15F - climbed) *
                                          (0.4F + tongue.width));
            }
            if (heat > 0)
                picture.at(x, y) = flame_colours[std::min(3, static_cast<int>(heat * 4.4F + 0.4F))];
        }
    }
    return {picture, {picture.width / 2.0F, picture.height}, flame_pixels_per_m};
}

}  // namespace

void order_icon(const Studio& studio, const std::string& name, const Value& model) {
    studio.art.icons[name] =
        studio.workshop.order_mesh([&models = studio.models, index = studio.models.find(model)] {
            return models.build(index, Detail::Detailed, 0);
        });
}

void order_things(const Studio& studio, const Value& root) {
    GameArt& art = studio.art;
    for (const Value& table : root["items"].children()) {
        ItemArt& item = art.items[table.key()];
        item.carried = order_picture(studio, table["carried"], load_view, load_place);
        for (const Value& heap : at_least_one(table["heaps"]))
            item.heaps.push_back(studio.look_of(heap, plan_view, 2));
        item.heap_count = table["heap_count"].integer(1, most_goods);
        order_icon(studio, table.key(), table["icon"]);
    }
    for (const Value& icon : root["icons"].children()) order_icon(studio, icon.key(), icon);
    if (!art.icons.contains("alert")) root["icons"].reject("there should be an icon 'alert'");

    const Value effects = root["effects"];
    for (const Value& puff : at_least_one(effects["smoke"]))
        art.smoke.push_back(studio.sprite_of(puff, effect_pixels_per_m, 0.5F));
    art.spark = studio.sprite_of(effects["spark"], effect_pixels_per_m, 0.5F);
    art.snore = studio.sprite_of(effects["snore"], effect_pixels_per_m, 0.5F);
    for (int frame = 0; frame < flame_frames; ++frame) {
        art.flame.push_back(studio.workshop.order_sprite(
            [frame] { return paint_flame(static_cast<float>(frame) / flame_frames); }));
    }
    order_banner(studio, root["banner"]);
}

}  // namespace fh::game
