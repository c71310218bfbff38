// Water absorbs the light from its bed with depth, and mirrors its banks.
vec2 ripples(vec2 place) {
  vec2 drift = time_s * vec2(0.013, 0.021);
  return texture(albedo_map, place / 16.0 + drift).rg + texture(albedo_map, place.yx / 4.0 - 2.0 * drift).gr +
         texture(albedo_map, place / 64.0 - 0.3 * drift).rg - 1.5;
}

void main() {
  vec2 screen = gl_FragCoord.xy / viewport;
  vec3 ray = normalize(v_place);
  // Gusts ruffle some of a lake, and leave the rest calm.
  float ruffled = smoothstep(0.4, 0.7, texture(noise_map, (v_place.xz + camera.xz - 0.1 * cloud_drift_m) / 420.0).g);
  vec2 slope = ripples(v_place.xz + texture_origin.xz) * (0.03 + 0.08 * ruffled + 0.006 * length(wind_m_per_s));
  vec3 n = normalize(vec3(slope.x, 1.0, slope.y));

  float bed_m = max(depth_at(screen) - own_depth(), 0.0) / dot(ray, forward);
  float depth_m = bed_m * abs(ray.y);
  vec2 refracted = screen + slope * 0.5 * min(depth_m, 0.5) / (1.0 + 0.1 * own_depth());
  vec3 bed = textureLod(scene_colour, depth_at(refracted) > own_depth() ? refracted : screen, 0.0).rgb;
  float sun = sun_visibility(v_place, n, 1.0);
  vec3 incoming = ambient_light(n) + direct_light * sun * towards_light.y + 0.15 * all_lamps_light(v_place);
  vec3 scattered = through_fog(0.5 * to_linear(v_colour.rgb) * incoming, v_place);
  // Wet ground is darker, even under the first centimetre.
  vec3 light = mix(scattered, bed * 0.7, exp(-depth_m * vec3(2.6, 1.9, 2.1)));

  vec3 mirrored = reflect(ray, n);
  mirrored.y = max(mirrored.y, 0.4 * abs(ray.y));
  vec3 hit = trace_reflection(v_place, mirrored, 0.5);
  vec3 mirror = mix(through_fog(probe_light(mirrored, 0.12), v_place), textureLod(scene_colour, hit.xy, 0.0).rgb, hit.z);
  light = mix(light, min(mirror, 8.0), 0.9 * fresnel(0.03, -dot(ray, n)));
  vec3 h = normalize(towards_light - ray);
  float glitter = ggx(filtered_roughness(0.13 + 0.08 * ruffled, n), towards_light.y, abs(ray.y), dot(n, h));
  light += direct_light * sun * min(glitter * towards_light.y * fresnel(0.02, dot(h, towards_light)), 10.0);

  // A thin line of foam laps at the shore.
  float lapping = 0.035 + 0.015 * sin(time_s * 1.3 + 60.0 * slope.x);
  light += 0.1 * incoming * fade_out(0.0, lapping, abs(depth_m - lapping)) * ruffled;
  float opacity = smoothstep(0.0, 0.03, depth_m) * (ALPHA_BLEND ? saturate(1.5 * v_colour.a) : 1.0);
  pixel = ALPHA_BLEND ? vec4(light, 1.0) * opacity : vec4(mix(bed, light, opacity), 0.0);
}
