// The vertex inputs, as GpuResourceCache lays out Vertex and Instance.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 traits;  // Vertex::sun, sky, weight and gloss
layout(location = 10) in vec4 cover;  // GroundCover
#ifdef INSTANCED
// A draw that is not instanced may use this variant too, with an identity instance.
layout(location = 5) in vec4 instance_place;  // xyz: position. w: heading
layout(location = 6) in vec3 instance_scale;
layout(location = 7) in vec4 instance_tint;
layout(location = 8) in vec3 instance_traits;  // Instance::sun, sky and dissolve
layout(location = 9) in float clip_below;
#else
const vec4 instance_tint = vec4(1.0);
const vec3 instance_traits = vec3(1.0, 1.0, 0.0);
#endif
