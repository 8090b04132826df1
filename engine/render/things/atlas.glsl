#include "frame.glsl"
#include "sharpen.glsl"

layout(binding = 1) uniform sampler2D atlas;  // Premultiplied.

layout(location = 0) in vec2 texel;

// The colour of the thing here. Where it is cut out, the fragment ends.
vec3 cut_out() {
    vec2 size = vec2(textureSize(atlas, 0));
    const float sharper = 0.7;
    vec4 found = rich ? textureGrad(atlas, sharpened(texel) / size, dFdx(texel) * sharper / size,
                                    dFdy(texel) * sharper / size)
                      : texture(atlas, texel / size);
    if (found.a < 0.5) discard;
    return found.rgb / found.a;
}
