#include "game/screens/gallery/exhibits.hpp"

#include "game/screens/gallery/measuring.hpp"

namespace fh::game {
namespace {

constexpr Colour realm_colour = rgb(0x3d6fb6);
constexpr float upright_turn_deg = 20;
constexpr double pastime_s = 7;

struct Part {
    std::string_view name;
    std::string_view label;
    std::string_view tool;
    Feeling feeling;
    Clip clip;
};

constexpr std::array<Part, 12> parts{{
    {"villager", "Villager", "", Feeling::Happy, Clip::Idle},
    {"woodcutter", "Woodcutter", "axe", Feeling::Intent, Clip::Chop},
    {"forager", "Forager", "basket", Feeling::Calm, Clip::Pick},
    {"miner", "Miner", "pick", Feeling::Tired, Clip::Dig},
    {"builder", "Builder", "hammer", Feeling::Intent, Clip::Hammer},
    {"farmer", "Farmer", "hoe", Feeling::Happy, Clip::Hoe},
    {"reaper", "Reaper", "sickle", Feeling::Calm, Clip::Reap},
    {"sower", "Sower", "hoe", Feeling::Loving, Clip::Sow},
    {"porter", "Porter", "", Feeling::Calm, Clip::Hold},
    {"diner", "Diner", "", Feeling::Hungry, Clip::Eat},
    {"fighter", "Fighter", "", Feeling::Angry, Clip::Fight},
    {"spellcaster", "Spellcaster", "", Feeling::Happy, Clip::Cast},
}};

Exhibit exhibit_of(const CreatureArt& creature, const FigureModel& model) {
    const int idle = model.find_clip("idle").value_or(-1);
    const bool swims = creature.plan == BodyPlan::Fish;
    const bool feeds = creature.plan == BodyPlan::Hoofed || creature.plan == BodyPlan::Bird;
    return {.name = creature.kind.name,
            .label = creature.kind.label,
            .group = static_cast<int>(creature.plan),
            .creature = &creature,
            .pastimes = {idle, model.find_clip(swims   ? "walk"
                                               : feeds ? "eat"
                                                       : "idle")
                                   .value_or(idle)}};
}

Exhibit exhibit_of(const Part& part, const PeopleArt::Person& person) {
    const auto* tool = std::ranges::find(tool_names, part.tool);
    return {.name = std::string(part.name),
            .label = std::string(part.label),
            .group = plan_names.size(),
            .person = &person,
            .feeling = part.feeling,
            .trade = tool == tool_names.end() ? std::nullopt
                                              : std::optional<int>(tool - tool_names.begin()),
            .pastimes = {static_cast<int>(Clip::Idle), static_cast<int>(part.clip)}};
}

}  // namespace

Figure Exhibit::figure(const GameArt& art, const FigurePose& pose) const {
    if (creature) return {.model = creature->model, .pose = pose};
    Bearing bearing{.pose = pose, .feeling = feeling, .realm = realm_colour, .has_tool = true};
    if (trade && art.people.trades[*trade]) bearing.trade = &*art.people.trades[*trade];
    if (!art.items.empty()) bearing.load = art.items.rbegin()->second.carried;
    return art.people.figure_of(*person, bearing);
}

Moment Exhibit::left_alone(double seconds, int number) const {
    constexpr double golden_share = 0.618;
    constexpr int turns = 3;
    const double own_s = seconds + number * golden_share * turns * pastime_s;
    const bool is_busy = static_cast<int>(own_s / pastime_s) % turns == 0;
    // People mostly work, and creatures mostly stand.
    return {pastimes[is_busy == (creature != nullptr) ? 1 : 0], own_s};
}

float Exhibit::turn_deg() const {
    const bool is_upright = person || creature->plan == BodyPlan::Golem;
    return is_upright ? upright_turn_deg : card_yaws_deg[static_cast<int>(CardFacing::Side)];
}

std::vector<Exhibit> exhibits_of(const GameArt& art) {
    std::vector<Exhibit> exhibits;
    exhibits.reserve(art.creatures.size() + parts.size());
    for (const CreatureArt& creature : art.creatures)
        exhibits.push_back(exhibit_of(creature, (*art.artwork)[creature.model]));
    for (std::uint32_t i = 0; i < parts.size(); ++i)
        exhibits.push_back(exhibit_of(parts[i], art.people.person(i)));
    for (Exhibit& exhibit : exhibits)
        exhibit.bounds =
            bounds_of_figure(*art.artwork, exhibit.figure(art, {{exhibit.pastimes[0]}}));
    return exhibits;
}

}  // namespace fh::game
