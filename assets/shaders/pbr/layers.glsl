// Reads the detail textures that patterns.frag paints.
uniform sampler2D grain_layer, turf_layer, rock_layer;

const float MAX_LAYER_SLOPE = 2.0;

// The palettes were chosen for display. Real ground and leaves are darker, greyer and more alike.
vec3 natural_albedo(vec3 colour, float greying) {
  float level = luminance(colour) + 1e-4;
  return 0.5 * mix(colour, vec3(level), greying) * pow(level / 0.22, -0.3);
}

struct Layer {
  vec2 slope;    // The rise for each metre along the texture's axes
  float tone;    // It multiplies the albedo, and is about 1 on average
  float height;  // From 0 to 1
};

Layer decoded(vec4 texel) {
  return Layer((texel.rg * 2.0 - 1.0) * MAX_LAYER_SLOPE, 2.0 * texel.b, texel.a);
}

Layer layer_at(sampler2D layer, vec2 place) { return decoded(texture(layer, place, DETAIL_LOD_BIAS)); }

// A second, larger sample is turned by this. Its whole numbers keep it tiling with `texture_origin`.
const mat2 LAYER_TURN = mat2(4.0, 3.0, -3.0, 4.0);

Layer turned_layer_at(sampler2D layer, vec2 place) {
  Layer turned = layer_at(layer, LAYER_TURN * place);
  turned.slope = turned.slope * LAYER_TURN / 5.0;
  return turned;
}

struct Relief {
  vec3 slope;
  float tone, height;
};

// Triplanar mapping. `dx` and `dy` are the place's derivatives, so that it can be used in a branch.
Relief triplanar(sampler2D layer, vec3 place, vec3 dx, vec3 dy, vec3 n, float width_m) {
  vec3 weights = n * n * n * n;
  weights /= weights.x + weights.y + weights.z;
  place /= width_m;
  dx *= exp2(0.5 * DETAIL_LOD_BIAS) / width_m;
  dy *= exp2(0.5 * DETAIL_LOD_BIAS) / width_m;
  Layer x = decoded(textureGrad(layer, place.zy, dx.zy, dy.zy));
  Layer y = decoded(textureGrad(layer, place.xz, dx.xz, dy.xz));
  Layer z = decoded(textureGrad(layer, place.xy, dx.xy, dy.xy));
  return Relief(vec3(0.0, x.slope.yx) * weights.x + vec3(y.slope.x, 0.0, y.slope.y) * weights.y +
                  vec3(z.slope, 0.0) * weights.z,
              dot(vec3(x.tone, y.tone, z.tone), weights), dot(vec3(x.height, y.height, z.height), weights));
}

// Tilts a normal by the part of a gradient that lies along its surface.
vec3 bumped(vec3 n, vec3 slope) { return normalize(n - slope + n * dot(n, slope)); }
