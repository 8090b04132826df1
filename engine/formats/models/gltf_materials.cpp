#include <cmath>

#include <glm/common.hpp>
#include <glm/mat3x2.hpp>

#include "engine/core/parsing.hpp"
#include "engine/formats/models/gltf_parts.hpp"
#include "engine/formats/models/images.hpp"

namespace fh::models {
namespace {

using tinygltf::Value;

/// Nothing is blended, so a texture is cut at half, and a material that is all but clear goes.
constexpr float blend_cutoff = 0.5F;
constexpr float faintest_blend = 0.05F;
/// Far more repeats than a picture could show.
constexpr float furthest_uv = 1e4F;

struct BaseColour {
    glm::vec4 factor{1};
    int texture = -1;
    int uv_set = 0;
    Value transform;
};

const Value& member(const Value& object, const std::string& key) {
    static const Value none;
    return object.Has(key) ? object.Get(key) : none;
}

float number_or(const Value& value, float fallback) {
    return value.IsNumber() ? static_cast<float>(value.GetNumberAsDouble()) : fallback;
}

int index_or(const Value& value, int fallback) {
    return value.IsInt() ? value.GetNumberAsInt() : fallback;
}

template <class Vector>
Vector vector_or(const Value& list, Vector vector) {
    for (int i = 0; i < Vector::length() && list.IsArray(); ++i)
        vector[i] = number_or(list.Get(i), vector[i]);
    return vector;
}

BaseColour base_colour_of(const tinygltf::Material& material) {
    const std::string transform = "KHR_texture_transform";
    const Value extensions(material.extensions);
    const Value& glossy = member(extensions, "KHR_materials_pbrSpecularGlossiness");
    if (glossy.Size() > 0) {
        const Value& texture = member(glossy, "diffuseTexture");
        return {vector_or(member(glossy, "diffuseFactor"), glm::vec4(1)),
                index_or(member(texture, "index"), -1), index_or(member(texture, "texCoord"), 0),
                member(member(texture, "extensions"), transform)};
    }
    const std::vector<double>& factor = material.pbrMetallicRoughness.baseColorFactor;
    const tinygltf::TextureInfo& texture = material.pbrMetallicRoughness.baseColorTexture;
    return {{factor[0], factor[1], factor[2], factor[3]},
            texture.index,
            texture.texCoord,
            member(Value(texture.extensions), transform)};
}

glm::mat3x2 matrix_of(const Value& transform) {
    const glm::vec2 scale = vector_or(member(transform, "scale"), glm::vec2(1));
    const float angle = number_or(member(transform, "rotation"), 0);
    return {glm::vec2(std::cos(angle), -std::sin(angle)) * scale.x,
            glm::vec2(std::sin(angle), std::cos(angle)) * scale.y,
            vector_or(member(transform, "offset"), glm::vec2(0))};
}

Wrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

Result<> read_texture(GltfReading& reading, int index, SourceMaterial& material) {
    const tinygltf::Model& model = reading.file.model();
    FH_TRY(check_index("texture", index, model.textures));
    const tinygltf::Texture& texture = model.textures[index];
    if (texture.sampler >= 0) {
        FH_TRY(check_index("sampler", texture.sampler, model.samplers));
        const tinygltf::Sampler& sampler = model.samplers[texture.sampler];
        material.wraps = {wrap_of(sampler.wrapS), wrap_of(sampler.wrapT)};
    }
    if (texture.source < 0) {
        reading.remark(fmt::format("texture {} has no PNG or JPEG, and is left out", index));
        return {};
    }
    FH_TRY(check_index("image", texture.source, reading.source.images));
    material.image = texture.source;
    if (!reading.source.images[texture.source].file.empty()) return {};
    FH_LET(image, reading.file.image(texture.source));
    FH_LET(size, in_context(image.label, size_of_image(image.file)));
    image.size = size;
    reading.source.images[texture.source] = std::move(image);
    return {};
}

Result<> read_uvs(GltfReading& reading, const tinygltf::Primitive& primitive,
                  const BaseColour& base, SourceMesh& mesh) {
    const std::string set =
        fmt::format("TEXCOORD_{}", index_or(member(base.transform, "texCoord"), base.uv_set));
    if (!primitive.attributes.contains(set)) {
        reading.remark(
            fmt::format("a mesh has a texture but no {}, and shows one colour of it", set));
        mesh.uvs.resize(mesh.places.size());
        return {};
    }
    FH_LET(uvs, in_context(set, reading.accessors.elements<glm::vec2>(primitive.attributes.at(set),
                                                                      mesh.places.size())));
    const glm::dmat3x2 matrix = matrix_of(base.transform);
    for (glm::vec2& uv : uvs)
        uv = glm::clamp(matrix * glm::dvec3(uv, 1), -double{furthest_uv}, double{furthest_uv});
    mesh.uvs = std::move(uvs);
    return {};
}

Result<float> cutoff_of(GltfReading& reading, const tinygltf::Material& material, float alpha) {
    constexpr std::array<std::string_view, 3> modes{"OPAQUE", "MASK", "BLEND"};
    constexpr float all_cut = 2;
    FH_LET(mode, parse_word("alphaMode", material.alphaMode, modes));
    if (modes[mode] == "OPAQUE") return 0;
    if (modes[mode] == "MASK") {
        const float cutoff = std::max(static_cast<float>(material.alphaCutoff), 0.0F);
        return alpha < cutoff ? all_cut : cutoff / std::max(alpha, 1e-6F);
    }
    reading.remark(
        "nothing is blended, so a translucent material is solid, or cut out by its texture");
    return alpha < faintest_blend ? all_cut : blend_cutoff;
}

}  // namespace

Result<> read_material(GltfReading& reading, const tinygltf::Primitive& primitive,
                       SourceMesh& mesh) {
    if (primitive.material < 0) return {};
    FH_TRY(check_index("material", primitive.material, reading.file.model().materials));
    const tinygltf::Material& given = reading.file.model().materials[primitive.material];
    const std::string label = label_of("material", primitive.material, given.name);
    const BaseColour base = base_colour_of(given);
    FH_LET(cutoff, in_context(label, cutoff_of(reading, given, base.factor.a)));
    SourceMaterial& material =
        mesh.material = {.colour = glm::clamp(glm::vec3(base.factor), 0.0F, 1.0F),
                         .cutoff = cutoff,
                         .two_sided = given.doubleSided,
                         .unlit = given.extensions.contains("KHR_materials_unlit")};
    // With a texture, only parts of the surface shine, and which is not kept.
    if (const std::vector<double>& light = given.emissiveFactor; given.emissiveTexture.index < 0)
        material.emission = glm::clamp(glm::vec3(light[0], light[1], light[2]), 0.0F, 1.0F);
    if (base.texture >= 0) FH_TRY(in_context(label, read_texture(reading, base.texture, material)));
    return material.image < 0 ? Result<>{} : read_uvs(reading, primitive, base, mesh);
}

}  // namespace fh::models
