#include "engine/render/sky/sky.hpp"

#include "engine/render/sky/precipitation.hpp"
#include "engine/scene/scene.hpp"

namespace fh::render {
namespace {

/// As frame.glsl has it.
constexpr double drift_period_m = 4096;

}  // namespace

Sky::Sky(const Kit& kit)
    : kit_(kit),
      air_(kit.make_pipeline("fullscreen.vert", "sky.frag",
                             {.target = kit.scene_target(), .depth = gpu::DepthUse::Test})),
      mote_pipeline_(Motes::make_pipeline(kit)),
      clouds_(kit),
      hill_shade_(kit),
      lights_(Heavens::most_motes),
      falling_(std::size_t{2} * most_drops) {}

void Sky::clear() {
    shown_ = false;
    clouds_.clear();
    lights_.clear();
    falling_.clear();
}

void Sky::update(const Scene& scene, const Viewpoint& view, FrameUniforms& frame) {
    drift_m_ += glm::dvec2(scene.weather.wind) * (scene.seconds - seconds_);
    seconds_ = scene.seconds;
    frame.drift = glm::mod(drift_m_, drift_period_m);

    const Daylight day = daylight_at(scene.hour, scene.weather);
    const bool hidden = scene.hidden.has(Layer::Sky);
    shown_ = !hidden && !view.overhead;
    if (!scene.hidden.has(Layer::Shadows)) hill_shade_.update(*scene.land, day, view, frame);
    clouds_.update(scene, view, drift_m_, shown_, frame);
    if (shown_) heavens_.add_to(lights_, scene, day, view);
    const bool under_clouds = view.overhead || view.camera.position.y < cloud_base_m(*scene.land);
    if (!hidden && under_clouds) add_precipitation(falling_, scene, day, view, drift_m_);
}

void Sky::draw_heavens(gpu::PassContext& pass) const {
    pass.bind(air_);
    pass.draw(shown_ ? 3 : 0);
    lights_.draw(kit_, pass, mote_pipeline_);
}

void Sky::draw_precipitation(gpu::PassContext& pass) const {
    falling_.draw(kit_, pass, mote_pipeline_);
}

}  // namespace fh::render
