precision mediump float;
uniform float half_gain;
out vec4 pixel;

void main() { pixel = vec4(vec3(half_gain), 0.5); }
