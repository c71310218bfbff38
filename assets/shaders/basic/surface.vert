uniform mat4 transform;
uniform float object_sun;

// A pixel's colour is texel * (v_colour + v_sun * shadow_factor) + v_added.
out vec2 v_uv;
out vec4 v_colour;
out vec3 v_sun;
out vec3 v_added;
out vec4 v_shadow;
out vec4 v_ground;     // rgb: the ground's tint divided by the road's brightness. w: macro blend
out vec4 v_ray;        // xyz: from the camera. w: the fog's transmittance
out vec4 v_cloud;      // rgb: its sunlit colour. w: a bias on its density
out vec3 v_underside;  // The colour under a cloud, or behind a body panel

vec3 headlight_on(vec3 place, vec3 n) {
  vec3 away = place - headlight.xyz;
  float metres = length(away) + 1e-4;
  float strength = length(beam.xyz);
  float cone = smoothstep(0.68, 0.985, dot(away, beam.xyz) / (metres * strength + 1e-4));
  float slant = 0.7 + 0.3 * max(-dot(away, n) / metres, 0.0);
  float attenuation = smoothstep(0.5, 5.0, metres) * 1.5 / (1.0 + metres * metres / 1100.0);
  // The beam is stronger in the wet, to make up for the much darker road.
  return vec3(1.0, 0.95, 0.82) * strength * cone * slant * attenuation *
         (1.0 + 1.2 * towards_sun.w);
}

float direct_light(vec3 ray, vec3 n) {
  float sunward = dot(n, towards_sun.xyz);
  // This curve stands in for Lambert's law, because the colours are display-encoded.
  float light = 1.3 * max(sunward, 0.0) / (abs(sunward) + 0.3);
#ifdef DIFFUSE
  float behind = max(dot(ray, towards_sun.xyz), 0.0);
  float through = 0.3 * behind * squared(behind);
  light = mix(light, mix(0.42, 1.12, smoothstep(-0.45, 0.75, sunward)) + through, when(FOLIAGE));
#endif
  return light;
}

// Approximates a sine with parabolas, which compile faster in software.
float wave(float angle) {
  float phase = fract(angle / radians(360.0)) * 2.0 - 1.0;
  return 4.0 * phase * (abs(phase) - 1.0);
}

// Returns less than one half where foliage would hide the car. Foliage beyond the car, or below its
// sills, is kept.
float cutaway_alpha(vec3 place) {
  float car_m = length(cutaway.xyz);
  float along_m = dot(place, cutaway.xyz) / car_m;
  vec3 on_line = cutaway.xyz * (along_m / car_m);
  float aside = distance(place, on_line) * 0.22;
  float below = (min(cutaway.y, on_line.y) - place.y) * 2.0;
  float beyond = 0.5 + (along_m - car_m) * 0.4;
  return clamp(max(aside, max(below, beyond)), 1.0 - cutaway.w, 1.0);
}

