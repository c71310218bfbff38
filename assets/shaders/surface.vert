// Light and fog are worked out here: a software renderer pays for every sum in a pixel.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 traits;  // sun, sky, sway, gloss
#ifdef COPIES
layout(location = 5) in vec4 copy_place;  // w: heading
layout(location = 6) in vec3 copy_scale;
layout(location = 7) in vec4 copy_tint;
layout(location = 8) in vec2 copy_light;
#else
uniform mat4 transform;
uniform float sun_share;
#endif

out vec2 v_uv;
out vec4 v_colour;
out vec4 v_fog;
out vec3 v_shade;
out vec3 v_sun;
out vec4 v_shadow;  // w: the sunlight that is baked in
out vec3 v_position;
out vec4 v_normal;  // w: gloss
out float v_dirt;

vec3 headlight_on(vec3 place, vec3 facing_way) {
  vec3 away = place - headlight.xyz;
  float metres = length(away);
  float strength = length(beam.xyz);
  float cone = smoothstep(0.8, 0.985, dot(away, beam.xyz) / (metres * strength + 1e-4));
  float slant = 0.7 + 0.3 * max(-dot(away, facing_way) / (metres + 1e-4), 0.0);
  return vec3(1.0, 0.95, 0.82) * strength * cone * slant * smoothstep(0.5, 5.0, metres) * 1.5 / (1.0 + metres * metres / 1100.0);
}

void main() {
  v_uv = uv;
  v_colour = colour;
  vec2 light = traits.xy;
#ifdef COPIES
#ifdef BILLBOARD
  vec2 turn = facing.zx;
#else
  vec2 turn = vec2(cos(copy_place.w), sin(copy_place.w));
#endif
  mat3 turned = mat3(turn.x, 0.0, -turn.y, 0.0, 1.0, 0.0, turn.y, 0.0, turn.x);
  vec3 place = turned * (position * copy_scale) + (copy_place.xyz - camera.xyz);
  vec3 n = turned * normal;
  v_colour *= copy_tint;
  light *= copy_light;
#if defined(FOLIAGE) && !defined(BILLBOARD)
  place += wind.xyz * (traits.z * 0.03 * sin(camera.w * 1.9 + copy_place.x + position.y));
#endif
#else
  vec3 place = (transform * vec4(position, 1.0)).xyz;
  vec3 n = mat3(transform) * normal;
  light.x *= sun_share;
#endif
  gl_Position = projection * vec4(place, 1.0);
#ifdef BEHIND_ALL
  gl_Position.z = gl_Position.w;
#endif

  float metres = length(place);
  vec3 ray = place / (metres + 1e-4);
#ifdef FOGGED
  v_fog = vec4(air(ray), 1.0 - exp(-metres * horizon.w));
#endif
#ifdef RAMP
  v_colour.rgb *= shade.rgb + sun.rgb * light.x + headlight_on(place, -ray);
#endif

#ifdef SUNLIT
  float sunward = dot(n, towards_sun.xyz);
#ifdef FOLIAGE
  float direct = mix(0.42, 1.12, smoothstep(-0.45, 0.75, sunward));
  direct += 0.3 * pow(max(dot(ray, towards_sun.xyz), 0.0), 3.0);
#else
  // The eye's response to a slanting sun.
  float direct = 1.42 * max(sunward, 0.0) / (abs(sunward) + 0.3);
#endif
  vec3 bounce = (shade.rgb + sun.rgb * 0.6) * vec3(0.62, 0.58, 0.46);
  v_shade = mix(bounce, shade.rgb, 0.55 + 0.45 * n.y) * light.y + headlight_on(place, n);
  v_sun = sun.rgb * direct;
#ifdef SHADOWED
  v_shadow = vec4((to_sun_view * vec4(place + n * sun.w, 1.0)).xyz, light.x);
#else
  v_shade += v_sun * light.x;
#endif
#endif

#ifdef GROUND
  // Wet ground is darker, and a wet road mirrors the sky at a low angle.
  float damp = 1.0 - 0.26 * towards_sun.w;
  v_shade *= damp;
  v_sun *= damp;
  float sheen = towards_sun.w * traits.w * 0.6 * pow(1.0 - abs(dot(ray, n)), 5.0) * (6.0 * colour.a - 2.1);
  v_fog.a += (1.0 - v_fog.a) * sheen;
#endif
#if defined(GLOSSY) || defined(WATER)
  v_position = place;
  v_normal = vec4(n, traits.w);
  v_dirt = traits.z;
#endif
}
