#include "engine/formats/models/gltf.hpp"

#include "engine/formats/models/gltf_parts.hpp"

namespace fh::models {
namespace {

constexpr std::size_t most_weights = 10'000'000;

SourceNode node_of(const tinygltf::Node& given) {
    SourceNode node{given.name};
    auto& [at, turn, scale] = node.transform;
    if (const auto& v = given.translation; !v.empty()) at = {v[0], v[1], v[2]};
    if (const auto& v = given.rotation; !v.empty()) turn = glm::qua<double>(v[3], v[0], v[1], v[2]);
    if (const auto& v = given.scale; !v.empty()) scale = {v[0], v[1], v[2]};
    if (!given.matrix.empty()) node.matrix.emplace();
    for (int i = 0; i < std::ssize(given.matrix); ++i)
        (*node.matrix)[i / 4][i % 4] = static_cast<float>(given.matrix[i]);
    return node;
}

Result<> read_nodes(const tinygltf::Model& model, SourceModel& source) {
    const auto label = [&](int node) { return label_of("node", node, model.nodes[node].name); };
    for (const tinygltf::Node& node : model.nodes) source.nodes.push_back(node_of(node));
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        for (const int child : model.nodes[node].children) {
            FH_TRY(in_context(label(node), check_index("node", child, model.nodes)));
            if (const int other = std::exchange(source.nodes[child].parent, node); other >= 0) {
                return fail(ErrorCode::Damaged, "{} is a child of both {} and {}", label(child),
                            label(other), label(node));
            }
        }
    }

    std::vector<int>& order = source.parents_first;
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        if (source.nodes[node].parent < 0) order.push_back(node);
    }
    std::vector<bool> is_reached(model.nodes.size());
    for (std::size_t next = 0; next < order.size(); ++next) {
        is_reached[order[next]] = true;
        const std::vector<int>& children = model.nodes[order[next]].children;
        order.insert(order.end(), children.begin(), children.end());
    }
    if (order.size() == model.nodes.size()) return {};
    auto looped = static_cast<int>(std::find(is_reached.begin(), is_reached.end(), false) -
                                   is_reached.begin());
    for (std::size_t step = 0; step < model.nodes.size(); ++step)
        looped = source.nodes[looped].parent;
    return fail(ErrorCode::Damaged, "{} is its own ancestor: the nodes form a cycle",
                label(looped));
}

/// With no scene at all, every node is shown.
Result<> mark_scene(const tinygltf::Model& model, SourceModel& source) {
    if (!model.scenes.empty()) {
        const int scene = std::max(model.defaultScene, 0);
        FH_TRY(check_index("scene", scene, model.scenes));
        for (const int root : model.scenes[scene].nodes) {
            FH_TRY(
                in_context(label_of("scene", scene, ""), check_index("node", root, model.nodes)));
            source.nodes[root].is_in_scene = true;
        }
    }
    for (const int index : source.parents_first) {
        SourceNode& node = source.nodes[index];
        node.is_in_scene |=
            node.parent < 0 ? model.scenes.empty() : source.nodes[node.parent].is_in_scene;
    }
    return {};
}

Result<SourceSkin> read_skin(GltfReading& reading, const tinygltf::Skin& given) {
    SourceSkin skin{given.joints, std::vector(given.joints.size(), glm::mat4(1))};
    for (const int joint : skin.joints) FH_TRY(check_index("node", joint, reading.source.nodes));
    if (given.inverseBindMatrices < 0) return skin;
    FH_LET(binds, reading.accessors.elements<glm::mat4>(given.inverseBindMatrices));
    if (binds.size() < skin.joints.size()) {
        return fail(ErrorCode::Damaged, "{} has {} matrices for {} joints",
                    reading.accessors.label(given.inverseBindMatrices), binds.size(),
                    skin.joints.size());
    }
    skin.inverse_binds = std::move(binds);
    return skin;
}

/// Reads each primitive once, however many nodes show it.
class PieceReader {
public:
    explicit PieceReader(GltfReading& reading) : reading_(reading), model_(reading.file.model()) {}

