#include <algorithm>

#include <glm/common.hpp>
#include <glm/ext/quaternion_trigonometric.hpp>

#include "engine/art/pack_models.hpp"
#include "engine/art/studio.hpp"
#include "engine/core/parsing.hpp"

namespace fh {
namespace {

/// A figure's clips, and the row of the file's motion that each of their rows shows.
struct Casting {
    FigureModel figure;
    std::vector<int> rows{0};
};

struct Fitting {
    PackModel model;
    glm::quat turn{1, 0, 0, 0};
    std::optional<float> outline_m;
};

/// By its whole name, or else by a word of it, as in "Armature|Walk_01"; in any letter case.
std::optional<int> clip_named(const FigureModel& figure, std::string_view name) {
    const std::vector<std::string_view> names = names_of(figure.clips);
    if (const Result<int> whole = parse_word("clip", name, names)) return *whole;
    for (int clip = 0; clip < std::ssize(names); ++clip) {
        if (parse_word("clip", name, split_words(names[clip], " _-.:|0123456789"))) return clip;
    }
    return std::nullopt;
}

Casting cast(const FigureModel& source, std::span<const BakedClip> wanted, const Value& table) {
    std::map<std::string, int, std::less<>> chosen;
    const std::vector<std::string_view> wanted_names = names_of(wanted);
    for (const Value& entry : table["clips"].children()) {
        if (source.clips.empty() || wanted.empty()) {
            entry.reject("the model has no clips");
            break;
        }
        chosen[wanted[entry.key_choice("clip", wanted_names)].name] =
            entry.choice("clip", names_of(source.clips));
    }
    const auto find = [&](std::string_view name) -> std::optional<int> {
        const auto given = chosen.find(name);
        return given == chosen.end() ? clip_named(source, name) : given->second;
    };

    Casting casting;
    for (BakedClip clip : wanted) {
        std::optional<int> found = find(clip.name);
        if (!found && clip.stride_m > 0) found = find("walk");
        if (!found && clip.stride_m > 0) found = find("run");
        if (!found) found = find("idle");
        const BakedClip* own = found ? &source.clips[*found] : nullptr;
        const bool moves = own && own->rows() > 1;
        if (moves) {
            // It covers the ground as fast as the clip that it stands in for.
            if (clip.seconds > 0) clip.stride_m *= own->seconds / clip.seconds;
            clip.seconds = own->seconds;
        }
        clip.frames_per_second = moves ? own->frames_per_second : 1;
        if (!moves) clip.card_frames = 1;
        for (int row = 0; row < clip.rows(); ++row)
            casting.rows.push_back((own ? own->first_row : 0) + (moves ? row : 0));
        casting.figure.add_clip(std::move(clip));
    }
    return casting;
}

/// `stride` is that of the walk, and the other gaits keep their proportion to it.
void set_strides(FigureModel& figure, const Value& stride) {
    const float stride_m = stride.number(0.01F, 40);
    const std::optional<int> walk = figure.find_clip("walk");
    if (!walk || figure.clips[*walk].stride_m <= 0)
        return stride.reject("this does not walk, so it has no 'stride'");
    const float factor = stride_m / figure.clips[*walk].stride_m;
    for (BakedClip& clip : figure.clips) clip.stride_m *= factor;
}

FigureModel build(const Casting& casting, const Fitting& fitting) {
    const FigureModel& source = *fitting.model.figure;
    FigureModel figure = casting.figure;
    figure.vertices = source.vertices;
    figure.levels = source.levels;
    std::vector<float> widths_m(source.vertices.size());
    for (FigureLevel& level : figure.levels) {
        level.error_m *= fitting.model.scale;
        if (fitting.outline_m == 0.0F) level.outline.clear();
        for (const std::uint32_t index : level.outline)
            widths_m[index] = fitting.outline_m.value_or(0);
    }

    std::vector<glm::vec3> places(source.vertices.size());
    std::vector<glm::vec3> normals(places.size());
    const auto read_row = [&](int row) {
        for (int column = 0; column < source.motion.columns; ++column) {
            normals[column] = fitting.turn * source.motion.normal(row, column);
            places[column] = fitting.turn * fitting.model.fitted(source.motion.place(row, column)) +
                             normals[column] * widths_m[column];
        }
    };
    Bounds bounds;
    for (const int row : casting.rows) {
        read_row(row);
        for (const glm::vec3 place : places)
            bounds = {glm::min(bounds.low, place), glm::max(bounds.high, place)};
    }
    figure.motion =
        Motion::within(bounds.low, bounds.high, source.motion.columns, figure.rows_needed());
    for (int row = 0; row < std::ssize(casting.rows); ++row) {
        read_row(casting.rows[row]);
        figure.motion.fill_row(row, places, normals);
    }
    read_row(0);
    for (std::size_t column = 0; column < places.size(); ++column) {
        figure.vertices[column].position = places[column];
        figure.vertices[column].normal = normals[column];
    }

    for (const Socket& own : source.sockets) {
        Socket& socket = figure.sockets.emplace_back(Socket{own.name});
        for (const int row : casting.rows)
            socket.rows.push_back({fitting.turn * fitting.model.fitted(own.rows[row].at),
                                   fitting.turn * own.rows[row].turn});
    }
    return figure;
}

}  // namespace

FigureId ArtStudio::figure_of(const Value& table, std::span<const BakedClip> wanted,
                              const CardStyle& cards) const {
    std::optional<PackModel> model = models.files().read(table);
    // The table is rejected, so nothing will be made.
    if (!model) return {};
    const float turn_deg = table["turn"].number_or(0, -360, 360);
    Fitting fitting{std::move(*model), glm::angleAxis(-glm::radians(turn_deg), glm::vec3(0, 1, 0))};
    if (table["outline"].exists()) fitting.outline_m = table["outline"].number(0, 1);
    Casting casting = cast(*fitting.model.figure, wanted, table);
    if (table["stride"].exists()) set_strides(casting.figure, table["stride"]);
    models.files().count_texels(table,
                                std::ssize(casting.rows) * fitting.model.figure->motion.columns);
    return workshop.order_figure([casting = std::move(casting),
                                  fitting = std::move(fitting)] { return build(casting, fitting); },
                                 cards);
}

}  // namespace fh
