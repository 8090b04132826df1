#pragma once

#include "engine/gpu/device.hpp"
#include "engine/render/terrain/piece.hpp"

namespace fh::render {

/// The one mesh that all terrain is drawn from: square grids of every size, with every choice of
/// skirts. A vertex is four bytes: column, row, 1 at the foot of a skirt, and the side of that.
class GridMesh {
public:
    GridMesh(gpu::Device& device, PageSize size);

    void bind(gpu::PassContext& pass) const;
    /// Of 2^`power` cells a side.
    [[nodiscard]] gpu::IndexedDraw draw_of(int power, Skirt along_x, Skirt along_z) const {
        return draws_[power][static_cast<int>(along_x)][static_cast<int>(along_z)];
    }

private:
    gpu::Buffer vertices_;
    gpu::Buffer indices_;
    std::array<std::array<std::array<gpu::IndexedDraw, 3>, 3>, most_strides> draws_{};
};

}  // namespace fh::render
