#include "engine/starter/shell.hpp"

#include <cmath>

#include <glm/geometric.hpp>

#include "engine/formats/png.hpp"
#include "engine/starter/keeper.hpp"

namespace fh::starter {
namespace {

constexpr double notice_s = 5;
/// Below these, a detailed mesh's extra parts are not worth their cost: on a GPU, and on `low`.
constexpr float detailed_pixels_per_m = 7;
constexpr float close_up_pixels_per_m = 26;

ui::Panel& add_slip(ui::Interface& interface) {
    return interface.root().add<ui::Panel>(
        {.skin = &interface.theme().slip, .padding = {16, 9}},
        {.name = "notice", .x = ui::Align::Centre, .y = ui::Align::Start, .offset = {0, 70}});
}

}  // namespace

Shell::Shell(Setting setting, const Land& land, std::shared_ptr<const Artwork> artwork,
             const Opening& opening)
    : interface_(std::move(setting.interface)),
      setting_(std::move(setting)),
      artwork_(std::move(artwork)),
      viewport_(std::make_shared<const Land>(land), opening,
                View(setting_.options.picture.view.value_or(0)), setting_.options.picture.fov_deg),
      slip_(add_slip(*interface_)),
      notice_(slip_.add<ui::Label>({.style = ui::styles::strong, .lines = 3})) {
    if (const auto& camera = setting_.options.picture.camera) viewport_.rig().hold(*camera);
}

void Shell::tell(std::string_view words) {
    notice_.set(words);
    notice_ends_s_ = interface_->seconds() + notice_s;
}

bool Shell::take_key(const KeyEvent& key) {
    if (!key.down || key.repeat || !setting_.options.has_player) return false;
    if (key.key == Key::S && key.control) {
        ask_to_save();
    } else if (key.key == Key::F12) {
        wants_screenshot_ = true;
    } else if (key.key == Key::Space) {
        paused_ = !paused_;
        tell("Paused. Space goes on.");
        notice_ends_s_ = 0;
    } else {
        return false;
    }
    return true;
}

void Shell::handle(const InputEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event); key && take_key(*key)) return;
    const bool taken = !setting_.options.picture.hidden.has(Layer::Ui) && interface_->handle(event);
    const auto* button = std::get_if<ButtonEvent>(&event);
    // The camera hears of every release, or a drag that ends over a widget would never end.
    if (taken && button && !button->down) viewport_.handle(event);
    if (!taken && !viewport_.handle(event)) react(event);
}

Requests Shell::frame(const FrameInfo& info, Scene& scene) {
    const PictureOptions& picture = setting_.options.picture;
    interface_->begin_frame(info.size, info.elapsed_s);
    if (!paused_) scene_seconds_ += info.elapsed_s;
    viewport_.set_land(catch_up());
    viewport_.advance(info.size, info.scene_height, info.elapsed_s);

    scene.land = viewport_.land();
    scene.artwork = artwork_;
    scene.camera = viewport_.camera();
    scene.seconds = scene_seconds_;
    scene.hidden = picture.hidden;
    fill(info, scene);
    scene.hour = picture.hour.value_or(scene.hour);
    scene.weather = picture.weather.value_or(scene.weather);

    slip_.visible = paused_ || interface_->seconds() < notice_ends_s_;
    if (!picture.hidden.has(Layer::Ui)) interface_->draw(scene.canvas);
    return {.screenshot = std::exchange(wants_screenshot_, false)};
}

void Shell::take_screenshot(const Picture& picture) {
    const Result<Path> file = unused_file(setting_.folder, "screenshot", ".png");
    const Result<> written = file.and_then([&](const Path& to) { return write_png(to, picture); });
    tell(written ? "Screenshot saved as " + file->string() : written.error().message);
}

void show(const Look& look, const Stance& stance, const FrameInfo& info, Scene& scene) {
    const Camera& camera = scene.camera;
    const bool overhead = camera.projection == Projection::Overhead;
    if (stance.shadow_m > 0 && (overhead || !info.casts_shadows))
        scene.blobs.push_back({stance.place, glm::vec2(stance.shadow_m), stance.shadow_m});
    if (overhead) {
        const auto quarter = std::lround((stance.yaw_deg - camera.yaw_deg) / 90) & 3;
        scene.cards.push_back({look.cards[quarter], stance.place, stance.scale, stance.tint});
        return;
    }
    const auto distance_m = static_cast<float>(glm::distance(stance.place, camera.position));
    const bool detailed = pixels_per_metre(camera, info.scene_height, distance_m) >=
                          (info.detailed ? detailed_pixels_per_m : close_up_pixels_per_m);
    scene.props.push_back({detailed ? look.detailed : look.simple, stance.place, stance.yaw_deg,
                           stance.scale, stance.tint});
}

}  // namespace fh::starter
