#include <limits>
#include <numeric>

#include "engine/formats/models/gltf_json.hpp"
#include "engine/formats/models/gltf_parts.hpp"

namespace fh::models {
namespace {

using Attributes = std::map<std::string, int>;

constexpr std::size_t joints_a_set = 4;
constexpr int most_joint_sets = 8;

/// Leaves `into` empty if there is no such attribute.
Result<> read_vectors(Accessors& accessors, const Attributes& attributes, const std::string& name,
                      std::size_t count, std::vector<glm::vec3>& into) {
    if (!attributes.contains(name)) return {};
    FH_LET(vectors, in_context(name, accessors.elements<glm::vec3>(attributes.at(name), count)));
    into = std::move(vectors);
    return {};
}

std::vector<std::uint32_t> triangles_of(std::vector<std::uint32_t> run, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) {
        run.resize(run.size() / 3 * 3);
        return run;
    }
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 0; i + 2 < run.size(); ++i) {
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            triangles.insert(triangles.end(), {run[i + 1], run[i + 2], run[0]});
        } else {
            triangles.insert(triangles.end(), {run[i], run[i + 1 + i % 2], run[i + 2 - i % 2]});
        }
    }
    return triangles;
}

Result<std::vector<std::uint32_t>> read_run(Accessors& accessors, const Attributes& attributes,
                                            std::size_t vertices) {
    if (attributes.contains(indices_attribute))
        return accessors.indices(attributes.at(indices_attribute), 1, {}, vertices, "vertices");
    std::vector<std::uint32_t> run(vertices);
    std::iota(run.begin(), run.end(), 0);
    return run;
}

Result<> read_colours(Accessors& accessors, int accessor, SourceMesh& mesh) {
    FH_LET(own_width, accessors.width(accessor));
    const int width = own_width == 4 ? 4 : 3;
    FH_LET(numbers, accessors.floats(accessor, width, mesh.places.size()));
    for (std::size_t at = 0; at < numbers.size(); at += width)
        mesh.colours.emplace_back(numbers[at], numbers[at + 1], numbers[at + 2]);
    return {};
}

Result<> read_influences(Accessors& accessors, const Attributes& attributes, SourceMesh& mesh) {
    int sets = 0;
    while (attributes.contains(fmt::format("JOINTS_{}", sets))) ++sets;
    if (sets > most_joint_sets)
        return fail(ErrorCode::TooLarge, "it has {} sets of joints, and the limit is {}", sets,
                    most_joint_sets);
    const std::size_t count = mesh.places.size();
    const std::size_t each = mesh.influences_each = sets * joints_a_set;
    mesh.influences.resize(count * each);
    for (int set = 0; set < sets; ++set) {
        const std::string joints_name = fmt::format("JOINTS_{}", set);
        const std::string weights_name = fmt::format("WEIGHTS_{}", set);
        if (!attributes.contains(weights_name))
            return fail(ErrorCode::Damaged, "it has {} but no {}", joints_name, weights_name);
        FH_LET(joints, in_context(joints_name,
                                  accessors.indices(attributes.at(joints_name), joints_a_set, count,
                                                    std::numeric_limits<int>::max(), "joints")));
        FH_LET(weights, in_context(weights_name, accessors.floats(attributes.at(weights_name),
                                                                  joints_a_set, count)));
        for (std::size_t i = 0; i < joints.size(); ++i) {
            mesh.influences[i / joints_a_set * each + set * joints_a_set + i % joints_a_set] =
                weights[i] > 0 ? Influence{joints[i], weights[i]} : Influence{};
        }
    }
    for (std::size_t first = 0; first < mesh.influences.size(); first += each) {
        const std::span<Influence> own = std::span(mesh.influences).subspan(first, each);
        double sum = 0;
        for (const Influence& influence : own) sum += influence.weight;
        // A vertex that nothing holds follows the first joint, and does not fall to the origin.
        if (sum == 0) sum = own.front().weight = 1;
        for (Influence& influence : own) influence.weight /= sum;
    }
    return {};
}

}  // namespace

Result<std::size_t> count_corners(const GltfReading& reading,
                                  const tinygltf::Primitive& primitive) {
    const Attributes& attributes = primitive.attributes;
    if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
        return fail(ErrorCode::Damaged, "glTF has no mode {}", primitive.mode);
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !attributes.contains("POSITION")) return 0;
    FH_LET(count, reading.accessors.count(attributes.at(
                      attributes.contains(indices_attribute) ? indices_attribute : "POSITION")));
    if (count < 3) return 0;
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? count / 3 * 3 : (count - 2) * 3;
}

Result<SourceMesh> read_primitive(GltfReading& reading, const tinygltf::Primitive& primitive) {
    Accessors& accessors = reading.accessors;
    const Attributes& attributes = primitive.attributes;
    SourceMesh mesh;
    FH_LET(count, accessors.count(attributes.at("POSITION")));
    FH_TRY(read_vectors(accessors, attributes, "POSITION", count, mesh.places));
    FH_TRY(read_vectors(accessors, attributes, "NORMAL", count, mesh.normals));
    FH_LET(run, in_context("indices", read_run(accessors, attributes, count)));
    mesh.indices = triangles_of(std::move(run), primitive.mode);
    if (attributes.contains("COLOR_0"))
        FH_TRY(in_context("COLOR_0", read_colours(accessors, attributes.at("COLOR_0"), mesh)));
    FH_TRY(read_influences(accessors, attributes, mesh));
    for (const Attributes& target : primitive.targets) {
        const std::string label = label_of("morph target", mesh.morphs.size(), "");
        Morph& morph = mesh.morphs.emplace_back();
        FH_TRY(in_context(label, read_vectors(accessors, target, "POSITION", count, morph.places)));
        FH_TRY(in_context(label, read_vectors(accessors, target, "NORMAL", count, morph.normals)));
    }
    FH_TRY(read_material(reading, primitive, mesh));
    return mesh;
}

}  // namespace fh::models
