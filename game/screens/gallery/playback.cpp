#include "game/screens/gallery/playback.hpp"

#include <algorithm>
#include <cmath>

namespace fh::game {

const BakedClip* Playback::clip() const {
    return moment_.clip < 0 ? nullptr : &model_->clips[moment_.clip];
}

Moment Playback::moment() const {
    return {moment_.clip, clip() ? seconds_into(*clip(), moment_.seconds) : 0};
}

int Playback::frame() const {
    if (!clip()) return 0;
    const double seconds = moment().seconds;
    const int last = clip()->rows() - 1;
    // The last row may come less than a frame after the one before.
    if (seconds >= clip()->seconds) return last;
    return std::min(static_cast<int>(std::lround(seconds * clip()->frames_per_second)), last);
}

void Playback::seek(double seconds) {
    playing = false;
    moment_.seconds = seconds;
}

void Playback::step(int frames) {
    if (!clip()) return;
    const int rows = clip()->rows();
    seek(clip()->seconds_at(((frame() + frames) % rows + rows) % rows));
}

FigurePose Playback::advance(float elapsed_s) {
    constexpr double rest_s = 1;
    clock_s_ += elapsed_s;
    if (playing && clip()) {
        moment_.seconds += elapsed_s;
        if (!clip()->loops && moment_.seconds > clip()->seconds + rest_s) moment_.seconds = 0;
    }
    return fade_.follow(moment(), clock_s_);
}

}  // namespace fh::game
