#include <algorithm>

#include "engine/art/model.hpp"
#include "engine/art/pack_models.hpp"
#include "engine/formats/models/baked_model.hpp"

namespace fh {
namespace {

using Shape = Part::Shape;

constexpr float longest_m = 40;
constexpr float least_m = 0.001F;
constexpr int most_sides = 32;
constexpr int most_copies = 200;
/// Well short of what 16-bit indices allow, so that a figure can be put together from several.
constexpr std::int64_t most_vertices = 20'000;
/// A file's simple mesh strays no further than this from its detailed one.
constexpr float simple_error_m = 0.06F;

constexpr std::array<std::string_view, 12> shape_names{"model", "box",   "panel", "gables",
                                                       "roof",  "lathe", "beam",  "blob",
                                                       "rock",  "crown", "spire", "file"};
constexpr std::array<std::string_view, 2> detail_names{"simple", "detailed"};
constexpr std::array<std::string_view, 2> mirror_names{"x", "z"};

glm::vec2 read_pair(const Value& pair, float low, float high) {
    const std::vector<Value> items = pair.items(2);
    return {items[0].number(low, high), items[1].number(low, high)};
}

glm::vec3 read_triple(const Value& triple, float low, float high) {
    const std::vector<Value> items = triple.items(3);
    return {items[0].number(low, high), items[1].number(low, high), items[2].number(low, high)};
}

Placement read_placement(const Value& table) {
    const auto angle = [&](std::string_view key) { return table[key].number_or(0, -360, 360); };
    Placement placement{
        .turn_deg = angle("turn"), .tilt_deg = angle("tilt"), .roll_deg = angle("roll")};
    if (table["at"].exists()) placement.at = read_point(table["at"]);
    if (table["stretch"].exists()) placement.scale = read_triple(table["stretch"], 0.01F, 10);
    placement.scale *= table["scale"].number_or(1, 0.01F, 10);
    return placement;
}

/// By Detail: the finest level that fits, and the coarsest that still looks like it.
std::vector<Mesh> meshes_of(const PackModel& model, const Value& table) {
    const std::vector<FigureLevel>& levels = model.figure->levels;
    const int last = static_cast<int>(levels.size()) - 1;
    int detailed = 0;
    while (detailed <= last &&
           count_vertices(*model.figure, levels[detailed].surface) > most_vertices)
        ++detailed;
    if (detailed > last) {
        table.reject(fmt::format(
            "the file has more than the limit of {} vertices; import it with --triangles",
            most_vertices));
        return std::vector<Mesh>(2);
    }
    int simple = detailed;
    while (simple < last && levels[simple + 1].error_m * model.scale <= simple_error_m &&
           count_vertices(*model.figure, levels[simple + 1].surface) <= most_vertices)
        ++simple;
    return {model.still(simple), model.still(detailed)};
}

/// Of one copy of a shape, at most.
std::int64_t vertices_of(const Part& part) {
    switch (part.shape) {
        case Shape::Lathe:
        case Shape::Beam:
            return (std::ssize(part.profile) + 4) * (std::max(part.sides, part.simple_sides) + 1);
        case Shape::Crown:
        case Shape::Spire:
            return (std::max(part.sides, part.simple_sides) + 2) * (30 + 4 * part.sprigs);
        case Shape::File:
            return std::max(std::ssize(part.meshes[0].vertices),
                            std::ssize(part.meshes[1].vertices));
        case Shape::Rock:
            return 240;
        case Shape::Roof:
            return 100;
        case Shape::Blob:
            return 42;
        default:
            return 20;
    }
}

}  // namespace

glm::vec3 read_point(const Value& triple) {
    return read_triple(triple, -longest_m, longest_m);
}

ModelBook::ModelBook(std::span<const Value> tables, const PaintBox& paints, PackModels& files)
    : paints_(paints), files_(files) {
    for (const Value& table : tables) {
        for (const Value& entry : table.children()) {
            if (std::ranges::count(written_, entry.key(), &Value::key) > 0)
                entry.reject(fmt::format("another art file has a model '{}' too", entry.key()));
            written_.push_back(entry);
        }
    }
    names_ = keys_of(written_);
    models_.resize(written_.size());
    for (int model = 0; model < std::ssize(models_); ++model) read(model);
}

int ModelBook::find(const Value& name) {
    return name.choice("model", names_);
}

void ModelBook::read(int model) {
    Entry& entry = models_[model];
    if (std::exchange(entry.begun, true)) return;
    std::int64_t vertices = 0;
    for (const Value& table : written_[model].children()) {
        const Part& part = entry.parts.emplace_back(read_part(table));
        std::int64_t each = vertices_of(part);
        if (part.shape == Shape::Model) {
            read(part.model);
            if (!models_[part.model].most_vertices)
                table.reject(
                    fmt::format("the model '{}' would be a part of itself", names_[part.model]));
            each = models_[part.model].most_vertices.value_or(0);
        }
        vertices += each * part.copies * (part.mirror == glm::vec3(1) ? 1 : 2) *
                    (part.outline_m > 0 ? 2 : 1);
    }
    if (entry.parts.empty()) written_[model].reject("a model should have at least one part");
    if (vertices > most_vertices) {
        written_[model].reject(
            fmt::format("the model '{}' may have more than the limit of {} vertices", names_[model],
                        most_vertices));
    }
    entry.most_vertices = std::min(vertices, most_vertices);
}

Part ModelBook::read_part(const Value& table) {
    Part part{.shape = Shape(first_key_of(table, shape_names))};
    read_shape(table, part);
    if (table["only"].exists()) part.only = Detail(table["only"].choice("detail", detail_names));
    if (table["shade"].exists()) part.shading = read_pair(table["shade"], 0, 1);
    if (table["sway"].exists()) part.swaying = read_pair(table["sway"], 0, 1);
    part.outline_m = table["outline"].number_or(0, 0, 1);
    part.two_sided = table["two_sided"].flag_or(false);
    part.lit_as_ground = table["lit_as_ground"].flag_or(false);
    part.placement = read_placement(table);
    part.copies = table["copies"].integer_or(1, 1, most_copies);
    if (table["step"].exists()) part.step = read_placement(table["step"]);
    if (table["mirror"].exists())
        part.mirror[2 * table["mirror"].choice("axis", mirror_names)] = -1;
    part.scatter = table["scatter"].number_or(0, 0, longest_m);
    return part;
}

void ModelBook::read_shape(const Value& table, Part& part) {
    const Value subject = table[shape_names[static_cast<int>(part.shape)]];
    const auto paint_if = [&](std::string_view key) -> std::optional<int> {
        return table[key].exists() ? std::optional(paints_.find(table[key])) : std::nullopt;
    };
    const auto read_counts = [&](std::string_view key, int least, int usual, int usual_simple) {
        part.sides = table[key].integer_or(usual, least, most_sides);
        part.simple_sides = table[fmt::format("simple_{}", key)].integer_or(
            std::min(part.sides, usual_simple), least, most_sides);
    };
    if (part.shape == Shape::Model) {
        part.model = find(subject);
        for (const Value& swap : table["swap"].children())
            part.swaps.emplace_back(paints_.find_key(swap), paints_.find(swap));
        return;
    }
    if (part.shape == Shape::File) {
        const std::optional<PackModel> model = files_.read(table);
        part.meshes = model ? meshes_of(*model, table) : std::vector<Mesh>(2);
        return;
    }

    part.paint = paints_.find(table["paint"]);
    if (part.shape == Shape::Panel) {
        part.size = {read_pair(subject, least_m, longest_m), 0};
    } else if (part.shape == Shape::Lathe) {
        for (const Value& point : subject.children())
            part.profile.push_back(read_pair(point, -longest_m, longest_m));
        if (part.profile.size() < 2) subject.reject("a lathe needs at least two points");
        read_counts("sides", 3, 8, 5);
        part.second_paint = paint_if("ends");
    } else if (part.shape == Shape::Beam) {
        std::ranges::transform(subject.items(2), part.ends.begin(), read_point);
        part.radii.x = table["radius"].number(least_m, longest_m);
        part.radii.y = table["end_radius"].number_or(part.radii.x, 0, longest_m);
        read_counts("sides", 3, 5, 3);
        part.second_paint = paint_if("ends");
    } else {
        part.size = read_triple(subject, least_m, longest_m);
    }

    if (part.shape == Shape::Box || part.shape == Shape::Rock) part.second_paint = paint_if("top");
    if (part.shape == Shape::Box && !part.second_paint && !table["open"].flag_or(false))
        part.second_paint = part.paint;
    if (part.shape == Shape::Blob || part.shape == Shape::Rock) {
        part.lumpiness = table["lumps"].number_or(0.2F, 0, 0.6F);
        part.sides = table["fine"].flag_or(false) ? 1 : 0;
    }
    if (part.shape == Shape::Roof) {
        part.roof = {.size = part.size,
                     .thickness = table["thick"].number_or(0, 0, longest_m),
                     .hip = table["hip"].number_or(0, 0, part.size.x / 2),
                     .belly = table["belly"].number_or(0, -longest_m, longest_m)};
    }
    if (part.shape == Shape::Crown || part.shape == Shape::Spire) {
        read_counts(part.shape == Shape::Crown ? "clumps" : "tiers", 1, 8, 3);
        part.second_paint = paint_if("sprig");
        if (part.second_paint) part.sprigs = table["sprigs"].integer_or(6, 1, most_sides);
        if (part.shape == Shape::Crown) part.bough_paint = paint_if("boughs");
    }
}

}  // namespace fh
