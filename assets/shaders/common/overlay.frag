precision highp float;

uniform highp sampler2D albedo;

in vec2 v_uv;
in vec4 v_colour;
out vec4 pixel;

void main() { pixel = v_colour * texture(albedo, v_uv); }
