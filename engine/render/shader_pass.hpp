#pragma once

#include <map>

#include "engine/gpu/device.hpp"

namespace fh {

namespace render {
struct Kit;
}

/// One fragment shader, run over the whole scene. It includes shader_pass.glsl.
struct ShaderPass {
    std::string name;  ///< Appears in timings. No two passes may share one.
    std::span<const std::uint32_t> fragment_shader;  ///< SPIR-V.
    /// Replace makes the shader's colour the scene's. The others lay it over the scene.
    gpu::Blend blend = gpu::Blend::Replace;
    /// The shader's `VALUES` block, laid out by std140: bytes_of_one(a member of the game). It is
    /// read afresh for each frame, after Application::frame().
    std::span<const std::byte> values;
    /// The game's own, at bindings from 3 and filtered bilinearly.
    std::vector<gpu::Image> textures;
    std::function<bool()> is_needed;  ///< Asked each frame. Without it the pass always runs.
};

template <class T>
[[nodiscard]] std::span<const std::byte> bytes_of_one(const T& value) {
    return std::as_bytes(std::span(&value, 1));
}
template <class T>
void bytes_of_one(const T&&) = delete;

/// The part of the frame graph between the finished world, night included, and the interface. Each
/// pass here takes the scene from the one before, and leaves it to the next.
///
///     void add_passes(ScenePasses& passes) override {
///         passes.add({.name = "mist", .fragment_shader = shader("mist.frag"),
///                     .blend = gpu::Blend::Over, .values = bytes_of_one(mist_)});
///     }
///
/// Keep resources in the passes' own functions, never in the game, which may outlive the device.
class ScenePasses {
public:
    void add(ShaderPass pass);

    // For geometry of a game's own, or work in several steps.

    /// Gives `pass` a target, and lets it sample the scene and its depth. With `over`, the target
    /// already holds the scene when `pass.record` is called. A multisampled image in `pass.colour`
    /// is resolved into the target, and cannot be drawn `over`.
    void add_drawing(gpu::Pass pass, bool over);
    /// While recording: the scene as this pass found it at binding 1, and its depth at 2.
    void bind_scene(gpu::PassContext& pass) const;
    /// Made once for its name, however often the graph is built. Unless it says otherwise, it draws
    /// to the target of add_drawing(), with fullscreen.vert.
    [[nodiscard]] gpu::Pipeline pipeline(gpu::PipelineDescription description);
    [[nodiscard]] gpu::Device& device() const;
    /// For a pass that draws to an image of its own.
    [[nodiscard]] gpu::FrameGraph& graph() const { return graph_; }
    /// Of the scene, in pixels.
    [[nodiscard]] Size size() const { return gpu::description_of(depth_).size; }
    [[nodiscard]] const gpu::Image& depth() const { return depth_; }
    /// Every image that may hold the scene at this point of the graph.
    [[nodiscard]] const std::vector<gpu::Image>& colours() const { return colours_; }
    /// While recording: the one that does.
    [[nodiscard]] const gpu::Image& colour() const { return colours_[latest_]; }

private:
    friend class Renderer;

    ScenePasses(const render::Kit& kit, gpu::FrameGraph& graph) : kit_(kit), graph_(graph) {}
    void begin_graph(gpu::Image day, gpu::Image night, gpu::Image depth);
    void begin_frame(bool is_night) { latest_ = is_night ? 1 : 0; }

    const render::Kit& kit_;
    gpu::FrameGraph& graph_;
    std::map<std::string, gpu::Pipeline> pipelines_;
    gpu::Pipeline copy_;
    gpu::Image depth_;
    std::vector<gpu::Image> colours_;
    std::size_t latest_ = 0;
};

}  // namespace fh
