// The terrain and the road. Their colours come from the mesh and its texture. This adds the relief:
// turf, stones, rock, wheel tracks and gullies.
#ifdef GROUND_MAP
layout(location = 1) out vec4 shape;  // r: the height. g: the density of stones. ba: the normal's xz
#endif

struct Ground {
  vec3 albedo, slope;
  float roughness, occlusion;
  float grass, stones;  // How densely they are scattered
};

vec3 level_slope(vec2 slope) { return vec3(slope.x, 0.0, slope.y); }

// Returns the cosine and sine of stripes that run downhill. Each corner of a cell has its own phase.
vec2 gully_wave(vec2 place, vec2 across, int octave) {
  vec2 within = fract(place), blend = smoothstep(0.0, 1.0, within), sum = vec2(0.0);
  for (int index = 0; index < 4; ++index) {
    ivec2 corner = ivec2(index % 2, index / 2);
    float angle = 2.0 * PI * (dot(within - vec2(corner), across) + random3(ivec3(ivec2(floor(place)) + corner, octave)).x);
    vec2 weights = mix(1.0 - blend, blend, vec2(corner));
    sum += vec2(cos(angle), sin(angle)) * weights.x * weights.y;
  }
  return sum / max(length(sum), 0.55);
}

// An erosion filter. Each octave follows the slope that the last one left, so gullies branch.
// Returns the slope that it adds (xy), and the depth from -1 on a ridge to 1 in a gully (z).
vec3 erosion(vec2 world, vec2 slope, float pixel_m) {
  vec3 eroded = vec3(0.0);
  float width_m = 520.0, strength = 0.62 * smoothstep(0.05, 0.45, length(slope));
  for (int octave = 0; octave < 5; ++octave) {
    vec2 downhill = normalize(slope + eroded.xy * 0.8 + 1e-5), across = vec2(-downhill.y, downhill.x);
    vec2 wave = gully_wave(world / width_m, across, octave);
    float resolved = strength * (1.0 - smoothstep(0.08, 0.3, pixel_m / width_m));
    // Water cuts a V, so the slope is nearly constant between a ridge and a gully.
    eroded += vec3(across * wave.y / (abs(wave.y) + 0.35), wave.x) * resolved;
    width_m *= 0.46;
    strength *= 0.72;
  }
  return eroded;
}

// A small step in the ground has the smoothed normal of its surroundings, which would stretch its texture.
vec3 projection_normal() {
  vec3 smoothed = normalize(v_normal), facet = cross(dFdx(v_place), dFdy(v_place));
  facet *= inversesqrt(dot(facet, facet) + 1e-30) * sign(dot(facet, smoothed));
  return normalize(mix(smoothed, facet, fade_out(0.65, 0.82, dot(facet, smoothed))) + 1e-5);
}

Ground snow_at(vec2 place, vec3 colour) {
  Layer near = layer_at(grain_layer, place / 8.0), far = turned_layer_at(grain_layer, place / 256.0);
  float ice = v_cover.a;
  // The plough leaves a bank in lumps, which hide the mesh's edges under a low sun.
  float ploughed = fade_out(0.9, 0.985, normalize(v_normal).y) * fade_out(60.0, 140.0, length(v_place.xz));
  Layer lumps = layer_at(turf_layer, place / 8.0);
  return Ground(0.92 * colour * mix(near.tone, far.tone, 0.5),
                level_slope(near.slope + 0.9 * far.slope + 1.1 * lumps.slope * ploughed) * (1.0 - 0.85 * ice),
                mix(0.62, 0.3, ice * far.height), mix(1.0, 0.7 + 0.5 * lumps.height, ploughed), 0.0, 0.3 * ploughed);
}

