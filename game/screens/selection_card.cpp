#include "game/screens/selection_card.hpp"

#include "game/art/icons.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/wording.hpp"
#include "game/views/demeanour.hpp"
#include "game/views/settlement.hpp"

namespace fh::game {
namespace {

constexpr float card_width = 270;
constexpr int portrait_side = 128;
constexpr float low_need = 0.3F;

ui::ProgressBar* add_meter(ui::Panel& parent, std::string_view label, std::string name) {
    ui::Panel& row = parent.add_row(6);
    row.add<ui::Label>({label, {ui::Typeface::Bold, 14}}, {.width = 52});
    return &row.add<ui::ProgressBar>({}, {.name = std::move(name), .grow = 1});
}

ui::Phrase residents_of(const BuildingView& home, const Snapshot& snapshot) {
    ui::Phrase names;
    for (const VillagerView& villager : snapshot.villagers) {
        if (villager.home != home.id) continue;
        const std::string_view name = villager.name;
        names.append("{}{}", names.view().empty() ? "" : ", ", name.substr(0, name.find(' ')));
    }
    return names;
}

}  // namespace

SelectionCard::SelectionCard(Desk& desk, ui::Panel& column, const Rules& rules, RunningGame& game,
                             Tools& tools)
    : desk_(desk),
      tools_(tools),
      selection_(tools.selection),
      card_(column.add<ui::Panel>(
          {.skin = &desk.interface.theme().card, .padding = {19, 17}, .gap = 7},
          {.name = "selection", .width = card_width, .x = ui::Align::End})) {
    ui::Panel& head = card_.add_row(7);
    picture_ = &head.add<ui::Icon>({.size = {50, 50}});
    ui::Panel& names = head.add_column(0, {.grow = 1});
    title_ = &names.add<ui::Label>({.style = {ui::Typeface::Bold, 18}, .lines = 2},
                                   {.name = "selection_title"});
    subtitle_ = &names.add<ui::Label>({.style = ui::styles::note, .lines = 3});
    add_close_button(head, {.name = "deselect"}, [this] { selection_ = {}; });
    status_ =
        &card_.add<ui::Label>({.style = {.size = 15}, .lines = 4}, {.name = "selection_status"});

    progress_ = &card_.add<ui::ProgressBar>({}, {.name = "built"});
    needs_ = &card_.add_column(3);
    need_meters_ = {add_meter(*needs_, "Fed", "fed"), add_meter(*needs_, "Rested", "rested"),
                    add_meter(*needs_, "Health", "health")};

    container_ = &card_.add<ui::Panel>({.skin = &desk.interface.theme().well, .padding = {8, 4}});
    for (const Item& item : rules.items) {
        ui::Panel& row = container_->add_row(5);
        row.add<ui::Icon>({desk.icon(item.name), {26, 26}});
        auto& count =
            row.add<ui::Label>({.style = ui::styles::strong}, {.name = "held/" + item.name});
        row.add<ui::Label>({mid_sentence(item.label), {.size = 15}}, {.grow = 1});
        goods_.push_back({&row, &count, &row.add<ui::Label>({.style = ui::styles::note})});
    }

    const Action remove = [this, &game] { game.send(RemoveBuilding{selection_.building}); };
    orders_ = &card_.add_row(6);
    orders_->add<ui::PushButton>(
        {.caption = "Copy",
         .on_click = [&tools, &game] { tools.copy(tools.selection.building, game.latest()); }},
        {.name = "copy", .grow = 1, .tip = "Copy (C)\nBuild another like it."});
    cancel_ = &orders_->add<ui::PushButton>(
        {.caption = "Cancel", .on_click = remove},
        {.name = "cancel_site", .grow = 1, .tip = "What has been brought is given back"});
    demolish_ = &orders_->add<ui::PushButton>(
        {.caption = "Demolish", .on_click = remove},
        {.name = "demolish", .grow = 1, .tip = "Its materials are given back"});
}

void SelectionCard::update(const Snapshot& snapshot) {
    card_.visible = !selection_.empty();
    if (!card_.visible) return;
    progress_->visible = false;
    for (ui::Panel* part : {needs_, container_, orders_}) part->visible = false;
    for (const GoodsRow& goods : goods_) goods.row->visible = false;

    if (const BuildingView* building = snapshot.find(selection_.building))
        show(*building, snapshot);
    if (const VillagerView* villager = snapshot.find(selection_.villager))
        show(*villager, snapshot);
    if (selection_.plant) {
        if (const auto plant = LandReader(*snapshot.land).plant_on(*selection_.plant))
            show(*plant, snapshot);
    }
    subtitle_->visible = !subtitle_->words().empty();
    status_->visible = !status_->words().empty();
}

void SelectionCard::show_goods(ItemId item, int count, std::string_view aside,
                               Colour aside_colour) {
    const GoodsRow& goods = goods_[item];
    container_->visible = goods.row->visible = true;
    goods.count->set(ui::Phrase("{}", count));
    goods.aside->set(aside);
    goods.aside->set_colour(aside_colour);
}

void SelectionCard::show(const BuildingView& building, const Snapshot& snapshot) {
    const BuildingKind& kind = snapshot.kind_of(building);
    picture_->look.image = desk_.icon(kind.name);
    if (const BuildingArt& art = desk_.content.art->of(kind); art.variants.size() > 1) {
        const BuildingVariant* variant = variant_of(art, building);
        if (std::exchange(pictured_, variant) != variant)
            desk_.interface.paint_image(
                "building", paint_building(*desk_.content.art, *variant, portrait_side));
        picture_->look.image = &desk_.interface.image("building");
    }
    title_->set(kind.label);
    if (building.finished) {
        subtitle_->set(residents_of(building, snapshot));
    } else {
        subtitle_->set(building.workers > 0
                           ? ui::Phrase("A site, with {} at work", building.workers)
                           : ui::Phrase("A site"));
    }
    status_->set(status_of(snapshot, building).text());
    progress_->visible = !building.finished;
    progress_->fraction = building.progress;

    for (std::size_t row = 0; row < goods_.size(); ++row) {
        const auto item = static_cast<ItemId>(row);
        const int held = building.contents[item];
        if (building.lacking[item] > 0) {
            show_goods(item, held, ui::Phrase("needs {} more", building.lacking[item]),
                       ui::colours::red_ink);
        } else if (building.finished && kind.capacity[item] > 0) {
            const int room = kind.capacity[item] - held;
            show_goods(item, held,
                       room > 0 ? ui::Phrase("room for {} more", room) : ui::Phrase("full"));
        } else if (held > 0) {
            show_goods(item, held, "");
        }
    }
    orders_->visible = tools_.allows_orders() && kind.buildable && building.realm == player_realm;
    cancel_->visible = !building.finished;
    demolish_->visible = building.finished;
}

void SelectionCard::show(const VillagerView& villager, const Snapshot& snapshot) {
    const Sitter sitter{villager.looks, feeling_of(villager),
                        snapshot.realms[villager.realm].banner.first};
    if (std::exchange(portrayed_, sitter) != sitter)
        desk_.interface.paint_image("portrait",
                                    paint_portrait(*desk_.content.art, sitter, portrait_side));
    picture_->look.image = &desk_.interface.image("portrait");
    title_->set(villager.name);
    const BuildingView* home = snapshot.find(villager.home);
    subtitle_->set(
        home ? ui::Phrase("Has a bed in the {}", mid_sentence(snapshot.kind_of(*home).label).view())
             : ui::Phrase("Has no bed"));
    status_->set(status_of(snapshot, villager).text());

    needs_->visible = true;
    const std::array levels{villager.fed, villager.rested, villager.health};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        need_meters_[i]->fraction = levels[i];
        need_meters_[i]->colour = levels[i] < low_need ? ui::colours::ember : ui::colours::leaf;
    }
    if (villager.load) show_goods(villager.load.item, villager.load.count, "in hand");
}

void SelectionCard::show(const Plant& plant, const Snapshot& snapshot) {
    const std::string& name = snapshot.land->rules().plants[plant.kind].name;
    const Yield* yield = snapshot.rules->find_yield(name);
    title_->set(label_for(name));
    subtitle_->set("");
    if (!yield) {
        picture_->look.image = desk_.icon("land");
        status_->set("It gives nothing of use.");
        return;
    }
    picture_->look.image =
        desk_.icon(std::ranges::find(tool_facts, yield->zone, &ToolFacts::zone)->name);
    if (plant.state != PlantState::Wild) {
        status_->set(yield->regrow_ticks > 0 ? "It will grow again." : "Nothing is left.");
        return;
    }
    const bool zoned = snapshot.territory.zones.of(yield->zone)->contains(plant.tile);
    status_->set(ui::Phrase("{} {} zone.", zoned ? "In a" : "Left alone until it is in a",
                            zone_names[static_cast<int>(yield->zone)]));
    show_goods(yield->load.item, yield->load.count, "to be had");
}

}  // namespace fh::game
