#pragma once

#include <memory>

#include "engine/art/shapes.hpp"
#include "engine/content/packs.hpp"
#include "engine/formats/models/baked_model.hpp"
#include "engine/scene/artwork.hpp"

namespace fh::game {

/// Whether it is a baked model, or is named as a glTF or GLB file.
[[nodiscard]] bool is_model_source(const Path& file);
/// glTF is baked as `import model` would with no options.
[[nodiscard]] Result<BakedModel> open_model(const Path& file);

/// Differs once a file has been written again. Asking allocates nothing.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size_bytes = 0;

    [[nodiscard]] static FileStamp of(const Path& file);
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// A model file, ready to be viewed.
struct Specimen {
    Path file;
    FileStamp stamp;  ///< From before it was read.
    /// Of the land and this model alone, so there is room for the largest picture.
    std::shared_ptr<const Artwork> artwork;
    /// Moved to stand on y = 0 round the origin, but still in the file's units.
    FigureId model{};
    Bounds bounds;  ///< At rest, or at its largest if it grows from nothing.
    int vertices = 0;

    [[nodiscard]] static Result<Specimen> make(const Path& file, FileStamp stamp, BakedModel baked,
                                               const Packs& packs);
};

}  // namespace fh::game