// Turf and bare soil share the vertex colour, which is split into a greener and a browner one.
Ground soil_at(vec2 place, vec3 colour, vec4 patches, vec4 flecks) {
  Layer gravel = layer_at(grain_layer, place / 2.0), rubble = turned_layer_at(grain_layer, place / 64.0);
  Layer turf = layer_at(turf_layer, place / 4.0), tussocks = turned_layer_at(turf_layer, place / 128.0);
  float growth = v_cover.r + 0.25 * v_cover.b + 0.9 * (flecks.g - 0.5) + 0.6 * (patches.a - 0.5) + 0.5 * (tussocks.height - 0.5);
  // Clumps of grass cross the mesh's contours, which would otherwise show as lines along the verge.
  growth += 1.1 * (texture(noise_map, place / 8.0).g - 0.42) * fade_out(0.55, 0.9, v_cover.r);
  float grassy = smoothstep(0.36, 0.56, growth + 0.35 * (turf.height - 0.5)) * smoothstep(0.0, 0.1, v_cover.r);

  vec3 rubble_slope = level_slope(0.8 * gravel.slope + 0.6 * rubble.slope);
  // On a bank, textures that are projected from above would stretch.
  vec3 n = projection_normal(), dx = dFdx(v_place), dy = dFdy(v_place);
  float steep = fade_out(0.84, 0.95, n.y);
  if (steep > 0.0) {
    Relief fine = triplanar(grain_layer, v_place + texture_origin, dx, dy, n, 4.0);
    Relief coarse = triplanar(rock_layer, v_place + texture_origin, dx, dy, n, 8.0);
    gravel.tone = mix(gravel.tone, fine.tone, steep);
    rubble.tone = mix(rubble.tone, coarse.tone * (0.6 + 0.8 * coarse.height), steep);
    rubble_slope = mix(rubble_slope, 0.8 * fine.slope + 0.7 * coarse.slope, steep);
    grassy *= 1.0 - steep * steep * fade_out(0.4, 0.6, coarse.height);
  }

  vec3 brown = mix(colour, luminance(colour) * vec3(1.3, 0.97, 0.62), 0.65 * saturate(6.0 * (colour.g / (colour.r + 1e-4) - 0.75)));
  // Dust and stones make bare ground greyer than its palette.
  brown = natural_albedo(brown, 0.2 + 0.3 * smoothstep(0.4, 0.7, flecks.b));
  vec3 earth = brown * gravel.tone * mix(1.0, rubble.tone, 0.8) * (1.12 - 0.3 * v_cover.b);
  vec3 green = colour * mix(vec3(0.72, 0.88, 0.72), vec3(1.15, 1.0, 0.85), smoothstep(0.3, 0.7, flecks.a));
  green = natural_albedo(0.85 * green, 0.2) * turf.tone * tussocks.tone;
  return Ground(mix(earth, green, grassy),
                mix(rubble_slope, level_slope(turf.slope + 0.8 * tussocks.slope), grassy),
                0.95, mix(1.0, 0.7 + 0.5 * turf.height, grassy), smoothstep(0.34, 0.75, growth) * smoothstep(0.0, 0.2, v_cover.r),
                (0.35 + 0.6 * steep) * (1.0 - grassy) * (1.0 - v_cover.b));
}

