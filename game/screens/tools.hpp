#pragma once

#include "engine/ui/tooltip.hpp"
#include "game/screens/badges.hpp"
#include "game/screens/desk.hpp"
#include "game/sim/queries.hpp"
#include "game/views/selection.hpp"
#include "game/views/workable_plants.hpp"
#include "game/views/zone_marks.hpp"

namespace fh::game {

struct SettlementView;

enum class ToolKind : std::uint8_t { Select, Build, Fell, Forage, Dig, Erase, Demolish };

struct ToolFacts {
    std::string_view name;  ///< Of its icon, its cursor and its button.
    Key key;
    std::string_view caption;
    std::string_view advice;
    std::string_view key_name;
    std::optional<ZoneKind> zone;
};

/// In the order of ToolKind.
constexpr std::array<ToolFacts, 7> tool_facts{{
    {"select", Key::V, "Look", "Click a person, a building or a plant", "V"},
    {"build", Key::B, "Build", "Lay out a site. People bring what it needs and raise it", "B"},
    {"fell", Key::F, "Fell", "Drag over the trees to be cut for wood", "F", ZoneKind::Felling},
    {"forage", Key::G, "Gather", "Drag over berry bushes, which fruit again", "G",
     ZoneKind::Foraging},
    {"dig", Key::H, "Dig", "Drag over boulders and loose stones", "H", ZoneKind::Digging},
    {"erase", Key::X, "Erase", "Drag over zones where work should stop", "X"},
    {"demolish", Key::Delete, "Demolish", "Click a building or a site to take back its materials",
     "Delete"},
}};

/// The player's hand in the world: the tool that it holds and the thing that it has selected.
class Tools {
public:
    Tools(Desk& desk, ui::Panel& layer, Badges& badges, Viewport& viewport, RunningGame& game);

    void take_up(ToolKind tool);
    /// The build tool, with this kind's ghost facing the viewer.
    void take_up(BuildingKindId blueprint);
    /// The same, with the kind and the facing of a building, if it is one that can be built.
    void copy(BuildingId building, const Snapshot& snapshot);
    /// While the past is shown, the only tool is Look.
    void allow_orders(bool allowed);
    [[nodiscard]] bool allows_orders() const { return allows_orders_; }
    /// Undoes one step: a drag, a blueprint, a tool, a selection. False if there was none.
    bool back_out();

    void handle(const InputEvent& event, const Snapshot& snapshot);
    /// Adds the ghost, the zones and the other marks, and puts a note by the pointer.
    void show(Scene& scene, const Snapshot& snapshot, const SettlementView& view);

    [[nodiscard]] ToolKind in_hand() const { return in_hand_; }
    [[nodiscard]] const ToolFacts& facts() const { return tool_facts[std::size_t(in_hand_)]; }
    [[nodiscard]] std::optional<BuildingKindId> blueprint() const { return blueprint_; }
    /// What is drawn outlined: the selection, or what the next click would demolish.
    [[nodiscard]] Selection outlined() const {
        return doomed_ ? Selection{.building = doomed_} : selection;
    }

    Selection selection;
    bool always_shows_zones = false;  ///< Otherwise only while a tool for them is in hand.

private:
    struct Drag {
        Slant shape;  ///< Square to the camera, as a box drawn on the screen would be.
        ZoneSurvey survey;
    };

    [[nodiscard]] bool marks_areas() const { return facts().zone || in_hand_ == ToolKind::Erase; }
    [[nodiscard]] std::optional<Tile> tile_under(glm::vec2 pixel) const;
    [[nodiscard]] PlaceBuilding placement_at(Tile tile, const Snapshot& snapshot) const;
    void press_key(const KeyEvent& event, const Snapshot& snapshot);
    void press(glm::vec2 pixel, const Snapshot& snapshot);
    void stretch_drag(glm::vec2 pixel, const Snapshot& snapshot);
    void survey_drag(const Snapshot& snapshot);
    void finish_drag();

    void show_selection(GroundMarks& marks, const Snapshot& snapshot, float blend);
    void show_ghost(Scene& scene, Tile tile, const Snapshot& snapshot, const SettlementView& view);
    void show_zones(GroundMarks& marks, std::optional<Tile> tile, const Snapshot& snapshot);
    void show_workable(ZoneKind zone, Tile middle, const Snapshot& snapshot);
    void show_doomed(const Snapshot& snapshot);
    void say(std::string_view words, bool refusal = false);

    Desk& desk_;
    Badges& badges_;
    Viewport& viewport_;
    RunningGame& game_;
    ui::Tooltip& note_;

    bool allows_orders_ = true;
    ToolKind in_hand_ = ToolKind::Select;
    std::optional<BuildingKindId> blueprint_;
    Rotation rotation_ = Rotation::South;
    std::optional<Tile> just_placed_;  // Where the pointer was, until it moves on.
    std::optional<Drag> drag_;
    BuildingId doomed_;
    ZoneMarks zones_;
    WorkablePlants workable_;
    TileCover dragged_tiles_;
};

}  // namespace fh::game
