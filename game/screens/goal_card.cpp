#include "game/screens/goal_card.hpp"

#include "game/screens/dialog.hpp"

namespace fh::game {
namespace {

/// A game that is opened later than this has no need of them.
constexpr int last_guided_day = 2;
/// Looking through a large zone takes too long for every frame.
constexpr double check_every_s = 0.3;
constexpr float card_width = 310;

struct Goal {
    std::string_view icon;
    std::string_view title;
    std::string_view advice;
    ToolKind tool;
    bool (*is_met)(const Snapshot&);
};

template <ZoneKind Kind>
bool has_zone(const Snapshot& snapshot) {
    return zones_hold_work(snapshot, Kind);
}

bool has_building(const Snapshot& snapshot, FunctionRef<bool(const BuildingKind&)> suits) {
    return std::ranges::any_of(snapshot.buildings, [&](const BuildingView& building) {
        return building.realm == player_realm && suits(snapshot.kind_of(building));
    });
}

/// Anything whose beds give a full night's rest.
bool has_house(const Snapshot& snapshot) {
    return has_building(snapshot, [](const BuildingKind& kind) {
        return kind.beds > 0 && kind.rest_percent >= 100;
    });
}

bool has_fire(const Snapshot& snapshot) {
    return has_building(snapshot, [](const BuildingKind& kind) { return kind.hearth.has_value(); });
}

bool has_seen_dawn(const Snapshot& snapshot) {
    return snapshot.clock.day() > 1 && !snapshot.clock.is_night();
}

constexpr std::array<Goal, 6> goals{{
    {"forage", "Find food",
     "The cart will not feed you for long.\nPress G and drag over berry bushes.", ToolKind::Forage,
     has_zone<ZoneKind::Foraging>},
    {"fell", "Cut wood", "Press F and drag over some trees.\nW A S D move, and the wheel zooms.",
     ToolKind::Fell, has_zone<ZoneKind::Felling>},
    {"dig", "Dig stone", "Press H and drag over a few boulders.\nF2 looks straight down, F1 ahead.",
     ToolKind::Dig, has_zone<ZoneKind::Digging>},
    {"house", "Build a house", "Press B, choose the house and click on level ground.",
     ToolKind::Build, has_house},
    {"campfire", "Light a fire", "Build a campfire, where people can eat and keep warm.",
     ToolKind::Build, has_fire},
    {"rest", "See the first night through",
     "Pitch tents for those with no bed.\nKeys 2 to 4 hurry the day.", ToolKind::Build,
     has_seen_dawn},
}};

}  // namespace

GoalCard::GoalCard(Desk& desk, ui::Panel& column, Tools& tools)
    : desk_(desk), goal_(desk.launch.has_player ? 0 : goals.size()) {
    card_ =
        &column.add<ui::PushButton>({.finish = ui::Finish::Token,
                                     .on_click =
                                         [this, &tools] {
                                             if (goal_ < goals.size())
                                                 tools.take_up(goals[goal_].tool);
                                         }},
                                    {.name = "goal", .width = card_width, .x = ui::Align::Start});
    auto& row = card_->add<ui::Panel>({.flow = ui::Flow::Row, .padding = {5, 3}, .gap = 7});
    icon_ = &row.add<ui::Icon>({.size = {36, 36}});
    ui::Panel& words = row.add_column(0, {.grow = 1});
    ui::Panel& top = words.add_row(2);
    title_ = &top.add<ui::Label>({.style = ui::styles::strong, .lines = 2},
                                 {.name = "goal_title", .grow = 1});
    add_close_button(top, {.name = "no_goals", .tip = "No more hints"},
                     [this] { goal_ = goals.size(); });
    advice_ = &words.add<ui::Label>({.style = {.size = 14}, .lines = 4});
    // Painting an icon allocates, which a frame in play must not.
    for (const Goal& goal : goals) std::ignore = desk.icon(goal.icon);
}

void GoalCard::update(const Snapshot& snapshot) {
    if (snapshot.clock.day() > last_guided_day || snapshot.player().stage > 0) goal_ = goals.size();
    if (desk_.interface.seconds() >= next_check_s_) {
        next_check_s_ = desk_.interface.seconds() + check_every_s;
        while (goal_ < goals.size() && goals[goal_].is_met(snapshot)) ++goal_;
    }
    card_->visible = goal_ < goals.size();
    if (!card_->visible) return;
    icon_->look.image = desk_.icon(goals[goal_].icon);
    title_->set(goals[goal_].title);
    advice_->set(goals[goal_].advice);
}

}  // namespace fh::game
