#pragma once

#include <map>

#include "engine/ui/label.hpp"
#include "engine/ui/panel.hpp"

namespace fh::ui {

class Tooltip;

/// The root of a tree of widgets: it owns their pictures and fonts, hands them input, and draws
/// them. A frame allocates nothing unless widgets are added.
class Interface {
public:
    /// Whatever the window, at least this many units are there to lay out in.
    static constexpr glm::vec2 least_size{960, 540};

    /// Fails if the font is not installed.
    [[nodiscard]] static Result<std::unique_ptr<Interface>> make();
    explicit Interface(std::vector<Font> fonts);
    Interface(const Interface&) = delete;
    ~Interface();

    /// Layers that cover the window.
    [[nodiscard]] Panel& root() { return *root_; }
    /// The topmost visible widget of this name, or nullptr.
    [[nodiscard]] Widget* find(std::string_view name);

    /// Says whether the event was the interface's, and so is not for the world beneath. Movement
    /// and the release of a key never are.
    bool handle(const InputEvent& event);
    /// Call before each frame's widgets are brought up to date.
    void begin_frame(Size window, float elapsed_s);
    /// Lays out the tree and adds it to the canvas.
    void draw(Canvas& canvas);

    /// The image of this name, which lasts as long as the interface and is empty until painted.
    [[nodiscard]] const Image& image(std::string_view name);
    const Image& paint_image(std::string_view name, const Picture& picture);
    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] Text make_text(const TextStyle& style);

    /// Pixels to a unit.
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] glm::vec2 size() const { return size_; }
    [[nodiscard]] glm::vec2 pointer() const { return pointer_pixel_ / scale_; }
    [[nodiscard]] double seconds() const { return seconds_; }

    [[nodiscard]] const Widget* hovered() const { return hovered_; }
    [[nodiscard]] const Widget* pressed() const { return pressed_; }
    [[nodiscard]] const Widget* focused() const { return focused_; }
    /// A focused button wears its ring only once the keyboard has been used to move about.
    [[nodiscard]] bool shows_focus_on(const Widget& widget) const {
        return keyboard_leads_ && focused_ == &widget;
    }
    [[nodiscard]] Widget* top_modal();
    void focus(Widget* widget) { focused_ = widget; }
    void move_focus(bool forwards);
    /// Called by a widget as it is destroyed.
    void forget(const Widget& widget);

private:
    bool take(const KeyEvent& event);
    bool take(const TextEvent& event);
    bool take(const PointerEvent& event);
    bool take(const ButtonEvent& event);
    bool take(const WheelEvent& event);
    bool take(const FocusLostEvent& event);
    void point_at(glm::vec2 pixel);
    /// The focused widget if it can still be used, or else the top modal.
    [[nodiscard]] Widget* key_target();
    void lay_out(Widget& layer) const;
    void update_tooltip();

    Atlas atlas_;
    Theme theme_;
    std::vector<Font> fonts_;
    std::map<std::string, Image, std::less<>> images_;

    float scale_ = 1;
    glm::vec2 size_ = least_size;
    double seconds_ = 0;
    glm::vec2 pointer_pixel_{-1, -1};
    double hovered_since_s_ = 0;
    bool keyboard_leads_ = false;
    Widget* hovered_ = nullptr;
    Widget* pressed_ = nullptr;
    Widget* focused_ = nullptr;

    std::unique_ptr<Panel> root_;
    std::unique_ptr<Panel> above_root_;
    Tooltip* tooltip_ = nullptr;
};

}  // namespace fh::ui
