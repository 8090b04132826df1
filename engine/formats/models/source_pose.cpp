#include "engine/formats/models/source_pose.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

namespace fh::models {
namespace {

using glm::dvec3;
using glm::vec3;

/// A step that falls on a frame must not be missed by rounding.
constexpr double step_slack_s = 1e-5;

glm::quat turn_of(std::span<const float> numbers) {
    return glm::normalize(glm::quat(numbers[3], numbers[0], numbers[1], numbers[2]));
}

void sample(const Channel& channel, double seconds, std::span<float> into) {
    using enum Channel::Curve;
    const std::vector<float>& times = channel.times;
    const auto value = [&](std::size_t key, int tangent = 0) {
        const std::size_t at = channel.curve == Cubic ? 3 * key + 1 + tangent : key;
        return std::span(channel.values).subspan(at * channel.width, channel.width);
    };
    if (channel.curve == Step) seconds += step_slack_s;
    const std::size_t next = std::ranges::upper_bound(times, seconds) - times.begin();
    if (next == 0 || next == times.size() || channel.curve == Step) {
        std::ranges::copy(value(next == 0 ? 0 : next - 1), into.begin());
        return;
    }

    const float span = times[next] - times[next - 1];
    const auto t = static_cast<float>((seconds - times[next - 1]) / span);
    const auto from = value(next - 1);
    const auto to = value(next);
    if (channel.curve == Cubic) {
        const auto leaving = value(next - 1, 1);
        const auto arriving = value(next, -1);
        const float eased = t * t * (3 - 2 * t);
        for (std::size_t i = 0; i < channel.width; ++i) {
            into[i] = from[i] + (to[i] - from[i]) * eased +
                      span * t * (1 - t) * ((1 - t) * leaving[i] - t * arriving[i]);
        }
    } else if (channel.target == Channel::Target::Rotation) {
        const glm::quat turn = glm::slerp(turn_of(from), turn_of(to), t);
        std::ranges::copy(std::array{turn.x, turn.y, turn.z, turn.w}, into.begin());
    } else {
        for (std::size_t i = 0; i < channel.width; ++i) into[i] = from[i] + (to[i] - from[i]) * t;
    }
}

glm::mat4 matrix_of(const Transform& transform) {
    glm::mat4 matrix = glm::mat4_cast(glm::normalize(transform.turn));
    for (int axis = 0; axis < 3; ++axis) matrix[axis] *= transform.scale[axis];
    matrix[3] = {transform.at, 1};
    return matrix;
}

}  // namespace

vec3 unit_or(dvec3 vector, vec3 fallback) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? vec3(vector * (1 / length)) : fallback;
}

SourcePose::SourcePose(const SourceModel& source, Moment moment)
    : source_(source), nodes_(source.nodes.size()), weights_(source.nodes.size()) {
    std::vector<Transform> transforms;
    std::vector<std::vector<float>> shares;
    for (const SourceNode& node : source.nodes) {
        transforms.push_back(node.transform);
        shares.push_back(node.weights);
    }
    std::span<const Channel> channels;
    if (moment.clip >= 0) channels = source.clips[moment.clip].channels;
    for (const Channel& channel : channels) {
        using enum Channel::Target;
        std::array<float, 4> value{};
        sample(channel, moment.seconds,
               channel.target == Weights ? std::span<float>(shares[channel.node]) : value);
        Transform& transform = transforms[channel.node];
        if (channel.target == Translation) transform.at = {value[0], value[1], value[2]};
        if (channel.target == Rotation) transform.turn = turn_of(value);
        if (channel.target == Scale) transform.scale = {value[0], value[1], value[2]};
    }

    for (const int index : source.parents_first) {
        const SourceNode& node = source.nodes[index];
        const glm::mat4 own = node.matrix ? *node.matrix : matrix_of(transforms[index]);
        nodes_[index] = node.parent < 0 ? own : nodes_[node.parent] * own;
        for (std::size_t morph = 0; morph < shares[index].size(); ++morph) {
            if (shares[index][morph] != 0) weights_[index].push_back({morph, shares[index][morph]});
        }
    }
    for (const SourceSkin& skin : source.skins) {
        std::vector<glm::mat4x3>& joints = skins_.emplace_back();
        for (std::size_t joint = 0; joint < skin.joints.size(); ++joint)
            joints.emplace_back(nodes_[skin.joints[joint]] * skin.inverse_binds[joint]);
    }
}

glm::mat4x3 SourcePose::matrix(const Piece& piece, std::uint32_t vertex) const {
    // A skinned mesh follows its joints, wherever its own node is.
    if (piece.skin < 0) return {nodes_[piece.node]};
    glm::mat4x3 sum(0);
    for (const auto [joint, weight] : source_.meshes[piece.mesh].influences_on(vertex)) {
        if (weight > 0) sum += skins_[piece.skin][joint] * weight;
    }
    return sum;
}

vec3 SourcePose::morphed(const Piece& piece, std::uint32_t vertex, vec3 base,
                         std::vector<vec3> Morph::* list) const {
    const std::vector<Morph>& morphs = source_.meshes[piece.mesh].morphs;
    for (const auto [morph, share] : weights_[piece.node]) {
        if (morph < morphs.size() && !(morphs[morph].*list).empty())
            base += (morphs[morph].*list)[vertex] * share;
    }
    return base;
}

vec3 SourcePose::place(Origin origin) const {
    const Piece& piece = source_.pieces[origin.piece];
    const SourceMesh& mesh = source_.meshes[piece.mesh];
    const std::uint32_t vertex = mesh.indices[origin.corner];
    return matrix(piece, vertex) *
           glm::vec4(morphed(piece, vertex, mesh.places[vertex], &Morph::places), 1);
}

vec3 SourcePose::normal(Origin origin) const {
    const Piece& piece = source_.pieces[origin.piece];
    const SourceMesh& mesh = source_.meshes[piece.mesh];
    if (mesh.normals.empty()) {
        const std::uint32_t first = origin.corner / 3 * 3;
        const dvec3 start = place({origin.piece, first});
        return unit_or(glm::cross(dvec3(place({origin.piece, first + 1})) - start,
                                  dvec3(place({origin.piece, first + 2})) - start));
    }
    const std::uint32_t vertex = mesh.indices[origin.corner];
    const glm::dmat4x3 m = matrix(piece, vertex);
    const dvec3 own = morphed(piece, vertex, mesh.normals[vertex], &Morph::normals);
    // By the cofactors, which need no inverse, and turn over when the triangles do.
    return unit_or(glm::cross(m[1], m[2]) * own.x + glm::cross(m[2], m[0]) * own.y +
                   glm::cross(m[0], m[1]) * own.z);
}

bool SourcePose::is_mirrored(std::uint32_t piece) const {
    const Piece& shown = source_.pieces[piece];
    const glm::dmat4x3 m = matrix(shown, source_.meshes[shown.mesh].indices.front());
    return glm::dot(glm::cross(m[0], m[1]), m[2]) < 0;
}

SocketPlace SourcePose::socket(int node) const {
    const glm::dmat4x3 m(nodes_[node]);
    // A socket neither scales nor mirrors, so it keeps the node's y, and as much as it can of z.
    const vec3 up = unit_or(m[1]);
    const vec3 any =
        glm::normalize(glm::cross(up, std::abs(up.z) < 0.5F ? vec3(0, 0, 1) : vec3(0, 1, 0)));
    const vec3 across = unit_or(glm::cross(dvec3(up), m[2]), any);
    return {m[3], glm::normalize(glm::quat_cast(glm::mat3(across, up, glm::cross(across, up))))};
}

}  // namespace fh::models
