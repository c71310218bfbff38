// Plants. A crown's normals point out of it, so that it is lit as one mass, and leaves pass light.
void main() {
  vec3 albedo = to_linear(texture(albedo_map, v_uv).rgb * v_colour.rgb);
  float purity = saturate(1.0 - 1.2 * albedo.b / (max(albedo.g, albedo.r) + 1e-4));
  albedo = mix(natural_albedo(albedo, 0.2) * vec3(0.84, 0.76, 0.66), 0.85 * albedo, smoothstep(0.45, 0.7, albedo.b));  // The second is snow.
  vec4 relief = texture(normal_map, v_uv);
  vec3 n = normalize(v_normal), place = v_place, ray = normalize(v_place);
  float leaf = v_traits.w;
  vec2 exposed = v_traits.xy;
  vec3 screen_lighting = screen_light_at(own_depth());
  float occlusion = screen_lighting.r;
  if (NORMAL_MAPPED) {
    // An impostor holds the mesh's normals, depth and occlusion, so it is lit as the mesh is.
    vec3 facing = -normalize(vec3(ray.x, 0.0, ray.z));
    vec3 stored = relief.rgb * 2.0 - 1.0;
    n = normalize(vec3(facing.z, 0.0, -facing.x) * stored.x + vec3(0.0, stored.y, 0.0) +
                  facing * sqrt(max(1.0 - dot(stored.xy, stored.xy), 0.05)) * 0.8);
    place += facing * stored.z * IMPOSTOR_DEPTH + towards_light * 0.8;
    exposed *= relief.a;
    leaf = 1.0;
    occlusion *= 0.85;
  }
  // Each spray of leaves faces its own way, which breaks up the smooth shading of a crown.
  vec3 wrapped = v_place + texture_origin;
  vec3 spray = texture(noise_map, (wrapped.xz + wrapped.yy * vec2(1.0, 0.75) + wrapped.zx * vec2(0.25, -0.5)) / 8.0, -0.5).gab - 0.5;
  vec3 grain = leaf_grain();
  float upward = n.y;
  n = normalize(n + 2.2 * leaf * spray + 4.0 * grain.yxz);
  albedo *= max(1.0 + leaf * vec3(1.4, 1.1, 0.9) * spray.z + vec3(2.4, 2.2, 2.0) * (grain.x + grain.y), 0.15);
  // Snow lies in clumps on the tops of boughs, and sticks to the windward side of trunks.
  float lying = mix(0.75 * dot(n, vec3(0.8, 0.3, 0.5)) + 2.2 * spray.x + 1.5 * spray.y - 0.4, 0.4 * upward + 0.08 * n.y + 0.45 * spray.z + 0.25 * exposed.y - 0.07, leaf);
  float snow = snow_cover * smoothstep(0.16, mix(0.5, 0.75, leaf), lying);
  albedo = mix(albedo, vec3(0.74, 0.77, 0.82), snow);
  purity *= 1.0 - snow;
  exposed = mix(exposed, vec2(1.0), 0.4 * snow);
  float beyond = 0.75 * exposed.x;
  float sun = cascade_shadow(place + towards_light * 0.12 * leaf, n + 1.5 * towards_light, shadow_taps, dither(), beyond);
  // Leaves pass and scatter some light into the shade of others.
  sun = mix(sun, 1.0, 0.1 * leaf * exposed.x) * mix(1.0, exposed.x, 0.6) * distant_shadow(place);

  float n_l = dot(n, towards_light), sunward = dot(ray, towards_light);
  float facing = mix(saturate(n_l), saturate(0.38 + 0.55 * n_l), leaf);
  // Light that has passed through a leaf is yellower. Snow on a bough passes none.
  vec3 through = albedo * vec3(1.25, 1.15, 0.45) * leaf * purity * (0.18 + 0.75 * phase(sunward, 0.55));
  float sheen = leaf * (0.012 + 0.02 * wetness) * squared(squared(saturate(dot(n, normalize(towards_light - ray)))));
  albedo *= 1.0 - 0.2 * wetness;

  float sky = exposed.y * mix(exposed.y, 1.0, 0.25) * mix(occlusion, 1.0, 0.25);
  vec3 light = (albedo * facing + through + sheen) * direct_light * sun +
               (albedo * ambient_light(n) + through * ambient_light(vec3(0.0, 1.0, 0.0))) * sky +
               albedo * all_lamps_light(v_place) * 0.6 * exposed.y;
  write_surface(light, 1.0, screen_lighting, 0.0);
}
