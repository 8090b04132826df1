#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/scene/picture.hpp"

namespace fh::gpu {

struct BufferState;
struct ImageState;
struct PipelineState;

/// Shared owners. When the last one lets go, the device frees the resource after the frames that
/// may still use it. None may outlive its device.
using Buffer = std::shared_ptr<BufferState>;
using Image = std::shared_ptr<ImageState>;
using Pipeline = std::shared_ptr<PipelineState>;

/// Colours are stored as they are shown; no format converts them.
enum class Format : std::uint8_t { None, R8, Rgba8, Bgra8, Rg32F, Depth };

struct ImageDescription {
    std::string name;
    Size size;
    Format format = Format::Rgba8;
    int layers = 1;  ///< More than one makes an array.
    int mips = 1;
    int samples = 1;
    bool drawn_to = false;
};

[[nodiscard]] const ImageDescription& description_of(const Image& image);

/// Part of a buffer, borrowed for one frame.
struct Slice {
    const BufferState* buffer = nullptr;
    std::size_t offset = 0;
    std::size_t size_bytes = 0;
};

[[nodiscard]] Slice whole(const Buffer& buffer);

enum class Filter : std::uint8_t {
    Nearest,  ///< This and Bilinear read the first mip only.
    Bilinear,
    NearestMip,
    Trilinear,
    Tiling,  ///< Bilinear, and repeating where the others stop at the edge.
    Shadow,  ///< Compares: 1 where the given depth is at least the stored one.
};
constexpr int filter_count = 6;

/// How a vertex attribute is stored. All reach the shader as floats, but for the Whole ones.
enum class Attribute : std::uint8_t {
    Float2,
    Float3,
    Float4,
    Fractions4,    ///< Four bytes, 255 for 1.
    WholeBytes4,   ///< A uvec4.
    WholeShorts4,  ///< An ivec4.
    Whole4,        ///< An ivec4 of 32 bits each.
};

/// Attributes lie one after another with no gaps. Locations count on from stream to stream.
struct VertexStream {
    std::vector<Attribute> attributes;
    bool per_instance = false;
};

/// Depth is reversed: 1 is nearest, and a test passes for the same depth or nearer.
/// TestBehind passes where that would fail.
enum class DepthUse : std::uint8_t { Ignore, Test, TestAndWrite, TestBehind };

enum class Blend : std::uint8_t {
    Replace,
    Nothing,        ///< Writes no colour.
    Over,           ///< By alpha, which also accumulates.
    OverKeepAlpha,  ///< By alpha, leaving the target's alpha as it is.
    Add,
    Premultiplied,  ///< Over, for colours that are already scaled by their alpha.
};

/// The attachments of the passes that a pipeline draws in.
struct Target {
    Format colour = Format::None;
    Format depth = Format::None;
    int samples = 1;
};

/// All shaders number bindings alike: the frame's uniforms at binding 0, a draw's own values at
/// `values_binding`, and textures at the others up to `last_binding`.
constexpr int values_binding = 7;
constexpr int last_binding = 11;
/// After those: a `usamplerBuffer`, and a compute shader's two storage buffers.
constexpr int words_binding = last_binding + 1;
constexpr int input_binding = last_binding + 2;
constexpr int output_binding = last_binding + 3;
constexpr int most_streams = 2;

struct PipelineDescription {
    std::string name;
    std::span<const std::uint32_t> vertex_shader;  ///< SPIR-V.
    std::span<const std::uint32_t> fragment_shader;
    std::vector<std::uint32_t> switches;  ///< Specialisation constants, by id from 0.
    std::vector<VertexStream> streams;
    Target target;
    DepthUse depth = DepthUse::Ignore;
    Blend blend = Blend::Replace;
    bool cull_backs = false;
    bool edges_only = false;  ///< Needs DeviceInfo::draws_edges.
};

struct ComputeDescription {
    std::string name;
    std::span<const std::uint32_t> shader;  ///< SPIR-V.
};

/// One draw of an indirect list, laid out as Vulkan reads it.
struct IndexedDraw {
    std::uint32_t index_count = 0;
    std::uint32_t instance_count = 1;
    std::uint32_t first_index = 0;
    std::int32_t first_vertex = 0;
    std::uint32_t first_instance = 0;
};

}  // namespace fh::gpu
