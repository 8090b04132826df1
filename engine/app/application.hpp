#pragma once

#include <atomic>

#include "engine/core/result.hpp"
#include "engine/platform/input.hpp"
#include "engine/scene/scene.hpp"

namespace fh {

class ScenePasses;

/// What a game knows of the frame that it is about to describe.
struct FrameInfo {
    Size size;                  ///< Of the whole picture, in pixels.
    int scene_height = 0;       ///< In pixels, of the world beneath the interface.
    float elapsed_s = 0;        ///< Since the last frame; 0 while a still picture settles.
    bool detailed = true;       ///< Whether the quality can afford detailed meshes.
    bool casts_shadows = true;  ///< If not, props want blobs beneath them.
};

struct Cursor {
    Picture picture;
    int hot_x = 0;
    int hot_y = 0;
};

/// What a game asks of the frame loop, which acts on it after each frame.
struct Requests {
    const Cursor* cursor = nullptr;  ///< Lives as long as the game. nullptr is the system's arrow.
    bool quit = false;
    bool screenshot = false;  ///< Answered by Application::take_screenshot().
    bool unhurried = false;   ///< Few frames will do, and other work wants the processor.
};

/// A game, as the frame loop sees it. The same one runs in a window or offscreen. All calls come
/// on the frame's thread, and in steady play none of them should allocate.
class Application {
public:
    virtual ~Application() = default;

    virtual void handle(const InputEvent& event) = 0;
    /// While it is, the key that opens the debug panel is a letter like any other.
    [[nodiscard]] virtual bool is_typing() { return false; }
    /// Moves on by one frame and describes it. `scene` arrives with empty lists.
    virtual Requests frame(const FrameInfo& info, Scene& scene) = 0;
    /// A game's own shader passes; see engine/render/shader_pass.hpp. Called before the first
    /// frame, and again whenever the picture changes size or debug view. It should add the same
    /// ones each time.
    virtual void add_passes(ScenePasses& /*passes*/) {}

    virtual void take_screenshot(const Picture& picture) = 0;
    /// The last call, also after a signal or a lost device: saves what must not be lost.
    [[nodiscard]] virtual Result<> shut_down() = 0;

private:
    friend class Display;

    /// Tells it from an earlier one that lay at the same address.
    static inline std::atomic<std::uint64_t> last_serial = 0;
    std::uint64_t serial_ = ++last_serial;
};

}  // namespace fh
