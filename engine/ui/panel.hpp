#pragma once

#include <functional>

#include "engine/ui/widget.hpp"

namespace fh::ui {

/// `Layers` lays each child over the last, placed by its own alignment.
enum class Flow : std::uint8_t { Column, Row, Layers };

/// Lays out its children, on a skin if it has one. Without a skin the pointer passes through.
class Panel : public Widget {
public:
    struct Options {
        Flow flow = Flow::Column;
        const Skin* skin = nullptr;
        glm::vec2 padding{};
        float gap = 0;
    };

    Panel(Interface& interface, const Options& options) : Widget(interface), options_(options) {}

    Panel& add_row(float gap, Slot place = {});
    Panel& add_column(float gap, Slot place = {});
    /// Takes up the room that is left over.
    void add_spacer() { add_row(0, {.grow = 1}); }

    void draw(Painter& painter) override;
    [[nodiscard]] bool stops_pointer() const override { return options_.skin != nullptr; }

    /// A widget within it that paints all of its own area, so the skin is not drawn there.
    const Widget* inlay = nullptr;

protected:
    [[nodiscard]] glm::vec2 measure_contents(float width_on_offer) override;
    void arrange_contents() override { arrange_within(area().inset(options_.padding)); }
    void arrange_within(Rect inner);

    Options options_;
    glm::vec2 contents_{};

private:
    float total_grow_ = 0;
};

/// Layers that keep the pointer and the keyboard from everything beneath. Up and Down move the
/// focus within it.
class Modal : public Panel {
public:
    struct Options {
        Colour veil{};
        std::function<void()> on_escape;
    };

    Modal(Interface& interface, const Options& options)
        : Panel(interface, {.flow = Flow::Layers}), modal_(options) {}

    void draw(Painter& painter) override;
    [[nodiscard]] bool stops_pointer() const override { return true; }
    [[nodiscard]] bool is_modal() const override { return true; }
    bool key(const KeyEvent& event) override;

private:
    Options modal_;
};

/// A column in a well, moved by the wheel, its thumb or the focus. Give it a height.
class ScrollList : public Panel {
public:
    struct Options {
        float gap = 3;
    };

    ScrollList(Interface& interface, const Options& options);

    void draw(Painter& painter) override;
    void press(glm::vec2 point) override;
    void drag(glm::vec2 point) override;
    bool scroll(float notches) override;
    void reveal(Rect part) override;
    void scroll_to_top() { scrolled_ = 0; }

protected:
    [[nodiscard]] glm::vec2 measure_contents(float width_on_offer) override;
    void arrange_contents() override;

private:
    [[nodiscard]] Rect window() const { return area().inset(options_.padding); }
    [[nodiscard]] float hidden_height() const;

    float scrolled_ = 0;
    bool holds_thumb_ = false;
};

}  // namespace fh::ui
