#include "water/mirror.glsl"
#include "water/wavelets.glsl"
#include "water/waves.glsl"

// Water is painted on the terrain's own triangles, so its shore is exact and cannot flicker. The
// material page holds its colour over the bed, and this adds the surface. It follows ground.glsl.

// Far water is calm, and much cheaper. The ranges are those of water_detail.hpp.
layout(constant_id = 3) const bool lively = false;
layout(constant_id = 4) const int lively_sea_m = 1;
layout(constant_id = 5) const int lively_per_height = 1;
layout(constant_id = 6) const int sea_per_fresh_range = 1;

layout(binding = 5) uniform sampler2DArray currents;  // East, south, whiteness and salt.

layout(location = 14) flat in vec4 weather;  // The wind, the sea's state, and the rain.

// What moves on the water at one place.
struct Motion {
    vec2 ripple;  // Two noises, from -1 to 1.
    vec2 slope;
    float heave;  // From -1 in a trough of the swell to 1 on a crest.
    float foam;
    float slick;     // From 0 where a gust roughens the water to 1 where it lies smooth.
    float offshore;  // In widths of the foam at the water's edge, from as far as it has run up.
};

vec4 current_here() {
    float cells = float(page_side / 4);
    vec3 at = vec3(in_page * cells + 0.5, page_and_shore_range.x);
    return rich ? textureLod(currents, vec3(at.xy / (cells + 1.0), at.z), 0)
                : texelFetch(currents, ivec3(clamp(at.xy, 0.0, cells), at.z), 0);
}

// Two sets of ripples take turns to drift a little way, which lets the drift differ from place to
// place and hour to hour.
vec2 ripples_at(vec2 world, float pixel_m, vec2 m_per_s, float stagger) {
    const float texels_per_pixel = 2.8;
    const vec2 texels_per_m = vec2(16, 32);
    const float turn_s = 3.0;
    const vec2 other_set_m = vec2(1031.3, 517.7);
    const float true_speed_to = 8.0;

    float breadth = max(pixel_m * (texels_per_m.y / texels_per_pixel), 1.0);
    Octave octave = octave_of(breadth);
    vec2 scale = texels_per_m * octave.scale;

    float age = fract(frame.seconds / turn_s + stagger) - 0.5;
    vec2 drift_m = m_per_s * (turn_s * max(breadth / true_speed_to, 1.0));
    float other = 2.0 * abs(age);
    vec4 both =
        mix(wavelets_at((world - drift_m * age) * scale),
            wavelets_at((world + other_set_m - drift_m * (fract(age) - 0.5)) * scale), other);
    return flattening(other) * noises_of(both, octave);
}

// Each wave runs in as a line, and then its foam draws back down the sand. Against a steep shore it
// bursts instead. Fresh water only laps. From afar, where `nearness` is 0, only the edge is left.
float surf_at(float stagger, vec2 ripple, float salt, float steepness, float nearness,
              inout float offshore) {
    const float period_s = 6.0;
    const float wavelength = 3.0;
    const float farthest_line = 7.0;
    const float widest_line = 0.22;
    const float line_opacity = 0.75;
    const float highest_run_up = 0.4;
    const float raggedness = 0.22;
    const float widest_burst = 2.2;
    const float lapping = 0.15;
    const float fresh_opacity = 0.3;  // The next two add to it.
    const float salt_opacity = 0.3;
    const float near_opacity = 0.4;
    const vec2 edge_ends = vec2(0.5, 0.67);

    float turns = frame.seconds / period_s + stagger;
    float vigour = mix(lapping, 1.0, salt);
    float run_up = highest_run_up * wave(turns);
    offshore += vigour * (raggedness * ripple.x + run_up);
    float line_width =
        salt * nearness * widest_line * (1.0 + ripple.y) * ramp(vec2(farthest_line, 0), offshore);
    bool on_line = fract(offshore / wavelength + turns) < line_width;
    float edge = offshore / (vigour + salt * steepness * widest_burst * (1.0 + ripple.y));
    float edge_opacity = fresh_opacity + salt * (salt_opacity + near_opacity * nearness);
    return max((1.0 - ramp(edge_ends, edge + 0.5 * run_up)) * edge_opacity,
               on_line ? line_opacity : 0.0);
}

