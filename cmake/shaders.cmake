# Compiles every shader under `folder` and builds the SPIR-V into `target`, where
# engine/render/shaders.hpp finds it by file name.
function(farhearth_shaders target folder)
    set(root ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set(out ${CMAKE_CURRENT_BINARY_DIR}/shaders)
    file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${root}/*.vert ${root}/*.frag)
    foreach(shader ${shaders})
        cmake_path(GET shader FILENAME name)
        string(MAKE_C_IDENTIFIER ${name} symbol)
        # For Vulkan 1.3, `discard` would compile to an instruction that is an optional feature.
        add_custom_command(
            OUTPUT ${out}/${name}.inc
            COMMAND Vulkan::glslc -O -Werror --target-env=vulkan1.2 -mfmt=c -I ${root}
                    -MD -MF ${out}/${name}.d -o ${out}/${name}.inc ${shader}
            DEPENDS ${shader}
            DEPFILE ${out}/${name}.d
            COMMENT "Compiling ${name}")
        target_sources(${target} PRIVATE ${out}/${name}.inc)
        string(APPEND arrays "const std::uint32_t ${symbol}[] =\n#include \"${name}.inc\"\n;\n")
        string(APPEND lookups "    if (name == \"${name}\") return ${symbol};\n")
    endforeach()
    configure_file(${root}/shaders.cpp.in ${out}/shaders.cpp @ONLY)
    target_sources(${target} PRIVATE ${out}/shaders.cpp)
endfunction()
