#include "game/screens/game_application.hpp"

#include "engine/camera/orbit.hpp"
#include "engine/camera/viewport.hpp"
#include "game/art/game_art.hpp"
#include "game/screens/backdrop.hpp"
#include "game/screens/desk.hpp"
#include "game/screens/gallery/specimen.hpp"
#include "game/screens/screenshots.hpp"
#include "game/screens/witness.hpp"

namespace fh::game {

struct GameApplication::Parts {
    Parts(Launch launch, Content content, std::unique_ptr<ui::Interface> widgets)
        : interface(std::move(widgets)), desk(std::move(launch), std::move(content), *interface) {}

    void change_screen() {
        if (!desk.next_screen) return;
        screen = std::move(desk.next_screen);
        witness.emplace(*screen);
    }

    std::unique_ptr<ui::Interface> interface;
    Desk desk;
    Backdrop backdrop{desk};
    Screenshots screenshots{desk};
    std::unique_ptr<Screen> screen;
    std::optional<Witness> witness;
    double scene_seconds = 0;
    bool wants_screenshot = false;
};

Result<std::unique_ptr<GameApplication>> GameApplication::open(Launch launch) {
    Result<std::unique_ptr<ui::Interface>> interface;
    Result<Content> content;
    parallel_for(2, [&](int job) {
        if (job == 0) content = Content::load(launch.packs);
        if (job == 1) interface = ui::Interface::make();
    });
    FH_TRY(interface);
    FH_TRY(content);
    if (!launch.has_player) launch.run.autosave_s = 0;
    std::optional<Source> source = std::exchange(launch.source, std::nullopt);
    const std::shared_ptr<Specimen> specimen = std::move(launch.specimen);

    auto parts =
        std::make_unique<Parts>(std::move(launch), std::move(*content), std::move(*interface));
    Desk& desk = parts->desk;
    if (source) {
        FH_TRY(desk.can_show(*source));
        desk.next_screen = specimen ? make_model_screen(desk, *source, std::move(*specimen))
                                    : make_screen_for(desk, std::move(*source));
    } else {
        desk.next_screen = make_main_menu(desk);
    }
    parts->change_screen();
    if (const ModelChoices& choices = desk.launch.picture.model; !choices.empty()) {
        FH_TRY(parts->screen->pose(choices));
    }
    const std::optional<ExactCamera> camera = desk.launch.picture.camera;
    std::unique_ptr<GameApplication> application(new GameApplication(std::move(parts)));
    if (camera) application->set_camera(*camera);
    return application;
}

GameApplication::GameApplication(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
GameApplication::~GameApplication() = default;

void GameApplication::handle(const InputEvent& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    const bool pressed = key && key->down && !key->repeat && parts_->desk.launch.has_player;
    if (pressed && key->key == Key::F12) {
        parts_->wants_screenshot = true;
    } else if (pressed && key->key == Key::S && key->control) {
        parts_->screen->quick_save();
    } else if (parts_->desk.launch.picture.hidden.has(Layer::Ui) || !interface().handle(event)) {
        parts_->screen->handle(event);
    }
    parts_->change_screen();
}

Requests GameApplication::frame(const FrameInfo& info, Scene& scene) {
    Desk& desk = parts_->desk;
    interface().begin_frame(info.size, info.elapsed_s);
    // A paused world is still: its waves, its smoke and its clouds too.
    if (!game() || game()->speed() != Speed::Paused) parts_->scene_seconds += info.elapsed_s;

    const Cursor* cursor = nullptr;
    do {
        parts_->change_screen();
        scene.clear_lists();
        scene.land = nullptr;
        scene.artwork = desk.content.art->artwork;
        scene.seconds = parts_->scene_seconds;
        scene.hidden = desk.launch.picture.hidden;
        cursor = parts_->screen->frame(info, scene);
    } while (desk.next_screen);

    parts_->backdrop.frame(parts_->screen->scenery(), info, scene);
    parts_->screenshots.update();
    desk.toasts.update();
    if (!scene.hidden.has(Layer::Ui)) interface().draw(scene.canvas);
    return {.cursor = cursor ? cursor : desk.cursor("select"),
            .quit = desk.quitting,
            .screenshot = std::exchange(parts_->wants_screenshot, false),
            .unhurried = parts_->screen->scenery() == Scenery::Painted};
}

void GameApplication::take_screenshot(const Picture& picture) {
    parts_->screenshots.write(picture);
}

Result<> GameApplication::shut_down() {
    return parts_->screen->shut_down();
}

void GameApplication::set_camera(const ExactCamera& camera) {
    if (Viewport* viewport = parts_->screen->viewport()) viewport->rig().hold(camera);
    if (Orbit* orbit = parts_->screen->orbit()) orbit->hold(camera);
}

Playthrough* GameApplication::playthrough() {
    return game() ? &game()->game().playthrough() : nullptr;
}

void GameApplication::advance(float seconds) {
    if (game()) game()->advance(seconds);
    parts_->backdrop.advance(seconds);
}

void GameApplication::skip(Tick ticks) {
    if (game()) game()->step(ticks);
}

bool GameApplication::is_ready() {
    return !parts_->desk.errands.is_busy() && !parts_->screen->is_busy() &&
           !(game() && game()->is_saving());
}

std::optional<Reading> GameApplication::value(std::string_view name) {
    return parts_->witness->value(name);
}

std::optional<glm::dvec3> GameApplication::place(std::string_view name) {
    return parts_->witness->place(name);
}

std::vector<GameEvent> GameApplication::take_events() {
    return parts_->witness->take_events();
}

void GameApplication::set_view(View view) {
    if (Viewport* viewport = parts_->screen->viewport()) viewport->rig().set_view(view);
    if (Orbit* orbit = parts_->screen->orbit()) orbit->set_view(view);
}

RunningGame* GameApplication::game() {
    return parts_->screen->game();
}

ui::Interface& GameApplication::interface() {
    return *parts_->interface;
}

}  // namespace fh::game