// A ring spreads from a drop in each square of a grid, in so many of them as it rains hard.
float rain_rings_at(vec2 world, float pixel_m) {
    const float squares_per_m = 1.0;
    const float drops_per_s = 1.25;
    const float widest = 0.36;
    const float opacity = 0.7;
    const float line_m = 0.025;
    const vec2 too_small_m = vec2(0.2, 0.05);
    vec2 square = floor(world * squares_per_m);
    vec2 chance = fract(square * vec2(0.3183, 0.4142));
    chance = fract((chance.x + 0.7) * (chance.y + 1.3) * vec2(37.1, 91.7));
    float age = fract(frame.seconds * drops_per_s + 7.0 * chance.x);
    float from_drop =
        length(world * squares_per_m - square - mix(vec2(widest), vec2(1.0 - widest), chance));
    bool on_ring =
        abs(from_drop - widest * age) < max(line_m, 0.6 * pixel_m) && chance.y < weather.w;
    return on_ring ? opacity * (1.0 - age) * ramp(too_small_m, pixel_m) : 0.0;
}

// The sea that seems to lie beyond a distant rim is calm, so this falls to 0 on the way there.
float short_of_rim(float seen_from_m) {
    const vec2 calming_m = vec2(0, 8000);
    const vec2 distant_m = vec2(12000, 6000);
    return max(ramp(calming_m, inside_rim_m(place)), ramp(distant_m, seen_from_m));
}

Motion motion_at(Ground ground, float seen_from_m, float pixel_m, float steepness, float offshore) {
    const float flattest = 0.03;
    const vec2 dies_away = vec2(1, 0.6);
    const vec2 lulls = vec2(0.3, 0.75);
    const float ripples_per_sea_state = 0.5;
    const float lost_when_coarse = 0.45;
    const vec2 gust_texels_per_m = vec2(1.0 / 32.0, 1.0 / 16.0);
    const vec2 gust_texels_per_s = vec2(1.0 / 12.0, 0);
    const float gust_fraying_m = 24.0;
    const float smoothing = 0.45;
    const float swell_fraying = 3.0;
    const float ripple_slope = 0.05;
    const float drift_per_wind = 0.11;
    const float calmest_ripples = 0.45;
    const vec2 too_coarse_m = vec2(0.3, 6);
    const vec2 swell_too_fine_m = vec2(14, 3);
    const vec2 whitecaps_begin = vec2(0.6, 1);
    const vec2 surf_too_fine_m = vec2(5, 1.5);
    const vec2 rapids_and_runs = vec2(1.4, 0.52);
    const vec2 gale_and_crests = vec2(0.68, 0.68);
    const vec2 breaks_at = vec2(1.38, 1.52);
    const vec2 steep_shore = vec2(0.97, 0.8);

    vec4 current = current_here();
    float salt = current.w;
    float exposure = sheltered ? 0.0 : ground.depth_and_shore.x;
    float range_m = (float(lively_sea_m) - float(lively_per_height) * place.y) *
                    mix(1.0 / float(sea_per_fresh_range), 1.0, salt);
    float life = ramp(dies_away, seen_from_m / range_m);
    if (rich) life *= short_of_rim(seen_from_m);
    vec2 world = place.xz + frame.camera.xz;
    float footprint_m = pixel_m * inversesqrt(max(steepness, flattest));
    // Waves reach different parts of the shore at different times.
    const vec2 stagger_turns = vec2(0.12, 0.06);
    const vec2 stagger_period_m = vec2(64, 32);
    vec2 along = world / stagger_period_m;
    float stagger = dot(stagger_turns, vec2(wave(along.x), wave(along.y)));

    const float steps_per_m_per_s = 32.0;
    const float running_m_per_s = 0.5;
    vec2 flow = (current.xy * 255.0 - 128.0) / steps_per_m_per_s;
    float running = min(dot(flow, flow) / (running_m_per_s * running_m_per_s), 1.0);
    vec2 drift = flow + weather.xy * (drift_per_wind * (1.0 - running));
    Motion motion;
    motion.ripple =
        ripples_at(world, footprint_m, drift, 2.0 * stagger) * life *
        mix(calmest_ripples + ripples_per_sea_state * weather.z, 1.0, max(salt, running)) *
        (1.0 - lost_when_coarse * ramp(too_coarse_m, footprint_m));

    motion.slick = usual_slick;
    motion.heave = 0.0;
    motion.slope = vec2(0);
    if (!sheltered) {
        vec2 in_gusts = (world + motion.ripple * gust_fraying_m) * gust_texels_per_m -
                        gust_texels_per_s * frame.seconds;
        float lull = ramp(lulls, wavelets_at(in_gusts).z);
        float change = (lull - usual_slick) * life * (rich ? 1.0 - running : exposure);
        motion.slick += change;
        motion.ripple *= 1.0 - smoothing * change;

        Swell swell = swell_at(world + motion.ripple * footprint_m * swell_fraying, rich ? 4 : 2);
        float share = exposure * life * ramp(swell_too_fine_m, footprint_m);
        const float usual_crest_m = 1.8;
        motion.heave = swell.shift.y * (share / usual_crest_m);
        motion.slope = swell.slope * (share * weather.z);
    }
    motion.slope += ripple_slope * motion.ripple;

    motion.offshore = offshore;
    float surf = surf_at(stagger, motion.ripple, salt, ramp(steep_shore, ground.normal.y),
                         ramp(surf_too_fine_m, pixel_m), motion.offshore);
    // The higher, the more of the ripples break white.
    float breaking = dot(vec2(current.z, running), rapids_and_runs);
    float whitecaps =
        exposure * ramp(whitecaps_begin, weather.z) * dot(vec2(1, motion.heave), gale_and_crests);
    if (!sheltered) breaking = max(breaking, whitecaps);
    motion.foam = max(surf, ramp(breaks_at, breaking + motion.ripple.y));
    if (!sheltered) motion.foam = max(motion.foam, rain_rings_at(world, pixel_m));
    motion.foam *= life;
    return motion;
}

