#include "game/screens/backdrop.hpp"

#include <cmath>

#include <glm/common.hpp>

#include "engine/core/noise.hpp"
#include "game/screens/settlement_scene.hpp"

namespace fh::game {
namespace {

constexpr Size painting_size{800, 450};
/// The land's first frames are coarse, so the painting stays a moment before it fades.
constexpr float fade_from_s = 0.4F;
constexpr float fade_until_s = 1.4F;
constexpr float sway_deg_per_s = 0.9F;
constexpr float sway_radians_per_s = 0.07F;
constexpr float village_hour = 8;

/// Heights are shares of the picture, from its top.
struct Range {
    float height;
    float relief;
    int spacing_bits;
    Colour crest;
    Colour foot;
    bool wooded;
};

constexpr std::array<Range, 5> ranges{{
    {0.50F, 0.15F, 7, rgb(0xa9bdd9), rgb(0xe9e2d0), false},
    {0.60F, 0.11F, 7, rgb(0x7595bd), rgb(0xc3d0d0), false},
    {0.71F, 0.06F, 8, rgb(0x4d8086), rgb(0x96b8a6), true},
    {0.82F, 0.06F, 8, rgb(0x2f6e4c), rgb(0x62996a), true},
    {0.94F, 0.05F, 8, rgb(0x1a4034), rgb(0x1f4d3a), true},
}};

float skyline(const Range& range, int x, std::uint32_t salt) {
    float rise = 0;
    float weight = 1;
    for (int bits = range.spacing_bits; bits >= 3; --bits, weight *= range.wooded ? 0.35F : 0.48F)
        rise +=
            weight * (0.5F - std::abs(float(value_noise(x, bits << 8, bits, salt)) / noise_one));
    float y = (range.height - range.relief * rise) * painting_size.height;
    if (range.wooded) {
        const int width = 2 * static_cast<int>(salt) + 1;
        const float tip = 1 - std::abs(float(2 * (x % width) + 1) / float(width) - 1);
        y -= tip * float(width) * (0.6F + float(hash_place(x / width, 0, salt) % 100) / 80);
    }
    return y;
}

Picture paint_dawn() {
    Picture picture = Picture::filled(painting_size.width, painting_size.height);
    const auto share = [](float amount) { return std::clamp(amount, 0.0F, 1.0F); };
    for (int x = 0; x < picture.width; ++x) {
        std::array<float, ranges.size()> skylines{};
        for (std::uint32_t i = 0; i < ranges.size(); ++i)
            skylines[i] = skyline(ranges[i], x, i + 1);
        for (int y = 0; y < picture.height; ++y) {
            const glm::vec2 at = glm::vec2(x, y) / float{painting_size.height};
            const float from_sun = std::hypot(at.x - 1.28F, at.y - 0.36F);
            Colour colour = mix(rgb(0x4a86cf), rgb(0xdcebf0), share(at.y * 2));
            colour = mix(colour, rgb(0xffe3a6), share(0.95F - from_sun * 1.7F));
            colour = mix(colour, rgb(0xfffaea), share((0.045F - from_sun) * 200));
            for (std::size_t i = 0; i < ranges.size(); ++i) {
                const float under = static_cast<float>(y) - skylines[i];
                if (under <= 0) continue;
                const float misted = share((at.y - ranges[i].height + 0.05F) * 6);
                colour = mix(colour, mix(ranges[i].crest, ranges[i].foot, misted), share(under));
            }
            picture.at(x, y) = colour;
        }
    }
    return picture;
}

}  // namespace

Backdrop::Backdrop(Desk& desk) : desk_(desk), painting_(desk.scenery.add<ui::Icon>({})) {}

void Backdrop::open_village() {
    const Launch& launch = desk_.launch;
    if (!std::exchange(asked_, true) && !launch.backdrop.empty()) {
        opening_ = desk_.errands.start([&launch](Progress& progress) {
            return open_source(launch.backdrop, launch.packs, &progress);
        });
    }
    auto opened = opening_.take();
    if (!opened || !*opened || !(*opened)->game || !desk_.can_show(**opened)) return;
    Source& source = **opened;
    game_.emplace(std::move(*source.game),
                  RunOptions{.pacing = launch.run.pacing, .autosave_s = 0});
    viewport_.emplace(game_->latest().land, source.opening, View::Land, usual_fov_deg);
}

void Backdrop::close_village() {
    opening_.cancel();
    game_.reset();
    viewport_.reset();
    asked_ = false;
    shown_s_ = 0;
}

void Backdrop::show_village(const FrameInfo& info, Scene& scene) {
    const Snapshot& snapshot = game_->latest();
    shown_s_ += info.elapsed_s;
    viewport_->set_land(snapshot.land);
    viewport_->rig().turn(sway_deg_per_s * std::cos(shown_s_ * sway_radians_per_s) *
                          info.elapsed_s);
    desk_.show_land(*viewport_, village_hour, info, scene);
    SettlementView view = settlement_view(info, game_->blend());
    view.demeanours = &demeanours_;
    add_settlement(scene, *desk_.content.art, snapshot, view);
}

void Backdrop::frame(Scenery scenery, const FrameInfo& info, Scene& scene) {
    if (scenery == Scenery::Live) open_village();
    if (scenery != Scenery::Live) close_village();
    if (game_) show_village(info, scene);

    const float opacity = 1 - glm::smoothstep(fade_from_s, fade_until_s, shown_s_);
    painting_.visible = scenery != Scenery::None && opacity > 0;
    if (!painting_.visible) return;
    ui::Icon::Options& look = painting_.look;
    if (!look.image) look.image = &desk_.interface.paint_image("dawn", paint_dawn());
    const glm::vec2 size(painting_size.width, painting_size.height);
    const glm::vec2 stretch = desk_.interface.size() / size;
    look.size = size * std::max(stretch.x, stretch.y);
    look.tint.a = static_cast<std::uint8_t>(255 * opacity);
}

}  // namespace fh::game