void add_rock(inout Ground ground, vec3 colour, vec3 n, float rockiness) {
  vec3 place = v_place + texture_origin, dx = dFdx(v_place), dy = dFdy(v_place), facing = projection_normal();
  if (rockiness < 0.05) return;
  // The beds dip and fold, which also hides the texture's repetition.
  vec3 folded = place + vec3(0.0, 9.0 * textureLod(noise_map, place.xz / 256.0, 5.0).g, 0.0);
  Relief near = triplanar(rock_layer, TERRAIN_MORPH ? v_place + camera : folded, dx, dy, facing, TERRAIN_MORPH ? 150.0 : 8.0);
  Relief far = triplanar(rock_layer, TERRAIN_MORPH ? v_place + camera : folded, dx, dy, facing, TERRAIN_MORPH ? 610.0 : 32.0);
  float grit = TERRAIN_MORPH ? 1.0 : triplanar(grain_layer, place, dx, dy, facing, 4.0).tone;
  float height = 0.5 * (near.height + far.height);
  // Soil and plants stay on the ledges.
  vec3 slope = 0.85 * (near.slope + far.slope);
  float ledge = bumped(n, slope).y - n.y;
  float bare = smoothstep(0.47, 0.55, 0.72 * rockiness + 1.1 * (height - 0.5) - 0.45 * ledge + 0.05) * smoothstep(0.05, 0.2, rockiness);
  vec3 stone = natural_albedo(colour, 0.3 + 0.5 * smoothstep(0.8, 1.25, far.tone) + 0.4 * (1.0 - v_cover.g));
  ground.albedo = mix(ground.albedo * (1.0 - 0.25 * rockiness), 1.15 * stone * near.tone * mix(1.0, far.tone, 0.8) * grit, bare);
  ground.slope = mix(ground.slope + 0.4 * slope * rockiness, slope, bare);
  ground.roughness = mix(ground.roughness, 0.8, bare);
  ground.occlusion = mix(ground.occlusion, saturate(0.15 + 1.5 * height + 0.8 * ledge), bare);
  ground.grass *= (1.0 - bare) * fade_out(0.45, 0.9, rockiness) * smoothstep(0.55, 0.7, n.y);
  if (!IS_SNOW) ground.stones = max(ground.stones, 0.8 * rockiness) * fade_out(0.9, 1.0, rockiness);
}

// At a grazing angle a flat texture is squashed into streaks, while real tussocks stand up. This
// noise, about 0, is stretched along the nearest of 48 fixed headings to the line of sight.
float upright_noise(vec2 world, float pixel_m, float sine, float stretch, float tile_m) {
  const float SECTORS = 48.0;
  float sector = atan(v_place.z, v_place.x + 1e-6) * SECTORS / (2.0 * PI), sum = 0.0;
  float level = log2(pixel_m * max(1.0, 0.5 / (stretch * sine + 1e-3)) * float(textureSize(noise_map, 0).x) / tile_m);
  for (int side = 0; side < 2; ++side) {
    float heading = (floor(sector) + float(side)) * 2.0 * PI / SECTORS;
    vec2 along = vec2(cos(heading), sin(heading));
    vec4 texel = textureLod(noise_map, vec2(dot(world, vec2(-along.y, along.x)), dot(world, along) / stretch) / tile_m, level - 0.5);
    sum += (0.6 * texel.b + 0.4 * texel.a - 0.5) * sqrt(side == 0 ? 1.0 - fract(sector) : fract(sector));
  }
  return sum;
}

// Where the ground is seen nearly edge on, upright tussocks replace most of its flat detail.
void add_tussocks(inout Ground ground, vec3 colour, vec2 world, float distance_m) {
  float sine = abs(dot(normalize(v_normal), v_place)) / distance_m;
  float amount = smoothstep(25.0, 55.0, distance_m) * fade_out(0.08, 0.22, sine) * smoothstep(0.1, 0.5, v_cover.r);
  if (amount == 0.0) return;
  float tussock = upright_noise(world, distance_m * pixel_rad, sine, 13.0, 12.0);
  vec3 sward = natural_albedo(0.72 * colour, 0.2) * mix(vec3(0.5, 0.6, 0.48), vec3(1.3, 1.2, 0.95), smoothstep(-0.2, 0.2, tussock));
  ground.albedo = mix(ground.albedo, sward, 0.8 * amount);
  ground.slope *= 1.0 - 0.85 * amount;
}

// A bank that runs along the road is seen edge on too, so it gets upright clods and stones.
void add_clods(inout Ground ground, vec3 colour, vec2 world, float distance_m) {
  vec3 n = projection_normal();
  float sine = abs(dot(n, v_place)) / distance_m;
  float amount = fade_out(0.16, 0.34, sine) * fade_out(0.95, 0.99, n.y) * fade_out(50.0, 90.0, distance_m) * fade_out(0.7, 0.95, v_cover.g);
  if (amount == 0.0) return;
  float clod = upright_noise(world, distance_m * pixel_rad, sine, 3.6, 2.2);
  vec3 earth = natural_albedo(0.85 * colour, 0.25) * mix(0.45, 1.35, smoothstep(-0.2, 0.2, clod));
  ground.albedo = mix(ground.albedo, earth, 0.85 * amount);
  ground.slope *= 1.0 - 0.85 * amount;
  ground.occlusion = mix(ground.occlusion, 0.9, amount);
}

