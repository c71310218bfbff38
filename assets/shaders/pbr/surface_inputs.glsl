// What surface.vert gives each fragment shader of a mesh. parameters.x multiplies the sun.
uniform sampler2D albedo_map, normal_map;
uniform vec4 material;  // Material::roughness, metallic, emission and wheel_tracks
uniform int grain;
uniform vec4 dirt;  // rgb: its colour. a: its amount, or -1 for chrome

in vec3 v_place, v_normal;
in vec2 v_uv;
centroid in vec4 v_colour;
centroid in vec4 v_traits;  // Vertex::sun, sky, weight and gloss
centroid in vec4 v_cover;
in float v_dissolve;

float own_depth() { return dot(v_place, forward); }

// Returns the opacity for blending, which is 1 for whatever the depth pre-pass has drawn.
float opacity_of(float alpha) { return ALPHA_BLEND ? alpha : HARD_ALPHA ? step(0.5, alpha) : 1.0; }

// Writes premultiplied light, as it is seen through the air. An opaque surface writes `mark` to the
// scene's alpha.
void write_surface(vec3 light, float opacity, vec3 screen_lighting, float mark) {
  vec3 transmittance = FOGGED ? fog_transmittance(v_place) : vec3(1.0);
  vec3 air = fog_colour(normalize(v_place)) * (1.0 - transmittance) + shaft_light(screen_lighting);
  pixel = vec4(clamp(light, 0.0, 1000.0) * transmittance + air * opacity, ALPHA_BLEND || HARD_ALPHA ? opacity : mark);
}

// Mipmaps merge a card's leaves into smooth blobs. This returns noise about 0 that stands in for
// them: it is fixed to the card, and its grain is always a few pixels wide.
vec3 leaf_grain() {
  const float TILE_PIXELS = 64.0, LEVEL = 3.0;
  vec2 size = vec2(textureSize(albedo_map, 0)), texel = v_uv * size;
  float level = 0.5 * log2(length(dFdx(texel)) * length(dFdy(texel)) + 1e-6);
  vec2 place = texel / (TILE_PIXELS * exp2(floor(level)));
  vec3 grain = mix(textureLod(noise_map, place, LEVEL).bag, textureLod(noise_map, 0.5 * place, LEVEL).bag, fract(level));
  return (grain - 0.5) * (BILLBOARD ? 0.8 : v_traits.w * smoothstep(0.0, 1.6, level));
}
