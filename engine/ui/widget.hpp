#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/core/function_ref.hpp"
#include "engine/platform/input.hpp"
#include "engine/ui/painter.hpp"

namespace fh::ui {

class Interface;

/// `Usual` fills the parent, except that a row centres its children from top to bottom.
enum class Align : std::uint8_t { Usual, Start, Centre, End, Fill };

/// What a widget is called, and how it sits in its parent.
struct Slot {
    std::string name;
    float width = 0;  ///< 0 takes what the contents need.
    float height = 0;
    float grow = 0;  ///< Its share of the room left over, or lacking, along a row or column.
    Align x = Align::Usual;
    Align y = Align::Usual;
    glm::vec2 offset{};
    /// Shown beside a resting pointer. A first line of its own becomes the heading.
    std::string tip;
};

/// A node of the retained tree. It owns its children, and is laid out afresh each frame. A
/// widget's callback may hide it but must not remove it.
class Widget {
public:
    explicit Widget(Interface& interface) : interface_(interface) {}
    Widget(const Widget&) = delete;
    virtual ~Widget();

    template <class Child>
    Child& add(const typename Child::Options& options, Slot place = {}) {
        auto child = std::make_unique<Child>(interface_, options);
        Child& added = *child;
        adopt(std::move(child), std::move(place));
        return added;
    }
    void remove(const Widget& child);
    void clear() { children_.clear(); }

    /// Visits itself and whatever is visible within it, in the order they are drawn.
    void for_each_visible(FunctionRef<void(Widget&)> visit);
    /// The topmost widget under the point that stops the pointer or has a tip.
    [[nodiscard]] Widget* widget_at(glm::vec2 point);

    [[nodiscard]] Interface& interface() const { return interface_; }
    [[nodiscard]] Widget* parent() const { return parent_; }
    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] bool is_shown() const;
    [[nodiscard]] bool is_enabled() const;
    [[nodiscard]] bool is_within(const Widget& ancestor) const;

    /// Layout is two passes: each widget says what it wants of the width on offer, and is then
    /// given its area.
    glm::vec2 measure(float width_on_offer);
    [[nodiscard]] glm::vec2 wanted() const { return wanted_; }
    void arrange(Rect area);
    virtual void draw(Painter& painter) { draw_children(painter); }

    [[nodiscard]] virtual bool stops_pointer() const { return false; }
    [[nodiscard]] virtual bool takes_focus() const { return false; }
    [[nodiscard]] virtual bool is_modal() const { return false; }
    /// Points are in units. Those that return a bool say whether they used the event; if not, it
    /// goes on to the parent.
    virtual void press(glm::vec2 /*point*/) {}
    virtual void drag(glm::vec2 /*point*/) {}
    virtual void click() {}
    virtual bool scroll(float /*notches*/) { return false; }
    virtual bool key(const KeyEvent& /*event*/) { return false; }
    virtual bool type(std::string_view /*letters*/) { return false; }
    /// Asked of each ancestor of a widget that the keyboard has just reached.
    virtual void reveal(Rect /*part*/) {}

    Slot slot;
    bool visible = true;
    bool enabled = true;

protected:
    [[nodiscard]] virtual glm::vec2 measure_contents(float width_on_offer) = 0;
    virtual void arrange_contents() {}
    void draw_children(Painter& painter);

    Interface& interface_;
    std::vector<std::unique_ptr<Widget>> children_;

private:
    void adopt(std::unique_ptr<Widget> child, Slot place);

    Widget* parent_ = nullptr;
    glm::vec2 wanted_{};
    Rect area_;
};

}  // namespace fh::ui
