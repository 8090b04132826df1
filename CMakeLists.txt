cmake_minimum_required(VERSION 3.25)
project(Farhearth VERSION 0.1.0 LANGUAGES CXX)

option(FARHEARTH_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)
include(cmake/shaders.cmake)
set(Farhearth_GLSL_DIR ${PROJECT_SOURCE_DIR}/engine/render)

# The program looks for its data in ../share/farhearth, in a build as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/farhearth)
foreach(folder content scenarios)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder}
         ${PROJECT_BINARY_DIR}/share/farhearth/${folder} SYMBOLIC)
endforeach()

add_subdirectory(engine)
add_subdirectory(game)
include(cmake/install.cmake)
if(FARHEARTH_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(bench)
endif()
add_subdirectory(blender)
