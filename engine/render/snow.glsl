#ifndef SNOW_GLSL
#define SNOW_GLSL

// Snow settles first on what is lightest, which is what stands proud, and keeps a trace of it.
// A `depth` of 1 buries grass and leaves dark woods showing; 3 buries anything.
vec3 snowed_on(vec3 paint, float depth) {
    const vec3 snow = vec3(0xe6, 0xed, 0xf5) / 255.0;
    const vec3 trace = vec3(0.55, 0.42, 0.2);
    const float usual_green = 0.7;
    const float darkest_trace = 0.5;
    const float least_lightness = 0.48;
    const float crispness = 20.0;
    float lying = clamp((paint.g * depth - least_lightness) * crispness, 0.0, 1.0);
    return mix(paint, snow + trace * (clamp(paint.g, darkest_trace, usual_green) - usual_green),
               lying);
}

// The depth on ground whose normal has this upward part. `snow` is snow_at() there.
float snow_on_slope(float snow, float level) {
    const float shed_by_slope = 1.7;
    return 0.7 + 0.5 * snow - shed_by_slope * (1.0 - level);
}

#endif
