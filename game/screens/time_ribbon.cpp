#include "game/screens/time_ribbon.hpp"

#include <cmath>

#include "game/screens/tools.hpp"
#include "game/screens/wording.hpp"

namespace fh::game {
namespace {

constexpr float mark_side = 32;
constexpr float crowded_mark_gap = 20;
constexpr float band_top = mark_side + 2;
constexpr float band_height = 28;
constexpr float scale_height = 20;
constexpr float end_margin = mark_side / 2;
constexpr glm::vec2 handle_size{16, band_height + 12};
constexpr float sky_icon_side = 20;
constexpr float least_label_width = 66;
constexpr std::size_t most_labels = 48;
constexpr std::size_t most_clusters = 256;
constexpr std::size_t most_lines_told = 5;

/// Narrower days would flicker as stripes, and are shown by the label's worth instead.
constexpr float least_day_width = 9;
constexpr float least_sunlit_day_width = 56;
constexpr float least_hourly_day_width = 170;
constexpr double closest_span = 6 * ticks_per_hour;
constexpr double zoom_per_notch = 1.5;

constexpr Colour night_sky = rgb(0x232c55);
constexpr Colour day_sky = rgb(0x8bbbe8);
constexpr Colour long_sky = rgb(0x6fa3dc);
constexpr Colour hour_line = rgb(0x4a86cf);
constexpr Colour rim = rgb(0x7d5433);
constexpr Colour alarm = rgb(0xff8f66);

/// The sky through a day, each colour lasting until its hour.
struct SkyBand {
    float until_hour;
    Colour colour;
};
constexpr std::array<SkyBand, 11> sky_bands{{{dawn_hour, night_sky},
                                             {dawn_hour + 0.7F, rgb(0x5b4a7c)},
                                             {dawn_hour + 1.4F, rgb(0xdb8355)},
                                             {dawn_hour + 2.1F, rgb(0xf0cf94)},
                                             {dawn_hour + 3, rgb(0xbcd8ea)},
                                             {nightfall_hour - 3, day_sky},
                                             {nightfall_hour - 2.1F, rgb(0xbcd8ea)},
                                             {nightfall_hour - 1.4F, rgb(0xf0cf94)},
                                             {nightfall_hour - 0.7F, rgb(0xdb8355)},
                                             {nightfall_hour, rgb(0x5b4a7c)},
                                             {24, night_sky}}};

/// In hours from midnight, and shares of the band's height.
constexpr std::array<glm::vec2, 6> stars{
    {{-2.6F, 0.35F}, {-2, 0.66F}, {-1.3F, 0.26F}, {1.2F, 0.68F}, {1.8F, 0.3F}, {2.5F, 0.55F}}};

std::string_view icon_for(const Happening& happening) {
    using enum Happening::Kind;
    if (happening.kind == Building) return happening.subject;
    if (happening.kind == Arrival) return "people";
    if (happening.kind == Removal) return "demolish";
    if (happening.kind == Milestone) return "land";
    if (happening.kind == Death) return "hunger";
    for (const ToolFacts& tool : tool_facts) {
        if (tool.zone && zone_names[static_cast<int>(*tool.zone)] == happening.subject)
            return tool.name;
    }
    return "erase";
}

ui::Rect around(glm::vec2 centre, glm::vec2 size) {
    return ui::Rect::at(centre - size / 2.0F, size);
}

}  // namespace

TimeRibbon::TimeRibbon(ui::Interface& interface, const Options& options)
    : Widget(interface),
      options_(options),
      sun_(options.desk->icon("sun")),
      moon_(options.desk->icon("moon")) {
    clusters_.reserve(most_clusters);
}

void TimeRibbon::lay_out(Tick first, Tick last, Clock opening) {
    while (labels_.size() < most_labels)
        labels_.push_back(interface_.make_text({ui::Typeface::Bold, 14}));
    opening_ = opening;
    first_ = first;
    last_ = handle_ = shown_ = last;
    left_ = static_cast<double>(first);
    span_ = static_cast<double>(std::max<Tick>(last - first, 1));
    set_marks({});
}

void TimeRibbon::set_marks(std::vector<Happening> happenings) {
    marks_.clear();
    clusters_.clear();
    std::map<const ui::Image*, std::ptrdiff_t> uses;
    for (Happening& happening : happenings) {
        const ui::Image* icon = options_.desk->icon(icon_for(happening));
        marks_.push_back({std::move(happening), icon});
        ++uses[icon];
    }
    for (Mark& mark : marks_) mark.alike = uses[mark.icon];
}

ui::Rect TimeRibbon::band() const {
    return ui::Rect::at(area().from + glm::vec2(end_margin, band_top),
                        {std::max(area().size().x - 2 * end_margin, 1.0F), band_height});
}

float TimeRibbon::x_of(Tick tick) const {
    return band().from.x + static_cast<float>((double(tick) - left_) / span_) * band().size().x;
}

Tick TimeRibbon::tick_at(float x) const {
    const Tick tick = std::llround(left_ + span_ * (x - band().from.x) / band().size().x);
    return std::clamp(tick, first_, last_);
}

float TimeRibbon::day_width() const {
    return static_cast<float>(ticks_per_day / span_) * band().size().x;
}

int TimeRibbon::days_per_label() const {
    for (int tens = 1;; tens *= 10) {
        for (const int days : {tens, 2 * tens, 5 * tens}) {
            if (static_cast<float>(days) * day_width() >= least_label_width) return days;
        }
    }
}

void TimeRibbon::look_from(double tick) {
    left_ = std::max(std::min(tick, double(last_) - span_), double(first_));
}

const TimeRibbon::Cluster* TimeRibbon::cluster_at(glm::vec2 point) const {
    const auto found = std::ranges::find_if(
        clusters_, [&](const Cluster& cluster) { return cluster.area.contains(point); });
    return found == clusters_.end() ? nullptr : &*found;
}

void TimeRibbon::press(glm::vec2 point) {
    const Cluster* cluster = cluster_at(point);
    dragging_ = !cluster;
    cluster ? options_.on_mark(marks_[cluster->begin].happening) : drag(point);
}

void TimeRibbon::drag(glm::vec2 point) {
    if (dragging_ && is_shown()) options_.on_drag(tick_at(point.x));
}

bool TimeRibbon::scroll(float notches) {
    const double share = (interface_.pointer().x - band().from.x) / band().size().x;
    const double pointed = left_ + span_ * share;
    const auto whole = static_cast<double>(std::max<Tick>(last_ - first_, 1));
    span_ = std::min(std::max(span_ * std::pow(zoom_per_notch, -notches), closest_span), whole);
    look_from(pointed - span_ * share);
    return true;
}

void TimeRibbon::update(Tick handle, Tick shown) {
    shown_ = shown;
    if (std::exchange(handle_, handle) != handle)
        look_from(std::clamp(left_, double(handle) - span_, double(handle)));

    const bool pressed = interface_.pressed() == this;
    if (interface_.hovered() != this && !pressed) return;
    const Cluster* cluster = cluster_at(interface_.pointer());
    if (cluster && !(pressed && dragging_)) return explain(*cluster);
    const Tick pointed = pressed ? handle_ : tick_at(interface_.pointer().x);
    options_.note->show(date_of(clock_at(pointed)),
                        {{x_of(pointed), area().from.y}, {x_of(pointed), area().to.y}});
}

void TimeRibbon::explain(const Cluster& cluster) const {
    ui::Phrase words = date_of(clock_at(marks_[cluster.begin].happening.tick));
    const std::size_t told = std::min(cluster.end, cluster.begin + most_lines_told);
    for (std::size_t i = cluster.begin; i < told; ++i) {
        const bool makes_way = i + 1 == told && cluster.chief > i;
        words.append("\n{}", marks_[makes_way ? cluster.chief : i].happening.words);
    }
    if (told < cluster.end) words.append("\nand {} more", cluster.end - told);
    options_.note->show(words, cluster.area);
}

glm::vec2 TimeRibbon::measure_contents(float /*width_on_offer*/) {
    return {0, band_top + band_height + scale_height};
}

void TimeRibbon::arrange_contents() {
    const float gap = day_width() < least_day_width ? crowded_mark_gap : 0;
    clusters_.clear();
    for (std::size_t i = 0; i < marks_.size() && clusters_.size() < most_clusters; ++i) {
        const float x = x_of(marks_[i].happening.tick);
        if (x < band().from.x - 1 || x > band().to.x + 1) continue;
        const ui::Rect place = around({x, area().from.y + mark_side / 2}, glm::vec2(mark_side));
        if (clusters_.empty() || place.from.x >= clusters_.back().area.to.x + gap)
            clusters_.push_back({place, i, i, i});
        Cluster& cluster = clusters_.back();
        cluster.end = i + 1;
        if (marks_[i].outranks(marks_[cluster.chief])) cluster.chief = i;
    }
}

void TimeRibbon::draw(ui::Painter& painter) {
    painter.fill(band().inset({-3, -3}), rim);
    // The rim is gilded as far as the game on the screen has come.
    ui::Painter along_rim = painter.within(band().inset({-3, -3}));
    along_rim.fill({area().from, {x_of(shown_), area().to.y}}, rgb(0xcda449));
    painter.fill(band().inset({-1, -1}), ui::colours::ink);
    draw_sky(painter.within(band()));
    draw_scale(painter);
    draw_marks(painter);
    draw_handle(painter);
}

void TimeRibbon::draw_sky(ui::Painter painter) const {
    const ui::Rect sky = band();
    const auto fill = [&](Tick from, Tick to, Colour colour) {
        painter.fill({{x_of(from), sky.from.y}, {x_of(to), sky.to.y}}, colour);
    };
    const bool by_day = day_width() >= least_day_width;
    const Tick stride = Tick{by_day ? 1 : days_per_label()} * ticks_per_day;
    const Tick from = clock_at(tick_at(sky.from.x)).ticks / stride * stride - opening_.ticks;
    const Tick to = tick_at(sky.to.x) + stride;
    for (Tick midnight = from; midnight <= to; midnight += stride) {
        if (!by_day) {
            const bool is_odd = clock_at(midnight).ticks / stride % 2 != 0;
            fill(midnight - ticks_per_day, midnight + stride, is_odd ? long_sky : day_sky);
            continue;
        }
        Tick begin = midnight;
        for (const auto& [until_hour, colour] : sky_bands) {
            const Tick end = midnight + std::lround(until_hour * ticks_per_hour);
            fill(std::exchange(begin, end), end, colour);
        }
        if (day_width() < least_sunlit_day_width) continue;
        const glm::vec2 side(sky_icon_side);
        for (const glm::vec2 star : stars) {
            const float x = x_of(midnight + std::lround(star.x * ticks_per_hour));
            if (std::abs(x - x_of(midnight)) < side.x / 2) continue;
            painter.fill(around({x, sky.from.y + star.y * band_height}, {2, 2}),
                         ui::colours::cream);
        }
        for (int hour = 0; hour < 24 && day_width() >= least_hourly_day_width; ++hour) {
            const float x = x_of(midnight + Tick{hour} * ticks_per_hour);
            painter.fill({{x, sky.to.y - (hour % 6 == 0 ? 6.0F : 3.0F)}, {x + 1.5F, sky.to.y}},
                         hour_line);
        }
        for (const auto& [tick, light] :
             {std::pair{midnight, moon_}, {midnight + ticks_per_day / 2, sun_}}) {
            const glm::vec2 middle{x_of(tick), sky.centre().y};
            if (sky.inset(side / 2.0F).contains(middle))
                painter.image(around(middle, side), *light);
        }
    }
    painter.fill({sky.from, {sky.to.x, sky.from.y + 3}}, ui::colours::night.with_alpha(60));
    if (shown_ < handle_) {
        painter.fill({{x_of(shown_), sky.to.y - 6}, {x_of(handle_), sky.to.y}}, ui::colours::ember);
    }
}

void TimeRibbon::draw_scale(ui::Painter& painter) {
    const ui::Rect sky = band();
    const int stride = days_per_label();
    const int first_day = clock_at(tick_at(sky.from.x)).day();
    int day = first_day;
    for (ui::Text& label : labels_) {
        const auto x_of_day = [&](int number) {
            return x_of(Tick{number - 1} * ticks_per_day - opening_.ticks);
        };
        const int next = (day / stride + 1) * stride;
        const float x = std::max(x_of_day(day), sky.from.x - 2);
        if (x > sky.to.x) return;
        label.set(ui::Phrase("Day {}", day));
        const float right = x + 5 + label.fit(least_label_width, 1).x;
        painter.fill(ui::Rect::at({x, sky.to.y + 3}, {1.5F, 13}), ui::colours::faded_ink);
        if (right < std::min(x_of_day(next), area().to.x))
            label.draw(painter, {{x + 5, sky.to.y + 4}, {right, area().to.y}}, {ui::colours::ink});
        day = next;
    }
}

void TimeRibbon::draw_marks(ui::Painter& painter) const {
    const ui::Image& bubble = interface_.image("bubble");
    const Cluster* pointed =
        interface_.hovered() == this ? cluster_at(interface_.pointer()) : nullptr;
    for (const Cluster& cluster : clusters_) {
        const Mark& chief = marks_[cluster.chief];
        const Colour plain =
            chief.happening.kind == Happening::Kind::Death ? alarm : ui::colours::cream;
        painter.image(cluster.area, bubble, &cluster == pointed ? ui::colours::gold : plain);
        painter.image(around(cluster.area.centre() - glm::vec2(0, 2), glm::vec2(mark_side * 0.72F)),
                      *chief.icon);
    }
}

void TimeRibbon::draw_handle(ui::Painter& painter) const {
    const glm::vec2 middle{x_of(handle_), band().centre().y};
    if (!band().inset({-1, 0}).contains(middle)) return;
    const ui::ButtonSkins& skins = interface_.theme().lacquer;
    const bool is_lit = interface_.hovered() == this || interface_.pressed() == this;
    painter.skin(around(middle, handle_size), is_lit ? skins.hovered : skins.resting);
    painter.fill(around(middle, {2, band_height - 6}), ui::colours::gold);
}

}  // namespace fh::game
