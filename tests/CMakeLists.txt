find_package(GTest REQUIRED)
include(GoogleTest)

farhearth_library(support PUBLIC engine_world engine_heap GTest::gtest GTest::gmock)

# Makes one folder the program test_<folder>. Suites named Long* run only under ./test.sh --long.
function(farhearth_tests folder)
    farhearth_sources(sources ${folder})
    if(sources)
        add_executable(test_${folder} ${sources})
        target_link_libraries(test_${folder} PRIVATE ${ARGN} tests_support GTest::gtest_main)
        # Tests spend their time in the libraries, and GoogleTest's macros are slow to optimise.
        target_compile_options(test_${folder} PRIVATE -O0)
        set(properties TIMEOUT 900)
        if(folder MATCHES "^(render|cli)$")
            # The validation layer leaks, and an unloaded driver's globals look as if they had.
            list(APPEND properties ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
        endif()
        gtest_discover_tests(test_${folder} DISCOVERY_MODE PRE_TEST PROPERTIES ${properties})
    endif()
endfunction()

farhearth_tests(core engine_core)
farhearth_tests(store engine_store)
farhearth_tests(content engine_content)
farhearth_tests(world engine_nav)
farhearth_tests(nav engine_nav)
farhearth_tests(loop engine_loop)
farhearth_tests(scene engine_scene)
farhearth_tests(art game_art)
farhearth_tests(formats engine_formats PkgConfig::spng PkgConfig::stb TIFF::TIFF OpenEXR::OpenEXR)
farhearth_tests(render engine_app)
farhearth_tests(ui engine_ui)
farhearth_tests(sim game_sim)
farhearth_tests(views game_views)
farhearth_tests(screens game_screens)
farhearth_tests(cli engine_formats nlohmann_json::nlohmann_json)

farhearth_sources(sources flock)
add_executable(flock ${sources})
target_link_libraries(flock PRIVATE engine_cli)

add_test(NAME Scenarios.all_hold_under_validation
         COMMAND farhearth check --all --validate --size 640x360 --quality low
                 -o ${PROJECT_BINARY_DIR}/evidence)
# Allocations can be judged only without validation.
add_test(NAME Scenarios.a_flight_allocates_nothing
         COMMAND farhearth check flight --size 640x360 --quality low
                 -o ${PROJECT_BINARY_DIR}/evidence-unvalidated)
set_tests_properties(Scenarios.all_hold_under_validation Scenarios.a_flight_allocates_nothing
                     PROPERTIES COST 100 TIMEOUT 900 ENVIRONMENT
                     "ASAN_OPTIONS=detect_leaks=0;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache")

add_dependencies(test_cli farhearth flock)
target_compile_definitions(test_cli PRIVATE FARHEARTH_PROGRAM="$<TARGET_FILE:farhearth>"
                           FLOCK_PROGRAM="$<TARGET_FILE:flock>")
foreach(target test_sim test_cli test_formats)
    target_compile_definitions(${target} PRIVATE FARHEARTH_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
endforeach()

farhearth_add_shaders(test_render render/tint.frag)

# With this build's compiler and flags, since a sanitized engine links only to a sanitized game.
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
add_test(NAME Install.example_builds_against_the_package_and_passes_its_ci
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/run
                 ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_BINARY_DIR}/install
                 -DCMAKE_BUILD_TYPE=None
                 -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
                 "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
                 "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS_${type}} -O0 -Wpedantic"
                 "-DCMAKE_EXE_LINKER_FLAGS=${CMAKE_EXE_LINKER_FLAGS}")
# It is the longest, so it starts first.
set_tests_properties(Install.example_builds_against_the_package_and_passes_its_ci PROPERTIES
                     TIMEOUT 900 COST 1000 ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
