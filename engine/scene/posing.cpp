#include "engine/scene/posing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

namespace fh {
namespace {

constexpr std::size_t most_mesh_vertices = std::numeric_limits<std::uint16_t>::max();

struct Between {
    int row = 0;
    int next = 0;
    float next_share = 0;
};

Between between_rows(const FigureModel& model, Moment moment) {
    if (moment.clip < 0 || moment.clip >= std::ssize(model.clips)) return {};
    const BakedClip& clip = model.clips[moment.clip];
    const int last = clip.rows() - 1;
    if (last == 0) return {clip.first_row, clip.first_row};
    const float seconds = seconds_into(clip, moment.seconds);
    const int row = std::min(static_cast<int>(seconds * clip.frames_per_second), last - 1);
    const float begins = clip.seconds_at(row);
    return {clip.first_row + row, clip.first_row + row + 1,
            std::clamp((seconds - begins) / (clip.seconds_at(row + 1) - begins), 0.0F, 1.0F)};
}

/// False if the level has more vertices than a Mesh holds.
bool fill(Mesh& mesh, const FigureModel& model, const FigureLevel& level, const RowBlend& blend) {
    mesh = {};
    mesh.indices.reserve(level.surface.size());
    mesh.vertices.reserve(std::min(model.vertices.size(), level.surface.size()));
    std::vector<int> copies(model.vertices.size(), -1);
    for (const std::uint32_t index : level.surface) {
        if (mesh.indices.size() % 3 == 0 && mesh.vertices.size() + 3 > most_mesh_vertices)
            return false;
        if (copies[index] < 0) {
            copies[index] = static_cast<int>(mesh.vertices.size());
            mesh.vertices.push_back(vertex_at(model, index, blend));
        }
        mesh.indices.push_back(static_cast<std::uint16_t>(copies[index]));
    }
    return true;
}

}  // namespace

float seconds_into(const BakedClip& clip, double seconds) {
    const auto rounded = static_cast<float>(seconds);
    if (!clip.loops || clip.seconds <= 0 || (rounded >= 0 && rounded <= clip.seconds))
        return std::clamp(rounded, 0.0F, clip.seconds);
    return static_cast<float>(seconds - std::floor(seconds / clip.seconds) * clip.seconds);
}

RowBlend rows_of(const FigureModel& model, const FigurePose& pose) {
    const Between now = between_rows(model, pose.now);
    const float left = std::clamp(pose.before_share, 0.0F, 1.0F);
    const Between before = left > 0 ? between_rows(model, pose.before) : now;
    return {{now.row, now.next, before.row, before.next},
            {(1 - left) * (1 - now.next_share), (1 - left) * now.next_share,
             left * (1 - before.next_share), left * before.next_share}};
}

SocketPlace socket_at(const Socket& socket, const RowBlend& blend) {
    SocketPlace sum{.turn = {0, 0, 0, 0}};
    const glm::quat first = socket.rows[blend.rows[0]].turn;
    for (std::size_t i = 0; i < blend.rows.size(); ++i) {
        const SocketPlace& place = socket.rows[blend.rows[i]];
        sum.at += place.at * blend.shares[i];
        // A turn and its negative are the same, so take the short way round.
        sum.turn += place.turn * std::copysign(blend.shares[i], glm::dot(first, place.turn));
    }
    sum.turn = glm::normalize(sum.turn);
    return sum;
}

Vertex vertex_at(const FigureModel& model, std::uint32_t index, const RowBlend& blend) {
    constexpr glm::vec3 never_nothing{0, 1e-6F, 0};
    const int column = static_cast<int>(index);
    Vertex vertex = model.vertices[index];
    vertex.position = vertex.normal = {};
    for (std::size_t i = 0; i < blend.rows.size(); ++i) {
        if (blend.shares[i] == 0) continue;
        vertex.position += model.motion.place(blend.rows[i], column) * blend.shares[i];
        vertex.normal += model.motion.normal(blend.rows[i], column) * blend.shares[i];
    }
    vertex.normal = glm::normalize(vertex.normal + never_nothing);
    return vertex;
}

Mesh posed_mesh(const FigureModel& model, const FigurePose& pose, int cell) {
    const RowBlend blend = rows_of(model, pose);
    Mesh mesh;
    for (const FigureLevel& level : model.levels) {
        if (fill(mesh, model, level, blend)) break;
    }
    for (Vertex& vertex : mesh.vertices) {
        if (model.cells.holds(vertex.texel)) vertex.texel += model.cells.shift_to(cell);
    }
    return mesh;
}

Moment card_moment(const FigureModel& model, int clip, int frame) {
    const BakedClip& baked = model.clips[clip];
    // What does not loop is mostly seen at its end.
    const int shown = baked.loops ? frame : frame + 1;
    return {clip, static_cast<double>(baked.seconds) * shown / baked.card_frames};
}

FigurePose Crossfade::follow(Moment now, double clock_s) {
    const double passed_s = clock_s - last_clock_s_;
    if (passed_s < 0 || passed_s > 2 * fade_s) {
        changed_s_ = clock_s - fade_s;
    } else if (now.clip != last_.clip) {
        // Changing back half way carries on from the mixture that is shown.
        const double done_s = std::min<double>(clock_s - changed_s_, fade_s);
        changed_s_ = now.clip == before_.clip ? clock_s - (fade_s - done_s) : clock_s;
        before_ = last_;
    }
    last_ = now;
    last_clock_s_ = clock_s;
    const float left = std::max(1 - static_cast<float>(clock_s - changed_s_) / fade_s, 0.0F);
    return {now, before_, left * left * (3 - 2 * left)};
}

}  // namespace fh
