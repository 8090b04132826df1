#pragma once

#include <array>
#include <span>

#include "engine/core/result.hpp"
#include "engine/gpu/frame_graph.hpp"

namespace fh {
class Window;
}

namespace fh::gpu {

constexpr int frames_in_flight = 2;
/// The most that one Device::upload() may carry.
constexpr std::size_t staging_bytes = 8 << 20;

struct DeviceInfo {
    std::string name;
    std::string driver;
    bool hardware = false;
    bool discrete = false;
    bool draws_edges = false;
    std::string lacks;  ///< Why the engine cannot use it; empty if it can.
};

/// Every Vulkan device, best first. An error says what to install.
[[nodiscard]] Result<std::vector<DeviceInfo>> list_devices();
[[nodiscard]] bool has_validation_layers();

struct DeviceOptions {
    const Window* window = nullptr;  ///< Outlives the device. Without one, frames stay offscreen.
    bool vsync = true;
    bool require_hardware = false;
    /// Runs the validation layers with synchronisation checks, and poisons new memory.
    bool validate = false;
};

/// Totals since the device was made. A pipeline counts when it is made and again at its first
/// draw, which is when a software device compiles it.
struct DeviceCounts {
    int pipelines = 0;
    int buffers = 0;
    int images = 0;
    int readbacks = 0;
    int waits = 0;  ///< For work that was submitted, whether or not it had finished by then.
};

struct FrameFigures {
    std::int64_t triangles = 0;
    int draw_calls = 0;
    /// By the pass's place in the graph; 0 for one that did not run.
    std::array<double, most_passes> pass_ms{};
};

struct FrameOptions {
    Slice uniforms;              ///< Binding 0 of every draw.
    bool every_pass = false;     ///< Also those that are not needed, to warm their pipelines.
    Picture* capture = nullptr;  ///< Waits for the frame and receives the output.
};

/// One Vulkan 1.3 device and queue, for one thread. A frame is: uploads, then transient data, then
/// run(). An upload is ordered before every later pass and after every earlier one.
///
/// The first failure is kept, turns every later call into nothing, and is returned by run() and
/// wait(), so code that makes resources reads from top to bottom.
class Device {
public:
    /// Prefers real hardware.
    [[nodiscard]] static Result<std::unique_ptr<Device>> create(const DeviceOptions& options);
    ~Device();

    [[nodiscard]] const DeviceInfo& info() const;
    [[nodiscard]] const DeviceCounts& counts() const;
    [[nodiscard]] bool is_validated() const;
    /// Each has also been printed to standard error.
    [[nodiscard]] int validation_messages() const;
    /// The words of the first hundred.
    [[nodiscard]] std::vector<std::string> validation_log() const;

    /// For vertices or indices that never change.
    [[nodiscard]] Buffer make_buffer(std::span<const std::byte> contents);
    /// For a compute shader to write.
    [[nodiscard]] Buffer make_storage(std::size_t size_bytes);
    /// 32-bit words that shaders fetch by index. A software device reads them faster than an image.
    [[nodiscard]] Buffer make_words(std::size_t count);
    /// The same with two words to an index.
    [[nodiscard]] Buffer make_word_pairs(std::size_t count);
    [[nodiscard]] Image make_image(ImageDescription description);
    [[nodiscard]] Pipeline make_pipeline(const PipelineDescription& description);
    [[nodiscard]] Pipeline make_compute_pipeline(const ComputeDescription& description);

    /// `texels` holds `area` for each mip in turn, row by row with no gaps.
    void upload(const Image& image, PixelRect area, int layer, std::span<const std::byte> texels);
    void upload(const Buffer& words, std::size_t offset_bytes, std::span<const std::byte> contents);
    /// A copy that lasts for this frame.
    [[nodiscard]] Slice transient(std::span<const std::byte> contents);
    /// Makes room for so many transient bytes a frame. Past that the room grows by itself.
    void reserve_transient(std::size_t size_bytes);

    /// Remakes the output if it is out of date or of another size. A window has the last word on
    /// the size, which is returned, and is empty if there is nothing to draw to.
    Size fit_output(Size wanted);
    /// The window's next image, or an offscreen one. The same object for the device's whole life.
    [[nodiscard]] const Image& output() const;
    /// Whether a pass may sample the output as well as draw to it.
    [[nodiscard]] bool output_is_readable() const;

    /// Submits the graph, whose last pass draws to output(), and presents it if there is a window.
    /// False if the window changed size meanwhile, and so nothing was drawn.
    [[nodiscard]] Result<bool> run(const FrameGraph& graph, const FrameOptions& options);
    /// Until everything submitted is done.
    [[nodiscard]] Result<> wait();
    /// Of the last frame that is known to be done.
    [[nodiscard]] const FrameFigures& figures() const;

private:
    explicit Device(std::unique_ptr<Context> context);

    std::unique_ptr<Context> context_;
};

template <class T>
[[nodiscard]] std::span<const std::byte> bytes_of(const std::vector<T>& items) {
    return std::as_bytes(std::span(items));
}

}  // namespace fh::gpu
