// Stands one blade of grass or one stone on the ground map, and lights it. GroundScatter describes
// the vertices. parameters.x is the range of full density, and y that at which they end.
uniform mat4 transform;  // To the ground map's centre

out vec3 v_ambient, v_direct, v_air;
out vec3 v_place;

void main() {
  vec2 turn = vec2(cos(instance_place.w), sin(instance_place.w));
  vec2 root = instance_place.xz + mat2(turn.x, turn.y, -turn.y, turn.x) * position.xz;
  vec2 on_map = (root + transform[3].xz) * vec2(0.5, -0.5) / GROUND_MAP_HALF_WIDTH + 0.5;
  vec4 ground = textureLod(source, on_map, 0.0), shape = textureLod(second_source, on_map, 0.0);
  vec3 foot = vec3(root.x, shape.r - transform[3].y, root.y);
  vec3 up = vec3(shape.b, sqrt(max(1.0 - dot(shape.ba, shape.ba), 0.1)), shape.a);
  vec2 world = root + camera.xz;
  vec4 random = colour;

  // Each one shrinks away as the density falls towards its rank.
  float distance_m = length(root);
  float density = pow(max(distance_m / parameters.x, 1.0), -THINNING_POWER);
  float size = saturate(4.0 * (1.0 - uv.x / density)) * fade_out(0.7, 1.0, distance_m / parameters.y);
  v_ambient = v_direct = v_air = vec3(0.0);
  v_place = forward;
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (size == 0.0 || ground.a + shape.g == 0.0) return;

  vec2 heading = vec2(cos(2.0 * PI * random.x), sin(2.0 * PI * random.x));
#ifdef STONES
  // Banks are strewn with rubble. The largest pieces rank first, so they are seen from furthest.
  float rubble = fade_out(0.86, 0.97, up.y) * exp(-14.0 * uv.x);
  size *= step(random.w, shape.g * (1.0 + 1.5 * rubble) - 0.02);
  float radius_m = size * ((0.011 + 0.012 * random.y + 0.035 * pow(random.y, 14.0)) * pow(density, -0.15) +
                           0.32 * rubble * (0.15 + squared(random.y)));
  vec3 corner = (normal + 0.55 * (random3(ivec3(normal * 20.0 + random.xyz * 255.0)) - 0.5)) * vec3(1.25, 0.5 + 0.8 * random.z, 0.9);
  corner.xz = mat2(heading.x, heading.y, -heading.y, heading.x) * corner.xz;
  vec3 offset = vec3(corner.x, 0.0, corner.z);
  offset += up * (corner.y - dot(offset, up));
  vec3 place = foot + offset * radius_m, n = normalize(offset + 0.1 * up);
  vec3 albedo = mix(ground.rgb, vec3(luminance(ground.rgb)), 0.25 + 0.5 * fract(random.x * 17.0)) * (0.8 + 1.0 * random.z);
  float exposed = 0.15 + 1.3 * normal.y;
  // Lumps of snow are as white as their bank, and pass light to their undersides.
  float is_snow = smoothstep(0.4, 0.5, ground.b);
  albedo = mix(albedo, ground.rgb, is_snow);
  exposed = mix(exposed, 1.05, is_snow);
  vec3 sunlit = albedo * min(exposed + 0.3, 1.0);  // scatter.frag lights each facet.
#else
  // Blades grow in tufts, which share their height and their colour, and lean apart.
  vec4 meadow = textureLod(noise_map, world / 41.0, 0.0), tuft = textureLod(noise_map, world / 5.3, 0.0);
  float thriving = ground.a * (0.35 + 1.3 * tuft.b);
  size *= smoothstep(0.0, 0.15, thriving - random.w * 0.9 - 0.03);
  float is_stalk = step(0.955, random.z);
  float height_m = (0.13 + 0.75 * squared(tuft.b) * (0.3 + 1.4 * meadow.g)) * (0.45 + 0.55 * ground.a) *
                   (0.55 + 0.6 * random.y + 0.7 * is_stalk) * size;
  height_m *= 0.15 + 0.85 * smoothstep(0.7, 1.0, distance(foot, clearing.xyz) / (clearing.w + 0.5));
  // A blade beside the lens would cross the whole picture.
  height_m *= smoothstep(0.7, 2.2, length(foot));
  float half_width_m = 0.0075 * (1.0 - 0.4 * is_stalk) * pow(density, -0.68) * min(4.0 * size, 1.0);

  float along = normal.y, gust = gust_at(world);
  vec2 lean = heading * (0.2 + 0.75 * fract(random.y * 13.0)) +
              wind_m_per_s.xz * (0.1 * gust + 0.025 * sin(time_s * 6.0 + 40.0 * random.x)) / (1.0 + 0.1 * length(wind_m_per_s));
  // A blade turns partly towards the camera, so that few are seen edge on.
  vec2 side = normalize(vec2(-root.y, root.x) / (distance_m + 0.01) + 0.8 * vec2(-heading.y, heading.x));
  vec2 out_m = side * normal.x * half_width_m + lean * along * along * height_m;
  vec3 place = foot + vec3(out_m.x, height_m * along * (1.0 - 0.25 * along * dot(lean, lean)) - 0.015, out_m.y);

  vec3 n = normalize(up + 0.6 * vec3(heading.x, 0.0, heading.y));
  vec3 straw = luminance(ground.rgb) * vec3(1.9, 1.55, 0.75);
  float dry = saturate(smoothstep(0.45, 0.75, meadow.a) * 0.45 + 0.8 * is_stalk + 0.6 * step(random.z, 0.1)) * (0.4 + 0.6 * along);
  vec3 albedo = mix(ground.rgb * vec3(0.98, 1.12, 0.85), straw, dry) * (0.8 + 0.6 * random.z);
  float exposed = mix(0.35, 1.1, along);
  exposed = mix(exposed, 0.9, smoothstep(0.3, 1.0, distance_m / parameters.y));
  vec3 through = vec3(1.15, 1.1, 0.5) * 0.5 * along * phase(dot(normalize(place), towards_light), 0.55);
  vec3 sunlit = albedo * (saturate(0.22 + 0.7 * dot(n, towards_light)) + through) * exposed;
#endif
  if (size == 0.0) return;
  gl_Position = view_projection * vec4(place, 1.0);
  v_place = place;

  float sun = cascade_shadow(place, 2.0 * up, 2, 0.0, 1.0) * distant_shadow(place);
  vec3 transmittance = fog_transmittance(place);
  v_ambient = albedo * ambient_light(n) * exposed * transmittance;
  v_direct = (sunlit * direct_light * sun + albedo * 0.5 * exposed * all_lamps_light(place)) * transmittance;
  v_air = fog_colour(normalize(place)) * (1.0 - transmittance);
}
