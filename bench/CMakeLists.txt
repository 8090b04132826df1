find_package(benchmark REQUIRED)

# Each file is a program of its own: bench/routes.cpp becomes bin/bench_routes.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(bench_${name} ${source})
    target_link_libraries(bench_${name} PRIVATE game_sim game_art benchmark::benchmark_main)
endforeach()

# For terrain.sh.
add_executable(bench_hills terrain/hills.cpp)
target_link_libraries(bench_hills PRIVATE engine_core)
pkg_check_modules(ogre QUIET IMPORTED_TARGET OGRE OGRE-Bites OGRE-RTShaderSystem OGRE-Terrain gl)
if(ogre_FOUND)
    add_executable(bench_ogre EXCLUDE_FROM_ALL terrain/ogre.cpp)
    target_link_libraries(bench_ogre PRIVATE engine_core PkgConfig::ogre)
endif()
