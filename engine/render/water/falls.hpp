#pragma once

#include "engine/render/kit.hpp"
#include "engine/render/land_looks.hpp"
#include "engine/render/water/rim_mesh.hpp"

namespace fh::render {

/// The end of the world: waterfalls, the cut face of the land, and the cloud that they stand in.
class Falls {
public:
    Falls(const Kit& kit, gpu::Image wavelets);

    /// For another world, or other looks.
    void load(const TerrainRules& rules, const LandLooks& looks);
    [[nodiscard]] RimMesh& mesh() { return mesh_; }

    [[nodiscard]] const gpu::Image& strata() const { return strata_; }
    /// After the sky, over which it blends.
    void draw(gpu::PassContext& pass) const;

private:
    const Kit& kit_;
    gpu::Image wavelets_;
    gpu::Image strata_;
    gpu::Pipeline pipeline_;
    RimMesh mesh_;
};

}  // namespace fh::render
