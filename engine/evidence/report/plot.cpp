#include "engine/evidence/report/plot.hpp"

#include <algorithm>
#include <cmath>

namespace fh::evidence {
namespace {

constexpr double left = 52;
constexpr double top = 22;
constexpr double width = 1040;
constexpr double height = 150;
constexpr double sixty_a_second_ms = 1000.0 / 60;
constexpr double room_for_a_number = 18;

/// 1, 2 or 5 times a power of ten, at least this large.
double round_interval(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

struct Axes {
    std::size_t frames = 0;
    double top_ms = 0;

    [[nodiscard]] double x(double frame) const { return left + width * frame / frames; }
    [[nodiscard]] double y(double ms) const { return top + height * (1 - ms / top_ms); }
};

/// Where frames share a pixel, the worst is drawn.
Markup points_of(std::span<const double> frame_ms, const Axes& axes) {
    const auto stride = static_cast<std::size_t>(std::ceil(axes.frames / width));
    Markup points;
    for (std::size_t first = 0; first < frame_ms.size(); first += stride) {
        const auto shared = frame_ms.subspan(first, std::min(stride, frame_ms.size() - first));
        points.add("{:.1f},{:.1f} ", axes.x(first + 0.5), axes.y(std::ranges::max(shared)));
    }
    return points;
}

void add_bands(Markup& svg, const Evidence& evidence, const Axes& axes) {
    std::vector<int> steps;
    for (const FrameRecord& frame : evidence.frames) {
        if (!frame.loading) steps.push_back(frame.step);
    }
    bool shaded = false;
    for (auto first = steps.begin(); first != steps.end(); shaded = !shaded) {
        const int step = *first;
        const double from = axes.x(first - steps.begin());
        first = std::upper_bound(first, steps.end(), step);
        const double to = axes.x(first - steps.begin());
        svg.add(R"(<rect class="band{}" x="{:.1f}" y="{}" width="{:.1f}" height="{}">)"
                "<title>Step {}: {}</title></rect>",
                shaded ? " shaded" : "", from, top, to - from, height, step,
                evidence.steps.at(step - 1).words);
        if (to - from >= room_for_a_number)
            svg.add(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)", (from + to) / 2,
                    top - 6, step);
    }
    svg.add(R"(<text x="{}" y="{}" text-anchor="end">step</text>)", left - 8, top - 10);
}

}  // namespace

Markup plot_frames(const Evidence& evidence, std::span<const double> other_ms) {
    const std::vector<double>& own_ms = evidence.figures.frame_ms;
    double worst_ms = std::max(evidence.figures.spread.max, 1.1 * sixty_a_second_ms);
    for (const double ms : other_ms) worst_ms = std::max(worst_ms, ms);
    const double interval_ms = round_interval(worst_ms / 5);
    const int rules = static_cast<int>(std::ceil(worst_ms / interval_ms));
    const Axes axes{std::max({own_ms.size(), other_ms.size(), std::size_t{1}}),
                    rules * interval_ms};

    Markup svg;
    svg.add(
        R"(<svg class="plot" viewBox="0 0 {} {}" role="img" aria-label="The time of each frame">)",
        left + width + 8, top + height + 22);
    add_bands(svg, evidence, axes);
    for (int rule = 0; rule <= rules; ++rule) {
        const double y = axes.y(rule * interval_ms);
        svg.add(
            R"(<path class="rule" d="M{} {:.1f}h{}"/><text x="{}" y="{:.1f}" text-anchor="end">{:.0f} ms</text>)",
            left, y, width, left - 8, y + 4, rule * interval_ms);
    }
    svg.add(R"(<path class="budget" d="M{} {:.1f}h{}"/>)", left, axes.y(sixty_a_second_ms), width);
    const auto interval =
        static_cast<std::size_t>(round_interval(std::max(axes.frames / 10.0, 1.0)));
    for (std::size_t frame = 0; frame < axes.frames; frame += interval) {
        svg.add(R"(<text x="{:.1f}" y="{}">{}{}</text>)", axes.x(frame), top + height + 16,
                frame == 0 ? "frame " : "", frame);
    }
    if (!other_ms.empty())
        svg.add(R"(<polyline class="other" points="{}"/>)", points_of(other_ms, axes));
    return svg.add(R"(<polyline class="own" points="{}"/></svg>)", points_of(own_ms, axes));
}

}  // namespace fh::evidence
