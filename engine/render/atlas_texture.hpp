#pragma once

#include "engine/gpu/device.hpp"
#include "engine/scene/atlas.hpp"

namespace fh::render {

/// The device's copy of an atlas. Its colours are premultiplied.
class AtlasTexture {
public:
    AtlasTexture(gpu::Device& device, std::string name, Size size, int mips);

    /// Sends what has changed. `atlas` has this texture's size.
    void follow(const Atlas& atlas);
    [[nodiscard]] const gpu::Image& image() const { return image_; }

private:
    void send(const Picture& picture, PixelRect band);

    gpu::Device& device_;
    gpu::Image image_;
    int mips_;
    std::uint64_t revision_ = 0;
    std::vector<Colour> band_;
};

}  // namespace fh::render
