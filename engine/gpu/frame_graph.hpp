#pragma once

#include <array>
#include <functional>

#include "engine/gpu/resources.hpp"

namespace fh::gpu {

struct Context;
struct Pass;

/// Records the draws of one pass. State is sent only when something is drawn with it, so binding
/// for an empty list costs nothing. A draw of nothing still warms a pipeline that has never drawn.
class PassContext {
public:
    PassContext(Context& context, const Pass& pass, Slice uniforms);

    /// Forgets the textures, values and streams of the last pipeline.
    void bind(const Pipeline& pipeline);
    /// `binding` counts from 1. The pass must list the image as sampled.
    void bind_texture(int binding, const Image& image, Filter filter);
    /// Copies them, for the uniform block at `values_binding`.
    void bind_values(std::span<const std::byte> values);
    /// One from Device::make_words(), at `words_binding`.
    void bind_words(const Buffer& words);
    void bind_stream(int stream, Slice vertices);
    /// Indices have 16 bits.
    void bind_indices(Slice indices);
    /// These have 32.
    void bind_wide_indices(Slice indices);
    /// For the rest of the pass. `area` lies within the target.
    void clip(PixelRect area);

    /// For the rest of the pass, or until it is called again. With false, a draw of nothing does
    /// not warm its pipeline: for what is switched off, and so is not expected to draw.
    void expect_use(bool expected) { expects_use_ = expected; }

    /// One triangle over the whole target, for a vertex shader with no streams.
    void draw_fullscreen() { draw(3); }
    void draw(std::size_t vertex_count);
    /// Four vertices of stream 0 to a quad: top left, top right, bottom left, bottom right.
    void draw_quads(std::size_t quad_count, std::size_t first_quad = 0);
    void draw_indirect(std::span<const IndexedDraw> draws);
    /// Draws that a compute shader wrote into the pass's `commands`. The frame's figures count
    /// those that it left with an instance.
    void draw_written(std::size_t first, std::size_t count);

    /// Runs the bound compute pipeline, with `input` at `input_binding` and the pass's `written`
    /// at `output_binding`.
    void dispatch(std::size_t groups, Slice input);

private:
    struct Texture {
        const ImageState* image = nullptr;
        Filter filter{};
    };

    /// False if there is nothing left to draw.
    [[nodiscard]] bool send_state(bool empty);
    void send_bindings();
    void send_indirect(Slice list);

    Context& context_;
    const Pass& pass_;
    Slice uniforms_;
    Slice values_;
    Slice input_;
    const BufferState* words_ = nullptr;
    PipelineState* pipeline_ = nullptr;
    std::array<Texture, last_binding> textures_{};
    std::array<Slice, most_streams> streams_{};
    Slice indices_;
    bool has_wide_indices_ = false;
    bool expects_use_ = true;
};

enum class Load : std::uint8_t { Keep, Clear, DontCare };

struct Attachment {
    Image image;
    Load load = Load::Keep;
    Colour clear{};  ///< Depth always clears to 0, the farthest.
    Image resolve;   ///< Receives one sample a pixel; `image` itself is then not kept.
};

/// Declares what it touches, and the graph works out the barriers. Its name appears in timings.
/// Without a `record` it never runs, and only keeps its place in them. Without attachments it is a
/// compute pass.
struct Pass {
    std::string name;
    std::vector<Image> sampled;
    Attachment colour;
    Attachment depth;
    std::function<bool()> is_needed;  ///< Asked each frame. Without it the pass always runs.
    std::function<void(PassContext&)> record;
    Buffer written;   ///< By its compute shader.
    Buffer commands;  ///< IndexedDraws that an earlier pass has written.
};

constexpr int most_passes = 30;

/// Built once for a size of picture, and replayed in order every frame.
struct FrameGraph {
    std::vector<Pass> passes;
};

}  // namespace fh::gpu
