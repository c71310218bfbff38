// Returns the illuminance from a lamp on a surface that faces it, and the direction towards it.
vec3 lamp_light(int index, vec3 place, out vec3 towards) {
  Lamp lamp = lamps[index];
  vec3 away = place - lamp.position;
  float squared_m = dot(away, away) + 1e-4;
  towards = -away * inversesqrt(squared_m);
  float ahead = -dot(towards, lamp.direction.xyz);
  // direction.w is the strength of a reflector's hot spot, which makes a pool of light.
  if (lamp.is_headlamp == 0.0)
    return lamp.intensity.rgb * (smoothstep(-0.1, 0.7, ahead) + lamp.direction.w * smoothstep(0.78, 0.98, ahead)) / (squared_m + 1.0);

  // A headlamp has a hot spot inside a wide, low beam. A real one sends less light to the ground
  // just ahead, and more to the distance, which the softened inverse square stands in for.
  float rise = -towards.y - lamp.direction.y * ahead;
  float aside = max(1.0 - ahead * ahead - rise * rise, 0.0);
  float beam = 0.75 * exp(-22.0 * aside - 50.0 * rise * rise) +
               0.25 * exp(-3.5 * aside - (rise > 0.0 ? 16.0 : 5.0) * rise * rise);
  return lamp.intensity.rgb * beam * smoothstep(0.2, 0.6, ahead) * smoothstep(0.1, 6.0, squared_m) /
         (0.25 * squared_m + 100.0);
}

// Returns the light of all the lamps on something that has no side, such as dust or a leaf.
vec3 all_lamps_light(vec3 place) {
  vec3 light = vec3(0.0), towards;
  for (int index = 0; index < lamp_count; ++index) light += lamp_light(index, place, towards);
  return light;
}

// Returns the light of a tunnel's lamps, which are too many to be in the list.
vec3 tunnel_light(vec3 n) { return shelter * (0.55 + 0.45 * n.y) * vec3(0.3, 0.17, 0.07); }
