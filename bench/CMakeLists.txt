find_package(benchmark REQUIRED)

# Each file is a program of its own: bench/routes.cpp becomes bin/bench_routes.
farhearth_sources(sources .)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(bench_${name} ${source})
    target_link_libraries(bench_${name} PRIVATE game_sim game_art benchmark::benchmark_main)
endforeach()
