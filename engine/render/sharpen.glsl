// Keeps magnified texels square, with a smooth edge one pixel wide. Both are in texels.
vec2 sharpened(vec2 texel) {
    vec2 seam = floor(texel + 0.5);
    return seam + clamp((texel - seam) / clamp(fwidth(texel), 1e-4, 1.0), -0.5, 0.5);
}
