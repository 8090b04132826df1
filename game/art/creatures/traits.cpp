#include "game/art/creatures/traits.hpp"

namespace fh::game {
namespace {

constexpr float least_size_m = 0.05F;
constexpr float greatest_size_m = 20;
constexpr float greatest_proportion = 8;

Traits usual_for(BodyPlan plan) {
    switch (plan) {
        case BodyPlan::Hoofed:
            return {
                .plan = plan, .ears = Ears::Sideways, .tail = Tail::Stub, .mouth = Mouth::Muzzle};
        case BodyPlan::Pawed:
            return {.plan = plan, .ears = Ears::Pointed, .tail = Tail::Bushy, .mouth = Mouth::Nose};
        case BodyPlan::Bird:
            return {.plan = plan,
                    .upright_deg = 18,
                    .tail = Tail::Fan,
                    .wings = Wings::Feathered,
                    .mouth = Mouth::Beak};
        case BodyPlan::Fish:
            return {.plan = plan,
                    .tail = Tail::Forked,
                    .features = 1U << static_cast<int>(Feature::Fin)};
        case BodyPlan::Insect:
            return {.plan = plan, .horns = Horns::Feelers};
        default:
            return {.plan = plan};
    }
}

template <class Word>
void read_word(const Value& value, std::string_view kind, std::span<const std::string_view> names,
               Word& word) {
    if (value.exists()) word = Word(value.choice(kind, names));
}

void read_colouring(const Value& table, bool has_colour, Colouring& coat) {
    if (!has_colour || table["colour"].exists()) coat.colour = table["colour"].colour();
    read_word(table["pattern"], "pattern", pattern_names, coat.pattern);
    for (const auto& [key, colour] : {std::pair{"marks", &coat.marks},
                                      {"belly", &coat.belly},
                                      {"head", &coat.head},
                                      {"muzzle", &coat.muzzle},
                                      {"legs", &coat.legs},
                                      {"feet", &coat.feet},
                                      {"wings", &coat.wings},
                                      {"trim", &coat.trim},
                                      {"horn", &coat.horn},
                                      {"eyes", &coat.eyes}}) {
        if (table[key].exists()) *colour = table[key].colour();
    }
}

}  // namespace

Traits read_traits(const Value& table, const Traits* like) {
    Traits traits = like ? *like : usual_for(BodyPlan(table["plan"].choice("plan", plan_names)));
    read_word(table["plan"], "plan", plan_names, traits.plan);
    if (!like || table["size"].exists())
        traits.size_m = table["size"].number(least_size_m, greatest_size_m);
    for (const auto& [key, proportion] : {std::pair{"girth", &traits.girth},
                                          {"depth", &traits.depth},
                                          {"legs", &traits.legs},
                                          {"neck", &traits.neck},
                                          {"head", &traits.head},
                                          {"snout", &traits.snout},
                                          {"horn_size", &traits.horn_size},
                                          {"tail_size", &traits.tail_size},
                                          {"wing_size", &traits.wing_size}})
        *proportion = table[key].number_or(*proportion, 0.1F, greatest_proportion);
    traits.upright_deg = table["upright"].number_or(traits.upright_deg, -20, 80);
    traits.leg_pairs = table["leg_pairs"].integer_or(traits.leg_pairs, 2, 8);

    read_word(table["horns"], "kind of horns", horn_names, traits.horns);
    read_word(table["ears"], "kind of ears", ear_names, traits.ears);
    read_word(table["tail"], "kind of tail", tail_names, traits.tail);
    read_word(table["wings"], "kind of wings", wing_names, traits.wings);
    read_word(table["mouth"], "kind of mouth", mouth_names, traits.mouth);
    read_word(table["gait"], "gait", gait_names, traits.gait);
    if (table["has"].exists()) traits.features.reset();
    for (const Value& feature : table["has"].children())
        traits.features.set(feature.choice("feature", feature_names));

    // A coat with a colour of its own starts afresh, or it would keep the other's markings.
    const Value coat = table["coat"];
    if (like && !coat.exists()) return traits;
    if (coat["colour"].exists()) traits.coat = {};
    read_colouring(coat, like != nullptr, traits.coat);
    return traits;
}

}  // namespace fh::game
