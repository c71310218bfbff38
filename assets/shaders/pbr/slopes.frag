// Turns a pattern's height (r) and tone (g) into a detail layer. parameters.x is the range of the
// height, as a fraction of the texture's width.
void main() {
  vec2 texel = vec2(1.0 / float(textureSize(source, 0).x), 0.0);
  vec2 rise = vec2(texture(source, v_screen + texel.xy).r - texture(source, v_screen - texel.xy).r,
                   texture(source, v_screen + texel.yx).r - texture(source, v_screen - texel.yx).r);
  vec2 own = texture(source, v_screen).rg;
  pixel = vec4(0.5 + 0.25 * rise * parameters.x / (texel.x * MAX_LAYER_SLOPE), 0.5 * own.g, own.r);
}
