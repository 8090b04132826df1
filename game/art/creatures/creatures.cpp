// Reads creatures.toml, and orders each kind from the builder or from a model file.

#include "game/art/creatures/builder.hpp"
#include "game/art/creatures/gaits.hpp"
#include "game/art/studio.hpp"

namespace fh::game {
namespace {

constexpr std::size_t most_kinds = 1000;
constexpr CardStyle cards{.shortest_pixels = 14, .longest_pixels = 37};

struct Entry {
    CreatureKind kind;
    BodyPlan plan = BodyPlan::Pawed;
    std::optional<Traits> traits;
    std::optional<Value> model;  ///< A file that takes the place of what would be built.
    bool is_begun = false;
    bool is_read = false;
};

class Reader {
public:
    Reader(const Value& root, const TerrainRules& terrain)
        : tables(root.children()),
          terrain_(terrain),
          names_(keys_of(tables)),
          entries_(tables.size()) {}

    /// Reads the kind that this one is like first, wherever in the file that is.
    const Entry& read(int index) {
        Entry& entry = entries_[index];
        const Value& table = tables[index];
        if (std::exchange(entry.is_begun, true)) return entry;
        const Entry* like = nullptr;
        if (const Value name = table["like"]; name.exists()) {
            like = &read(name.choice("creature", names_));
            if (!like->is_read)
                name.reject(
                    fmt::format("'{}' is like itself, by way of '{}'", table.key(), name.text()));
        }
        entry.kind = read_creature_kind(table, terrain_, like ? &like->kind : nullptr);
        const Traits* usual = like && like->traits ? &*like->traits : nullptr;
        if (table["model"].exists()) entry.model = table["model"];
        // A kind that gives a size or a coat of its own is built, as a model would ignore them.
        const bool is_restyled = usual && (table["size"].exists() || table["coat"].exists());
        if (!entry.model && like && !is_restyled) entry.model = like->model;
        // A body that a model replaces is still read, for the kinds that are like this one.
        if (!entry.model || usual || table["size"].exists())
            entry.traits = read_traits(table, usual);
        if (table["plan"].exists()) {
            entry.plan = BodyPlan(table["plan"].choice("plan", plan_names));
        } else if (like) {
            entry.plan = like->plan;
        }
        entry.is_read = true;
        return entry;
    }

    const std::vector<Value> tables;

private:
    const TerrainRules& terrain_;
    std::vector<std::string_view> names_;
    std::vector<Entry> entries_;
};

FigureId order_built(const Studio& studio, const std::string& name, const Traits& traits) {
    return studio.workshop.order_figure(
        coat_size,
        [traits, seed = static_cast<std::uint32_t>(Random::named(0, name).next()),
         outline = studio.paints.outline()](PixelRect region, Picture& coat) {
            return build_creature(traits, seed, outline, region, coat);
        },
        cards);
}

}  // namespace

void order_creatures(const Studio& studio, const Value& root, const TerrainRules& terrain) {
    Reader reader(root, terrain);
    if (reader.tables.size() > most_kinds) {
        reader.tables[most_kinds].reject(
            fmt::format("there are more kinds of creature than the limit of {}", most_kinds));
        return;
    }
    for (int index = 0; index < std::ssize(reader.tables); ++index) {
        const Entry& entry = reader.read(index);
        FigureId model{};
        if (entry.model) {
            model = studio.figure_of(*entry.model, clips_for(entry.plan), cards);
        } else if (entry.traits) {
            model = order_built(studio, entry.kind.name, *entry.traits);
        }
        studio.art.creatures.push_back({entry.kind, entry.plan, model});
    }
}

}  // namespace fh::game
