#!/usr/bin/env bash
# Times the terrain, and exits 1 if it misses a goal. Needs a build of the preset in
# FARHEARTH_PRESET (default `release`) with its tests, as ./test.sh leaves it.
#
#   bench/terrain.sh ogre   side by side with Ogre Terrain; needs libogre-1.12-dev and xvfb
#   bench/terrain.sh fast   `low` at 500 m/s, 60 m and 2 km over a continent
#   bench/terrain.sh gpu    `high` at 1920x1200 for 4,096 moving frames; needs a GPU
# shellcheck source=bench/goals.sh
source "$(dirname "$0")/goals.sh"

# fly FRAMES X Z METRES_A_FRAME HEIGHT RISE PITCH: east-south-east, looking from side to side.
fly() {
    awk -v frames="$1" -v x="$2" -v z="$3" -v step="$4" -v y="$5" -v rise="$6" -v pitch="$7" '
        BEGIN {
            for (n = 0; n < frames; ++n)
                printf "%.2f,%.2f,%.2f,%.2f,%d\n", x + 0.96 * step * n, y + rise * sin(n / 50),
                       z + 0.28 * step * n, 106 + 30 * sin(n / 33), pitch
        }' >flight.csv
}

on_screen() {
    SDL_VIDEODRIVER=x11 xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24' "$@"
}

race_ogre() {
    local pixel_error=8 fov=45 media size
    if ! cmake --build "$build" --target bench_hills bench_ogre >&2; then
        echo "install libogre-1.12-dev, and then configure the build again" >&2
        exit 2
    fi
    "$build/bin/bench_hills" hills.r32
    "$farhearth" import heightmap hills.r32 -o hills.fh --cell 8 >/dev/null
    fly 240 4900 13000 29 500 200 -14

    media=$(pkg-config --variable=prefix OGRE)/share/OGRE/Media
    printf '%s\n' "PluginFolder=$(pkg-config --variable=plugindir OGRE)" \
        Plugin={RenderSystem_GL3Plus,Codec_STBI} >plugins.cfg
    printf '%s\n' '[OgreInternal]' \
        "FileSystem=$media/"{ShadowVolume,RTShaderLib/materials,RTShaderLib/GLSL,Terrain} \
        '[General]' "FileSystem=$media" >resources.cfg

    for size in 640x360 1280x720; do
        # Ogre would reuse the size that it saved last time.
        XDG_CACHE_HOME=$scratch/$size HOME=$scratch on_screen "$build/bin/bench_ogre" \
            "${size%x*}" "${size#*x}" $pixel_error $fov >ogre.txt
        on_screen "$farhearth" bench hills.fh --flight flight.csv --size $size --window \
            --hide ocean,sky,nature,buildings,people,shadows,ui --set render.scale=1 \
            --set terrain.pixel_error=$pixel_error --set camera.fov=$fov >ours.txt
        echo "$size: Ogre $(figure ogre.txt median) ms, $(figure ogre.txt 'A frame') triangles," \
            "first frame $(figure ogre.txt 'First frame') s;" \
            "Farhearth $(figure ours.txt 'A frame') triangles"
        hold 'median, ms' "$(figure ours.txt median)" "$(figure ogre.txt median)" 0.5
        hold 'first frame, s' "$(figure ours.txt 'First frame')" \
            "$(figure ogre.txt 'First frame')" 0.25
    done
}

fly_fast() {
    local height pitch
    "$farhearth" new -o land.fh --seed 1 >/dev/null
    while read -r height pitch; do
        # 500 m/s at 60 frames a second.
        fly 3600 17000 21000 8.333 "$height" 0 "$pitch"
        "$farhearth" bench land.fh --flight flight.csv --quality low --size 1280x720 >ours.txt
        echo "$height m up:"
        hold 'median, ms' "$(figure ours.txt median)" 16.7
        hold 'p99, ms' "$(figure ours.txt p99)" 25
        hold 'holes' "$(figure ours.txt 'at worst')" 0
    done <<<$'60 -10\n2000 -20'
}

fly_on_gpu() {
    "$farhearth" new -o land.fh --seed 1 >/dev/null
    fly 4096 17000 21000 4 400 300 -14
    "$farhearth" bench land.fh --flight flight.csv --quality high --size 1920x1200 \
        --require-gpu >ours.txt
    head -n 1 ours.txt
    hold 'mean, ms' "$(figure ours.txt mean)" 1.1
    hold 'worst, ms' "$(figure ours.txt ', worst')" 8
}

case ${1:-} in
    ogre) race_ogre ;;
    fast) fly_fast ;;
    gpu) fly_on_gpu ;;
    *)
        echo "usage: bench/terrain.sh ogre|fast|gpu" >&2
        exit 2
        ;;
esac
exit $status
