#include "engine/formats/models/obj.hpp"

#include <iterator>

#include <fmt/core.h>

#include "engine/scene/posing.hpp"

namespace fh {

std::string obj_of(const FigureModel& model, int level, Moment moment) {
    const RowBlend blend = rows_of(model, {moment});
    const std::vector<std::uint32_t>& triangles = model.levels[level].surface;
    std::string text;
    const auto out = std::back_inserter(text);
    // OBJ counts from 1.
    std::vector<int> numbers(model.vertices.size());
    int count = 0;
    for (const std::uint32_t index : triangles) {
        if (numbers[index] > 0) continue;
        numbers[index] = ++count;
        const Vertex vertex = vertex_at(model, index, blend);
        fmt::format_to(out, "v {} {} {}\nvn {:.4f} {:.4f} {:.4f}\n", vertex.position.x,
                       vertex.position.y, vertex.position.z, vertex.normal.x, vertex.normal.y,
                       vertex.normal.z);
    }
    for (std::size_t at = 0; at < triangles.size(); at += 3) {
        fmt::format_to(out, "f {0}//{0} {1}//{1} {2}//{2}\n", numbers[triangles[at]],
                       numbers[triangles[at + 1]], numbers[triangles[at + 2]]);
    }
    return text;
}

}  // namespace fh
