#version 450

// Mesa's software driver copies and blends in bytes, several times faster, if a shader does nothing
// but look up two components of a wider input, on an upright quad of a Bgra8 image.

layout(binding = 1) uniform sampler2D picture;

layout(location = 0) in vec4 in_picture;
layout(location = 0) out vec4 colour;

void main() {
    colour = texture(picture, in_picture.xy);
}