// The highest ripples catch the light, and ever lower ones along the sun's path.
float glint_at(float in_path, float ripple) {
    const vec2 least_ripple = vec2(1.05, 0.42);
    const vec2 glint_edge = vec2(0, 0.08);
    const float brightest = 0.8;
    return brightest * ramp(glint_edge, ripple - mix(least_ripple.x, least_ripple.y, in_path));
}

// Alpha is how far it shines by itself.
vec4 with_water(Ground ground, float distance_m) {
    const vec3 crest_light = vec3(0.06, 0.08, 0.075);
    const vec2 crests = vec2(0.4, 0.48);
    const vec3 trough_shade = vec3(0.025, 0.03, 0.02);
    const vec2 troughs = vec2(-0.3, -0.4);
    const vec3 swell_light = vec3(0.02, 0.075, 0.065);
    const float calm_swell_light = 0.3;
    const float swell_relief = 7.0;
    const float scattered_sun = 0.35;
    const float foam_opacity = 0.88;
    const vec3 wet_sand = vec3(0.84, 0.85, 0.88);
    const vec2 wet_band = vec2(-1, -0.4);
    const float least_foam_m = 1.4;
    const float foam_pixels = 1.5;
    const vec2 waterline = vec2(-0.04, 0.04);

    vec3 view = mix(place / distance_m, frame.forward, frame.overhead);
    float seen_from_m = mix(distance_m, 1.0, frame.overhead);
    float pixel_m = seen_from_m * frame.dot_pixels / frame.pixels_at_one_m;
    float steepness = max(-view.y, 0.0);
    float offshore = (1.0 - ground.depth_and_shore.y * 2.0) * page_and_shore_range.y /
                     max(least_foam_m, foam_pixels * pixel_m);

    Motion motion = Motion(vec2(0), vec2(0), 0.0, 0.0, usual_slick, offshore);
    vec3 water = ground.unlit;
    if (lively) {
        motion = motion_at(ground, seen_from_m, pixel_m, steepness, offshore);
        water += crest_light * ramp(crests, motion.ripple.x) -
                 trough_shade * ramp(troughs, motion.ripple.x) +
                 swell_light * (motion.heave * (calm_swell_light + weather.z) -
                                swell_relief * dot(motion.slope, frame.to_light.xz));
        steepness = clamp(steepness + dot(view.xz, motion.slope), 0.0, 1.0);
    }
    // Light spreads under the surface, so shadows on water are pale.
    vec3 light = frame.skylight + frame.sunlight * mix(scattered_sun, 1.0, ground.in_sun);

    water = with_sky(water * light, steepness, motion.slick);

    float in_path = path_at(vec3(view.x, steepness, view.z)) * ground.in_sun;
    float shine = sheen_of(in_path);
    if (lively) shine = max(shine, glint_at(in_path, motion.ripple.x));
    water = with_shine(water, shine);
    water = mix(water, foam_colour * light, foam_opacity * motion.foam);

    vec3 land = ground.lit * mix(vec3(1), wet_sand, ramp(wet_band, motion.offshore));
    return mix(vec4(land, 0), vec4(water, shine), ramp(waterline, motion.offshore));
}
