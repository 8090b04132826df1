cmake_minimum_required(VERSION 3.25)
project(TinyGame VERSION 1.0.0 LANGUAGES CXX)

find_package(Farhearth 0.1 REQUIRED)

farhearth_add_game(tiny-game
    src/art.cpp
    src/flock.cpp
    src/hud.cpp
    src/layout.cpp
    src/main.cpp
    src/pasture.cpp
    src/screen.cpp
    src/tableau.cpp)
farhearth_add_shaders(tiny-game src/weather.frag)
target_compile_definitions(tiny-game PRIVATE TINY_GAME_VERSION="${PROJECT_VERSION}")
# Designated initialisers are meant to leave fields at their defaults.
target_compile_options(tiny-game PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
