#pragma once

// Private to engine/gpu: what stands behind Device and its resources.

#include <optional>

#include "engine/gpu/instance.hpp"

namespace fh::gpu {

struct Resource {
    VkDevice device = nullptr;
    VkDeviceMemory memory = nullptr;

    Resource() = default;
    Resource(const Resource&) = delete;
    virtual ~Resource();
};

/// One way of touching an image or a buffer.
struct Usage {
    VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;
    VkPipelineStageFlags2 stages = VK_PIPELINE_STAGE_2_NONE;
    VkAccessFlags2 access = VK_ACCESS_2_NONE;
    bool writes = false;
};

struct BufferState : Resource {
    VkBuffer buffer = nullptr;
    VkBufferView words = nullptr;
    std::size_t size_bytes = 0;
    std::byte* mapped = nullptr;
    Usage last;

    ~BufferState() override;
};

struct ImageState : Resource {
    ImageDescription description;
    VkImage image = nullptr;  // Borrowed, like the view, if there is no `memory`.
    VkImageView view = nullptr;
    std::byte* mapped = nullptr;
    Usage last;

    ~ImageState() override;
    [[nodiscard]] VkImageSubresourceRange everything() const;
};

struct PipelineState : Resource {
    VkPipeline pipeline = nullptr;
    VkDescriptorSetLayout bindings_layout = nullptr;
    VkPipelineLayout layout = nullptr;
    std::array<VkShaderStageFlags, output_binding + 1> readers{};  ///< Of each binding.
    VkPipelineBindPoint kind = VK_PIPELINE_BIND_POINT_GRAPHICS;
    int stream_count = 0;
    bool warm = false;

    ~PipelineState() override;
};

/// What one of the frames in flight owns until its fence is signalled.
struct FrameSlot {
    VkCommandPool pool = nullptr;
    VkCommandBuffer commands = nullptr;
    VkFence done = nullptr;
    VkSemaphore acquired = nullptr;
    VkQueryPool timestamps = nullptr;
    bool in_flight = false;
    bool warms = false;  ///< It runs every pass, which may keep a software device for seconds.

    Buffer staging;
    Buffer transient;
    std::size_t staged_bytes = 0;
    std::size_t transient_bytes = 0;
    std::vector<std::shared_ptr<Resource>> retired;

    std::vector<Slice> written_draws;
    Buffer tally;  ///< A copy of those, from which they are counted.

    int timed_passes = 0;
    FrameFigures figures;
};

struct Swapchain {
    struct Entry {
        VkImage image = nullptr;
        VkImageView view = nullptr;
        VkSemaphore drawn = nullptr;
    };

    VkSwapchainKHR handle = nullptr;
    std::vector<Entry> entries;
    std::uint32_t current = 0;
    bool out_of_date = false;
    bool is_readable = false;
};

/// How a frame reaches the eye.
enum class Route : std::uint8_t { Offscreen, Swapchain, SharedMemory };

enum class Memory : std::uint8_t { Device, HostWrites, HostReads };

constexpr std::uint32_t quads_per_draw = 1 << 14;
constexpr std::size_t most_written_draws = 4096;

struct Context {
    std::unique_ptr<Instance> instance;
    DeviceOptions options;
    Candidate chosen;
    VkPhysicalDeviceLimits limits{};
    VkDevice device = nullptr;
    VkQueue queue = nullptr;
    PFN_vkCmdPushDescriptorSetKHR push_descriptors = nullptr;

    std::array<VkSampler, filter_count> samplers{};
    Buffer quad_indices;
    Buffer zeros;  ///< The vertices of a draw that only warms a pipeline.

    std::array<FrameSlot, frames_in_flight> slots;
    int slot_index = 0;
    bool recording = false;
    std::vector<std::shared_ptr<Resource>> resources;

    Route route = Route::Offscreen;
    Swapchain swapchain;
    Image output;
    Image offscreen;  ///< What `output` borrows when there is no swapchain.
    Size asked_size;

    DeviceCounts counts;
    FrameFigures figures;
    std::optional<Error> failure;

    Context() = default;
    Context(const Context&) = delete;
    ~Context();

    /// Keeps the first failure. False if there has been one.
    bool check(VkResult result, std::string_view doing);
    [[nodiscard]] Result<> status() const;

    /// Keeps a new resource until nobody else does and its last frame is done.
    template <class T>
    [[nodiscard]] std::shared_ptr<T> adopt() {
        auto resource = std::make_shared<T>();
        resource->device = device;
        resources.push_back(resource);
        return resource;
    }
};

// frames.cpp

void make_frame_slots(Context& context);
/// The slot being recorded. The first call of a frame waits for the slot's last use.
[[nodiscard]] FrameSlot& open_slot(Context& context);
/// Ends the open slot. With `drawn`, it waits for the window's image and signals when done.
void submit(Context& context, VkSemaphore drawn = nullptr);
void wait_for_all(Context& context);

// memory.cpp

[[nodiscard]] VkFormat vulkan_format(Format format);
[[nodiscard]] Buffer make_buffer(Context& context, std::size_t size_bytes, Memory memory);
/// One that the host reads is linear, and mapped.
[[nodiscard]] Image make_image(Context& context, ImageDescription description,
                               Memory memory = Memory::Device);
[[nodiscard]] VkImageView make_view(Context& context, const ImageState& image);
[[nodiscard]] VkSemaphore make_semaphore(Context& context);

// barriers.cpp

namespace usage {
extern const Usage sampled;
extern const Usage colour_target;
extern const Usage depth_target;
extern const Usage copied_to;
extern const Usage copied_from;
extern const Usage presented;
extern const Usage read_by_host;
extern const Usage computed;
extern const Usage commands;
}  // namespace usage

/// Collects the barriers that lead from each image's last usage to its next.
class Barriers {
public:
    /// With `discard`, the image's contents need not survive.
    void use(ImageState& image, const Usage& next, bool discard = false);
    void record(VkCommandBuffer commands);

private:
    static constexpr int capacity = 2 * most_passes;
    std::array<VkImageMemoryBarrier2, capacity> barriers_{};
    std::uint32_t count_ = 0;
};

void prepare(VkCommandBuffer commands, ImageState& image, const Usage& next);
void prepare(VkCommandBuffer commands, BufferState& buffer, const Usage& next);
/// Makes what copies have written to buffers visible to these stages.
void after_buffer_copies(VkCommandBuffer commands, VkPipelineStageFlags2 stages,
                         VkAccessFlags2 access);

// transfers.cpp

[[nodiscard]] Slice copy_transient(Context& context, std::span<const std::byte> contents);
/// Records a copy of the frame's written draws, to be counted once it is done.
void copy_tally(Context& context);
void count_tally(FrameSlot& slot);
/// Records a copy of the output. The buffer holds it once the frame is done.
[[nodiscard]] Buffer read_output_back(Context& context);
[[nodiscard]] Picture picture_of_output(const Context& context, const Buffer& read_back);

// layouts.cpp

struct Stage {
    VkShaderStageFlagBits kind{};
    std::span<const std::uint32_t> spirv;
};

[[nodiscard]] VkDescriptorType type_of_binding(std::uint32_t binding);
void make_layout(Context& context, PipelineState& pipeline, std::initializer_list<Stage> stages);

// pipelines.cpp

void make_samplers(Context& context);

// output.cpp

/// Also chooses the route.
void choose_output_format(Context& context);
/// Points the output at the window's next image. False if the window has changed.
[[nodiscard]] bool acquire_output(Context& context);
void submit_and_present(Context& context);
void destroy_swapchain(Context& context);

}  // namespace fh::gpu
