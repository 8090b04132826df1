#include "tests/flock/flock_view.hpp"

#include <csignal>
#include <thread>

#include "engine/core/phases.hpp"
#include "engine/loop/live.hpp"
#include "engine/render/shader_pass.hpp"
#include "engine/render/shaders.hpp"

namespace fh::test {
namespace {

using namespace std::chrono_literals;

Phase shearing{"shearing"};

class FlockView final : public Subject {
public:
    FlockView(FlockGame<> game, Fault fault, const cli::ShowOptions& options)
        : game_(std::move(game)),
          planted_(fault),
          meddles_(options.picture.view == 1),
          live_({.receive = [this](int growth) { receive(growth); },
                 .tick = [this] { game_.step(); },
                 .describe = [this](Pasture& seen, Speed, bool) { describe(seen); }},
                options.pacing) {}

    void handle(const InputEvent& event) override {
        if (const auto* text = std::get_if<TextEvent>(&event)) typed_ += text->text();
        const auto* key = std::get_if<KeyEvent>(&event);
        if (!key || !key->down) return;
        if (key->key == Key::F) fault_ = planted_;
        if (key->key == Key::G) live_.post(key->shift ? 9 : 5);
    }

    Requests frame(const FrameInfo& info, Scene& scene) override {
        make_by_fault(*passes_);
        if (fault_ == Fault::Killed) std::raise(SIGKILL);
        if (fault_ == Fault::Slow) std::this_thread::sleep_for(30ms);
        if (fault_ == Fault::Allocation) litter_.push_back(std::make_unique<int>());
        if (fault_ != Fault::Frozen) shown_ = &live_.latest();
        if (fault_ == Fault::Frozen) live_.set_speed(Speed::Paused);
        if (fault_ != Fault::Blank)
            draw(glm::vec2(info.size.width, info.size.height), scene.canvas);
        return {.quit = fault_ == Fault::Quit, .screenshot = fault_ == Fault::Readback};
    }

    void add_passes(ScenePasses& passes) override { passes_ = &passes; }
    void take_screenshot(const Picture& /*picture*/) override {}
    Result<> shut_down() override { return {}; }
    void set_camera(const ExactCamera& /*camera*/) override {}
    Playthrough* playthrough() override { return &game_; }
    void advance(float seconds) override { live_.advance(seconds); }
    void skip(Tick ticks) override { live_.step(ticks); }
    bool is_ready() override { return fault_ != Fault::NeverReady; }
    std::vector<GameEvent> take_events() override { return std::exchange(events_, {}); }

    std::optional<Reading> value(std::string_view name) override {
        if (name == "typed") return typed_;
        return static_cast<double>(game_.sim().state.growth);
    }

private:
    void make_by_fault(ScenePasses& passes) {
        if (fault_ == Fault::None || std::exchange(has_made_, true)) return;
        gpu::Device& device = passes.device();
        if (fault_ == Fault::Pipeline)
            std::ignore =
                passes.pipeline({.name = "late", .fragment_shader = render::shader("copy.frag")});
        if (fault_ == Fault::Buffer) std::ignore = device.make_buffer(bytes_of_one(fault_));
        if (fault_ == Fault::Image) std::ignore = device.make_image({.size = {4, 4}});
        // So small an image has only three.
        if (fault_ == Fault::Invalid) std::ignore = device.make_image({.size = {4, 4}, .mips = 4});
    }

    void receive(int growth) {
        const Phase::Timed timed(shearing);
        if (fault_ == Fault::SlowPhase) std::this_thread::sleep_for(30ms);
        game_.submit(growth);
        events_.push_back({"fed", typed_});
    }

    void describe(Pasture& seen) {
        seen = game_.sim().state;
        if (meddles_ && seen.tick >= 30) game_.sim().walks_backwards = true;
    }

    void draw(glm::vec2 size, Canvas& canvas) const {
        canvas.atlas = &atlas_;
        const glm::vec2 white(atlas_.white().x + 2, atlas_.white().y + 2);
        const auto fill = [&](glm::vec2 from, glm::vec2 shares, Colour colour) {
            canvas.quads.push_back({from * size, (from + shares) * size, white, white, colour});
        };
        fill({0, 0}, {1, 1}, rgb(0x62a940));
        fill({0, 0.75F}, {1, 0.25F}, fault_ == Fault::Tinted ? rgb(0xb4523a) : rgb(0x9a7048));
        for (const auto [id, sheep] : shown_->sheep)
            fill({(sheep.x & 511) / 600.0F, id.slot * 0.15F}, {0.1F, 0.1F}, no_tint);
    }

    FlockGame<> game_;
    Fault planted_;
    Fault fault_ = Fault::None;
    bool has_made_ = false;
    bool meddles_;
    Atlas atlas_{canvas_atlas_size, 1};
    ScenePasses* passes_ = nullptr;
    const Pasture* shown_ = nullptr;
    std::string typed_;
    std::vector<GameEvent> events_;
    std::vector<std::unique_ptr<int>> litter_;
    Live<int, Pasture> live_;
};

}  // namespace

std::unique_ptr<Subject> show_flock(FlockGame<> game, Fault fault,
                                    const cli::ShowOptions& options) {
    return std::make_unique<FlockView>(std::move(game), fault, options);
}

}  // namespace fh::test
