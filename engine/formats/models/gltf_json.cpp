#include "engine/formats/models/gltf_json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <nlohmann/json.hpp>

#include "engine/core/words.hpp"
#include "engine/formats/models/source_model.hpp"

namespace fh::models {
namespace {

using Json = nlohmann::json;

constexpr std::string_view understood_extensions[] = {
    "KHR_mesh_quantization", "KHR_texture_transform", "KHR_materials_unlit",
    "KHR_materials_pbrSpecularGlossiness", "KHR_materials_emissive_strength",
    // These change nothing that is baked.
    "KHR_lights_punctual", "KHR_materials_variants", "KHR_materials_specular", "KHR_materials_ior",
    "KHR_materials_clearcoat", "KHR_materials_sheen", "KHR_xmp_json_ld"};

/// The types of glTF's properties, as far as they are read.
struct Shape {
    enum class Kind : std::uint8_t { Whole, Number, Text, Flag, List, Object };

    Kind kind = Kind::Object;
    std::vector<Shape> members;  ///< A list has one, the shape of its items.
    std::size_t length = 0;      ///< Of a list, if it is fixed.
    bool is_required = false;
    /// What it is called as a member: a key, "*" for any key, or the noun for a list's items.
    std::string_view name;
};
using enum Shape::Kind;

Shape object(std::initializer_list<std::pair<std::string_view, Shape>> members) {
    Shape shape;
    for (const auto& [key, member] : members) shape.members.emplace_back(member).name = key;
    return shape;
}

Shape list(std::string_view noun, Shape item, std::size_t length = 0) {
    item.name = noun;
    return {List, std::vector(1, item), length};
}

Shape required(Shape shape) {
    shape.is_required = true;
    return shape;
}

Shape gltf_shape() {
    const Shape whole{Whole};
    const Shape text{Text};
    const Shape needed = required(whole);
    const auto numbers = [](std::size_t length) { return list("number", {Number}, length); };
    const Shape indices = list("index", whole);
    const Shape attributes = object({{"*", whole}});
    const Shape transform = object({{"offset", numbers(2)},
                                    {"rotation", {Number}},
                                    {"scale", numbers(2)},
                                    {"texCoord", whole}});
    const Shape texture = object({{"index", needed},
                                  {"texCoord", whole},
                                  {"extensions", object({{"KHR_texture_transform", transform}})}});
    const Shape glossy = object({{"diffuseFactor", numbers(4)}, {"diffuseTexture", texture}});
    const Shape material =
        object({{"pbrMetallicRoughness",
                 object({{"baseColorFactor", numbers(4)}, {"baseColorTexture", texture}})},
                {"emissiveFactor", numbers(3)},
                {"emissiveTexture", texture},
                {"alphaMode", text},
                {"alphaCutoff", {Number}},
                {"doubleSided", {Flag}},
                {"extensions", object({{"KHR_materials_unlit", object({})},
                                       {"KHR_materials_pbrSpecularGlossiness", glossy}})}});
    const Shape sparse =
        object({{"count", needed},
                {"indices",
                 required(object(
                     {{"bufferView", needed}, {"byteOffset", whole}, {"componentType", needed}}))},
                {"values", required(object({{"bufferView", needed}, {"byteOffset", whole}}))}});
    const Shape accessor = object({{"bufferView", whole},
                                   {"byteOffset", whole},
                                   {"componentType", needed},
                                   {"normalized", {Flag}},
                                   {"count", needed},
                                   {"type", required(text)},
                                   {"sparse", sparse}});
    const Shape view = object(
        {{"buffer", needed}, {"byteOffset", whole}, {"byteLength", needed}, {"byteStride", whole}});
    const Shape primitive = object({{"attributes", required(attributes)},
                                    {"indices", whole},
                                    {"material", whole},
                                    {"mode", whole},
                                    {"targets", list("target", attributes)}});
    const Shape node = object({{"children", indices},
                               {"mesh", whole},
                               {"skin", whole},
                               {"matrix", numbers(16)},
                               {"translation", numbers(3)},
                               {"rotation", numbers(4)},
                               {"scale", numbers(3)},
                               {"weights", numbers(0)}});
    const Shape channel =
        object({{"sampler", needed},
                {"target", required(object({{"node", whole}, {"path", required(text)}}))}});
    const Shape curve = object({{"input", needed}, {"output", needed}, {"interpolation", text}});
    return object(
        {{"asset", required(object({{"version", required(text)}}))},
         {"scene", whole},
         {"scenes", list("scene", object({{"nodes", indices}}))},
         {"nodes", list("node", node)},
         {"meshes", list("mesh", object({{"primitives", list("primitive", primitive)},
                                         {"weights", numbers(0)}}))},
         {"skins",
          list("skin", object({{"joints", required(indices)}, {"inverseBindMatrices", whole}}))},
         {"animations", list("animation", object({{"channels", list("channel", channel)},
                                                  {"samplers", list("sampler", curve)}}))},
         {"materials", list("material", material)},
         {"textures", list("texture", object({{"source", whole}, {"sampler", whole}}))},
         {"samplers", list("sampler", object({{"wrapS", whole}, {"wrapT", whole}}))},
         {"images", list("image", object({{"uri", text}, {"bufferView", whole}}))},
         {"accessors", list("accessor", accessor)},
         {"bufferViews", list("bufferView", view)},
         {"buffers", list("buffer", object({{"uri", text}, {"byteLength", needed}}))}});
}

std::string name_in(const Json& value) {
    const auto name = value.find("name");
    return name != value.end() && name->is_string() ? name->get<std::string>() : "";
}

Result<> conform(Json& value, const Shape& shape);

Result<> conform_list(Json& items, const Shape& shape) {
    if (!items.is_array()) return fail(ErrorCode::Damaged, "it should be a list");
    if (shape.length > 0 && items.size() != shape.length)
        return fail(ErrorCode::Damaged, "it should be a list of {}", shape.length);
    const Shape& item = shape.members.front();
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (Result<> sound = conform(items[index], item); !sound)
            return in_context(label_of(item.name, index, name_in(items[index])), std::move(sound));
    }
    return {};
}

Result<> conform_object(Json& value, const Shape& shape) {
    if (!value.is_object()) return fail(ErrorCode::Damaged, "it should be an object");
    Json kept = Json::object();
    if (std::string name = name_in(value); !name.empty()) kept["name"] = std::move(name);
    for (auto entry = value.begin(); entry != value.end(); ++entry) {
        const auto member = std::ranges::find_if(shape.members, [&](const auto& known) {
            return known.name == entry.key() || known.name == "*";
        });
        if (member == shape.members.end()) continue;
        if (Result<> sound = conform(*entry, *member); !sound) {
            // The items of a list of objects say what they are.
            const bool is_plain =
                member->kind == List && entry->is_array() && member->members.front().kind == Object;
            return is_plain ? sound : in_context('\'' + on_one_line(entry.key()) + '\'', sound);
        }
        kept[entry.key()] = std::move(*entry);
    }
    for (const Shape& member : shape.members) {
        if (member.is_required && !kept.contains(member.name))
            return fail(ErrorCode::Damaged, "'{}' is missing", member.name);
    }
    value = std::move(kept);
    return {};
}

/// Checks the value's type, and leaves in it only names and what the shape has.
Result<> conform(Json& value, const Shape& shape) {
    const auto expect = [](bool holds, std::string_view wanted) -> Result<> {
        if (holds) return {};
        return fail(ErrorCode::Damaged, "it should be {}", wanted);
    };
    const double number = value.is_number() ? value.get<double>() : std::nan("");
    switch (shape.kind) {
        case Whole:
            FH_TRY(expect(number >= 0 && number <= std::numeric_limits<int>::max() &&
                              number == std::floor(number),
                          "a whole number from 0 to 2147483647"));
            value = static_cast<unsigned>(number);
            return {};
        case Number:
            return expect(std::abs(number) <= std::numeric_limits<float>::max(), "a number");
        case Text:
            return expect(value.is_string(), "text");
        case Flag:
            return expect(value.is_boolean(), "true or false");
        case List:
            return conform_list(value, shape);
        default:
            return conform_object(value, shape);
    }
}

Result<> check_can_be_read(const Json& root) {
    const auto asset = root.find("asset");
    if (asset == root.end())
        return fail(ErrorCode::Foreign, "it is JSON, but not a glTF model: it has no 'asset'");
    if (const auto version = asset->find("version");
        version != asset->end() && version->is_string() &&
        !version->get<std::string>().starts_with("2.")) {
        return fail(ErrorCode::Foreign, "it is glTF {}, and only 2 is read",
                    on_one_line(version->get<std::string>()));
    }
    const auto extensions = root.find("extensionsRequired");
    if (extensions == root.end()) return {};
    for (const Json& entry : *extensions) {
        if (!entry.is_string() ||
            std::ranges::count(understood_extensions, entry.get<std::string>()) > 0)
            continue;
        return fail(ErrorCode::Invalid,
                    "it requires the extension {}, which is not read; export it without that",
                    on_one_line(entry.get<std::string>()));
    }
    return {};
}

/// tinygltf refuses these too, but does not say where they are.
Result<> check_layouts(Json& root) {
    constexpr std::string_view types[] = {"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"};
    constexpr int first_component = 5120;
    constexpr int last_component = 5126;
    constexpr int longest_stride = 252;
    const Json& accessors = root["accessors"];
    for (std::size_t index = 0; index < accessors.size(); ++index) {
        const int component = accessors[index]["componentType"];
        if (component < first_component || component > last_component ||
            std::ranges::count(types, accessors[index]["type"].get<std::string>()) == 0) {
            return fail(ErrorCode::Damaged, "{}: glTF has no such 'type' or 'componentType'",
                        label_of("accessor", index, name_in(accessors[index])));
        }
    }
    const Json& views = root["bufferViews"];
    for (std::size_t index = 0; index < views.size(); ++index) {
        const int stride = views[index].value("byteStride", 0);
        if (stride % 4 != 0 || stride > longest_stride)
            return fail(ErrorCode::Damaged, "bufferView {}: 'byteStride' cannot be {}", index,
                        stride);
    }
    return {};
}

/// tinygltf refuses indices that are sparse and have no bufferView, so all go as an attribute.
void move_indices_to_attributes(Json& meshes) {
    for (Json& mesh : meshes) {
        for (Json& primitive : mesh["primitives"]) {
            primitive["attributes"].erase(indices_attribute);
            if (!primitive.contains("indices")) continue;
            primitive["attributes"][indices_attribute] = primitive["indices"];
            primitive.erase("indices");
        }
    }
}

std::vector<GltfSource> take_sources(Json& root, const char* key) {
    std::vector<GltfSource> sources;
    for (Json& entry : root[key]) {
        GltfSource& source =
            sources.emplace_back(GltfSource{.name = name_in(entry),
                                            .view = entry.value("bufferView", -1),
                                            .length = entry.value("byteLength", 0U)});
        if (entry.contains("uri")) source.uri = std::move(entry["uri"].get_ref<std::string&>());
    }
    root.erase(key);
    return sources;
}

}  // namespace

Result<GltfJson> screen_gltf_json(std::string_view text) {
    Json root;
    try {
        root = Json::parse(text.substr(0, text.find('\0')));
    } catch (const Json::parse_error& error) {
        return fail(ErrorCode::Damaged, "its JSON is damaged or cut short at byte {}", error.byte);
    } catch (const Json::out_of_range&) {
        return fail(ErrorCode::Damaged, "its JSON has a number that is too large");
    }
    FH_TRY(check_can_be_read(root));
    FH_TRY(conform(root, gltf_shape()));
    FH_TRY(check_layouts(root));
    move_indices_to_attributes(root["meshes"]);
    GltfJson json{take_sources(root, "buffers"), take_sources(root, "images")};
    json.rest = root.dump();
    return json;
}

}  // namespace fh::models
