#include "game/screens/stock_bar.hpp"

#include "game/art/icons.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

constexpr ui::TextStyle aside_style{.size = 14, .colour = ui::colours::gold};
constexpr Colour rising_colour = rgb(0x93c557);
constexpr Colour falling_colour = rgb(0xff8f66);
constexpr Colour divider_colour = rgb(0x2a1d18);
constexpr float short_of_food_days = 1;

}  // namespace

StockBar::StockBar(Desk& desk, ui::Panel& parent, const Snapshot& snapshot, Action go_home)
    : desk_(desk),
      plank_(parent.add<ui::Panel>({ui::Flow::Row, &desk.interface.theme().plank, {11, 5}, 8},
                                   {.x = ui::Align::Start})) {
    const RealmView& realm = snapshot.player();
    plank_
        .add<ui::PushButton>({.finish = ui::Finish::Token, .on_click = std::move(go_home)},
                             {.name = "home",
                              .width = 32,
                              .height = 32,
                              .tip = realm.name + "\nGo back to the camp (Home)."})
        .add<ui::Icon>(
            {&desk.interface.paint_image("realm_banner",
                                         paint_banner(*desk.content.art, realm.banner, {66, 88})),
             {21, 28}});
    people_ = add_counter("people", "people");
    beds_ = add_counter("rest", "beds");
    for (const Item& item : snapshot.rules->items)
        stocks_.push_back(add_counter(item.name, "stock/" + item.name));
}

StockBar::Counter StockBar::add_counter(std::string_view icon, std::string name) {
    plank_.add<ui::Icon>({desk_.icon("divider"), {2, 28}, divider_colour});
    ui::Panel& piece = plank_.add_row(4);
    piece.slot.tip.reserve(ui::Text::reserved_bytes);
    piece.add<ui::Icon>({desk_.icon(icon), {30, 30}});
    auto& count = piece.add<ui::Label>({.style = ui::styles::on_wood}, {.name = std::move(name)});
    auto& trend = piece.add<ui::Icon>({.size = {11, 11}});
    auto& aside = piece.add<ui::Label>({.style = aside_style});
    trend.visible = aside.visible = false;
    return {&piece, &count, &aside, &trend};
}

void StockBar::update(const Snapshot& snapshot) {
    const RealmView& realm = snapshot.player();
    people_.count->set(ui::Phrase("{}", realm.people));
    beds_.count->set(ui::Phrase("{}", realm.beds));
    beds_.count->set_colour(realm.beds < realm.people ? falling_colour : ui::colours::cream);
    beds_.piece->slot.tip = ui::Phrase("{}\nSpare beds and food draw newcomers.",
                                       counted(realm.beds, "bed", "beds").view())
                                .view();
    people_.piece->slot.tip =
        ui::Phrase("{} of {}\n{} with nothing to do.", snapshot.rules->stages[realm.stage].label,
                   counted(realm.people, "person", "people").view(), realm.idle)
            .view();
    for (std::size_t item = 0; item < stocks_.size(); ++item)
        update_stock(stocks_[item], snapshot.rules->items[item], realm.stocks[item],
                     realm.food_days);
}

void StockBar::update_stock(const Counter& counter, const Item& item, const StockView& stock,
                            float food_days) {
    counter.count->set(ui::Phrase("{}", stock.count));
    // It keeps its room while the stock is steady, so that the bar does not jump.
    counter.trend->visible = true;
    counter.trend->look.image =
        stock.per_day == 0 ? nullptr : desk_.icon(stock.per_day > 0 ? "rising" : "falling");
    counter.trend->look.tint = stock.per_day > 0 ? rising_colour : falling_colour;
    counter.piece->slot.tip = ui::Phrase("{}\n{}\nThe stores can hold {}.\nOver the last day: {:+}",
                                         item.label, item.description, stock.room, stock.per_day)
                                  .view();
    counter.aside->visible = item.feeds_ticks > 0;
    if (!counter.aside->visible) return;
    counter.aside->set(ui::Phrase("{:.{}f} days", food_days, food_days < 10 ? 1 : 0));
    counter.aside->set_colour(food_days < short_of_food_days ? falling_colour : aside_style.colour);
}

}  // namespace fh::game