// Beyond the blades of grass, mottling stands in for tussocks and low scrub.
void add_scrub(inout Ground ground, vec2 world, vec4 patches, float distance_m) {
  Layer clumps = layer_at(turf_layer, world / 23.0), thickets = turned_layer_at(turf_layer, world / 410.0);
  float amount = smoothstep(35.0, 90.0, distance_m) * saturate(2.0 * v_cover.r + 0.4);
  float scrub = smoothstep(0.58, 0.7, 0.55 * clumps.height + 0.45 * thickets.height + 0.5 * (patches.g - 0.5)) * amount;
  ground.albedo *= mix(1.0, clumps.tone, 0.7 * amount) * mix(vec3(1.0), vec3(0.42, 0.52, 0.42), scrub);
  ground.slope += level_slope(clumps.slope + thickets.slope) * amount;
}

// A far forest has no trees of its own, so the turf's clumps stand in for their crowns.
void add_canopy(inout Ground ground, vec2 world) {
  Layer crowns = layer_at(turf_layer, world / 210.0);
  float wooded = smoothstep(0.35, 0.6, v_cover.b + 0.9 * (crowns.height - 0.5));
  ground.albedo *= mix(1.0, 0.62 * crowns.tone, wooded * (IS_SNOW ? 0.5 : 1.0));
  ground.slope += level_slope(crowns.slope) * 1.6 * wooded;
}

// Returns the gradient of a value over the ground, for each metre along x and z.
vec2 level_gradient(float value) {
  vec2 dx = dFdx(v_place.xz), dy = dFdy(v_place.xz);
  float area = dx.x * dy.y - dx.y * dy.x;
  return (dFdx(value) * vec2(dy.y, -dy.x) + dFdy(value) * vec2(-dx.y, dx.x)) * area / (area * area + 1e-24);
}

// Returns the height of the grooves that tyres have drawn along the road, from 0 to 1.
float grooves_at(float across) {
  return texture(noise_map, vec2(across * 0.55, v_uv.y * 0.125)).a;
}

// `hollow` says how readily water stands there.
Ground road_at(vec2 place, vec3 colour, vec4 flecks, out float hollow) {
  float across = v_uv.x * 2.0 - 1.0;
  float meander = across + 0.1 * (texture(noise_map, vec2(across * 0.02, v_uv.y * 0.0625)).g - 0.5);
  float from_track = (abs(meander) - material.w) / 0.125, from_berm = (abs(meander) - 0.64) / 0.11;
  float track = exp(-from_track * from_track), berm = exp(-from_berm * from_berm);
  float softness = IS_TARMAC ? 0.06 : IS_MUD ? 1.8 : 1.0;
  float rut_m = 0.075 * softness * flecks.g, berm_m = 0.06 * softness * flecks.a;
  float grooves = grooves_at(meander), groove_m = 0.075 * softness * (0.45 + 0.55 * track);
  float rise = sign(meander) * (16.0 * from_track * track * rut_m - 18.0 * from_berm * berm * berm_m) +
               (grooves_at(meander + 0.008) - grooves) / 0.008 * groove_m;

  Layer fine = layer_at(grain_layer, place / 2.0), coarse = turned_layer_at(grain_layer, place / 32.0);
  Layer bumps = turned_layer_at(turf_layer, place / 128.0);
  float loose = IS_TARMAC ? 1.0 : saturate(1.0 - 0.95 * track + 1.2 * (flecks.b - 0.5) + 0.8 * (grooves - 0.5));
  float grit = IS_MUD ? 0.6 : IS_SNOW ? 1.3 : 1.0;
  vec2 slope = level_gradient(across) * rise + grit * fine.slope * mix(0.3, 1.0, loose) +
               coarse.slope * 0.55 * loose * grit + bumps.slope * 0.22 * min(softness + 0.1, 1.0);
  float tone = mix(1.0, fine.tone, mix(0.45, 1.0, loose)) * mix(1.0, coarse.tone, 0.25 + 0.55 * loose) *
               (1.0 + min(softness + 0.15, 1.0) * (0.55 * (grooves - 0.5) + 0.3 * (bumps.tone - 1.0))) * (0.8 + 0.4 * flecks.a);
  // The walls of a rut are damp and hide some of the sky, which shows it even under a high sun.
  tone *= 1.0 - min(softness, 1.0) * (0.5 * track * from_track * from_track - 0.1 * berm) * 2.0 * flecks.g;
  hollow = 0.16 * track - 0.2 * berm + 0.9 * (0.5 - flecks.r) + 0.4 * (0.5 - grooves) + 0.22 * (0.5 - bumps.height) +
           0.1 * (0.3 - fine.height);
  float roughness = IS_TARMAC ? 0.74 - 0.14 * track : IS_SNOW ? 0.6 - 0.3 * track : IS_MUD ? 0.7 - 0.22 * track : 0.95;
  return Ground(colour * tone, level_slope(slope), roughness,
                mix(1.0, 0.75 + 0.7 * fine.height, 0.6 * loose), 0.0,
                IS_TARMAC || IS_SNOW ? 0.0 : grit * loose * loose * (0.35 + 0.65 * berm));
}

