#include <glm/geometric.hpp>

#include "game/screens/tools.hpp"
#include "game/screens/wording.hpp"
#include "game/views/settlement.hpp"

// How the tool in hand shows in the world.
namespace fh::game {
namespace {

constexpr double person_ring_m = 0.6;
constexpr double plant_ring_m = 1.2;
constexpr double door_arrow_m = 0.55;
constexpr std::uint8_t footprint_alpha = 80;
constexpr int placed_slack_m = 2;
constexpr double tree_badge_m = 3;
constexpr double low_badge_m = 0.9;
/// The note keeps clear of the cursor, and of what is being pointed at.
constexpr glm::vec2 note_clearance{0, 44};

glm::dvec2 middle_of(TileRect area) {
    const Point centre = centre_of(area);
    return {to_metres(centre.x), to_metres(centre.z)};
}

glm::dvec2 middle_of(Tile tile) {
    return middle_of(TileRect::spanning(tile, tile));
}

std::array<glm::dvec2, 4> corners_of(const Slant& shape) {
    const glm::dvec2 diagonal = middle_of(shape.to) - middle_of(shape.from);
    const auto half_side = [&](glm::dvec2 way) {
        return way * (std::abs(glm::dot(diagonal, way)) + 1) / 2.0;
    };
    const glm::dvec2 right = glm::normalize(glm::dvec2(shape.along.x, shape.along.z));
    const glm::dvec2 across = half_side(right);
    const glm::dvec2 back = half_side({-right.y, right.x});
    const glm::dvec2 middle = middle_of(shape.from) + diagonal / 2.0;
    return {middle - across - back, middle + across - back, middle + across + back,
            middle - across + back};
}

}  // namespace

void Tools::show(Scene& scene, const Snapshot& snapshot, const SettlementView& view) {
    note_.visible = false;
    doomed_ = {};
    GroundMarks marks(scene);
    show_selection(marks, snapshot, view.blend);
    if (always_shows_zones && !marks_areas()) zones_.draw(marks, snapshot, std::nullopt);
    if (in_hand_ == ToolKind::Select) return;

    const bool pointing = !desk_.interface.hovered() && !viewport_.is_dragged();
    const std::optional<Tile> tile = pointing ? tile_under(viewport_.pointer()) : std::nullopt;
    if (marks_areas()) show_zones(marks, tile, snapshot);
    if (blueprint_ && tile) show_ghost(scene, *tile, snapshot, view);
    if (in_hand_ == ToolKind::Demolish && pointing) show_doomed(snapshot);
}

void Tools::say(std::string_view words, bool refusal) {
    const glm::vec2 pointer = desk_.interface.pointer();
    note_.show(words, {pointer - note_clearance, pointer + note_clearance},
               refusal ? ui::colours::red_ink : ui::colours::ink);
}

void Tools::show_selection(GroundMarks& marks, const Snapshot& snapshot, float blend) {
    const VillagerView* villager = snapshot.find(selection.villager);
    const BuildingView* building = snapshot.find(selection.building);
    if (villager && !villager->indoors)
        marks.ring({villager->at(blend).x, villager->at(blend).z}, person_ring_m,
                   mark_colours::plain);
    // These have little or no model to outline.
    if (building && (!building->finished || !snapshot.kind_of(*building).solid))
        marks.outline(building->footprint, mark_colours::plain);
    const bool plant = selection.plant && LandReader(*snapshot.land).plant_on(*selection.plant);
    if (plant) marks.ring(middle_of(*selection.plant), plant_ring_m, mark_colours::plain);
    if (!villager && !building && !plant) selection = {};
}

void Tools::show_ghost(Scene& scene, Tile tile, const Snapshot& snapshot,
                       const SettlementView& view) {
    // A red ghost over the site that it has just become would look like a failure.
    if (just_placed_ && distance_squared(*just_placed_, tile) <= placed_slack_m * placed_slack_m)
        return;
    just_placed_.reset();
    const PlaceBuilding placement = placement_at(tile, snapshot);
    const Verdict verdict = check_placement(snapshot, placement);
    add_ghost(scene, *desk_.content.art, snapshot, view, placement.kind, placement.origin,
              rotation_, verdict.has_value());

    const BuildingKind& kind = snapshot.rules->buildings[placement.kind];
    const TileRect footprint = footprint_of(kind, placement.origin, rotation_);
    const Tile doorstep = doorstep_of(kind, placement.origin, rotation_);
    const Tile door{std::clamp(doorstep.x, footprint.begin.x, footprint.end.x - 1),
                    std::clamp(doorstep.z, footprint.begin.z, footprint.end.z - 1)};
    const Colour colour = verdict ? mark_colours::allowed : mark_colours::refused;
    GroundMarks marks(scene);
    marks.patch(footprint, colour.with_alpha(footprint_alpha));
    marks.outline(footprint, colour);
    marks.arrow(middle_of(doorstep), middle_of(door) - middle_of(doorstep), door_arrow_m, colour);

    if (!verdict) return say(words_for(verdict.error()), true);
    Goods held;
    for (int item = 0; item < most_items; ++item)
        held.counts[item] = snapshot.player().stocks[item].count;
    if (const Goods lacking = kind.cost.beyond(held); !lacking.empty())
        say(ui::Phrase("It will wait for {}", words_for(lacking, *snapshot.rules).view()));
}

void Tools::show_zones(GroundMarks& marks, std::optional<Tile> tile, const Snapshot& snapshot) {
    const std::optional<ZoneKind> zone = facts().zone;
    zones_.draw(marks, snapshot, zone);
    if (zone) show_workable(*zone, tile_at(viewport_.rig().focus().place), snapshot);
    if (!drag_) {
        if (tile) marks.outline(TileRect::spanning(*tile, *tile), mark_colours::plain);
        return;
    }

    stretch_drag(viewport_.pointer(), snapshot);
    const std::array<glm::dvec2, 4> corners = corners_of(drag_->shape);
    const ui::Phrase size("{:.0f} by {:.0f} m", glm::distance(corners[0], corners[1]),
                          glm::distance(corners[1], corners[2]));
    if (zone) dragged_tiles_.draw(marks, *zone, 1);
    marks.outline(corners, zone ? mark_colours::plain : mark_colours::refused);
    const ZoneSurvey& survey = drag_->survey;
    if (!zone) return say(size);
    if (!survey.verdict) return say(words_for(survey.verdict.error()), true);
    say(ui::Phrase("{}\n{}",
                   survey.goods.empty() ? "Nothing to take here"
                                        : words_for(survey.goods, *snapshot.rules).view(),
                   size.view()));
}

void Tools::show_workable(ZoneKind zone, Tile middle, const Snapshot& snapshot) {
    for (const Plant& plant : workable_.around(snapshot, zone, middle)) {
        const PlantKind& kind = snapshot.land->rules().plants[plant.kind];
        const bool tree = kind.form == PlantForm::Tree;
        const bool taken = (drag_ && drag_->shape.contains(plant.tile)) ||
                           snapshot.territory.zones.of(zone)->contains(plant.tile);
        // Trees need no pointing out, and a wood would vanish under their badges.
        if (tree && !taken) continue;
        const glm::dvec3 foot{plant.tile.x + 0.5, to_metres(plant.height), plant.tile.z + 0.5};
        const ItemId item = snapshot.rules->find_yield(kind.name)->load.item;
        badges_.hang(raised(viewport_.camera(), foot, tree ? tree_badge_m : low_badge_m),
                     {.icon = desk_.icon(snapshot.rules->items[item].name),
                      .colour = taken ? colour_of(zone) : ui::colours::cream});
    }
}

void Tools::show_doomed(const Snapshot& snapshot) {
    const BuildingView* building =
        snapshot.find(pick(viewport_, viewport_.pointer(), snapshot, *desk_.content.art).building);
    if (!building) return;
    const BuildingKind& kind = snapshot.kind_of(*building);
    if (!kind.buildable) return say(words_for(Refusal::CannotRemove), true);
    doomed_ = building->id;
    say(ui::Phrase("{}: {}", building->finished ? "Demolish" : "Cancel", kind.label));
}

}  // namespace fh::game
