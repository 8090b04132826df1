#include "game/screens/tool_bar.hpp"

#include <cmath>

#include "game/screens/symbols.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

constexpr glm::vec2 token_size{52, 52};
constexpr float width_per_letter = 8.6F;
constexpr float icon_side = 31;
constexpr float blueprint_width = 100;
constexpr std::array<const char*, view_names.size()> view_tips{"Land (F1)\nStand in the landscape.",
                                                               "Flat (F2)\nLook straight down."};

ui::Slot token_slot(std::string name, std::string_view caption, std::string tip) {
    const float width = std::max(token_size.x, std::round(width_per_letter * caption.size()));
    return {.name = std::move(name), .width = width, .height = token_size.y, .tip = std::move(tip)};
}

ui::Icon& add_face(ui::PushButton& token, const ui::Image* icon, std::string_view caption,
                   Colour tint = no_tint) {
    ui::Panel& face = token.add_column(0);
    auto& picture = face.add<ui::Icon>({icon, glm::vec2(icon_side), tint});
    face.add<ui::Label>({.text = caption, .style = {ui::Typeface::Bold, 12}, .centred = true});
    return picture;
}

}  // namespace

ToolBar::ToolBar(Desk& desk, ui::Panel& layer, const Rules& rules, Tools& tools, CameraRig& rig)
    : tools_(tools), rig_(rig) {
    const ui::Theme& theme = desk.interface.theme();
    const ui::Panel::Options plank{ui::Flow::Row, &theme.plank, {10, 4}};
    const ui::PushButton::Options token{.finish = ui::Finish::Inlay};

    ui::Panel& middle = layer.add_column(4, {.x = ui::Align::Centre, .y = ui::Align::End});
    tools_column_ = &middle;
    advice_ =
        &middle.add<ui::Panel>({.skin = &theme.slip, .padding = {12, 4}}, {.x = ui::Align::Centre});
    advice_words_ = &advice_->add<ui::Label>({.style = {.size = 15}});
    menu_ = &middle.add<ui::Panel>({ui::Flow::Row, &theme.plank, {10, 7}}, {.name = "build_menu"});
    for (std::size_t id = 0; id < rules.buildings.size(); ++id) {
        if (rules.buildings[id].buildable)
            add_blueprint(desk, rules, static_cast<BuildingKindId>(id));
    }
    auto& tool_plank = middle.add<ui::Panel>(plank, {.x = ui::Align::Centre});
    tool_plank.inlay = tool_buttons_ = &tool_plank.add<ui::ToggleGroup>(
        {.gap = 0, .on_choose = [this](int tool) { tools_.take_up(static_cast<ToolKind>(tool)); }});
    for (const ToolFacts& tool : tool_facts) {
        const std::string tip =
            fmt::format("{} ({})\n{}.", tool.caption, tool.key_name, tool.advice);
        add_face(tool_buttons_->add_choice(
                     token, token_slot(fmt::format("tool/{}", tool.name), tool.caption, tip)),
                 desk.icon(tool.name), tool.caption);
    }

    auto& corner_plank = layer.add<ui::Panel>(plank, {.x = ui::Align::End, .y = ui::Align::End});
    ui::Panel& corner = corner_plank.add_row(0);
    corner_plank.inlay = &corner;
    view_buttons_ = &corner.add<ui::ToggleGroup>(
        {.gap = 0, .on_choose = [this](int view) { rig_.set_view(static_cast<View>(view)); }});
    for (std::size_t view = 0; view < view_names.size(); ++view) {
        const std::string_view name = view_names[view];
        add_face(view_buttons_->add_choice(
                     token, token_slot(fmt::format("view/{}", name), name, view_tips[view])),
                 desk.icon(name), label_for(name));
    }
    zones_button_ = &corner.add<ui::PushButton>(
        {.finish = ui::Finish::Inlay,
         .on_click = [this] { tools_.always_shows_zones = !tools_.always_shows_zones; }},
        token_slot("zones", "Zones", "Zones (Z)\nKeep them in sight, whatever the tool."));
    add_face(*zones_button_, desk.icon("zones"), "Zones", ui::colours::faded_ink);
    needle_ = &add_face(
        corner.add<ui::PushButton>(
            {.finish = ui::Finish::Inlay, .on_click = [this] { rig_.face_north(); }},
            token_slot("north", "North", "North\nThe red end points to it. Click to face it.")),
        nullptr, "North");
}

void ToolBar::add_blueprint(Desk& desk, const Rules& rules, BuildingKindId id) {
    const BuildingKind& kind = rules.buildings[id];
    const Stage& stage = rules.stages[kind.stage];
    std::string tip =
        fmt::format("{}, {} by {} m\n{}", kind.label, kind.width, kind.depth, kind.description);
    if (kind.stage > 0) tip += fmt::format("\nOpens with {} people.", stage.people);
    auto& button = menu_->add<ui::PushButton>(
        {.finish = ui::Finish::Inlay, .on_click = [this, id] { tools_.take_up(id); }},
        {.name = "build/" + kind.name, .width = blueprint_width, .tip = std::move(tip)});
    auto& face = button.add<ui::Panel>({.padding = {0, 2}});
    face.add<ui::Icon>({desk.icon(kind.name), {56, 56}});
    face.add<ui::Label>({.text = kind.label, .style = {ui::Typeface::Bold, 15}, .centred = true});

    Blueprint blueprint{id, &button, {}};
    ui::Panel& costs = face.add_row(6, {.x = ui::Align::Centre});
    kind.cost.for_each([&](ItemId item, int count) {
        ui::Panel& cost = costs.add_row(1);
        cost.add<ui::Icon>({desk.icon(rules.items[item].name), {20, 20}});
        blueprint.costs.push_back(
            {item, &cost.add<ui::Label>({ui::Phrase("{}", count), {ui::Typeface::Bold, 14}})});
    });
    blueprints_.push_back(std::move(blueprint));
}

void ToolBar::update(const Snapshot& snapshot) {
    tools_column_->visible = tools_.allows_orders();
    tool_buttons_->show_chosen(static_cast<int>(tools_.in_hand()));
    zones_button_->chosen = tools_.always_shows_zones;
    view_buttons_->show_chosen(static_cast<int>(rig_.view()));
    needle_->look.image = &compass_needle(needle_->interface(), rig_.camera().yaw_deg);

    // With a blueprint in hand the menu makes way for the ground.
    const std::optional<BuildingKindId> held = tools_.blueprint();
    menu_->visible = tools_.in_hand() == ToolKind::Build && !held;
    advice_->visible = tools_.in_hand() != ToolKind::Select && !menu_->visible;
    if (advice_->visible) {
        advice_words_->set(held
                               ? ui::Phrase("{}: click to place · R turns it · right-click to stop",
                                            snapshot.rules->buildings[*held].label)
                               : ui::Phrase("{} · right-click to stop", tools_.facts().advice));
    }
    if (!menu_->visible) return;
    const RealmView& realm = snapshot.player();
    for (const Blueprint& blueprint : blueprints_) {
        const BuildingKind& kind = snapshot.rules->buildings[blueprint.kind];
        blueprint.button->enabled = kind.stage <= realm.stage;
        for (const Cost& cost : blueprint.costs) {
            const bool covered = realm.stocks[cost.item].count >= kind.cost[cost.item];
            cost.count->set_colour(covered ? ui::colours::ink : ui::colours::red_ink);
        }
    }
}

}  // namespace fh::game
