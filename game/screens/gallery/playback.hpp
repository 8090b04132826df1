#pragma once

#include "engine/scene/posing.hpp"

namespace fh::game {

/// Plays one model's clips. The model outlives it.
class Playback {
public:
    Playback(const FigureModel& model, Moment moment) : model_(&model), moment_(moment) {}

    /// From its start, fading in. A negative one is the rest pose.
    void choose(int clip) { moment_ = {clip, 0}; }
    /// These pause it.
    void seek(double seconds);
    void step(int frames);
    /// A clip that does not loop begins again after a rest.
    [[nodiscard]] FigurePose advance(float elapsed_s);

    [[nodiscard]] const FigureModel& model() const { return *model_; }
    /// nullptr at rest.
    [[nodiscard]] const BakedClip* clip() const;
    /// Its time is within the clip.
    [[nodiscard]] Moment moment() const;
    /// The nearest row of the clip, from 0.
    [[nodiscard]] int frame() const;

    bool playing = true;

private:
    const FigureModel* model_;
    Moment moment_;
    Crossfade fade_;
    double clock_s_ = 0;
};

}  // namespace fh::game
