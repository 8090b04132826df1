#include "engine/render/terrain/culling.hpp"

#include "engine/render/shaders.hpp"

namespace fh::render {
namespace {

constexpr std::size_t group_size = 64;

}  // namespace

Culling::Culling(gpu::Device& device, std::size_t most_candidates)
    : device_(device),
      pipeline_(
          device.make_compute_pipeline({"making the pipeline of cull.comp", shader("cull.comp")})),
      commands_(device.make_storage(most_candidates * sizeof(gpu::IndexedDraw))) {
    candidates_.reserve(most_candidates);
}

void Culling::add(const Candidate& candidate) {
    FH_ASSERT(candidates_.size() * sizeof(gpu::IndexedDraw) < gpu::whole(commands_).size_bytes);
    candidates_.push_back(candidate);
}

gpu::Pass Culling::pass() const {
    return {.name = "culling",
            .is_needed = [this] { return !candidates_.empty(); },
            .record =
                [this](gpu::PassContext& pass) {
                    // With nothing to draw, it runs only to warm its pipeline.
                    static constexpr std::array<Candidate, 1> idle{};
                    const std::span<const Candidate> input =
                        candidates_.empty() ? idle : candidates();
                    pass.bind(pipeline_);
                    pass.dispatch((input.size() + group_size - 1) / group_size,
                                  device_.transient(std::as_bytes(input)));
                },
            .written = commands_};
}

}  // namespace fh::render
