# Each folder links only folders above it. Everything down to `loop` links no graphics.
farhearth_library(core PUBLIC fmt::fmt tl::expected Threads::Threads PRIVATE TBB::tbb)
farhearth_library(heap)
farhearth_library(store PUBLIC engine_core
                  PRIVATE SQLite::SQLite3 PkgConfig::zstd PkgConfig::xxhash)
farhearth_library(content PUBLIC engine_store PRIVATE PkgConfig::toml)
farhearth_library(world PUBLIC engine_content)
farhearth_library(nav PUBLIC engine_world)
farhearth_library(loop PUBLIC engine_world)

farhearth_library(scene PUBLIC engine_world glm::glm)
farhearth_library(formats PUBLIC engine_scene
                  PRIVATE PkgConfig::spng PkgConfig::stb TIFF::TIFF OpenEXR::OpenEXR
                          TinyGLTF::TinyGLTF meshoptimizer::meshoptimizer
                          nlohmann_json::nlohmann_json)
farhearth_library(art PUBLIC engine_formats
                  PRIVATE Freetype::Freetype Fontconfig::Fontconfig PkgConfig::harfbuzz)
farhearth_library(platform PUBLIC engine_scene PRIVATE SDL2::SDL2)
farhearth_library(camera PUBLIC engine_platform)
farhearth_library(gpu PUBLIC engine_platform PRIVATE Vulkan::Vulkan)
farhearth_library(render PUBLIC engine_gpu)
farhearth_shaders(engine_render render)
farhearth_library(ui PUBLIC engine_art engine_platform)
farhearth_library(debug PUBLIC engine_render engine_ui PRIVATE PkgConfig::imgui)
farhearth_library(app PUBLIC engine_debug engine_formats)
farhearth_library(evidence PUBLIC engine_app engine_loop
                  PRIVATE engine_heap nlohmann_json::nlohmann_json)
farhearth_library(cli PUBLIC engine_evidence PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
farhearth_library(starter PUBLIC engine_cli engine_camera engine_nav)
