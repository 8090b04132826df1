#pragma once

#include <array>
#include <optional>
#include <string>

#include <glm/ext/quaternion_float.hpp>
#include <glm/mat4x4.hpp>

#include "engine/core/files.hpp"
#include "engine/scene/picture.hpp"

// A model as its maker left it, ready to be baked. Every index in it is in range, and every number
// is finite.
namespace fh::models {

struct SourceImage {
    std::string label;  ///< "image 2 ('fur.png')"
    Bytes file;         ///< A PNG or a JPEG; empty if no material shows it.
    Size size;
};

enum class Wrap : std::uint8_t { Repeat, Mirror, Clamp };

struct SourceMaterial {
    glm::vec3 colour{1};  ///< Linear, as is `emission`.
    glm::vec3 emission{};
    int image = -1;
    std::array<Wrap, 2> wraps{};
    /// What has less alpha than this is cut out. With no image the alpha is 1.
    float cutoff = 0;
    bool two_sided = false;
    bool unlit = false;
};

/// How far a morph target moves each vertex and turns its normal. Either list may be empty.
struct Morph {
    std::vector<glm::vec3> places;
    std::vector<glm::vec3> normals;
};

struct Influence {
    std::uint32_t joint = 0;
    float weight = 0;
};

/// Triangles of one material. Each list of vertex data is as long as `places`, or empty.
struct SourceMesh {
    SourceMaterial material;
    std::vector<std::uint32_t> indices;
    std::vector<glm::vec3> places;
    std::vector<glm::vec3> normals;  ///< With none, each triangle is flat.
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> colours;
    std::vector<Morph> morphs;
    std::size_t influences_each = 0;
    std::vector<Influence> influences;  ///< Those of a vertex sum to 1.

    [[nodiscard]] std::span<const Influence> influences_on(std::size_t vertex) const {
        return std::span(influences).subspan(vertex * influences_each, influences_each);
    }
};

struct Transform {
    glm::vec3 at{};
    glm::quat turn{1, 0, 0, 0};
    glm::vec3 scale{1};
};

struct SourceNode {
    std::string name;
    int parent = -1;
    Transform transform;
    std::optional<glm::mat4> matrix;  ///< In place of `transform`.
    std::vector<float> weights;       ///< One for each morph target of its mesh.
    bool is_in_scene = false;
};

struct SourceSkin {
    std::vector<int> joints;
    std::vector<glm::mat4> inverse_binds;
};

/// A mesh where a node shows it.
struct Piece {
    int node = 0;
    int mesh = 0;
    int skin = -1;
};

struct Channel {
    enum class Target : std::uint8_t { Translation, Rotation, Scale, Weights };
    enum class Curve : std::uint8_t { Linear, Step, Cubic };

    int node = 0;
    Target target = Target::Translation;
    Curve curve = Curve::Linear;
    std::size_t width = 0;     ///< Numbers in a value.
    std::vector<float> times;  ///< Never empty, and never falling.
    /// One for each key; if cubic, three: the tangent in, the value and the tangent out.
    std::vector<float> values;
};

struct SourceClip {
    std::string name;
    float seconds = 0;
    std::vector<Channel> channels;
};

struct SourceModel {
    std::vector<SourceNode> nodes;
    std::vector<int> parents_first;  ///< Every node.
    std::vector<SourceMesh> meshes;
    std::vector<SourceSkin> skins;
    std::vector<Piece> pieces;  ///< Never empty, and each has a triangle.
    std::vector<SourceImage> images;
    std::vector<SourceClip> clips;
    std::vector<std::string> remarks;  ///< On what the file has that is left out or changed.
};

/// "node 3 ('Arm')", or "node 3" if it has no name.
[[nodiscard]] std::string label_of(std::string_view kind, std::size_t index, std::string_view name);

}  // namespace fh::models
