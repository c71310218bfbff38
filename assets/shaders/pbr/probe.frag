// Any surface, shaded roughly for the reflection probe.
void main() {
  vec4 texel = texture(albedo_map, v_uv);
  if (HARD_ALPHA && texel.a < 0.5) discard;
  vec3 colour = texel.rgb * v_colour.rgb, n = normalize(v_normal + vec3(0.0, 1e-5, 0.0));
  if (IS_GROUND) colour = mix(1.6 * colour, 0.85 * texel.rgb, texel.a);
  colour = to_linear(colour);
  if (IS_GROUND) {
    // The ground's own shader greys, darkens and mottles its palette, except for snow.
    float level = luminance(colour), mottling = texture(noise_map, (v_place + texture_origin).xz / 8.0).g;
    vec3 natural = (0.2 + 0.65 * mottling) * mix(colour, level * vec3(1.1, 0.98, 0.9), 0.42) * pow(level / 0.22 + 1e-3, -0.3);
    colour = mix(natural, colour, smoothstep(0.3, 0.5, colour.b));
  }
  float sun = cascade_shadow(v_place, 3.0 * (n + towards_light), 1, 0.0, v_traits.x) * distant_shadow(v_place);
  float facing = THIN ? 0.25 : saturate(dot(n, towards_light));
  vec3 light = ambient_light(n) * v_traits.y * (THIN ? 0.5 : 1.0) + direct_light * sun * facing;
  if (BAKED) light = vec3(1.0);
  pixel = vec4(through_fog(colour * (light + 0.3 * all_lamps_light(v_place)), v_place), 1.0);
}
