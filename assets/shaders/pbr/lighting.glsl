// The material model: Lambert diffuse under a GGX microfacet lobe, and an optional clear coat.
struct Surface {
  vec3 place, normal, albedo;
  float roughness, metallic, coat;
  float occlusion;  // The fraction of the sky's light that arrives
  float sun;        // The fraction of the direct light that arrives
};

struct Reflected {
  vec3 diffuse, specular;
};

const float COAT_ROUGHNESS = 0.06, DIELECTRIC_F0 = 0.04;

float schlick(float cosine) { return squared(squared(1.0 - cosine)) * (1.0 - cosine); }
float fresnel(float f0, float cosine) { return mix(f0, 1.0, schlick(saturate(cosine))); }

// Returns pi times the distribution times the visibility.
float ggx(float roughness, float n_l, float n_v, float n_h) {
  float alpha = roughness * roughness;
  float distribution = squared(alpha / (n_h * n_h * (alpha * alpha - 1.0) + 1.0));
  return distribution * 0.5 / (mix(2.0 * n_l * n_v, n_l + n_v, alpha) + 1e-5);
}

// Karis's fit to the split-sum table: the lobe reflects f0 * x + y of a uniform light.
vec2 split_sum(float roughness, float n_v) {
  vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
  return vec2(-1.04, 1.04) * (min(fit.x * fit.x, exp2(-9.28 * n_v)) * fit.x + fit.y) + fit.zw;
}

// Specular anti-aliasing: a surface that curves within a pixel is rougher there.
float filtered_roughness(float roughness, vec3 n) {
  float variance = dot(dFdx(n), dFdx(n)) + dot(dFdy(n), dFdy(n));
  return sqrt(sqrt(min(squared(squared(max(roughness, 0.045))) + min(0.15 * variance, 0.1), 1.0)));
}

// The probe shows land without its grey stones and shadows, so its warm colours are too strong.
vec3 paint_reflection(vec3 direction, float roughness) {
  vec3 light = probe_light(direction, roughness);
  return mix(light, vec3(0.85 * luminance(light)), 0.7 * saturate(2.0 - 2.0 * light.b / (light.r + 1e-5)));
}

Reflected shade(Surface surface) {
  vec3 n = surface.normal, v = -normalize(surface.place);
  float n_v = max(dot(n, v), 0.02);
  float roughness = filtered_roughness(surface.roughness, n);
  float coat_roughness = filtered_roughness(COAT_ROUGHNESS, n);
  vec3 f0 = mix(vec3(DIELECTRIC_F0), surface.albedo, surface.metallic);
  vec2 lobe = split_sum(roughness, n_v);
  // This restores the energy of the light that microfacets scatter more than once.
  vec3 compensation = 1.0 + f0 * (1.0 / (lobe.x + lobe.y) - 1.0);
  // Paint has nearly the same refractive index as the coat over it, so it reflects little itself.
  compensation *= 1.0 - 0.85 * min(surface.coat, 1.0) * (1.0 - surface.metallic);
  vec3 reflectance = (f0 * lobe.x + lobe.y) * compensation;
  vec3 diffuse = surface.albedo * (1.0 - surface.metallic) * (1.0 - reflectance);
  float coat = min(surface.coat, 1.0) * fresnel(DIELECTRIC_F0 * max(surface.coat, 1.0), IS_CAR ? max(n_v, 0.2) : n_v);

  vec3 mirrored = reflect(-v, n);
  vec3 base_light = environment_light(mirrored, roughness), coat_light = vec3(0.0);
  if (IS_CAR || surface.coat > 0.0) {
    coat_light = IS_CAR ? paint_reflection(mirrored, coat_roughness - 0.04) : environment_light(mirrored, 0.0);
    if (IS_CAR) base_light = surface.roughness < 0.09 ? probe_light(mirrored, roughness) : paint_reflection(mirrored, roughness);
  }
  float seen = surface.occlusion * mix(surface.occlusion, 1.0, n_v);
  Reflected total = Reflected(diffuse * ambient_light(n) * surface.occlusion * (1.0 - coat),
                              (reflectance * base_light * (1.0 - coat) + coat * coat_light) * seen);

  // The first light is the sun, and the rest are lamps.
  for (int index = -1; index < lamp_count; ++index) {
    vec3 l = towards_light, light = direct_light * surface.sun;
    if (index >= 0) light = lamp_light(index, surface.place, l) * sqrt(saturate(surface.occlusion));
    if (light.r + light.b < 0.002) continue;
    vec3 h = normalize(l + v);
    float n_l = saturate(dot(n, l)), n_h = saturate(dot(n, h)), edge = schlick(saturate(dot(l, h)));
    // Rough ground sends light back the way that it came, so headlights show a road at a low angle.
    float facing = index >= 0 && IS_GROUND ? saturate(0.3 + 1.2 * dot(n, l)) : n_l;
    vec3 lobes = mix(f0, vec3(1.0), edge) * compensation * ggx(roughness, n_l, n_v, n_h) * (1.0 - coat);
    if (surface.coat > 0.0) lobes += surface.coat * mix(DIELECTRIC_F0, 1.0, edge) * ggx(coat_roughness, n_l, n_v, n_h);
    total.diffuse += diffuse * light * facing * (1.0 - coat);
    total.specular += lobes * light * n_l * surface.occlusion;
  }
  // One very bright sample would spoil an anti-aliased edge.
  total.specular = min(total.specular, 24.0);
  return total;
}

// Returns the fraction of the direct light that reaches a surface.
float sun_visibility(vec3 place, vec3 n, float beyond_cascades) {
  return cascade_shadow(place, 1.4 * n + 0.6 * towards_light, shadow_taps, dither(), beyond_cascades) *
         distant_shadow(place);
}
