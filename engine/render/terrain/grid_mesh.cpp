#include "engine/render/terrain/grid_mesh.hpp"

namespace fh::render {
namespace {

using Corner = std::array<std::uint8_t, 4>;

/// Gives one grid its own run of vertices, as a software device shades all between the first and
/// the last that a draw uses.
gpu::IndexedDraw add_grid(int cells, Skirt along_x, Skirt along_z, std::vector<Corner>& vertices,
                          std::vector<std::uint16_t>& indices) {
    gpu::IndexedDraw draw{.first_index = static_cast<std::uint32_t>(indices.size()),
                          .first_vertex = static_cast<std::int32_t>(vertices.size())};
    const auto add_vertex = [&](int column, int row, int foot, int side = 0) {
        vertices.push_back(
            {std::uint8_t(column), std::uint8_t(row), std::uint8_t(foot), std::uint8_t(side)});
        return static_cast<int>(vertices.size()) - 1 - draw.first_vertex;
    };
    // As seen from the front.
    const auto add_quad = [&](int top_left, int top_right, int bottom_left, int bottom_right) {
        for (const int index :
             {top_left, bottom_left, top_right, top_right, bottom_left, bottom_right})
            indices.push_back(index);
    };
    const auto at = [&](int column, int row) { return row * (cells + 1) + column; };

    for (int row = 0; row <= cells; ++row) {
        for (int column = 0; column <= cells; ++column) add_vertex(column, row, 0);
    }
    for (int row = 0; row < cells; ++row) {
        for (int column = 0; column < cells; ++column)
            add_quad(at(column, row), at(column + 1, row), at(column, row + 1),
                     at(column + 1, row + 1));
    }
    // Runs from left to right as seen from outside.
    const auto add_skirt = [&](int column, int row, int east, int south) {
        const int side = south != 0 ? (south < 0 ? 1 : 0) : (east > 0 ? 3 : 2);
        int foot = add_vertex(column, row, 1, side);
        for (int step = 0; step < cells; ++step, ++foot, column += east, row += south) {
            add_quad(at(column, row), at(column + east, row + south), foot,
                     add_vertex(column + east, row + south, 1, side));
        }
    };
    if (along_x == Skirt::Low) add_skirt(0, 0, 0, 1);
    if (along_x == Skirt::High) add_skirt(cells, cells, 0, -1);
    if (along_z == Skirt::Low) add_skirt(cells, 0, -1, 0);
    if (along_z == Skirt::High) add_skirt(0, cells, 1, 0);
    draw.index_count = indices.size() - draw.first_index;
    return draw;
}

}  // namespace

GridMesh::GridMesh(gpu::Device& device, PageSize size) {
    std::vector<Corner> vertices;
    std::vector<std::uint16_t> indices;
    for (int power = 0; 1 << power <= size.cells(); ++power) {
        for (int x = 0; x < 3; ++x) {
            for (int z = 0; z < 3; ++z)
                draws_[power][x][z] = add_grid(1 << power, Skirt(x), Skirt(z), vertices, indices);
        }
    }
    vertices_ = device.make_buffer(gpu::bytes_of(vertices));
    indices_ = device.make_buffer(gpu::bytes_of(indices));
}

void GridMesh::bind(gpu::PassContext& pass) const {
    pass.bind_stream(0, gpu::whole(vertices_));
    pass.bind_indices(gpu::whole(indices_));
}

}  // namespace fh::render
