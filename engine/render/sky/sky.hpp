#pragma once

#include "engine/render/kit.hpp"

namespace fh::render {

/// Air, sun, moon, stars and clouds, wherever nothing else has been drawn.
class Sky {
public:
    explicit Sky(const Kit& kit);

    [[nodiscard]] const gpu::Image& clouds() const { return clouds_; }
    void draw(gpu::PassContext& pass, bool shown) const;

private:
    gpu::Image clouds_;
    gpu::Pipeline pipeline_;
};

}  // namespace fh::render
