uniform mat4 transform;

// The colour pass tests its depth for equality with the pre-pass's.
invariant gl_Position;
out vec3 v_place, v_normal;
out vec2 v_uv;
// Multisampling would otherwise extrapolate these beyond a thin triangle, to below 0.
centroid out vec4 v_colour, v_traits, v_cover;
out float v_dissolve;
#ifdef PARTICLE
out vec3 v_ambient, v_sunlight;
#endif

// The whole plant sways, its branches bob, and its leaves flutter.
vec3 wind_offset(float weight, float leaf) {
  float gust = gust_at(instance_place.xz);
  float own = instance_place.x * 1.7 + instance_place.z * 2.3;
  vec3 sway = wind_m_per_s * (0.045 * gust + 0.02 * sin(time_s * 2.1 + own + 0.15 * position.y));
  vec3 bob = sin(time_s * vec3(7.1, 9.3, 8.2) + own + position.yzx * 2.5 + position.zxy * 1.7);
  return weight * (sway + bob * leaf * gust * 0.007 * length(wind_m_per_s));
}

void main() {
  float weight = traits.z;  // Material::vertex_weight says which of the effects below it drives.
  // On some GPUs cos(0) is not exactly 1, which would move tyre marks that are far from the origin.
  float heading = instance_place.w;
  vec2 turn = heading == 0.0 ? vec2(1.0, 0.0) : vec2(cos(heading), sin(heading));
  if (BILLBOARD) turn = billboard_facing.yx;
  mat3 turned = mat3(turn.x, 0.0, -turn.y, 0.0, 1.0, 0.0, turn.y, 0.0, turn.x);
  vec3 place = turned * (position * instance_scale);
  place = mat3(transform) * place + (transform * vec4(instance_place.xyz, 1.0)).xyz;
  vec3 n = mat3(transform) * (turned * normal) / length(transform[0].xyz);
  v_colour = colour * instance_tint;

  if (WIND && !BILLBOARD) place += wind_offset(weight, traits.w);
  if (CHEER) {
    float beat = sin(time_s * (4.0 + 3.0 * fract(instance_place.x)) + 5.0 * instance_place.z);
    place += (turned[0] * (0.2 * beat) - vec3(0.0, 0.07 * beat * beat, 0.0)) * weight;
  }
  if (TERRAIN_MORPH)
    place.y += MORPH_MAX_RISE * weight * saturate((length(place.xz) - morph_start_m) / MORPH_BLEND_DISTANCE);
  if (WIRE) {
    // Phone-wire anti-aliasing: a wire that is thinner than a pixel is drawn wider and fainter.
    float spread_m = max(0.6 * pixel_rad * length(place) - WIRE_RADIUS, 0.0);
    place += n * spread_m;
    v_colour.a *= WIRE_RADIUS / (WIRE_RADIUS + 0.7 * spread_m);
  }
  gl_Position = view_projection * vec4(place, 1.0);
  if (AT_FAR_PLANE) gl_Position.z = gl_Position.w * 0.9999999;

  v_place = place;
  v_normal = n;
  v_uv = uv;
  v_traits = traits * vec4(instance_traits.xy, 1.0, 1.0);
  v_cover = cover;
  v_dissolve = instance_traits.z;
#ifdef PARTICLE
  // Particles overlap many times, so they are lit at their corners. They scatter light forwards.
  vec3 lifted = place + vec3(0.0, 0.4, 0.0);
  float sunward = dot(normalize(place), towards_light);
  v_sunlight = direct_light * (0.4 + 0.55 * phase(sunward, 0.6)) * distant_shadow(place) *
               cascade_shadow(lifted, towards_light, 3, 0.0, 1.0);
  v_ambient = 0.8 * ambient_light(vec3(0.0, 1.0, 0.0)) + 0.45 * ground_light + 0.22 * all_lamps_light(place);
#endif
}
