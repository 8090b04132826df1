#include "screen.hpp"

#include "engine/render/shader_pass.hpp"
#include "flock.hpp"
#include "tableau.hpp"
#include "weather.frag.hpp"

namespace tiny {
namespace {

// The day wears on until the flock is home.
constexpr float morning_hour = 9;
constexpr float night_hour = 22;
constexpr float ticks_per_hour = 15 * ticks_per_second;

Opening opening_on(const Fold& fold) {
    return {.focus = (fold.middle + Tile{1, 16}).centre(),
            .yaw_deg = -12,
            .pitch_deg = -10,
            .distance_m = 32};
}

}  // namespace

Result<std::unique_ptr<Subject>> PastureScreen::open(starter::Play<Pasture>& play,
                                                     starter::Setting setting) {
    FH_LET(art, Art::make(setting.options.packs));
    FH_TRY(check_covers(*art.artwork, play.sim().land.rules()));
    return std::make_unique<PastureScreen>(play, std::move(setting), std::move(art));
}

PastureScreen::PastureScreen(starter::Play<Pasture>& play, starter::Setting setting, Art art)
    : Screen(play, std::move(setting), art.artwork, opening_on(play.sim().state.fold)),
      art_(std::move(art)),
      hud_(*widgets(), art_, [this](Command command) { order(command); }),
      home_told_(latest().state.sheep_home()) {}

void PastureScreen::react(const InputEvent& event) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key && key->down && key->key == Key::B) order(Bark{});

    const auto* click = std::get_if<ButtonEvent>(&event);
    if (!click || !click->down || click->button != Button::Left) return;
    const std::optional<glm::dvec3> ground = viewport().surface_under(click->position);
    if (ground && latest().state.fold.range().contains(tile_at(*ground))) {
        order(SendDog{{to_fixed(ground->x), to_fixed(ground->z)}});
    } else {
        tell("That is too far from the flock.");
    }
}

void PastureScreen::draw(const Snapshot& snapshot, float blend, const FrameInfo& info,
                         Scene& scene) {
    const State& state = snapshot.state;
    scene.hour =
        std::min(morning_hour + state.round_ticks(snapshot.tick) / ticks_per_hour, night_hour);
    Tableau tableau(art_, info, scene, snapshot.tick, blend);
    if (!scene.hidden.has(Layer::Buildings)) tableau.show_fold(state.fold);
    if (!scene.hidden.has(Layer::People)) tableau.show_animals(state);
    hud_.update(state, snapshot.tick);

    const float spread =
        state.barked ? std::min((snapshot.tick - *state.barked + blend) / bark_ticks, 1.0F) : 1;
    weather_ = {{tableau.place_of(state.dog) - scene.camera.position, spread * bark_reach / metre},
                1 - spread};
}

void PastureScreen::add_passes(ScenePasses& passes) {
    passes.add({.name = "weather",
                .fragment_shader = shaders::weather_frag,
                .blend = gpu::Blend::Over,
                .values = bytes_of_one(weather_)});
}

Vocabulary PastureScreen::vocabulary() {
    return {.values = {"day", "sheep", "home"},
            .events = {"home"},
            .places = {"gate", "behind_a_stray"}};
}

std::optional<Reading> PastureScreen::value(std::string_view name) {
    const State& state = latest().state;
    if (name == "day") return static_cast<double>(state.round);
    if (name == "sheep") return static_cast<double>(state.sheep.size());
    if (name == "home") return static_cast<double>(state.sheep_home());
    return {};
}

std::optional<glm::dvec3> PastureScreen::place(std::string_view name) {
    const Snapshot& snapshot = latest();
    const std::optional<Point> point = name == "gate"
                                           ? snapshot.state.fold.doorstep()
                                           : behind_a_stray(snapshot.state, snapshot.tick);
    if (!point) return {};
    return glm::dvec3(to_metres(point->x), 0, to_metres(point->z));
}

std::vector<GameEvent> PastureScreen::take_events() {
    const int home = latest().state.sheep_home();
    if (home <= std::exchange(home_told_, home)) return {};
    return {{"home", std::to_string(home)}};
}

}  // namespace tiny
