layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 colour;
layout(location = 4) in vec4 traits;  // sun, sky, sway, gloss
#ifdef COPIES
// What is not a copy has a placement that changes nothing.
layout(location = 5) in vec4 copy_place;  // w: heading
layout(location = 6) in vec3 copy_scale;
layout(location = 7) in vec4 copy_tint;
layout(location = 8) in vec2 copy_light;
layout(location = 9) in float hidden_below;
#else
const vec4 copy_tint = vec4(1.0);
const vec2 copy_light = vec2(1.0);
#endif
uniform mat4 transform;
uniform float sun_share;

// A pixel is its texel * (v_colour + v_sun * sunlight) + v_added.
out vec2 v_uv;
out vec4 v_colour;
out vec3 v_sun;
out vec3 v_added;
out vec4 v_shadow;
out vec4 v_ground;  // The ground's own colour, over the road's brightness. w: how far off it is
out vec4 v_ray;     // w: how much is seen through the fog
out vec4 v_normal;  // w: gloss
out vec4 v_cloud;   // Its sunny side. w: added to its thickness
out vec3 v_underside;  // Of a cloud, or of a body panel

vec3 headlight_on(vec3 place, vec3 n) {
  vec3 away = place - headlight.xyz;
  float metres = length(away) + 1e-4;
  float strength = length(beam.xyz);
  float cone = smoothstep(0.68, 0.985, dot(away, beam.xyz) / (metres * strength + 1e-4));
  float slant = 0.7 + 0.3 * max(-dot(away, n) / metres, 0.0);
  float reach = smoothstep(0.5, 5.0, metres) * 1.5 / (1.0 + metres * metres / 1100.0);
  // The eye opens to make up for a wet road, which is much darker.
  return vec3(1.0, 0.95, 0.82) * strength * cone * slant * reach * (1.0 + 1.2 * towards_sun.w);
}

float direct_light(vec3 ray, vec3 n) {
  float sunward = dot(n, towards_sun.xyz);
  // The eye's response to a slanting sun.
  float light = 1.3 * max(sunward, 0.0) / (abs(sunward) + 0.3);
#ifdef SUNLIT
  float behind = max(dot(ray, towards_sun.xyz), 0.0);
  float through = 0.3 * behind * squared(behind);
  light = mix(light, mix(0.42, 1.12, smoothstep(-0.45, 0.75, sunward)) + through, when(LEAFY));
#endif
  return light;
}

// Near enough to the sine, and quicker to compile in software.
float wave(float angle) {
  float phase = fract(angle / radians(360.0)) * 2.0 - 1.0;
  return 4.0 * phase * (abs(phase) - 1.0);
}

// Under a half where leaves would hide the car. What is beyond it, or lower than its sills, stays.
float leaves_kept(vec3 place) {
  float car_m = length(sight.xyz);
  float along_m = dot(place, sight.xyz) / car_m;
  vec3 on_line = sight.xyz * (along_m / car_m);
  float aside = distance(place, on_line) * 0.22;
  float below = (min(sight.y, on_line.y) - place.y) * 2.0;
  float beyond = 0.5 + (along_m - car_m) * 0.4;
  return clamp(max(aside, max(below, beyond)), 1.0 - sight.w, 1.0);
}