    Result<> add(int node) {
        const tinygltf::Node& given = model_.nodes[node];
        const std::string node_label = label_of("node", node, given.name);
        FH_TRY(in_context(node_label, check_index("mesh", given.mesh, model_.meshes)));
        if (given.skin >= 0)
            FH_TRY(in_context(node_label, check_index("skin", given.skin, model_.skins)));
        const tinygltf::Mesh& mesh = model_.meshes[given.mesh];
        std::size_t targets = 0;
        for (const tinygltf::Primitive& primitive : mesh.primitives) {
            FH_TRY(in_context(label_of("mesh", given.mesh, mesh.name), add(node, primitive)));
            targets = std::max(targets, primitive.targets.size());
        }
        weights_ += targets + mesh.primitives.size();
        if (weights_ > most_weights)
            return fail(ErrorCode::TooLarge,
                        "its nodes show more than {} primitives and morph targets", most_weights);
        const std::vector<double>& weights = given.weights.empty() ? mesh.weights : given.weights;
        std::vector<float>& own = reading_.source.nodes[node].weights;
        own.resize(targets);
        std::copy_n(weights.begin(), std::min(targets, weights.size()), own.begin());
        return {};
    }

private:
    Result<> add(int node, const tinygltf::Primitive& primitive) {
        FH_LET(corners, count_corners(reading_, primitive));
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES)
            reading_.remark("points and lines are left out");
        if (corners == 0) return {};
        FH_TRY(count(primitive, corners));

        SourceModel& source = reading_.source;
        const auto [known, is_new] = meshes_.try_emplace(&primitive, source.meshes.size());
        if (is_new) {
            FH_LET(read, read_primitive(reading_, primitive));
            source.meshes.push_back(std::move(read));
        }
        const SourceMesh& mesh = source.meshes[known->second];
        const int skin = mesh.influences.empty() ? -1 : model_.nodes[node].skin;
        if (skin >= 0) FH_TRY(check_joints(primitive, mesh, skin));
        source.pieces.push_back({node, known->second, skin});
        return {};
    }

    Result<> count(const tinygltf::Primitive& primitive, std::size_t corners) {
        const int places = primitive.attributes.at("POSITION");
        FH_LET(vertices, reading_.accessors.count(places));
        vertices_ += vertices;
        triangles_ += corners / 3;
        if (vertices_ <= most_source_vertices && triangles_ <= most_source_triangles) return {};
        return fail(ErrorCode::TooLarge,
                    "{} takes the scene to {} vertices and {} triangles, and the limits are {} and "
                    "{}; decimate it before exporting, or export a part of it",
                    reading_.accessors.label(places), vertices_, triangles_, most_source_vertices,
                    most_source_triangles);
    }

    Result<> check_joints(const tinygltf::Primitive& primitive, const SourceMesh& mesh,
                          int skin) const {
        const std::size_t joints = model_.skins[skin].joints.size();
        const auto bad = std::ranges::find_if(
            mesh.influences, [&](const Influence& influence) { return influence.joint >= joints; });
        if (bad == mesh.influences.end()) return {};
        const std::size_t at = bad - mesh.influences.begin();
        const std::string set = fmt::format("JOINTS_{}", at % mesh.influences_each / 4);
        return fail(ErrorCode::Damaged, "{}: {}: element {} names joint {}, but skin {} has {}",
                    set, reading_.accessors.label(primitive.attributes.at(set)),
                    at / mesh.influences_each, bad->joint, skin, joints);
    }

    GltfReading& reading_;
    const tinygltf::Model& model_;
    std::map<const tinygltf::Primitive*, int> meshes_;
    std::size_t vertices_ = 0;
    std::size_t triangles_ = 0;
    std::size_t weights_ = 0;
};

}  // namespace

Result<SourceModel> read_gltf(const Path& path, std::span<const std::string> clips) {
    FH_LET(file, GltfFile::open(path));
    const tinygltf::Model& model = file.model();
    GltfReading reading{file};
    SourceModel& source = reading.source;
    source.images.resize(file.image_count());
    FH_TRY(reading.accessors.check_bounds());
    FH_TRY(read_nodes(model, source));
    FH_TRY(mark_scene(model, source));
    for (const tinygltf::Skin& given : model.skins) {
        FH_LET(skin, in_context(label_of("skin", source.skins.size(), given.name),
                                read_skin(reading, given)));
        source.skins.push_back(std::move(skin));
    }
    PieceReader pieces(reading);
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        if (source.nodes[node].is_in_scene && model.nodes[node].mesh >= 0) FH_TRY(pieces.add(node));
    }
    if (source.pieces.empty()) return fail(ErrorCode::Invalid, "its scene has no triangles");
    FH_TRY(read_clips(reading, clips));
    return std::move(source);
}

}  // namespace fh::models
