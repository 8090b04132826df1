#include "engine/platform/window.hpp"

#include <algorithm>
#include <optional>

#include <SDL.h>
#include <SDL_vulkan.h>

namespace fh {
namespace {

constexpr int usual_refresh_hz = 60;

/// On success the caller owes an SDL_QuitSubSystem(SDL_INIT_VIDEO).
Result<> start_video() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Left to choose, SDL settles for a driver that draws into nothing.
    if (SDL_getenv("DISPLAY") || SDL_getenv("WAYLAND_DISPLAY")) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0) return {};
    }
    return fail(ErrorCode::Device,
                "there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY "
                "leads to one");
}

std::optional<Button> button_of(int sdl_button) {
    if (sdl_button == SDL_BUTTON_LEFT) return Button::Left;
    if (sdl_button == SDL_BUTTON_MIDDLE) return Button::Middle;
    if (sdl_button == SDL_BUTTON_RIGHT) return Button::Right;
    return std::nullopt;
}

/// `density` is pixels per unit of the pointer's position.
std::optional<InputEvent> translate(const SDL_Event& event, float density) {
    const auto pixel = [density](int x, int y) { return glm::vec2(x, y) * density; };
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: {
            SDL_Scancode code = event.key.keysym.scancode;
            if (code == SDL_SCANCODE_KP_ENTER) code = SDL_SCANCODE_RETURN;
            if (code > SDL_SCANCODE_UP) return std::nullopt;
            return KeyEvent{.key = static_cast<Key>(code),
                            .down = event.type == SDL_KEYDOWN,
                            .repeat = event.key.repeat != 0,
                            .control = (event.key.keysym.mod & KMOD_CTRL) != 0,
                            .shift = (event.key.keysym.mod & KMOD_SHIFT) != 0};
        }
        case SDL_TEXTINPUT: {
            TextEvent typed;
            SDL_strlcpy(typed.letters.data(), event.text.text, typed.letters.size());
            return typed;
        }
        case SDL_MOUSEMOTION:
            return PointerEvent{pixel(event.motion.x, event.motion.y)};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: {
            const std::optional<Button> button = button_of(event.button.button);
            if (!button) return std::nullopt;
            return ButtonEvent{.button = *button,
                               .down = event.type == SDL_MOUSEBUTTONDOWN,
                               .position = pixel(event.button.x, event.button.y),
                               .shift = (SDL_GetModState() & KMOD_SHIFT) != 0};
        }
        case SDL_MOUSEWHEEL:
            return WheelEvent{event.wheel.preciseY, pixel(event.wheel.mouseX, event.wheel.mouseY)};
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) return FocusLostEvent{};
            return std::nullopt;
        default:
            return std::nullopt;
    }
}

}  // namespace

bool has_display() {
    if (!start_video()) return false;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return true;
}

Result<std::unique_ptr<Window>> Window::open(const char* title, Size size) {
    FH_TRY(start_video());
    SDL_Window* window = SDL_CreateWindow(
        title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window) return std::unique_ptr<Window>(new Window(window));

    auto error = fail(ErrorCode::Device,
                      "cannot open a window for Vulkan ({}); if no Vulkan driver is installed, "
                      "install mesa-vulkan-drivers, which also works with no GPU",
                      SDL_GetError());
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return error;
}

Window::~Window() {
    reset_cursor();
    SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Size Window::size() const {
    Size size;
    if ((SDL_GetWindowFlags(window_) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0)
        SDL_Vulkan_GetDrawableSize(window_, &size.width, &size.height);
    return size;
}

int Window::refresh_hz() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_hz;
}

bool Window::poll(FunctionRef<void(const InputEvent&)> handle) {
    int width = 0;
    int width_px = 0;
    SDL_GetWindowSize(window_, &width, nullptr);
    SDL_Vulkan_GetDrawableSize(window_, &width_px, nullptr);
    const float density = static_cast<float>(width_px) / std::max(width, 1);

    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (const std::optional<InputEvent> input = translate(event, density)) handle(*input);
    }
    return true;
}

void Window::set_cursor(const Picture& picture, int hot_x, int hot_y) {
    // SDL only reads these pixels.
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(
        const_cast<Colour*>(picture.pixels.data()), picture.width, picture.height,
        8 * sizeof(Colour), picture.width * sizeof(Colour), SDL_PIXELFORMAT_RGBA32);
    SDL_Cursor* cursor = SDL_CreateColorCursor(surface, hot_x, hot_y);
    SDL_FreeSurface(surface);
    SDL_SetCursor(cursor);
    SDL_FreeCursor(std::exchange(cursor_, cursor));
}

void Window::reset_cursor() {
    SDL_FreeCursor(std::exchange(cursor_, nullptr));
}

void Window::set_clipboard(const char* text) {
    SDL_SetClipboardText(text);
}

bool Window::shares_memory() const {
    // Elsewhere, SDL would draw the window's surface with OpenGL.
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return false;
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return SDL_GetWindowSurface(window_) != nullptr;
}

Result<> Window::show(const std::byte* pixels, Size size, int row_bytes) const {
    const SDL_Surface* surface = SDL_GetWindowSurface(window_);
    const bool shown =
        surface &&
        SDL_ConvertPixels(std::min(size.width, surface->w), std::min(size.height, surface->h),
                          SDL_PIXELFORMAT_XRGB8888, pixels, row_bytes, surface->format->format,
                          surface->pixels, surface->pitch) == 0 &&
        SDL_UpdateWindowSurface(window_) == 0;
    if (!shown) return fail(ErrorCode::Device, "cannot draw to the window: {}", SDL_GetError());
    return {};
}

std::vector<const char*> Window::vulkan_extensions() const {
    unsigned count = 0;
    SDL_Vulkan_GetInstanceExtensions(window_, &count, nullptr);
    std::vector<const char*> names(count);
    SDL_Vulkan_GetInstanceExtensions(window_, &count, names.data());
    return names;
}

Result<void*> Window::make_vulkan_surface(void* instance) const {
    VkSurfaceKHR surface = nullptr;
    if (!SDL_Vulkan_CreateSurface(window_, static_cast<VkInstance>(instance), &surface))
        return fail(ErrorCode::Device, "Vulkan cannot draw to the window: {}", SDL_GetError());
    return surface;
}

}  // namespace fh