void main() {
  vec4 base = colour * instance_tint;
  float weight = traits.z;  // Material::vertex_weight says which of the effects below it drives.
  float gloss = traits.w;
  vec2 light = traits.xy * instance_traits.xy * vec2(object_sun, 1.0);
#ifdef INSTANCED
  // On some GPUs cos(0) is not exactly 1, which would move tyre marks that are far from the origin.
  float heading = instance_place.w;
  vec2 turn = heading == 0.0 ? vec2(1.0, 0.0) : vec2(cos(heading), sin(heading));
  turn = mix(turn, facing.zx, when(BILLBOARD));
  mat3 turned = mat3(turn.x, 0.0, -turn.y, 0.0, 1.0, 0.0, turn.y, 0.0, turn.x);
  vec3 shown = vec3(position.x, max(position.y, clip_below), position.z);
  vec3 place = (transform * vec4(turned * (shown * instance_scale) + instance_place.xyz, 1.0)).xyz;
  vec3 n = mat3(transform) * (turned * normal) / length(transform[0].xyz);
#else
  vec3 place = (transform * vec4(position, 1.0)).xyz;
  vec3 n = mat3(transform) * normal / length(transform[0].xyz);
#endif
#ifdef DIFFUSE
  float mesh_foliage = when(FOLIAGE) * (1.0 - when(BILLBOARD));
  float sway = weight * 0.03 * wave(camera.w * 1.9 + instance_place.x + position.y);
  place += wind.xyz * sway * mesh_foliage;
  float beat = wave(camera.w * (4.0 + 3.0 * fract(instance_place.x)) + 5.0 * instance_place.z);
  place += (turned[0] * (0.2 * beat) - vec3(0.0, 0.07 * beat * beat, 0.0)) * weight * when(CHEER);
#endif
#if defined(DIFFUSE) || defined(GROUND)
  float morph = clamp((length(place.xz) - ambient.w) / MORPH_BLEND_DISTANCE, 0.0, 1.0);
  place.y += MORPH_MAX_RISE * weight * morph * when(TERRAIN_MORPH);
#endif
#ifdef PLAIN
  // Phone-wire anti-aliasing: a wire that is thinner than a pixel is drawn wider and fainter.
  float spread_m = max(0.6 * facing.w * length(place) - WIRE_RADIUS, 0.0) * when(WIRE);
  place += n * spread_m;
  base.a *= WIRE_RADIUS / (WIRE_RADIUS + 0.7 * spread_m);
#endif
  v_uv = uv;
  gl_Position = view_projection * vec4(place, 1.0);
  if (AT_FAR_PLANE) gl_Position.z = gl_Position.w;

  float metres = length(place);
  vec3 ray = place / (metres + 1e-4);
  vec3 lit = vec3(1.0);
  vec3 sunlit = vec3(0.0);
  vec3 added = vec3(0.0);
  float transmittance = exp(-metres * horizon.w * when(FOGGED));

#ifdef PLAIN
  vec3 lamps = headlight_on(place, -ray);
  lit = mix(lit, ambient.rgb + sun.rgb * light.x + lamps, when(RAMP)) + 1.3 * lamps * when(BAKED);
#endif
#if defined(DIFFUSE) || defined(GROUND) || defined(GLOSSY)
  vec3 bounce = (ambient.rgb + sun.rgb * 0.6) * vec3(0.62, 0.58, 0.46);
  lit = mix(bounce, ambient.rgb, 0.55 + 0.45 * n.y) * light.y + headlight_on(place, n);
  sunlit = sun.rgb * direct_light(ray, n);
  v_shadow = vec4((to_shadow_map * vec4(place + n * sun.w, 1.0)).xyz, light.x);
#ifndef GROUND
  light.x = mix(light.x, shadow_factor(v_shadow), when(SHADOWED));
#endif
#ifndef PIXEL_SHADOWS
  lit += sunlit * light.x;
#endif
#endif

#ifdef GROUND
  // The far terrain's texture is already painted at a large scale, so it blends less.
  float macro_blend =
      smoothstep(90.0, 160.0, metres) * (1.0 - gloss) * (1.0 - 0.68 * when(TERRAIN_MORPH));
  v_ground = vec4(base.rgb / max(base.a, 0.01), macro_blend);
  // Wet ground is darker, and a wet road mirrors the sky at a low angle.
  float sheen = towards_sun.w * gloss * (0.06 + 0.75 * squared(squared(1.0 - abs(dot(ray, n)))));
  base.rgb = vec3(2.0 * base.a * (1.0 - 0.36 * towards_sun.w));
  base.a = -HEIGHT_BLEND_SHARPNESS * mix(ROCK_LIGHTEST, ROCK_DARKEST, weight) + weight;
  transmittance *= 1.0 - 0.7 * sheen * (6.0 * colour.a - 2.1);
#endif

#ifdef GLOSSY
  float grime = max(dirt.a, 0.0) * weight;
  added = dirt.rgb * grime * (lit + sunlit * 0.3);
  base.rgb *= 1.0 - grime;
  v_underside = ambient.rgb * 0.2;
  vec4 shine = specular(ray, n, light.x) * gloss * (1.0 - grime);
  added += shine.rgb;
  base.rgb *= 1.0 - shine.a;
#endif
#ifdef SKY
  v_cloud = vec4(cloud.rgb, cloud.w * 1.25 - 1.0);
  v_underside = mix(cloud.rgb, zenith.rgb, 0.3) * 0.78;
#endif
  v_ray = vec4(place, transmittance);

  v_colour = base * (ADDITIVE ? vec4(lit, transmittance) : vec4(lit * transmittance, 1.0));
#if defined(DIFFUSE) && defined(ALPHA_TEST)
  v_colour.a = mix(mix(1.0, cutaway_alpha(place), mesh_foliage), v_colour.a, when(ALPHA_BLEND));
#endif
  v_sun = base.rgb * sunlit * transmittance;
  v_added = mix(fog_colour(ray), added, transmittance) * (1.0 - when(ADDITIVE));
}
