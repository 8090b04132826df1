# Designated initialisers are meant to leave fields at their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    -fno-math-errno)
# libstdc++ 12's stable_sort calls a function that it deprecates, and Clang blames the caller.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)

function(farhearth_sources result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Makes one folder the library <parent>_<folder>, such as engine_world.
function(farhearth_library folder)
    cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE" ${ARGN})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
    set(target ${parent}_${folder})
    farhearth_sources(sources ${folder})
    if(sources)
        add_library(${target} STATIC ${sources})
        target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
        target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    else()
        add_library(${target} INTERFACE)
        target_link_libraries(${target} INTERFACE ${arg_PUBLIC})
    endif()
endfunction()
