# Installs the program, its data, and the engine as the package Farhearth.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The program finds its data by its own place, so these two do not follow GNUInstallDirs.
install(TARGETS farhearth DESTINATION bin)
install(DIRECTORY content scenarios DESTINATION share/farhearth)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/farhearth)

# What any game needs for its land to be made and drawn.
set(land_folder share/farhearth/content/land)
install(FILES content/base/terrain.toml content/base/generator.toml DESTINATION ${land_folder})
install(FILES content/base/art/paints.toml content/base/art/nature.toml
        DESTINATION ${land_folder}/art)

# Farhearth::engine is every library of engine/. Building the program builds them all, so that an
# installation is always whole.
get_directory_property(libraries DIRECTORY engine BUILDSYSTEM_TARGETS)
add_dependencies(farhearth ${libraries})
add_library(engine INTERFACE)
target_link_libraries(engine INTERFACE ${libraries})
target_compile_features(engine INTERFACE cxx_std_20)
# At -O3, GCC 12 sees an overlap that cannot happen wherever text is put before a std::string.
set(old_gcc "$<AND:$<CXX_COMPILER_ID:GNU>,$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>>")
target_compile_options(engine INTERFACE $<${old_gcc}:-Wno-restrict>)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/farhearth)
install(TARGETS engine ${libraries} EXPORT Farhearth
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/farhearth
        INCLUDES DESTINATION ${header_folder})

# A header is private if it includes one of these libraries, or another private header.
set(hidden "vulkan/|CLI/|toml\\+\\+/|nlohmann/|SDL|tiffio|tiny_gltf|imgui")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} engine/*.hpp engine/*.glsl)
set(known "")
while(NOT known STREQUAL hidden)
    set(known ${hidden})
    foreach(header ${headers})
        file(STRINGS ${header} found REGEX "^#include [<\"](${hidden})")
        if(found)
            list(REMOVE_ITEM headers ${header})
            string(APPEND hidden "|${header}")
        endif()
    endforeach()
endwhile()
foreach(header ${headers})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${header_folder}/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Farhearth)
set(glsl_folder ${header_folder}/engine/render)
set(made ${PROJECT_BINARY_DIR}/package)
configure_package_config_file(cmake/FarhearthConfig.cmake.in ${made}/FarhearthConfig.cmake
                              INSTALL_DESTINATION ${package_folder}
                              PATH_VARS glsl_folder land_folder)
write_basic_package_version_file(${made}/FarhearthConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion)
install(EXPORT Farhearth NAMESPACE Farhearth:: FILE FarhearthTargets.cmake
        DESTINATION ${package_folder})
install(FILES ${made}/FarhearthConfig.cmake ${made}/FarhearthConfigVersion.cmake
              cmake/dependencies.cmake cmake/shaders.cmake cmake/game.cmake
        DESTINATION ${package_folder})
