#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace fh::render {

/// The SPIR-V of one of the renderer's shaders, by its file name: "land.vert".
[[nodiscard]] std::span<const std::uint32_t> shader(std::string_view name);

}  // namespace fh::render
