#pragma once

#include <gtest/gtest.h>

#include "engine/app/display.hpp"

namespace fh::test {

constexpr Colour grass = rgb(0x62a940);
constexpr Colour dirt = rgb(0x9a7048);
constexpr Colour brick = rgb(0xb4523a);
constexpr Colour leaves = rgb(0xd020c0);  ///< Like nothing else in a picture.

/// A coast in flat colours, drawn offscreen under validation, which must have nothing to say.
class Stage : public testing::Test, public Application {
protected:
    static constexpr Size size{320, 200};
    /// On the plain, whose height is 10 m.
    static constexpr glm::dvec3 spot{1000, 10, 1000};

    Stage();
    void open(Quality quality, std::optional<DebugView> view = {});
    void TearDown() override;

    [[nodiscard]] Picture photograph();
    [[nodiscard]] Colour colour_at(const Picture& picture, glm::dvec3 place) const;
    void change_land(FunctionRef<void(Edits&)> change);

    Scene scene;
    MeshId wall{};  ///< 4 m square, facing south, of brick.
    SpriteId brick_card{};
    SpriteId leaf_card{};
    std::unique_ptr<Display> display;

private:
    void handle(const InputEvent& /*event*/) override {}
    Requests frame(const FrameInfo& info, Scene& into) override;
    void take_screenshot(const Picture& /*picture*/) override {}
    Result<> shut_down() override { return {}; }
};

/// The largest difference in any channel.
[[nodiscard]] int apart(Colour a, Colour b);
[[nodiscard]] int count_near(const Picture& picture, Colour colour, int tolerance);

}  // namespace fh::test
