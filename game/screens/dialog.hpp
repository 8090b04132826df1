#pragma once

#include "engine/core/jobs.hpp"
#include "engine/ui/button.hpp"
#include "engine/ui/interface.hpp"
#include "engine/ui/pictures.hpp"

namespace fh::game {

using Action = std::function<void()>;

/// A framed card to lay widgets in.
ui::Panel& add_card(ui::Panel& parent, ui::Slot place);
/// A heading with a rule beneath it.
ui::Label& add_heading(ui::Panel& parent, std::string_view words);

/// The cross at the end of a card's top row.
void add_close_button(ui::Panel& row, ui::Slot place, Action close);

/// A card that takes over the window while it is open. Those made later lie on top.
class Dialog {
public:
    struct Options {
        std::string name;
        std::string_view title;
        float width = 420;
        bool veiled = true;
    };

    Dialog(ui::Panel& layer, const Options& options);
    Dialog(const Dialog&) = delete;

    /// `on_back` is called if the player backs out, by Esc or by back().
    void open(Action on_back = {});
    void close() { modal_.visible = false; }
    void back();
    [[nodiscard]] bool is_open() const { return modal_.visible; }

    /// Along the foot of the card. A lacquered one has the focus when the dialog opens.
    ui::PushButton& add_button(std::string name, std::string_view caption, Action action,
                               ui::Finish finish = ui::Finish::Wood);
    void add_back_button(std::string_view caption, ui::Finish finish = ui::Finish::Wood);

    [[nodiscard]] ui::Label& title() const { return title_; }
    [[nodiscard]] ui::Panel& body() const { return body_; }
    void focus_first(ui::Widget& widget) { first_focus_ = &widget; }

private:
    ui::Modal& modal_;
    ui::Panel& card_;
    ui::Label& title_;
    ui::Panel& body_;
    ui::Panel& buttons_;
    ui::Widget* first_focus_ = nullptr;
    int button_count_ = 0;
    Action on_back_;
};

/// Says what went wrong.
class MessageDialog : public Dialog {
public:
    explicit MessageDialog(ui::Panel& layer);

    void show(std::string_view heading, const Error& error, Action on_back = {});

private:
    ui::Label& message_;
};

/// A progress bar; backing out cancels.
class WaitDialog : public Dialog {
public:
    WaitDialog(ui::Panel& layer, std::string_view heading);

    /// Call each frame. Work that reports no progress gets a bar that sweeps.
    void follow(const Progress& progress);

private:
    ui::Label& stage_;
    ui::ProgressBar& bar_;
};

}  // namespace fh::game