// Each crystal of snow faces its own way, and some of them mirror the sun.
float sparkle(vec3 ray, float pixel_m) {
  float size_m = exp2(ceil(log2(max(1.2 * pixel_m, 0.004))));
  vec3 random = random3(ivec3(floor((v_place + texture_origin) / size_m)));
  float turned = fract(random.x * 91.0 + dot(ray, random * 2.0 - 1.0) * 2.0);
  return 3.0 * step(0.9965, turned) * random.y * (1.0 - smoothstep(8.0, 40.0, length(v_place)));
}

void main() {
  vec4 texel = texture(albedo_map, v_uv, DETAIL_LOD_BIAS);
  vec3 n = normalize(v_normal);
  vec2 place = v_place.xz + texture_origin.xz, world = v_place.xz + camera.xz;
  vec4 patches = texture(noise_map, world / 610.0), flecks = texture(noise_map, world / 67.0);
  float distance_m = length(v_place), pixel_m = distance_m * pixel_rad;

  vec3 colour = to_linear(v_colour.rgb);
  Ground ground;
  if (IS_SNOW) {
    ground = snow_at(place, colour);
  } else {
    ground = soil_at(place, colour * (0.8 + 0.4 * patches.g), patches, flecks);
  }
  float rockiness = v_cover.g, remote = smoothstep(70.0, 420.0, distance_m);
#ifndef GROUND_MAP
  if (remote > 0.0) {
    vec3 eroded = erosion(world + 90.0 * (patches.ga - 0.5), n.xz / max(n.y, 0.3), pixel_m) * remote;
    n = bumped(n, level_slope(-eroded.xy) * n.y);
    // Gullies are damp and overgrown, and ridges are bare.
    if (!IS_SNOW) ground.albedo *= mix(vec3(1.0), vec3(0.55, 0.68, 0.55), clamp(eroded.z, -0.5, 1.0));
    ground.occlusion *= 1.0 - 0.3 * saturate(eroded.z);
    rockiness = saturate(rockiness - 0.4 * eroded.z * fade_out(0.85, 0.97, v_normal.y));
  }
  if (!IS_SNOW) add_scrub(ground, world, patches, distance_m);
  if (!IS_SNOW) add_tussocks(ground, colour * (0.8 + 0.4 * patches.g), world, distance_m);
  if (TERRAIN_MORPH) add_canopy(ground, world);
#endif
  add_rock(ground, IS_SNOW ? vec3(0.3, 0.31, 0.34) : colour, n, IS_SNOW ? 0.6 * rockiness * remote : rockiness);
#ifndef GROUND_MAP
  if (!IS_SNOW) add_clods(ground, colour, world, distance_m);
#endif

  // The road's edge is height-blended, so that grass and stones interlock there.
  float road = 0.0, hollow = 0.0;
  if (material.w > 0.0) {
    vec3 paint = (texel.rgb - 0.5 * (1.0 - texel.a)) / max(texel.a, 0.25);
    paint = to_linear(2.0 * v_colour.a * paint);
    Ground made = road_at(place, IS_SNOW ? 0.92 * paint : natural_albedo(paint, 0.14) * (IS_TARMAC ? 0.8 : 1.08), flecks, hollow);
    float ragged = texture(noise_map, place / 8.0).b - 0.5;
    road = smoothstep(0.36, 0.64, texel.a + 2.4 * ragged * texel.a * (1.0 - texel.a));
    ground = Ground(mix(ground.albedo, made.albedo, road), mix(ground.slope, made.slope, road),
                    mix(ground.roughness, made.roughness, road), mix(ground.occlusion, made.occlusion, road),
                    ground.grass * squared(1.0 - texel.a), mix(ground.stones, made.stones, road));
  }
  // Another road is blended over this one, with its lightest texels first.
  float opacity = ALPHA_BLEND ? saturate(14.0 * (texel.g - mix(0.85, 0.28, v_traits.z)) + v_traits.z) : 1.0;
  if (ALPHA_BLEND && material.w == 0.0) opacity = v_colour.a;

  ground.albedo *= 1.0 - wetness * mix(0.22, 0.55, road);
#ifdef GROUND_MAP
  if (IS_GROUND && opacity < 0.5) discard;
  float grows = IS_GROUND ? 1.0 : 0.0;
  pixel = vec4(ground.albedo * v_traits.y, ground.grass * grows);
  shape = vec4(v_place.y, ground.stones * grows * smoothstep(0.3, 0.45, n.y - (IS_SNOW ? 0.0 : 0.35)), n.xz);
#else
  float puddle = road * smoothstep(-0.04, 0.1, hollow + 0.42 * wetness - 0.5) * smoothstep(0.975, 0.995, n.y) * saturate(4.0 * wetness);
  float lake = IS_SNOW ? 0.0 : smoothstep(0.4, 0.6, v_cover.a);
  float smooth_water = max(puddle, lake);
  vec3 screen_lighting = screen_light_at(own_depth());
  Surface surface = Surface(v_place, bumped(n, ground.slope * (1.0 - smooth_water)), ground.albedo * (1.0 - 0.3 * puddle),
                            mix(mix(ground.roughness, 0.42, wetness * road), 0.1, smooth_water), 0.0, 0.0,
                            ground.occlusion * v_traits.y * screen_lighting.r, 1.0);
  // Far woods cast only rough shadows, so their baked shade is added.
  surface.sun = sun_visibility(v_place, normalize(v_normal), 1.0) * mix(1.0, v_traits.x, smoothstep(120.0, 300.0, distance_m)) *
                smoothstep(-0.06, 0.06, dot(n, towards_light)) * mix(ground.occlusion, 1.0, 0.5);
  Reflected reflected = shade(surface);
  // The gaps between grains trap most of what a rough surface would reflect.
  vec3 light = reflected.diffuse + reflected.specular * mix(1.0, 0.25, smoothstep(0.5, 0.9, surface.roughness)) * (1.0 - 0.75 * wetness * road);
  light += surface.albedo * tunnel_light(n) * screen_lighting.r * (1.0 - surface.sun) * fade_out(0.4, 0.8, v_traits.y);
  if (IS_SNOW) light += (direct_light * surface.sun + 0.4 * all_lamps_light(v_place)) * sparkle(v_place / distance_m, pixel_m);
  // Water drains into the ruts and the grooves, and stones break its surface.
  float film = wetness * road * (0.6 + 0.8 * flecks.b) *
               (IS_TARMAC ? 0.7 : 0.5 * smoothstep(-0.22, 0.26, hollow) / (1.0 + 9.0 * dot(ground.slope, ground.slope)));
  write_surface(light * opacity, opacity, screen_lighting, max(film, puddle));
#endif
}
