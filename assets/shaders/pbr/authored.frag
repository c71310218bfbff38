// Surfaces whose colour was chosen for the display: a disc's scenery and sky, glows and decals. They
// are lit and fogged in display-encoded colour, as the basic pipeline does it.
const float GLOW_GAIN = 3.0;

void main() {
  vec4 texel = texture(albedo_map, v_uv), base = texel * v_colour;
  vec3 colour = base.rgb;
  if (CLOUD_LAYER) {
    float cover = smoothstep(0.0, 0.22, texel.a + cloud_cover * 1.25 - 1.0) * v_colour.a;
    colour = mix(v_colour.rgb, mix(authored_cloud_base.rgb, authored_cloud.rgb, texel.r), cover);
  }
  bool is_solid = !ALPHA_BLEND && !ADDITIVE && !AT_FAR_PLANE;
  if (RAMP) {
    // A disc's tree is two crossed pictures, which would shade each other in halves.
    float sun = ALPHA_TESTED ? 1.0 : cascade_shadow(v_place, 2.0 * towards_light + vec3(0.0, 1.0, 0.0), shadow_taps, dither(), 1.0);
    colour *= authored_ambient + authored_sun * v_traits.x * parameters.x * sun;
  }
  vec3 transmittance = FOGGED ? fog_transmittance(v_place) : vec3(1.0);
  vec3 light = to_linear(colour);
  if (RAMP || BAKED) {
    // The artists baked in some occlusion of their own.
    if (is_solid) light *= mix(screen_light_at(own_depth()).r, 1.0, 0.5);
    light += to_linear(base.rgb) * 0.3 * all_lamps_light(v_place);
  }

  if (ADDITIVE) {
    pixel = vec4(light * transmittance * pow(max(base.a, 1e-6), 1.6) * mix(1.0, GLOW_GAIN, is_physical), 0.0);
    return;
  }
  if (FOGGED && is_physical > 0.0) {
    light = through_fog(light, v_place);
  } else {
    light = to_linear(mix(authored_fog_colour(normalize(v_place)), pow(light, vec3(1.0 / GAMMA)), transmittance));
  }
  // In linear light, a dark layer needs more opacity to look the same, and a bright one needs less.
  float opacity = clamp(opacity_of(base.a), 1e-5, 1.0 - 1e-5);
  opacity = mix(1.0 - pow(1.0 - opacity, GAMMA), pow(opacity, 1.35), saturate(1.3 * sqrt(luminance(light))));
  pixel = vec4(light * opacity, ALPHA_BLEND || HARD_ALPHA ? opacity : IS_CAR ? -1.0 : 0.0);
}