void main() {
  vec4 own = colour * copy_tint;
  vec2 light = traits.xy * copy_light * vec2(sun_share, 1.0);
#ifdef COPIES
  // Not every card's cos(0) is exactly 1, and tyre marks lie kilometres from their origin.
  vec2 turn = copy_place.w == 0.0 ? vec2(1.0, 0.0) : vec2(cos(copy_place.w), sin(copy_place.w));
  turn = mix(turn, facing.zx, when(BILLBOARD));
  mat3 turned = mat3(turn.x, 0.0, -turn.y, 0.0, 1.0, 0.0, turn.y, 0.0, turn.x);
  vec3 shown = vec3(position.x, max(position.y, hidden_below), position.z);
  vec3 place = (transform * vec4(turned * (shown * copy_scale) + copy_place.xyz, 1.0)).xyz;
  vec3 n = mat3(transform) * (turned * normal) / length(transform[0].xyz);
#else
  vec3 place = (transform * vec4(position, 1.0)).xyz;
  vec3 n = mat3(transform) * normal / length(transform[0].xyz);
#endif
#ifdef SUNLIT
  float has_branches = when(LEAFY) * (1.0 - when(BILLBOARD));
  float sway = traits.z * 0.03 * wave(camera.w * 1.9 + copy_place.x + position.y);
  place += wind.xyz * sway * has_branches;
  float beat = wave(camera.w * (4.0 + 3.0 * fract(copy_place.x)) + 5.0 * copy_place.z);
  place += (turned[0] * (0.2 * beat) - vec3(0.0, 0.07 * beat * beat, 0.0)) * traits.z * when(LIVELY);
#endif
#if defined(SUNLIT) || defined(GROUND)
  float beyond_cells = clamp((length(place.xz) - shade.w) / RISES_OVER, 0.0, 1.0);
  place.y += RISES_MOST * traits.z * beyond_cells * when(RISES);
#endif
#ifdef PLAIN
  // A wire that is thinner than a pixel would break into dashes, so it is wider and fainter.
  float spread_m = max(0.6 * facing.w * length(place) - WIRE_RADIUS, 0.0) * when(WIRE);
  place += n * spread_m;
  own.a *= WIRE_RADIUS / (WIRE_RADIUS + 0.7 * spread_m);
#endif
  v_uv = uv;
  gl_Position = projection * vec4(place, 1.0);
  if (BEHIND_ALL) gl_Position.z = gl_Position.w;

  float metres = length(place);
  vec3 ray = place / (metres + 1e-4);
  vec3 lit = vec3(1.0);
  vec3 sunlit = vec3(0.0);
  vec3 added = vec3(0.0);
  float seen = exp(-metres * horizon.w * when(FOGGED));

#ifdef PLAIN
  vec3 lamps = headlight_on(place, -ray);
  lit = mix(lit, shade.rgb + sun.rgb * light.x + lamps, when(RAMP)) + 1.3 * lamps * when(BAKED);
#endif
#if defined(SUNLIT) || defined(GROUND) || defined(GLOSSY)
  vec3 bounce = (shade.rgb + sun.rgb * 0.6) * vec3(0.62, 0.58, 0.46);
  lit = mix(bounce, shade.rgb, 0.55 + 0.45 * n.y) * light.y + headlight_on(place, n);
  sunlit = sun.rgb * direct_light(ray, n);
  v_shadow = vec4((to_sun_view * vec4(place + n * sun.w, 1.0)).xyz, light.x);
#if !defined(FINE) && !defined(GROUND)
  light.x = mix(light.x, sunlight(v_shadow), when(SHADOWED));
#endif
#ifndef PIXEL_SHADOWS
  lit += sunlit * light.x;
#endif
#endif

#ifdef GROUND
  // The far land's texture is painted for its distance, and needs less enlarging.
  float from_afar = smoothstep(90.0, 160.0, metres) * (1.0 - traits.w) * (1.0 - 0.68 * when(RISES));
  v_ground = vec4(own.rgb / max(own.a, 0.01), from_afar);
  // Wet ground is darker, and a wet road mirrors the sky at a low angle.
  float sheen = towards_sun.w * traits.w * (0.06 + 0.75 * squared(squared(1.0 - abs(dot(ray, n)))));
  own.rgb = vec3(2.0 * own.a * (1.0 - 0.36 * towards_sun.w));
  own.a = -CRUMBLING_SHARPNESS * mix(ROCK_LIGHTEST, ROCK_DARKEST, traits.z) + traits.z;
#ifdef FINE
  v_normal = vec4(horizon.rgb * 1.25 + headlight_on(place, n) * 0.45, sheen);
#else
  seen *= 1.0 - 0.7 * sheen * (6.0 * colour.a - 2.1);
#endif
#endif

#ifdef GLOSSY
  float grime = max(dirt.a, 0.0) * traits.z;
  added = dirt.rgb * grime * (lit + sunlit * 0.3);
  own.rgb *= 1.0 - grime;
  v_underside = shade.rgb * 0.2;
  v_normal = vec4(n, traits.w * (1.0 - grime));
#ifndef FINE
  vec4 shine = polish(ray, n, light.x) * v_normal.w;
  added += shine.rgb;
  own.rgb *= 1.0 - shine.a;
#endif
#endif
#ifdef SKY
  v_cloud = vec4(cloud.rgb, cloud.w * 1.25 - 1.0);
  v_underside = mix(cloud.rgb, zenith.rgb, 0.3) * 0.78;
#endif
  v_ray = vec4(place, seen);

  v_colour = own * (ADDED ? vec4(lit, seen) : vec4(lit * seen, 1.0));
#if defined(SUNLIT) && defined(CUT_OUT)
  v_colour.a = mix(mix(1.0, leaves_kept(place), has_branches), v_colour.a, when(SEE_THROUGH));
#endif
  v_sun = own.rgb * sunlit * seen;
  v_added = mix(air(ray), added, seen) * (1.0 - when(ADDED));
}
