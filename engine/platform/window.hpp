#pragma once

#include <memory>
#include <vector>

#include "engine/core/function_ref.hpp"
#include "engine/core/result.hpp"
#include "engine/platform/input.hpp"
#include "engine/scene/picture.hpp"

struct SDL_Cursor;
struct SDL_Window;

namespace fh {

/// Whether a window could be shown to anyone.
[[nodiscard]] bool has_display();

/// A resizable window that Vulkan can draw to. Use it on the thread that opened it.
class Window {
public:
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const char* title, Size size);
    Window(const Window&) = delete;
    ~Window();

    /// In pixels; empty while minimised.
    [[nodiscard]] Size size() const;
    [[nodiscard]] int refresh_hz() const;

    /// Passes on the input that has arrived. False once the user has closed the window.
    [[nodiscard]] bool poll(FunctionRef<void(const InputEvent&)> handle);

    void set_cursor(const Picture& picture, int hot_x, int hot_y);
    void reset_cursor();
    void set_clipboard(const char* text);

    /// Whether show() can be used in place of a swapchain.
    [[nodiscard]] bool shares_memory() const;
    /// A pixel is four bytes: blue, green, red and one that is ignored.
    [[nodiscard]] Result<> show(const std::byte* pixels, Size size, int row_bytes) const;

    [[nodiscard]] std::vector<const char*> vulkan_extensions() const;
    /// Takes a VkInstance and gives a VkSurfaceKHR, which the caller destroys.
    [[nodiscard]] Result<void*> make_vulkan_surface(void* instance) const;

private:
    explicit Window(SDL_Window* window) : window_(window) {}

    SDL_Window* window_;
    SDL_Cursor* cursor_ = nullptr;
};

}  // namespace fh
