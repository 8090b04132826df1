#include "game/screens/gallery/specimen.hpp"

#include "engine/art/paint.hpp"
#include "engine/art/studio.hpp"
#include "engine/formats/models/full_size.hpp"
#include "engine/formats/models/importing.hpp"
#include "engine/formats/models/model_file.hpp"
#include "game/screens/gallery/measuring.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

constexpr std::size_t vertices_per_clip = 200;

bool is_named_gltf(const Path& file) {
    const std::string ending = lower_case(file.extension().string());
    return ending == ".gltf" || ending == ".glb";
}

/// Returns its new bounds at full size. Some rest poses are nothing like the clips, so the ground
/// goes under whichever starts lowest.
Bounds stand_at_origin(FigureModel& model) {
    const auto [low, high] = models::box_at_full_size(model);
    glm::vec3 foot = (low + high) / 2.0F;
    foot.y = low.y;
    for (int clip = 0; clip < std::ssize(model.clips); ++clip)
        foot.y = std::min(foot.y, bounds_in_pose(model, {{clip}}, vertices_per_clip).low.y);
    model.motion.low -= foot;
    for (Vertex& vertex : model.vertices) vertex.position -= foot;
    for (Socket& socket : model.sockets) {
        for (SocketPlace& place : socket.rows) place.at -= foot;
    }
    return {low - foot, high - foot};
}

}  // namespace

bool is_model_source(const Path& file) {
    return is_named_gltf(file) || is_model_file(file);
}

Result<BakedModel> open_model(const Path& file) {
    return is_model_file(file) ? read_model_file(file) : import_model(file, {.outline = ink});
}

FileStamp FileStamp::of(const Path& file) {
    std::error_code error;
    return {std::filesystem::last_write_time(file, error), std::filesystem::file_size(file, error)};
}

Result<Specimen> Specimen::make(const Path& file, FileStamp stamp, BakedModel baked,
                                const Packs& packs) {
    Specimen specimen{.file = file, .stamp = stamp};
    specimen.bounds = stand_at_origin(baked.figure);
    specimen.vertices = count_vertices(baked.figure, baked.figure.levels.front().surface);
    Result<FigureId> added;
    const auto order = [&](const ArtStudio& studio, std::span<const Value> /*roots*/) {
        added = move_into(studio.artwork.atlas, std::move(baked)).map([&](FigureModel figure) {
            return studio.artwork.add(std::move(figure));
        });
    };
    FH_LET(artwork, make_artwork(packs, {}, order));
    FH_LET(model, in_context(opening(file), std::move(added)));
    specimen.artwork = artwork;
    specimen.model = model;
    return specimen;
}

}  // namespace fh::game
