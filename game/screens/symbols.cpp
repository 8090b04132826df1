#include "game/screens/symbols.hpp"

#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/ui/interface.hpp"

namespace fh::game {
namespace {

constexpr int side = 48;
constexpr int needle_steps = 32;
constexpr float rounding = 0.05F;

/// Each gives the distance outside a shape, in a square from -1 to 1 with y downwards.
using Shape = FunctionRef<float(glm::vec2)>;

float stroke(glm::vec2 place, glm::vec2 from, glm::vec2 to, float radius) {
    const glm::vec2 along = to - from;
    const float share =
        std::clamp(glm::dot(place - from, along) / glm::dot(along, along), 0.F, 1.F);
    return glm::distance(place, from + along * share) - radius;
}

float box(glm::vec2 place, glm::vec2 from, glm::vec2 to) {
    return glm::distance(place, glm::clamp(place, from, to)) - 2 * rounding;
}

/// Points towards +x.
float wedge(glm::vec2 place, float base, float tip, float half_width) {
    const glm::vec2 slope = glm::normalize(glm::vec2(half_width, tip - base));
    const float beyond_side = glm::dot(glm::vec2(place.x - tip, std::abs(place.y)), slope);
    return std::max(base - place.x, beyond_side) - rounding;
}

float wedges(glm::vec2 place, int count, float left, float right) {
    const float step = (right - left) / static_cast<float>(count);
    float nearest = 1;
    for (int i = 0; i < count; ++i) {
        const float base = left + step * static_cast<float>(i);
        nearest = std::min(nearest, wedge(place, base, base + step - 2 * rounding, 0.58F));
    }
    return nearest;
}

Picture paint(int pixels, Shape shape, FunctionRef<Colour(glm::vec2, float)> colour_at) {
    const float half = static_cast<float>(pixels) / 2;
    Picture picture = Picture::filled(pixels, pixels);
    for (int y = 0; y < pixels; ++y) {
        for (int x = 0; x < pixels; ++x) {
            const glm::vec2 place = (glm::vec2(x, y) + 0.5F) / half - 1.0F;
            const float outside = shape(place);
            const float covered = std::clamp(0.5F - outside * half, 0.0F, 1.0F);
            picture.at(x, y) = colour_at(place, outside).with_alpha(std::uint8_t(255 * covered));
        }
    }
    return picture;
}

Picture paint_pin() {
    constexpr glm::vec2 head{0, -0.64F};
    const auto shape = [&](glm::vec2 place) {
        const float point = wedge({place.y, place.x}, -0.5F, -0.08F, 0.22F);
        return std::min(glm::distance(place, head) - 0.32F, point);
    };
    return paint(2 * side, shape, [&](glm::vec2 place, float outside) {
        const auto ramp = [](float distance) { return std::clamp(distance * side, 0.0F, 1.0F); };
        const Colour body =
            mix(ui::colours::cream, rgb(0xd8452f), ramp(glm::distance(place, head) - 0.1F));
        return mix(body, ui::colours::ink, ramp(outside + 0.075F));
    });
}

/// White within a rim of ink, which stays dark under a tint.
Picture paint_rimmed(Shape shape) {
    return paint(side, shape, [](glm::vec2, float outside) {
        return mix(no_tint, ui::colours::ink, std::clamp((outside + 0.11F) * side / 2, 0.F, 1.F));
    });
}

Picture paint_needle(float turn_radians) {
    const glm::vec2 north(-std::sin(turn_radians), -std::cos(turn_radians));
    const auto shape = [&](glm::vec2 place) {
        const glm::vec2 own(glm::dot(place, north), glm::dot(place, {north.y, -north.x}));
        return wedge(glm::abs(own), -1, 0.8F, 0.62F);
    };
    return paint(side, shape, [&](glm::vec2 place, float outside) {
        const Colour half = glm::dot(place, north) > 0 ? rgb(0xd8452f) : ui::colours::cream;
        return mix(half, ui::colours::ink, std::clamp((outside + 0.1F) * side / 2, 0.F, 1.F));
    });
}

}  // namespace

const ui::Image& compass_needle(ui::Interface& interface, float yaw_deg) {
    const auto step = static_cast<int>(std::lround(yaw_deg / 360 * needle_steps));
    return interface.image(ui::Phrase("needle/{}", step & (needle_steps - 1)));
}

void paint_symbols(ui::Interface& interface) {
    const auto add = [&](std::string_view name, Shape shape) {
        interface.paint_image(name, paint(side, shape, [](glm::vec2, float) { return no_tint; }));
    };
    add("pause", [](glm::vec2 at) {
        return stroke({std::abs(at.x), at.y}, {0.33F, -0.48F}, {0.33F, 0.48F}, 0.19F);
    });
    add("play", [](glm::vec2 at) { return wedges(at, 1, -0.4F, 0.65F); });
    add("fast", [](glm::vec2 at) { return wedges(at, 2, -0.65F, 0.85F); });
    add("faster", [](glm::vec2 at) { return wedges(at, 3, -0.88F, 1); });
    add("fastest", [](glm::vec2 at) {
        return std::min(wedges(at, 2, -0.85F, 0.6F),
                        stroke(at, {0.72F, -0.55F}, {0.72F, 0.55F}, 0.14F));
    });
    for (const float way : {-1.0F, 1.0F}) {
        const auto chevron = [way](glm::vec2 at, float tip) {
            return stroke({way * at.x, std::abs(at.y)}, {tip, 0}, {tip - 0.5F, 0.55F}, 0.16F);
        };
        add(way < 0 ? "step_back" : "step_on", [&](glm::vec2 at) { return chevron(at, 0.28F); });
        add(way < 0 ? "leap_back" : "leap_on",
            [&](glm::vec2 at) { return std::min(chevron(at, -0.08F), chevron(at, 0.64F)); });
    }
    add("menu", [](glm::vec2 at) {
        const float row = std::abs(at.y) > 0.25F ? 0.5F : 0;
        return stroke({at.x, std::abs(at.y)}, {-0.6F, row}, {0.6F, row}, 0.13F);
    });
    add("close", [](glm::vec2 at) {
        return stroke({std::abs(at.x), std::abs(at.y)}, {0, 0}, {0.55F, 0.55F}, 0.18F);
    });
    add("rising", [](glm::vec2 at) { return wedge({-at.y, at.x}, -0.6F, 0.7F, 0.8F); });
    add("falling", [](glm::vec2 at) { return wedge({at.y, at.x}, -0.6F, 0.7F, 0.8F); });
    add("dot", [](glm::vec2 at) { return glm::length(at) - 0.9F; });
    add("divider", [](glm::vec2 at) { return std::abs(at.y) - 1; });
    add("folder", [](glm::vec2 at) {
        return std::min(box(at, {-0.85F, -0.4F}, {0.85F, 0.65F}),
                        box(at, {-0.85F, -0.68F}, {-0.15F, 0}));
    });
    add("zones", [](glm::vec2 at) {
        const glm::vec2 corner = glm::abs(at);
        return std::min({stroke(corner, {0.36F, 0.74F}, {0.74F, 0.74F}, 0.11F),
                         stroke(corner, {0.74F, 0.36F}, {0.74F, 0.74F}, 0.11F),
                         box(at, {-0.33F, -0.33F}, {0.33F, 0.33F})});
    });
    interface.paint_image("pin", paint_pin());
    interface.paint_image("swatch",
                          paint_rimmed([](glm::vec2 at) { return glm::length(at) - 0.94F; }));
    interface.paint_image("bubble", paint_rimmed([](glm::vec2 at) {
                              return std::min(glm::distance(at, {0, -0.14F}) - 0.83F,
                                              wedge({at.y, at.x}, 0.3F, 0.92F, 0.5F));
                          }));
    for (int step = 0; step < needle_steps; ++step) {
        interface.paint_image(fmt::format("needle/{}", step),
                              paint_needle(2 * std::numbers::pi_v<float> * step / needle_steps));
    }
}

}  // namespace fh::game
