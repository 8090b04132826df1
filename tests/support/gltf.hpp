#pragma once

#include <cmath>
#include <map>
#include <numbers>
#include <string>
#include <vector>

#include "engine/core/files.hpp"

namespace fh::test {

/// Puts a glTF file together from pieces of JSON, with one buffer.
class Gltf {
public:
    /// Appends to a list at the top, such as "nodes", and returns the index.
    int add(const std::string& list, std::string json) {
        lists[list].push_back(std::move(json));
        return static_cast<int>(lists[list].size()) - 1;
    }

    /// `more` here and below is further members, each after a comma.
    template <class Number>
    int view(const std::vector<Number>& numbers, std::string_view more = "") {
        const std::size_t start = buffer.size();
        const std::size_t size = numbers.size() * sizeof(Number);
        buffer.append(reinterpret_cast<const char*>(numbers.data()), size);
        buffer.resize((buffer.size() + 3) / 4 * 4);
        return add("bufferViews", fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})",
                                              start, size, more));
    }

    template <class Number = float>
    int accessor(int width, const std::vector<Number>& numbers, std::string_view more = "") {
        constexpr int whole = sizeof(Number) == 4
                                  ? 5125
                                  : 5120 + 2 * (sizeof(Number) - 1) + std::is_unsigned_v<Number>;
        const std::string type = width == 1    ? "SCALAR"
                                 : width == 16 ? "MAT4"
                                               : fmt::format("VEC{}", width);
        return add("accessors",
                   fmt::format(R"({{"bufferView":{},"componentType":{},"count":{},"type":"{}"{}}})",
                               view(numbers), std::floating_point<Number> ? 5126 : whole,
                               numbers.size() / width, type, more));
    }

    /// A mesh of one primitive.
    int mesh(int places, std::string_view more_attributes = "", std::string_view more = "") {
        return add("meshes",
                   fmt::format(R"({{"primitives":[{{"attributes":{{"POSITION":{}{}}}{}}}]}})",
                               places, more_attributes, more));
    }

    /// A clip of one channel.
    void clip(std::string_view name, int node, std::string_view path, std::string_view curve,
              const std::vector<float>& times, int width, const std::vector<float>& values) {
        const int input = accessor(1, times);
        add("animations",
            fmt::format(
                R"({{"name":"{}","channels":[{{"sampler":0,"target":{{"node":{},"path":"{}"}}}}],)"
                R"("samplers":[{{"input":{},"output":{},"interpolation":"{}"}}]}})",
                name, node, path, input, accessor(width, values), curve));
    }

    /// A skinned ring of 1 m radius round the y axis, as node 0, with no normals. In its clip
    /// "Bend", the half at +x rises by 1 m.
    void ring(int rounds, int sides, float seconds) {
        std::vector<float> places;
        std::vector<float> weights;
        std::vector<std::uint8_t> joints;
        std::vector<std::uint32_t> indices;
        const auto at = [&](int round, int side) -> std::uint32_t {
            return round % rounds * sides + side % sides;
        };
        for (int round = 0; round < rounds; ++round) {
            for (int side = 0; side < sides; ++side) {
                const float along = 2 * std::numbers::pi_v<float> * round / rounds;
                const float across = 2 * std::numbers::pi_v<float> * side / sides;
                const float out = 1 + 0.25F * std::cos(across);
                places.insert(places.end(), {out * std::cos(along), 0.25F * std::sin(across),
                                             out * std::sin(along)});
                const float share = std::max(std::cos(along), 0.0F);
                weights.insert(weights.end(), {1 - share, share, 0, 0});
                joints.insert(joints.end(), {0, 1, 0, 0});
                indices.insert(indices.end(),
                               {at(round, side), at(round, side + 1), at(round + 1, side),
                                at(round + 1, side), at(round, side + 1), at(round + 1, side + 1)});
            }
        }
        const int first = accessor(3, places);
        accessor(4, joints);
        accessor(4, weights);
        accessor(1, indices);
        mesh(first, fmt::format(R"(,"JOINTS_0":{},"WEIGHTS_0":{})", first + 1, first + 2),
             fmt::format(R"(,"indices":{})", first + 3));
        lists["nodes"] = {R"({"mesh":0,"skin":0})", "{}", R"({"name":"hand"})"};
        add("skins", R"({"joints":[1,2]})");
        clip("Bend", 2, "translation", "LINEAR", {0, seconds}, 3, {0, 0, 0, 0, 1, 0});
    }

    /// With no `uri`, it is for a GLB file.
    [[nodiscard]] std::string json(std::string_view uri = "") const {
        std::string text = fmt::format(
            R"({{"asset":{{"version":"2.0"}}{},"buffers":[{{"byteLength":{}{}}}])", more_at_top,
            buffer.size(), uri.empty() ? "" : fmt::format(R"(,"uri":"{}")", uri));
        for (const auto& [name, items] : lists) {
            text += fmt::format(R"(,"{}":[)", name);
            for (const std::string& item : items) text += item + ',';
            text.back() = ']';
        }
        return text + '}';
    }

    [[nodiscard]] std::string glb() const {
        const auto word = [](std::uint32_t number) {
            return std::string(reinterpret_cast<const char*>(&number), sizeof number);
        };
        std::string text = json();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const std::string chunks =
            word(text.size()) + "JSON" + text + word(buffer.size()) + "BIN" + '\0' + buffer;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

    std::map<std::string, std::vector<std::string>> lists;
    std::string more_at_top;
    std::string buffer;
};

}  // namespace fh::test
