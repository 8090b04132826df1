#include "engine/app/display.hpp"

#include "engine/debug/panel.hpp"
#include "engine/platform/window.hpp"

namespace fh {
namespace {

/// Memory that is reserved but never touched costs nothing, and spares play its allocations.
void reserve_lists(Scene& scene) {
    constexpr std::size_t plenty = 1 << 14;
    scene.props.reserve(plenty);
    scene.cards.reserve(plenty);
    scene.figures.reserve(plenty);
    scene.blobs.reserve(plenty);
    scene.overlay.reserve(8 * plenty);
    scene.lights.reserve(plenty);
    scene.canvas.quads.reserve(plenty);
}

Quality quality_for(const gpu::DeviceInfo& device) {
    if (!device.hardware) return Quality::Low;
    return device.discrete ? Quality::High : Quality::Medium;
}

}  // namespace

Result<std::unique_ptr<Display>> Display::open(const DisplayOptions& options) {
    std::unique_ptr<Display> display(new Display);
    if (options.title) {
        FH_LET(window, Window::open(options.title, options.size));
        display->window_ = std::move(window);
    }
    FH_LET(device, gpu::Device::create({.window = display->window(),
                                        .vsync = options.vsync,
                                        .require_hardware = options.require_hardware,
                                        .validate = options.validate}));
    display->device_ = std::move(device);
    display->quality_ = options.quality.value_or(quality_for(display->device().info()));
    RenderSettings settings = RenderSettings::of(display->quality_);
    settings.scale = options.scale.value_or(settings.scale);
    if (options.pixel_error) {
        settings.pixel_error = *options.pixel_error;
        settings.terrain_triangles = std::numeric_limits<int>::max();
    }
    display->rich_ = settings.is_rich();
    display->takes_input_ = options.takes_input;
    display->size_ = display->asked_size_ = options.size;
    display->renderer_ = std::make_unique<Renderer>(display->device(), settings);
    display->panel_ =
        std::make_unique<debug::Panel>(display->renderer(), display->device(), options.debug_view);
    reserve_lists(display->scene_);

    if (display->renderer_->fit(options.size) == Size{}) {
        FH_TRY(display->device().wait());
    } else {
        display->scene_.hidden = options.hidden;
        FH_TRY(display->renderer_->draw(display->scene_));
        display->scene_.hidden = {};
    }
    return display;
}

Display::Display() = default;
Display::~Display() = default;

void Display::show_cursor(const Cursor* cursor) {
    if (!window_ || std::exchange(cursor_, cursor) == cursor) return;
    if (cursor) {
        window_->set_cursor(cursor->picture, cursor->hot_x, cursor->hot_y);
    } else {
        window_->reset_cursor();
    }
}

void Display::deliver(Application& application, const InputEvent& event) {
    if (!panel_->take(event, application.is_typing())) application.handle(event);
}

Result<ShownFrame> Display::show(Application& application, float elapsed_s, DrawOptions options) {
    const bool closed = window_ && !window_->poll([&](const InputEvent& event) {
        if (takes_input_) deliver(application, event);
    });
    if (std::exchange(application_serial_, application.serial_) != application.serial_)
        renderer_->extend([&application](ScenePasses& passes) { application.add_passes(passes); });
    const Size size = renderer_->fit(window_ ? window_->size() : size_);
    if (size == Size{}) {
        FH_TRY(device_->wait());
        return ShownFrame{.quit = closed};
    }
    size_ = size;

    scene_.clear_lists();
    const Requests requests = application.frame({.size = size,
                                                 .scene_height = renderer_->scene_size().height,
                                                 .elapsed_s = elapsed_s,
                                                 .detailed = rich_,
                                                 .casts_shadows = rich_},
                                                scene_);
    const LayerSet hidden_by_game = scene_.hidden;
    FH_LET(debug, panel_->frame(scene_, size, elapsed_s));
    options.debug = debug;
    if (const auto copied = panel_->take_copied(); copied && window_)
        window_->set_clipboard(std::string(*copied).c_str());
    show_cursor(panel_->has_pointer() ? nullptr : requests.cursor);
    Picture screenshot;
    if (requests.screenshot && !options.capture) options.capture = &screenshot;
    FH_LET(drawn, renderer_->draw(scene_, options));
    scene_.hidden = hidden_by_game;
    if (requests.screenshot && drawn) application.take_screenshot(*options.capture);
    return ShownFrame{drawn, closed || requests.quit, requests.unhurried};
}

Result<Picture> Display::photograph_world() {
    Picture picture;
    scene_.canvas.quads.clear();
    FH_TRY(renderer_->draw(scene_, {.capture = &picture}));
    return picture;
}

Result<Picture> Display::photograph(Application& application) {
    Picture picture;
    FH_TRY(show(application, 0, {.settle = true, .capture = &picture}));
    return picture;
}

}  // namespace fh
