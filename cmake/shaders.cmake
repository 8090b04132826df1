# Compiles `shader` to a braced list of SPIR-V words in the file `output`, which `target` includes.
function(farhearth_compile_shader target shader output includes)
    cmake_path(GET shader FILENAME name)
    # For Vulkan 1.3, `discard` would compile to an instruction that is an optional feature.
    add_custom_command(
        OUTPUT ${output}
        COMMAND Vulkan::glslc -O -Werror --target-env=vulkan1.2 -mfmt=c -I ${includes}
                -MD -MF ${output}.d -o ${output} ${shader}
        DEPENDS ${shader}
        DEPFILE ${output}.d
        COMMENT "Compiling ${name}"
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()

# farhearth_add_shaders(<target> <file>...)
#
# Builds a game's shaders into it. For mist.frag, `#include "mist.frag.hpp"` gives the SPIR-V as
# `shaders::mist_frag`. They may include the engine's GLSL, such as shader_pass.glsl.
function(farhearth_add_shaders target)
    set(out ${CMAKE_CURRENT_BINARY_DIR}/${target}_shaders)
    foreach(shader ${ARGN})
        cmake_path(ABSOLUTE_PATH shader)
        cmake_path(GET shader FILENAME name)
        string(MAKE_C_IDENTIFIER ${name} symbol)
        farhearth_compile_shader(${target} ${shader} ${out}/${name}.inc ${Farhearth_GLSL_DIR})
        file(CONFIGURE OUTPUT ${out}/${name}.hpp @ONLY CONTENT [[
#pragma once

#include <cstdint>

namespace shaders {
inline constexpr std::uint32_t @symbol@[] =
#include "@name@.inc"
    ;
}
]])
    endforeach()
    target_include_directories(${target} PRIVATE ${out})
endfunction()

# The renderer's own: every shader under `folder`, where engine/render/shaders.hpp finds it by name.
function(farhearth_shaders target folder)
    set(root ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set(out ${CMAKE_CURRENT_BINARY_DIR}/shaders)
    file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${root}/*.vert ${root}/*.frag ${root}/*.comp)
    foreach(shader ${shaders})
        cmake_path(GET shader FILENAME name)
        string(MAKE_C_IDENTIFIER ${name} symbol)
        farhearth_compile_shader(${target} ${shader} ${out}/${name}.inc ${root})
        string(APPEND arrays "const std::uint32_t ${symbol}[] =\n#include \"${name}.inc\"\n;\n")
        string(APPEND lookups "    if (name == \"${name}\") return ${symbol};\n")
    endforeach()
    configure_file(${root}/shaders.cpp.in ${out}/shaders.cpp @ONLY)
    target_sources(${target} PRIVATE ${out}/shaders.cpp)
endfunction()
