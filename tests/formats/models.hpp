#pragma once

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include "engine/formats/models/importing.hpp"
#include "engine/scene/posing.hpp"
#include "tests/support/gltf.hpp"
#include "tests/support/scratch.hpp"

namespace fh::test {

using glm::vec3;

inline testing::AssertionResult is_near(vec3 found, vec3 wanted, float within = 1e-3F) {
    if (glm::distance(found, wanted) <= within) return testing::AssertionSuccess();
    return testing::AssertionFailure() << found.x << ", " << found.y << ", " << found.z;
}

/// Accessor 0 is a triangle that faces +z, with corners at the origin, 1 m along x and 1 m along y.
class Models : public testing::Test {
protected:
    Models() { gltf.accessor(3, {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

    void show_triangle(std::string_view more_attributes = "", std::string_view more = "",
                       std::string_view more_of_node = "") {
        gltf.add("nodes", fmt::format(R"({{"mesh":{}{}}})", gltf.mesh(0, more_attributes, more),
                                      more_of_node));
    }

    [[nodiscard]] Result<BakedModel> imported() const {
        return import_model(folder.write("model.glb", gltf.glb()), options);
    }

    [[nodiscard]] BakedModel baked() const {
        Result<BakedModel> model = imported();
        EXPECT_TRUE(succeeded(model));
        EXPECT_TRUE(succeeded(check_soundness(model.value())));
        return std::move(*model);
    }

    /// Where the vertex that rests at `rest` is at a moment.
    static vec3 moved(const BakedModel& model, vec3 rest, Moment moment) {
        for (std::uint32_t index = 0; index < model.figure.vertices.size(); ++index) {
            if (is_near(model.figure.vertices[index].position, rest))
                return vertex_at(model.figure, index, rows_of(model.figure, {moment})).position;
        }
        ADD_FAILURE() << "no vertex rests there";
        return vec3(1e9F);
    }

    /// The way that a triangle faces by the order of its corners, as long as twice its area.
    static vec3 facing(const Mesh& mesh, std::size_t triangle) {
        const auto at = [&](int i) {
            return mesh.vertices[mesh.indices[3 * triangle + i]].position;
        };
        return glm::cross(at(1) - at(0), at(2) - at(0));
    }

    Gltf gltf;
    ModelOptions options;
    ScratchFolder folder;
};

}  // namespace fh::test
