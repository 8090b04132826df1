#include "game/screens/gallery/gallery_screen.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "game/screens/desk.hpp"
#include "game/screens/gallery/callouts.hpp"
#include "game/screens/gallery/measuring.hpp"

namespace fh::game {
namespace {

constexpr float gallery_hour = 9.5F;
constexpr float close_pitch_deg = -23;
/// Of the room that there is, across what would hold the figure however it turned.
constexpr float close_fill = 0.86F;
constexpr float closest_m = 1.1F;
constexpr float narrowest_span_m = 4;

}  // namespace

GalleryScreen::GalleryScreen(Desk& desk, int list_columns)
    : Screen(desk),

      orbit_(desk.launch.view(), desk.launch.picture.fov_deg),
      callouts_(layer_.add<Callouts>({})),
      corner_(
          layer_.add_column(6, {.x = ui::Align::Start, .y = ui::Align::Start, .offset = {10, 10}})),
      buttons_(corner_.add<ui::Panel>({ui::Flow::Row, &desk.interface.theme().plank, {11, 6}, 6},
                                      {.x = ui::Align::Start})),
      inspector_(desk, layer_, list_columns),
      view_(orbit_.view()) {
    buttons_.add<ui::PushButton>({.icon = desk.icon("menu"),
                                  .icon_size = 19,
                                  .icon_tint = ui::colours::ink,
                                  .finish = ui::Finish::Token,
                                  .on_click = [this] { GalleryScreen::back(); }},
                                 {.name = "menu", .width = 34, .height = 34, .tip = "Main menu"});
    buttons_.add<ui::PushButton>(
        {.icon = desk.icon("zones"),
         .icon_size = 19,
         .icon_tint = ui::colours::ink,
         .finish = ui::Finish::Token,
         .on_click = [this] { go_home(); }},
        {.name = "reframe",
         .width = 34,
         .height = 34,
         .tip =
             "Frame it again (Home)\nDrag or Q and E to turn, and the wheel to zoom. Up and Down "
             "change the clip, and G shows every socket. F2 is the flat view, and F1 the land."});
}

void GalleryScreen::back() {
    desk_.next_screen = make_main_menu(desk_);
}

void GalleryScreen::handle(const InputEvent& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key && inspector_.is_shown() && inspector_.press(*key)) return;
    if (orbit_.handle(event)) return;
    if (std::holds_alternative<ButtonEvent>(event)) click();
    if (!key || !key->down || key->control) return;
    if (key->key == Key::Home) {
        go_home();
    } else if (key->key == Key::Escape && !key->repeat) {
        back();
    } else {
        press(*key);
    }
}

const Cursor* GalleryScreen::frame(const FrameInfo& info, Scene& scene) {
    const bool resized = info.size.width != size_.width || info.size.height != size_.height;
    size_ = info.size;
    if (resized && !orbit_.has_strayed()) go_home();
    if (std::exchange(view_, orbit_.view()) != orbit_.view()) orbit_.cut_to(home_shot());
    orbit_.advance(*lawn().land(), info.size, info.elapsed_s);
    scene.land = lawn().land();
    scene.camera = orbit_.camera();
    scene.fair_place = {lawn().at({}).x, lawn().at({}).z};
    desk_.light(gallery_hour, scene);
    callouts_.begin_frame(scene.camera, info.size);
    add_figures(info, scene);
    return nullptr;
}

std::optional<Reading> GalleryScreen::value(std::string_view name) {
    if (name == "view") return std::string(view_names[static_cast<int>(orbit_.view())]);
    if (name == "model.kind") return std::string(kind());
    if (!inspector_.is_shown()) return {};
    const Playback& playback = inspector_.playback();
    if (name == "model.clip") return playback.clip() ? playback.clip()->name : "";
    if (name == "model.frame") return playback.frame() + 1.0;
    if (name == "model.sockets") return static_cast<double>(inspector_.sockets_chosen());
    return {};
}

float GalleryScreen::narrowness(float aspect) const {
    const glm::vec2 window = desk_.interface.size();
    return std::max(aspect * window.y / window.x, 1.0F);
}

Orbit::Shot GalleryScreen::close_shot(const Figure& figure, const FigureModel& model,
                                      const Bounds& bounds) const {
    const glm::vec2 window = desk_.interface.size();
    const glm::vec2 taken =
        desk_.launch.picture.hidden.has(Layer::Ui) ? glm::vec2() : Inspector::room;
    const glm::vec2 room = (window - taken) / window.y;
    const glm::vec3 size = bounds.high - bounds.low;
    const float across_m = std::hypot(size.x, size.z);
    const float span_m =
        std::max(across_m / room.x, (size.y + 0.4F * across_m) / room.y) / close_fill;
    const glm::vec3 middle = (bounds.low + bounds.high) / 2.0F;
    const Camera overhead{.yaw_deg = lawn().yaw_deg(), .projection = Projection::Overhead};
    return {
        .target = place_on(figure, model, {}, middle),
        .distance_m = std::max(
            span_m / 2 / std::tan(glm::radians(orbit_.fov_deg() / 2)) + across_m / 3, closest_m),
        .yaw_deg = lawn().yaw_deg(),
        .pitch_deg = close_pitch_deg,
        .flat_target = place_on(figure, model, overhead, middle),
        .span_m = std::max(2 * span_m, narrowest_span_m),
        .off_centre = glm::vec2(-taken.x, taken.y / 2) / window.y / 2.0F};
}

void GalleryScreen::stand(const Figure& figure, const Bounds& bounds, const FrameInfo& info,
                          Scene& scene) {
    scene.figures.push_back(figure);
    if (info.casts_shadows) return;
    // From overhead, a card shows less of the ground than its figure covers.
    const float share = scene.camera.projection == Projection::Overhead ? 0.28F : 0.45F;
    const glm::vec3 half = (bounds.high - bounds.low) * share;
    const float across = std::abs(std::cos(glm::radians(figure.yaw_deg)));
    const float along = std::abs(std::sin(glm::radians(figure.yaw_deg)));
    scene.blobs.push_back(
        {figure.position,
         {std::hypot(half.x * across, half.z * along), std::hypot(half.x * along, half.z * across)},
         bounds.high.y});
}

}  // namespace fh::game
