#include "engine/art/rig.hpp"

#include <algorithm>

#include <glm/gtc/quaternion.hpp>

namespace fh {
namespace {

using glm::vec3;

/// The cofactors, which carry normals however the bone stretches.
glm::mat3 normals_of(const Bone& bone) {
    return {glm::cross(bone[1], bone[2]), glm::cross(bone[2], bone[0]),
            glm::cross(bone[0], bone[1])};
}

SocketPlace socket_place(const Bone& bone) {
    const Bone upright = bone_towards(bone[3], bone[3] + bone[1], bone[0]);
    return {bone[3], glm::quat_cast(glm::mat3(upright))};
}

}  // namespace

Bone bone_of(const Placement& placement) {
    Placement about_origin = placement;
    about_origin.at = {};
    return {about_origin.move({1, 0, 0}), about_origin.move({0, 1, 0}),
            about_origin.move({0, 0, 1}), placement.at};
}

Bone carried(const Bone& outer, const Bone& inner) {
    return outer * glm::mat4(inner);
}

Bone bone_towards(vec3 from, vec3 to, vec3 across) {
    // Neither may be nothing, even where the points meet or the way is along `across`.
    constexpr vec3 nudge{0, 1e-6F, 0};
    const vec3 along = glm::normalize(to - from + nudge);
    const vec3 ahead = glm::normalize(glm::cross(across, along) + vec3(0, 0, nudge.y));
    return {glm::cross(along, ahead), along, ahead, from};
}

void Rig::add(const Mesh& mesh, const Fixing& fixing) {
    add(mesh, fixing, [&](Vertex& /*vertex*/) { return fixing.bone; });
}

void Rig::add(const Mesh& mesh, const Fixing& fixing, FunctionRef<int(Vertex&)> fix) {
    Mesh whole = mesh;
    if (fixing.outline_m > 0) append(whole, outline_of(welded(mesh), fixing.outline_m, outline_));
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    for (Vertex vertex : whole.vertices) {
        bones_.push_back(fix(vertex));
        bone_count_ = std::max(bone_count_, bones_.back() + 1);
        if (vertex.tint > 0) vertex.tint = static_cast<std::uint8_t>(fixing.dye);
        vertices_.push_back(vertex);
    }
    for (const Detail detail : {Detail::Simple, Detail::Detailed}) {
        if (fixing.only && fixing.only != detail) continue;
        FigureLevel& level = levels_[static_cast<int>(detail)];
        for (const std::uint16_t index : whole.indices)
            (is_outline(whole.vertices[index]) ? level.outline : level.surface)
                .push_back(first + index);
    }
}

void Rig::add_socket(std::string name, int bone, const Placement& placement) {
    bone_count_ = std::max(bone_count_, bone + 1);
    mounts_.push_back({std::move(name), bone, bone_of(placement)});
}

std::vector<Bone> Rig::bones_by_row(const FigureModel& model, Poser pose) const {
    std::vector<Bone> bones(std::size_t(model.rows_needed()) * bone_count_, Bone(1));
    const auto row_of = [&](std::size_t row) {
        return std::span(bones).subspan(row * bone_count_, bone_count_);
    };
    pose(-1, 0, row_of(0));
    for (int index = 0; index < std::ssize(model.clips); ++index) {
        const BakedClip& clip = model.clips[index];
        for (int row = 0; row < clip.rows(); ++row)
            pose(index, row == 0 ? 0 : clip.seconds_at(row) / clip.seconds,
                 row_of(clip.first_row + row));
    }
    return bones;
}

FigureModel Rig::bake(std::span<const BakedClip> clips, float simple_error_m, Poser pose) const {
    FigureModel model{.vertices = vertices_,
                      .levels = {levels_[static_cast<int>(Detail::Detailed)],
                                 levels_[static_cast<int>(Detail::Simple)]}};
    model.levels.back().error_m = simple_error_m;
    for (const BakedClip& clip : clips) model.add_clip(clip);
    const std::vector<Bone> bones = bones_by_row(model, pose);
    const std::size_t rows = model.rows_needed();
    const std::size_t columns = vertices_.size();

    std::vector<vec3> places(rows * columns);
    Bounds bounds;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const Bone& bone = bones[row * bone_count_ + bones_[column]];
            const vec3 place = carried(bone, vertices_[column].position);
            places[row * columns + column] = place;
            bounds = {glm::min(bounds.low, place), glm::max(bounds.high, place)};
        }
    }
    model.motion =
        Motion::within(bounds.low, bounds.high, static_cast<int>(columns), static_cast<int>(rows));
    std::vector<glm::mat3> turns(bone_count_);
    std::vector<vec3> normals(columns);
    for (std::size_t row = 0; row < rows; ++row) {
        std::ranges::transform(std::span(bones).subspan(row * bone_count_, bone_count_),
                               turns.begin(), normals_of);
        for (std::size_t column = 0; column < columns; ++column)
            normals[column] = turns[bones_[column]] * vertices_[column].normal;
        model.motion.fill_row(static_cast<int>(row),
                              std::span(places).subspan(row * columns, columns), normals);
    }
    for (int column = 0; column < model.motion.columns; ++column) {
        model.vertices[column].position = places[column];
        model.vertices[column].normal = model.motion.normal(0, column);
    }

    for (const Mount& mount : mounts_) {
        Socket& socket = model.sockets.emplace_back(Socket{mount.name});
        for (std::size_t row = 0; row < rows; ++row)
            socket.rows.push_back(
                socket_place(carried(bones[row * bone_count_ + mount.bone], mount.place)));
    }
    return model;
}

FigureModel Rig::bake(float simple_error_m) const {
    return bake({}, simple_error_m,
                [](int /*clip*/, float /*phase*/, std::span<Bone> /*bones*/) {});
}

}  // namespace fh
