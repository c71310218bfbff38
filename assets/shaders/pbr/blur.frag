// A bilateral blur over the 4 by 4 pixels of the ordered dither. The source's alpha is its depth.
void main() {
  ivec2 own = ivec2(gl_FragCoord.xy), last = textureSize(source, 0) - 1;
  float depth_m = texelFetch(source, own, 0).a;
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < 16; ++tap) {
    vec4 texel = texelFetch(source, clamp(own + ivec2(tap % 4, tap / 4) - 2, ivec2(0), last), 0);
    sum += vec4(texel.rgb, 1.0) / (1.0 + 150.0 * squared(texel.a / depth_m - 1.0));
  }
  pixel = vec4(sum.rgb / sum.a, depth_m);
}
