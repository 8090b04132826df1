#pragma once

#include <optional>

#include "engine/app/application.hpp"
#include "engine/render/renderer.hpp"

namespace fh {

class Window;
namespace debug {
class Panel;
}

struct DisplayOptions {
    Size size{1280, 720};
    const char* title = nullptr;  ///< Opens a window. Without it, frames stay offscreen.
    bool vsync = true;
    bool takes_input = true;  ///< If not, the window can only be closed.
    bool require_hardware = false;
    bool validate = false;

    std::optional<Quality> quality;  ///< Chosen by the device if absent.
    std::optional<float> scale;      ///< These replace the quality's own.
    std::optional<float> pixel_error;
    std::optional<DebugView> debug_view;
    LayerSet hidden;  ///< What only these layers draw with is not warmed until they are shown.
};

struct ShownFrame {
    bool drawn = false;  ///< Not while the window is minimised, or just as it changes size.
    bool quit = false;   ///< The window was closed, or the application is done.
    bool unhurried = false;
};

/// Where an Application is seen: a window or an offscreen picture, with its device and renderer.
class Display {
public:
    /// Warms the pipelines, which a software device may still be doing on return.
    [[nodiscard]] static Result<std::unique_ptr<Display>> open(const DisplayOptions& options);
    ~Display();

    /// The one way in for input, whether it comes from the window or from a scenario. The debug
    /// panel has the first claim on it.
    void deliver(Application& application, const InputEvent& event);
    /// One frame: passes on the window's input, has the application describe the frame, draws it
    /// and acts on the application's requests. It does not wait for the device.
    [[nodiscard]] Result<ShownFrame> show(Application& application, float elapsed_s,
                                          DrawOptions options = {});
    /// A settled frame in which no time passes.
    [[nodiscard]] Result<Picture> photograph(Application& application);

    /// The last frame again, with nothing of the interface.
    [[nodiscard]] Result<Picture> photograph_world();

    [[nodiscard]] gpu::Device& device() { return *device_; }
    [[nodiscard]] const Renderer& renderer() const { return *renderer_; }
    [[nodiscard]] Quality quality() const { return quality_; }
    [[nodiscard]] Size size() const { return size_; }
    /// A window may have been given another.
    [[nodiscard]] Size asked_size() const { return asked_size_; }
    /// As the application last described it.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const debug::Panel& debug_panel() const { return *panel_; }
    /// nullptr offscreen.
    [[nodiscard]] const Window* window() const { return window_.get(); }

private:
    Display();
    void show_cursor(const Cursor* cursor);

    std::unique_ptr<Window> window_;
    std::unique_ptr<gpu::Device> device_;
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<debug::Panel> panel_;
    Quality quality_ = Quality::Low;
    bool rich_ = false;
    bool takes_input_ = true;
    Size asked_size_;
    Size size_;
    Scene scene_;
    const Cursor* cursor_ = nullptr;
    std::uint64_t application_serial_ = 0;
};

}  // namespace fh
