#include "engine/art/pack_models.hpp"

#include <algorithm>
#include <limits>

#include <glm/common.hpp>

#include "engine/art/paint.hpp"
#include "engine/formats/confined.hpp"
#include "engine/formats/ending.hpp"
#include "engine/formats/models/full_size.hpp"
#include "engine/formats/models/importing.hpp"
#include "engine/formats/models/model_file.hpp"
#include "engine/formats/models/model_picture.hpp"

namespace fh {
namespace {

constexpr float least_m = 0.01F;
constexpr float longest_m = 40;
/// Small, since every pack shares what room the atlas has left.
constexpr int usual_picture_side = 256;

/// The innermost pack that holds the file where this was written.
const Path* pack_of(const Packs& packs, const Value& value) {
    const Path* found = nullptr;
    for (const Path& folder : packs.folders) {
        if (value.place().starts_with('\'' + (folder / "").string()) &&
            (!found || folder.native().size() > found->native().size()))
            found = &folder;
    }
    return found;
}

Result<BakedModel> read_or_import(const Path& path, int picture_side) {
    const std::string ending = ending_of(path);
    if (ending == ".glb" || ending == ".gltf")
        return import_model(path, {.picture_side = picture_side, .outline = ink});
    FH_LET(model, read_model_file(path));
    Picture small = models::shrunk(model.picture, picture_side);
    move_texels(model.figure.vertices, {model.picture.width, model.picture.height},
                {0, 0, small.width, small.height});
    model.picture = std::move(small);
    return std::move(model);
}

}  // namespace

Mesh PackModel::still(int level) const {
    Mesh mesh;
    std::vector<int> copies(figure->vertices.size(), -1);
    for (const std::uint32_t index : figure->levels[level].surface) {
        if (copies[index] < 0) {
            copies[index] = static_cast<int>(mesh.vertices.size());
            Vertex& vertex = mesh.vertices.emplace_back(figure->vertices[index]);
            vertex.position = fitted(vertex.position);
        }
        FH_ASSERT(copies[index] <= std::numeric_limits<std::uint16_t>::max());
        mesh.indices.push_back(static_cast<std::uint16_t>(copies[index]));
    }
    return mesh;
}

Result<std::shared_ptr<const FigureModel>> PackModels::load(const Value& name, int picture_side) {
    const Path* pack = pack_of(packs_, name);
    if (!pack) return fail(ErrorCode::Invalid, "only a pack can name a model's file");
    FH_LET(path, path_within(*pack, name.text()));
    std::shared_ptr<const FigureModel>& known = loaded_[{path, picture_side}];
    if (known) return known;
    FH_LET(model, read_or_import(path, picture_side));
    models::rest_at_full_size(model.figure);
    Result<FigureModel> figure = move_into(atlas_, std::move(model));
    if (!figure)
        return fail(ErrorCode::TooLarge,
                    "the atlas has no room for the picture of '{}'; give it a smaller 'picture'",
                    name.text());
    return known = std::make_shared<const FigureModel>(std::move(*figure));
}

std::optional<PackModel> PackModels::read(const Value& table) {
    const Value height = table["height"];
    const Value length = table["length"];
    const auto figure = load(
        table["file"], table["picture"].integer_or(usual_picture_side, least_model_picture_side,
                                                   most_model_picture_side));
    if (!figure) {
        table["file"].reject(figure.error().message);
        return std::nullopt;
    }
    if (height.exists() && length.exists()) length.reject("give 'height' or 'length', not both");

    PackModel model{*figure};
    const auto [low, high] = box_at_rest(*model.figure);
    if (height.exists() || length.exists()) {
        const Value& size = height.exists() ? height : length;
        const float own =
            height.exists() ? high.y - low.y : std::max(high.x - low.x, high.z - low.z);
        if (own <= 0) {
            size.reject(fmt::format("the model has no {} to scale it by", size.key()));
            return std::nullopt;
        }
        model.scale = size.number(least_m, longest_m) / own;
        model.shift = glm::vec3((low.x + high.x) / 2, low.y, (low.z + high.z) / 2) * -model.scale;
    }
    const glm::vec3 reach = glm::max(glm::abs(model.fitted(low)), glm::abs(model.fitted(high)));
    const float reach_m = std::max({reach.x, reach.y, reach.z});
    if (reach_m <= longest_m + least_m) return model;
    table.reject(
        fmt::format("the model reaches {:.0f} m from its origin, and the limit is {}; give it a "
                    "'height' or a 'length' in metres",
                    reach_m, longest_m));
    return std::nullopt;
}

void PackModels::count_texels(const Value& table, std::int64_t texels) {
    texels_ += texels;
    if (texels_ <= most_model_texels) return;
    table.reject(
        fmt::format("this takes the packs' figures past {} million texels of motion; import it "
                    "with fewer --triangles or a lower --fps",
                    most_model_texels / 1'000'000));
}

}  // namespace fh
