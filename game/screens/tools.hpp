#pragma once

#include "engine/ui/tooltip.hpp"
#include "game/screens/desk.hpp"
#include "game/sim/queries.hpp"
#include "game/views/selection.hpp"
#include "game/views/zone_marks.hpp"

namespace fh::game {

struct SettlementView;

enum class ToolKind : std::uint8_t { Select, Build, Fell, Forage, Dig, Erase, Demolish };

struct ToolFacts {
    std::string_view name;  ///< Of its icon, its cursor and its button.
    Key key;
    std::string_view tip;
    std::optional<ZoneKind> zone;
};

/// In the order of ToolKind.
constexpr std::array<ToolFacts, 7> tool_facts{{
    {"select", Key::V, "Look (V)\nClick a person, a building or a plant."},
    {"build", Key::B, "Build (B)\nLay out a site. People bring what it needs and raise it."},
    {"fell", Key::F, "Fell trees (F)\nDrag over the trees to be cut for wood.", ZoneKind::Felling},
    {"forage", Key::G, "Gather food (G)\nDrag over berry bushes. They fruit again.",
     ZoneKind::Foraging},
    {"dig", Key::H, "Dig stone (H)\nDrag over boulders and loose stones.", ZoneKind::Digging},
    {"erase", Key::X, "Erase zones (X)\nDrag over ground where work should stop."},
    {"demolish", Key::Delete,
     "Demolish (Delete)\nClick a building or a site. Its materials are given back."},
}};

/// The player's hand in the world: the tool that it holds and the thing that it has selected.
class Tools {
public:
    Tools(Desk& desk, ui::Panel& layer, Viewport& viewport, RunningGame& game);

    void take_up(ToolKind tool);
    /// The build tool, with this kind's ghost facing the viewer.
    void take_up(BuildingKindId blueprint);
    /// The same, with the kind and the facing of a building, if it is one that can be built.
    void copy(BuildingId building, const Snapshot& snapshot);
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
        Tile from;
        TileRect area;
        ZoneSurvey survey;
    };

    [[nodiscard]] bool marks_areas() const { return facts().zone || in_hand_ == ToolKind::Erase; }
    [[nodiscard]] std::optional<Tile> tile_under(glm::vec2 pixel) const;
    [[nodiscard]] PlaceBuilding placement_at(Tile tile, const Snapshot& snapshot) const;
    void press_key(const KeyEvent& event, const Snapshot& snapshot);
    void press(glm::vec2 pixel, const Snapshot& snapshot);
    void stretch_drag(glm::vec2 pixel, const Snapshot& snapshot);
    void finish_drag();

    void show_selection(GroundMarks& marks, const Snapshot& snapshot, float blend);
    void show_ghost(Scene& scene, Tile tile, const Snapshot& snapshot, const SettlementView& view);
    void show_zones(GroundMarks& marks, std::optional<Tile> tile, const Snapshot& snapshot);
    void show_doomed(const Snapshot& snapshot);
    void say(std::string_view words, bool refusal = false);

    Desk& desk_;
    Viewport& viewport_;
    RunningGame& game_;
    ui::Tooltip& note_;

    ToolKind in_hand_ = ToolKind::Select;
    std::optional<BuildingKindId> blueprint_;
    Rotation rotation_ = Rotation::South;
    std::optional<Drag> drag_;
    BuildingId doomed_;
    ZoneMarks zones_;
    TileCover dragged_tiles_;
};

}  // namespace fh::game
