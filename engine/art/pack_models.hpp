#pragma once

#include <map>

#include "engine/art/shapes.hpp"
#include "engine/content/packs.hpp"

namespace fh {

/// A model that a pack names, and how it is to be brought to metres.
struct PackModel {
    std::shared_ptr<const FigureModel> figure;  ///< Its texels are in the atlas.
    float scale = 1;
    glm::vec3 shift{};  ///< After scaling.

    [[nodiscard]] glm::vec3 fitted(glm::vec3 place) const { return place * scale + shift; }
    /// One level's surface at rest. It must have no more vertices than a Mesh holds.
    [[nodiscard]] Mesh still(int level) const;
};

/// Reads the model files that packs name, each once, and adds their pictures to the atlas. The
/// packs and the atlas outlive it.
class PackModels {
public:
    PackModels(const Packs& packs, Atlas& atlas) : packs_(packs), atlas_(atlas) {}

    /// Reads the table's `file`, `picture`, and `height` or `length`. A file is looked for only
    /// within the pack that names it. With a mistake, the table is rejected and there is no model.
    [[nodiscard]] std::optional<PackModel> read(const Value& table);

    /// Counts a figure's motion against the limit for them all, which `table` is rejected for
    /// passing.
    void count_texels(const Value& table, std::int64_t texels);

private:
    [[nodiscard]] Result<std::shared_ptr<const FigureModel>> load(const Value& name,
                                                                  int picture_side);

    const Packs& packs_;
    Atlas& atlas_;
    std::map<std::pair<Path, int>, std::shared_ptr<const FigureModel>> loaded_;
    std::int64_t texels_ = 0;
};

}  // namespace fh
