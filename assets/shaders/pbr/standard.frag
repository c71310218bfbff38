// Paint, glass and every other solid surface that has no shader of its own.
const float LAMP_GLOW = 5.0;

// Bump mapping that takes a tiling texture's lighter texels to be higher.
vec3 bumped_by_texture(vec3 n, float height) {
  const float RELIEF = 0.035;
  vec3 dx = dFdx(v_place), dy = dFdy(v_place);
  vec2 rise = vec2(texture(albedo_map, v_uv + dFdx(v_uv)).g, texture(albedo_map, v_uv + dFdy(v_uv)).g) - height;
  vec3 across = cross(dy, n), down = cross(n, dx);
  float area = dot(dx, across);
  vec3 slope = RELIEF * (rise.x * across + rise.y * down) * area / (area * area + 1e-20);
  return bumped(n, clamp(slope, -0.8, 0.8));
}

// Stains, streaks of rain and grit. They are fixed in the world, so no two walls are alike.
void weather(inout Surface surface, vec3 face) {
  vec3 place = v_place + texture_origin;
  bool is_wall = abs(face.y) < 0.7;
  vec2 flat_place = is_wall ? vec2(abs(face.x) > abs(face.z) ? place.z : place.x, place.y) : place.xz;
  vec4 stains = texture(noise_map, flat_place / 16.0), grit = texture(noise_map, flat_place / 2.0);
  float streaks = texture(noise_map, flat_place / vec2(4.0, is_wall ? 32.0 : 4.0)).a;
  float grime = smoothstep(0.42, 0.72, 0.6 * stains.g + 0.4 * streaks);
  surface.albedo *= mix(vec3(0.95), vec3(0.5, 0.48, 0.43), grime) * (0.7 + 0.6 * grit.a);
}

void main() {
  vec4 texel = texture(albedo_map, v_uv);
  vec3 face = normalize(v_normal + vec3(0.0, 1e-5, 0.0));
  // A body's back is unpainted, and a thin sheet is lit on whichever side is seen.
  bool is_inside = GLOSSY && !gl_FrontFacing;
  if (is_inside || (THIN && dot(face, v_place) > 0.0)) face = -face;
  bool is_flat = ALPHA_BLEND || ADDITIVE;
  vec3 screen_lighting = screen_light_at(own_depth());
  Surface surface = Surface(v_place, face, to_linear(texel.rgb * v_colour.rgb), material.x, material.y, 0.0,
                            v_traits.y * (is_flat ? 1.0 : screen_lighting.r), 1.0);
  surface.sun = parameters.x * sun_visibility(v_place, face, RAMP ? 1.0 : v_traits.x);
  if (IS_CAR) surface.occlusion *= 1.0 - 0.75 * shelter;

  if (BUMPED) surface.normal = bumped_by_texture(face, texel.g);
  if (IS_ROCK) {
    Relief rock = triplanar(rock_layer, v_place + texture_origin, dFdx(v_place), dFdy(v_place), face, 4.0);
    surface.normal = bumped(face, rock.slope);
    surface.albedo *= 0.62 * rock.tone * rock.tone;
    surface.occlusion *= saturate(0.25 + 1.3 * rock.height);
  }
  if (IS_WEATHERED) weather(surface, face);
  MeshPoint point = mesh_point(face);
  if (IS_CAR) add_grain(surface, point);
  if (GLOSSY) {
    float grime = dirt_cover(point, surface.albedo.r);
    surface.coat = v_traits.w * (GLOSS_MASK ? saturate(texel.a * 4.0 - 3.0) : 1.0) * (1.0 - grime);
    surface.albedo = mix(surface.albedo, dirt_albedo(), grime);
    surface.roughness = mix(surface.roughness, 0.9, grime);
    surface.metallic *= 1.0 - grime;
    if (dirt.a < 0.0) surface = Surface(v_place, face, vec3(0.85), min(material.x, 0.08), 1.0, 0.0, surface.occlusion, surface.sun);
    if (is_inside) surface = Surface(v_place, face, vec3(0.04), 0.8, 0.0, 0.0, surface.occlusion, surface.sun);
    // Glass reflects from both of its sides. Paint gains as much, since the probe lacks the glare of
    // real surroundings.
    if (ALPHA_BLEND || (IS_CAR && GLOSS_MASK)) surface.coat *= 1.6;
  } else if (!IS_CAR) {
    surface.albedo *= 1.0 - 0.35 * wetness;
    surface.roughness *= 1.0 - 0.4 * wetness;
  }

  Reflected reflected = shade(surface);
  vec3 body = reflected.diffuse + surface.albedo * material.z * LAMP_GLOW;
  if (IS_CAR) body += 0.6 * surface.albedo * tunnel_light(surface.normal) * v_traits.y;
  if (THIN) body += 0.3 * surface.albedo * (direct_light * saturate(-dot(face, towards_light)) *
                                            sun_visibility(v_place, -face, 1.0) + ambient_light(-face));
  float opacity = opacity_of(texel.a * v_colour.a);
  // Glass keeps all of its reflection. Its tint was chosen for blending in display-encoded colour.
  if (GLOSSY && ALPHA_BLEND) opacity = 1.0 - pow(1.0 - min(opacity, 0.999), 1.7);
  write_surface(body * opacity + reflected.specular * (GLOSSY ? 1.0 : opacity), opacity,
                is_flat ? vec3(0.0) : screen_lighting, IS_CAR ? -1.0 : 0.0);
}
