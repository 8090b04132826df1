#include "engine/formats/models/importing.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include "engine/core/jobs.hpp"
#include "engine/formats/models/columns.hpp"
#include "engine/formats/models/gltf.hpp"

namespace fh {
namespace {

using namespace models;
using glm::vec3;

static_assert(most_model_picture_side + picture_slack <= longest_model_picture_side);

/// Levels are judged in this many poses, or in fewer if they would hold more points than this.
constexpr std::size_t most_sample_poses = 32;
constexpr std::size_t least_sample_poses = 6;
constexpr std::size_t most_sample_points = 1'000'000;
/// Of posing, in vertices moved by a morph target: about a minute.
constexpr double most_effort = 2e10;
constexpr double effort_of_a_node = 30;
constexpr int most_jobs = 64;

constexpr std::string_view fewer_rows = "bake fewer clips with --clips, or lower --fps";

/// The moment of each row, for a figure that is given its clips here.
Result<std::vector<Moment>> plan_rows(const SourceModel& source, float frames_per_second,
                                      FigureModel& figure) {
    std::vector<Moment> rows(1);
    for (const SourceClip& clip : source.clips) {
        if (rows.size() + 2 + double{clip.seconds} * frames_per_second > most_model_rows) {
            return fail(
                ErrorCode::TooLarge,
                "the clip '{}' lasts {:g} s, which takes the bake past the limit of {} frames; {}",
                clip.name, clip.seconds, most_model_rows, fewer_rows);
        }
        figure.add_clip(
            {.name = clip.name, .seconds = clip.seconds, .frames_per_second = frames_per_second});
        for (int row = 0; row < figure.clips.back().rows(); ++row)
            rows.push_back(
                {static_cast<int>(figure.clips.size()) - 1, figure.clips.back().seconds_at(row)});
    }
    return rows;
}

Result<> check_effort(const SourceModel& source, std::size_t rows) {
    double each_row = 0;
    for (const SourceNode& node : source.nodes) each_row += effort_of_a_node + node.weights.size();
    for (const SourceSkin& skin : source.skins) each_row += effort_of_a_node * skin.joints.size();
    for (const Piece& piece : source.pieces) {
        const SourceMesh& mesh = source.meshes[piece.mesh];
        each_row += static_cast<double>(mesh.places.size()) * mesh.morphs.size();
    }
    std::size_t channels = 0;
    for (const SourceClip& clip : source.clips) channels = std::max(channels, clip.channels.size());
    if ((each_row + effort_of_a_node * channels) * rows <= most_effort) return {};
    return fail(ErrorCode::TooLarge,
                "it has too many nodes and morph targets to bake in {} frames; {}", rows,
                fewer_rows);
}

Result<> check_size(std::int64_t vertices, std::int64_t sockets, std::int64_t rows) {
    if (vertices > most_model_vertices) {
        return fail(
            ErrorCode::TooLarge,
            "it would bake to {} vertices, and the limit is {}; simplify it with --triangles",
            vertices, most_model_vertices);
    }
    const std::int64_t texels = (vertices + sockets * socket_texels) * rows;
    if (texels <= most_model_texels) return {};
    return fail(ErrorCode::TooLarge,
                "it is too large to bake: {} vertices and {} sockets in {} frames need {:.1f} "
                "million texels, and the limit is {} million; simplify it with --triangles, {}",
                vertices, sockets, rows, texels / 1e6, most_model_texels / 1'000'000, fewer_rows);
}

/// False too of what is not a number.
bool is_in_reach(vec3 place) {
    return glm::all(glm::lessThanEqual(glm::abs(place), vec3(furthest_model_place)));
}

tl::unexpected<Error> out_of_reach(const SourceModel& source, int node, Moment moment) {
    return fail(ErrorCode::Damaged, "{} lies more than {:g} from the origin {}",
                label_of("node", node, source.nodes[node].name), furthest_model_place,
                moment.clip < 0 ? "at rest"
                                : fmt::format("at {:g} s of the clip '{}'", moment.seconds,
                                              source.clips[moment.clip].name));
}

Result<Places> places_at(const SourceModel& source, std::span<const Origin> points, Moment moment) {
    const SourcePose pose(source, moment);
    Places places;
    places.reserve(points.size());
    for (const Origin point : points) {
        if (!is_in_reach(places.emplace_back(pose.place(point))))
            return out_of_reach(source, source.pieces[point.piece].node, moment);
    }
    return places;
}

/// Runs jobs on every core, each thread taking a run of them, and returns the first one's error.
Result<> try_in_parallel(std::size_t count, FunctionRef<Result<>(std::size_t)> job) {
    std::vector<Result<>> results(std::min<std::size_t>(count, most_jobs));
    parallel_for(static_cast<int>(results.size()), [&](int run) {
        const std::size_t end = count * (run + 1) / results.size();
        for (std::size_t index = count * run / results.size(); index < end && results[run]; ++index)
            results[run] = job(index);
    });
    for (const Result<>& result : results) FH_TRY(result);
    return {};
}

Result<std::vector<Places>> sample_poses(const SourceModel& source, const Surface& surface,
                                         const FullPose& full, std::span<const Moment> rows) {
    const std::size_t affordable = std::clamp(most_sample_points / surface.points.size(),
                                              least_sample_poses, most_sample_poses);
    std::vector<Places> poses(std::min(rows.size(), affordable));
    FH_TRY(try_in_parallel(poses.size(), [&](std::size_t index) {
        return places_at(source, surface.points, rows[index * rows.size() / poses.size()])
            .map([&](Places places) { poses[index] = std::move(places); });
    }));
    if (full.is_at_rest()) return poses;
    Places grown;
    for (const Origin point : surface.points) {
        if (!is_in_reach(grown.emplace_back(full.of(point.piece).place(point))))
            return out_of_reach(source, source.pieces[point.piece].node,
                                full.moment_of(point.piece));
    }
    poses.insert(poses.begin(), std::move(grown));
    return poses;
}

Result<Motion> blank_motion(const SourceModel& source, const Columns& columns,
                            std::span<const Moment> rows) {
    std::vector<std::pair<vec3, vec3>> boxes(
        rows.size(), {vec3(furthest_model_place), vec3(-furthest_model_place)});
    const auto include = [](std::pair<vec3, vec3>& box, vec3 low, vec3 high) {
        box = {glm::min(box.first, low), glm::max(box.second, high)};
    };
    FH_TRY(try_in_parallel(rows.size(), [&](std::size_t row) {
        return places_at(source, columns.points(), rows[row]).map([&](const Places& places) {
            for (const vec3 place : places) include(boxes[row], place, place);
        });
    }));
    auto whole = boxes.front();
    for (const auto& [low, high] : boxes) include(whole, low, high);
    return Motion::within(whole.first, whole.second, static_cast<int>(columns.count()),
                          static_cast<int>(rows.size()));
}

std::vector<int> named_nodes(const SourceModel& source) {
    std::vector<int> nodes;
    for (int node = 0; node < std::ssize(source.nodes); ++node) {
        if (source.nodes[node].is_in_scene && !source.nodes[node].name.empty())
            nodes.push_back(node);
    }
    return nodes;
}

/// Places are stored in steps of the whole range that the clips cover.
std::optional<std::string> remark_on_steps(const FigureModel& figure) {
    constexpr float coarsest_share = 0.005F;
    const auto [low, high] = box_at_full_size(figure);
    const float size = glm::distance(low, high);
    const float step = glm::length(figure.motion.step);
    if (size == 0 || step <= coarsest_share * size) return std::nullopt;
    return fmt::format(
        "its clips travel so far that places are kept only to {:.1f}% of its size; make them move "
        "on the spot",
        100 * step / size);
}

Result<BakedModel> bake(const SourceModel& source, const ModelOptions& options) {
    FigureModel figure;
    FH_LET(rows, plan_rows(source, options.frames_per_second, figure));
    const std::vector<int> sockets = named_nodes(source);
    FH_TRY(check_effort(source, rows.size()));
    FH_LET(picture, paint_picture(source, options.picture_side));
    const FullPose full(source, rows);
    Surface surface = weld(source, picture, full);
    // Levels take time and only add vertices, so what is too large already is refused first.
    if (!options.most_triangles)
        FH_TRY(check_size(std::ssize(surface.corners), std::ssize(sockets), std::ssize(rows)));
    FH_LET(poses, sample_poses(source, surface, full, rows));
    FH_LET(levels, make_levels(surface, poses, options.most_triangles));
    std::optional<Vertex> outline;
    if (options.outline)
        outline = {.texel = picture.white, .colour = *options.outline, .unlit = 255};
    const Columns columns(surface, levels, outline);
    FH_TRY(check_size(columns.count(), std::ssize(sockets), std::ssize(rows)));

    FH_LET(motion, blank_motion(source, columns, rows));
    figure.motion = std::move(motion);
    figure.vertices = columns.vertices();
    figure.levels = columns.levels();
    for (const int node : sockets)
        figure.sockets.push_back({source.nodes[node].name, std::vector<SocketPlace>(rows.size())});
    const auto fill_row = [&](std::size_t row) -> Result<> {
        const SourcePose pose(source, rows[row]);
        const Places places = columns.places(pose);
        Places normals;
        if (options.moving_normals)
            normals = columns.normals([&](Origin at) { return pose.normal(at); });
        else if (row == 0)
            normals = columns.normals([&](Origin at) { return full.of(at.piece).normal(at); });
        figure.motion.fill_row(static_cast<int>(row), places, normals);
        for (std::size_t column = 0; row == 0 && column < places.size(); ++column) {
            figure.vertices[column].position = places[column];
            figure.vertices[column].normal = normals[column];
        }
        for (std::size_t socket = 0; socket < sockets.size(); ++socket) {
            const SocketPlace& place = figure.sockets[socket].rows[row] =
                pose.socket(sockets[socket]);
            if (!is_in_reach(place.at)) return out_of_reach(source, sockets[socket], rows[row]);
        }
        return {};
    };
    FH_TRY(fill_row(0));
    FH_TRY(try_in_parallel(rows.size() - 1, [&](std::size_t row) { return fill_row(row + 1); }));
    return BakedModel{std::move(figure), std::move(picture.picture)};
}

}  // namespace

Result<BakedModel> import_model(const Path& path, const ModelOptions& options,
                                std::vector<std::string>* remarks) {
    FH_ASSERT(options.frames_per_second >= 1 &&
              options.frames_per_second <= most_model_frames_per_second);
    FH_ASSERT(options.picture_side >= least_model_picture_side &&
              options.picture_side <= most_model_picture_side);
    FH_ASSERT(options.most_triangles.value_or(1) > 0);
    FH_TRY(read_file(path, 0));
    const std::string context = fmt::format("cannot import '{}'", path.string());
    FH_LET(source, in_context(context, read_gltf(path, options.clips)));
    FH_LET(model, in_context(context, bake(source, options)));
    if (const auto remark = remark_on_steps(model.figure)) source.remarks.push_back(*remark);
    if (remarks) *remarks = source.remarks;
    return std::move(model);
}

}  // namespace fh
