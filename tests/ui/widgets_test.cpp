#include <set>

#include <gmock/gmock.h>

#include "engine/ui/button.hpp"
#include "engine/ui/pictures.hpp"
#include "engine/ui/text_field.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/hands.hpp"

namespace fh::ui {
namespace {

class Widgets : public testing::Test, public test::Hands {
protected:
    void send(const InputEvent& event) override { used = widgets->handle(event); }
    Interface& interface() override { return *widgets; }
    void frame() override {
        canvas.quads.clear();
        widgets->begin_frame(window, 0.1F);
        widgets->draw(canvas);
    }

    PushButton& add_button(Panel& parent, const std::string& name) {
        return parent.add<PushButton>(
            {.caption = name, .on_click = [this, name] { clicks += name; }}, {.name = name});
    }

    std::unique_ptr<Interface> widgets = Interface::make().value();
    Panel& card =
        widgets->root().add<Panel>({.skin = &widgets->theme().card, .padding = {20, 20}, .gap = 10},
                                   {.width = 300, .x = Align::Centre, .y = Align::Centre});
    Size window{1280, 720};
    Canvas canvas;
    std::string clicks;
    bool used = false;
};

TEST(Fonts, a_missing_family_names_its_package) {
    const auto font = Font::open({.family = "No Such Face", .package = "fonts-no-such"});
    ASSERT_FALSE(font);
    EXPECT_EQ(font.error().code, ErrorCode::Missing);
    EXPECT_THAT(font.error().message, testing::HasSubstr("fonts-no-such"));
}

TEST(Fonts, shaping_kerns_and_keeps_figures_one_width) {
    Font font = Font::open({.family = "Vollkorn"}).value();
    const auto width = [&](std::string_view text) {
        std::vector<ShapedGlyph> glyphs;
        font.shape(text, glyphs);
        float sum = 0;
        for (const ShapedGlyph& glyph : glyphs) sum += glyph.advance;
        return sum;
    };
    EXPECT_LT(width("AV"), width("A") + width("V"));
    EXPECT_FLOAT_EQ(width("11"), width("80"));
}

TEST(Fonts, a_glyph_is_painted_once_as_a_field_that_crosses_a_half) {
    Font font = Font::open({.family = "Vollkorn", .weight = 800}).value();
    Atlas atlas({256, 256}, 1);
    std::vector<ShapedGlyph> glyphs;
    font.shape("Ж", glyphs);
    ASSERT_EQ(glyphs.size(), 1U);
    EXPECT_NE(glyphs[0].id, 0);

    const PixelRect region = font.picture_of(glyphs[0], atlas).region;
    EXPECT_LT(atlas.picture().at(region.x, region.y).a, 40);
    EXPECT_GT(atlas.picture().at(region.x + region.width / 2, region.y + region.height / 2).a, 150);
    const std::uint64_t revision = atlas.revision();
    EXPECT_EQ(font.picture_of(glyphs[0], atlas).region, region);
    EXPECT_EQ(atlas.revision(), revision);
}

TEST_F(Widgets, a_row_gives_what_is_left_to_those_that_grow) {
    Panel& row = card.add_row(10);
    const Widget& fixed = row.add_row(0, {.width = 60, .height = 10});
    const Widget& one = row.add_row(0, {.height = 30, .grow = 1});
    const Widget& two = row.add_row(0, {.grow = 2});
    frame();
    EXPECT_EQ(card.area().centre(), glm::vec2(640, 360));
    EXPECT_EQ(fixed.area().from, card.area().from + glm::vec2(20, 30));
    EXPECT_FLOAT_EQ(one.area().size().x, 60);
    EXPECT_FLOAT_EQ(two.area().size().x, 120);
}

TEST_F(Widgets, a_label_wraps_and_then_ends_with_an_ellipsis) {
    const std::string words = "Eight people and a cart arrive on a wide and wild continent at dawn";
    const auto& single = card.add<Label>({.text = words});
    const auto& wrapped = card.add<Label>({.text = words, .lines = 5});
    const auto& unbroken = card.add<Label>({.text = std::string(40, 'W'), .lines = 5});
    frame();
    EXPECT_TRUE(single.is_cut());
    EXPECT_FALSE(wrapped.is_cut());
    EXPECT_FALSE(unbroken.is_cut());
    EXPECT_GE(wrapped.wanted().y, 2 * single.wanted().y);
    for (const CanvasQuad& quad : canvas.quads) {
        if (quad.sharpness == 0) continue;
        EXPECT_LT(quad.to.x, card.area().to.x - 17);
    }
}

TEST_F(Widgets, a_click_needs_both_press_and_release_on_an_enabled_button) {
    add_button(card, "a");
    add_button(card, "b").enabled = false;
    frame();
    drag(middle_of("a"), {5, 5});
    drag({5, 5}, middle_of("a"));
    click("b");
    EXPECT_EQ(clicks, "");
    click("a");
    EXPECT_EQ(clicks, "a");
}

TEST_F(Widgets, each_state_of_a_button_has_its_own_picture) {
    PushButton& button = add_button(widgets->root(), "a");
    card.visible = false;
    std::set<std::pair<float, float>> pictures;
    const auto note = [&] {
        frame();
        pictures.emplace(canvas.quads[0].texel_from.x, canvas.quads[0].texel_from.y);
    };
    note();
    point_at(middle_of("a"));
    note();
    send(ButtonEvent{Button::Left, true, middle_of("a")});
    note();
    button.enabled = false;
    note();
    EXPECT_EQ(pictures.size(), 4U);
}

TEST_F(Widgets, only_what_is_drawn_keeps_the_pointer_from_the_world) {
    frame();
    send(ButtonEvent{Button::Left, true, {640, 360}});
    EXPECT_TRUE(used);
    send(ButtonEvent{Button::Left, false, {640, 360}});
    send(ButtonEvent{Button::Left, true, {5, 5}});
    EXPECT_FALSE(used);
    send(ButtonEvent{Button::Left, false, {640, 360}});
    EXPECT_FALSE(used) << "a drag that began in the world must end there";
}

TEST_F(Widgets, a_modal_keeps_the_pointer_and_the_focus_to_itself) {
    add_button(card, "under");
    auto& modal = widgets->root().add<Modal>({.on_escape = [&] { clicks += "escape"; }});
    Panel& column = modal.add_column(0, {.x = Align::Start, .y = Align::Start});
    add_button(column, "a");
    add_button(column, "b").enabled = false;
    add_button(column, "c");
    frame();
    click("under");
    for (const Key key :
         {Key::Tab, Key::Enter, Key::Down, Key::Enter, Key::Tab, Key::Enter, Key::Escape})
        press(key);
    EXPECT_EQ(clicks, "acaescape");
}

TEST_F(Widgets, a_toggle_group_has_one_choice) {
    int told = -1;
    auto& group = card.add<ToggleGroup>({.on_choose = [&](int choice) { told = choice; }});
    const PushButton& first = group.add_choice({.caption = "a"}, {.name = "a"});
    const PushButton& second = group.add_choice({.caption = "b"}, {.name = "b"});
    frame();
    click("a");
    click("b");
    EXPECT_EQ(told, 1);
    EXPECT_FALSE(first.chosen);
    EXPECT_TRUE(second.chosen);
}

TEST_F(Widgets, a_field_edits_by_whole_letters_within_its_limit) {
    const auto& field =
        card.add<TextField>({.text = "offered", .most_letters = 5}, {.name = "field"});
    frame();
    click("field");
    type("Åsé𝄞");
    EXPECT_EQ(field.words(), "Åsé𝄞");
    press(Key::Backspace);
    press(Key::Left);
    type("ж");
    press(Key::Home);
    press(Key::Delete);
    EXPECT_EQ(field.words(), "sжé");
    press(Key::End);
    for (const char* letter : {"1", "\n", "2", "3"}) type(letter);
    EXPECT_EQ(field.words(), "sжé12");
    press(Key::A, true);
    press(Key::Backspace);
    press(Key::Backspace);
    EXPECT_EQ(field.words(), "");
}

TEST_F(Widgets, a_list_scrolls_clips_and_follows_the_focus) {
    auto& list = card.add<ScrollList>({}, {.name = "list", .height = 100});
    for (const char* name : {"a", "b", "c", "d", "e", "f"}) add_button(list, name);
    frame();
    click("f");
    EXPECT_EQ(clicks, "");
    for (const CanvasQuad& quad : canvas.quads) {
        if (quad.sharpness == 0) continue;
        EXPECT_LE(quad.to.y, list.area().to.y + 0.5F);
    }
    send(WheelEvent{-20, middle_of("list")});
    frame();
    click("f");
    press(Key::Tab);
    click("a");
    EXPECT_EQ(clicks, "fa");
}

TEST_F(Widgets, a_tip_appears_after_a_rest_and_stays_on_the_screen) {
    widgets->root().add<Icon>(
        {},
        {.name = "icon", .x = Align::End, .y = Align::End, .tip = "Wood\nLogs from felled trees"});
    frame();
    point_at(middle_of("icon"));
    EXPECT_FALSE(sees("tooltip"));
    frames(5);
    EXPECT_EQ(words_of("tooltip"), "Wood\nLogs from felled trees");
    const Rect slip = widgets->find("tooltip")->area();
    EXPECT_LE(slip.to.x, 1280);
    EXPECT_LE(slip.to.y, widgets->find("icon")->area().from.y);
}

TEST_F(Widgets, removing_the_widget_under_the_pointer_is_safe) {
    widgets->focus(&add_button(card, "a"));
    frame();
    send(ButtonEvent{Button::Left, true, middle_of("a")});
    card.clear();
    send(ButtonEvent{Button::Left, false, {640, 360}});
    press(Key::Enter);
    EXPECT_EQ(clicks, "");
}

TEST_F(Widgets, everything_scales_with_the_window_and_stays_within_it) {
    add_button(card, "a");
    for (const auto& [size, scale] : {std::pair{Size{3840, 2160}, 3.0F},
                                      {{1280, 720}, 1.0F},
                                      {{640, 360}, 2.0F / 3},
                                      {{8, 8}, 8.0F / 960}}) {
        window = size;
        frame();
        EXPECT_FLOAT_EQ(widgets->scale(), scale);
        click("a");
        for (const CanvasQuad& quad : canvas.quads)
            EXPECT_TRUE(quad.from.x >= 0 && quad.from.y >= 0 && quad.to.x <= size.width &&
                        quad.to.y <= size.height);
    }
    EXPECT_EQ(clicks, "aaaa");
    window = {};
    frame();
}

TEST_F(Widgets, a_frame_round_nothing_leaves_its_middle_undrawn) {
    Painter painter(canvas.quads, *std::make_unique<Atlas>(Size{16, 16}, 1), 1, {{}, {500, 500}});
    painter.skin({{50, 50}, {450, 450}}, widgets->theme().frame);
    ASSERT_FALSE(canvas.quads.empty());
    for (const CanvasQuad& quad : canvas.quads)
        EXPECT_TRUE((Rect{quad.from, quad.to}.clipped_to({{70, 70}, {430, 430}}).empty()));
}

TEST_F(Widgets, new_words_and_new_glyphs_allocate_nothing) {
    auto& label = card.add<Label>({.lines = 5}, {.tip = "A tip"});
    frame();
    EXPECT_EQ(test::allocations_in([&] {
                  for (int i = 0; i < 30; ++i) {
                      label.set(Phrase("{} quick Åsa and Жора vexed {:.1f}% of the wolves", 37 * i,
                                       i / 7.0));
                      label.visible = i % 9 != 0;
                      point_at({640, 360});
                  }
              }),
              0U);
    EXPECT_GT(test::allocations_in([&] { card.add<Label>({}); }), 0U);
}

}  // namespace
}  // namespace fh::ui
