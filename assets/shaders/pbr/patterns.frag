// Paints the tiling textures once, when the pipeline is made. A layer has its height in r and its
// tone in g.
vec3 cell_random(vec2 cell, vec2 cells, int seed) { return random3(ivec3(mod(cell + 0.5, cells), seed)); }

// Gradient noise, from about -1 to 1.
float gradient_noise(vec2 place, vec2 cells, int seed) {
  place *= cells;
  vec2 within = fract(place), blend = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
  float sum = 0.0;
  for (int index = 0; index < 4; ++index) {
    vec2 corner = vec2(index % 2, index / 2), weights = mix(1.0 - blend, blend, corner);
    sum += dot(cell_random(floor(place) + corner, cells, seed).xy * 2.0 - 1.0, within - corner) * weights.x * weights.y;
  }
  return 2.0 * sum;
}

float fractal_noise(vec2 place, vec2 cells, int octaves, float gain, int seed) {
  float sum = 0.0, amplitude = 1.0, power = 0.0;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += amplitude * gradient_noise(place, cells, seed + octave);
    power += amplitude * amplitude;
    cells *= 2.0;
    amplitude *= gain;
  }
  return sum * inversesqrt(power);
}

// Worley noise.
struct Cell {
  vec2 offset;  // From the nearest point, in cells
  float gap;    // How much further away the second nearest is
  vec3 random;
};

Cell nearest_cell(vec2 place, vec2 cells, int seed) {
  place *= cells;
  Cell nearest = Cell(vec2(9.0), 9.0, vec3(0.0));
  float first = 9.0, second = 9.0;
  for (int index = 0; index < 9; ++index) {
    vec2 cell = floor(place) + vec2(index % 3, index / 3) - 1.0;
    vec3 random = cell_random(cell, cells, seed);
    vec2 offset = place - cell - random.xy;
    second = min(second, max(length(offset), first));
    if (length(offset) >= first) continue;
    first = length(offset);
    nearest = Cell(offset, 0.0, fract(random * 57.0));
  }
  nearest.gap = second - first;
  return nearest;
}

float billows(vec2 place, float cells, int octaves, int seed) {
  float sum = 0.0, amplitude = 1.0, total = 0.0;
  for (int octave = 0; octave < octaves; ++octave) {
    sum += amplitude * (1.0 - length(nearest_cell(place, vec2(cells), seed + octave).offset));
    total += amplitude;
    cells *= 2.0;
    amplitude *= 0.55;
  }
  return 0.5 + 1.7 * (sum / total - 0.57);
}

// Lays angular stones on a surface, in the fraction `cover` of the cells. Each darkens the ground
// round its foot.
void add_stones(inout vec2 surface, vec2 place, float cells, float cover, float height, int seed) {
  Cell cell = nearest_cell(place, vec2(cells), seed);
  if (cell.random.z > cover) return;
  float inside = min(1.0 - length(cell.offset) / (0.3 + 0.35 * cell.random.x), 2.6 * cell.gap - 0.15);
  float top = height * (0.7 + 0.3 * cell.random.y + dot(cell.offset, cell.random.xy - 0.5)) * sqrt(saturate(2.2 * inside));
  float shown = smoothstep(0.0, 0.12, inside);
  surface.x = max(surface.x, mix(surface.x, 0.1 + top, shown));
  surface.y = mix(surface.y * (1.0 - 0.4 * smoothstep(-0.45, 0.0, inside)), 0.75 + 0.95 * squared(fract(cell.random.x * 7.0)), shown);
}

// Breaks a surface into blocks, each with its own height and tilt. Only some joints are open.
void add_fractures(inout vec2 surface, vec2 place, vec2 cells, float height, float opening, int seed) {
  Cell cell = nearest_cell(place, cells, seed);
  vec2 tilt = (cell.random.xy - vec2(0.5, 0.72)) * vec2(1.3, 0.9);
  float joint = (1.0 - smoothstep(0.0, 0.07, cell.gap)) * opening;
  float face = cell.random.z - 0.5 + dot(cell.offset, tilt);
  surface.x += height * (face * smoothstep(0.0, 0.1, cell.gap) - 0.35 * joint);
  surface.y *= (1.0 + 0.26 * (fract(cell.random.z * 11.0) - 0.5)) * (1.0 - 0.5 * joint);
}

void main() {
  vec2 place = v_screen, surface = vec2(0.5, 1.0);
#if defined(NOISE)
  pixel = vec4(mix(0.5 + 0.36 * fractal_noise(place, vec2(6.0), 6, 0.55, 1), billows(place, 9.0, 3, 10), 0.42),
               0.5 + 0.33 * fractal_noise(place, vec2(7.0), 6, 0.62, 20), billows(place, 14.0, 4, 30),
               0.5 + 0.33 * fractal_noise(place, vec2(11.0), 6, 0.66, 40));
  return;
#elif defined(GRAVEL)
  float sand = fractal_noise(place, vec2(128.0), 2, 0.9, 1), drifts = fractal_noise(place, vec2(5.0), 4, 0.6, 5);
  surface = vec2(0.12 + 0.03 * sand + 0.07 * drifts, 1.06 + 0.2 * sand + 0.12 * drifts);
  add_stones(surface, place, 120.0, 0.55 + 0.5 * drifts, 0.22, 10);
  add_stones(surface, place, 56.0, 0.3 + 0.35 * drifts, 0.45, 11);
  add_stones(surface, place, 23.0, 0.08, 0.8, 12);
#elif defined(TARMAC)
  Cell chip = nearest_cell(place, vec2(190.0), 1);
  float proud = smoothstep(0.0, 0.35, chip.gap), stains = fractal_noise(place, vec2(4.0), 5, 0.7, 5);
  surface = vec2(proud * (0.4 + 0.6 * chip.random.x), (0.66 + proud * (0.2 + 0.75 * squared(chip.random.y))) * (1.0 + 0.16 * stains));
#elif defined(SNOW)
  vec2 warp = 0.03 * vec2(gradient_noise(place, vec2(5.0), 1), gradient_noise(place, vec2(5.0), 2));
  float drifts = 0.7 - abs(fractal_noise(place + warp, vec2(4.0, 9.0), 3, 0.4, 3));
  float crust = fractal_noise(place, vec2(24.0), 4, 0.62, 10);
  surface = vec2(0.25 + 0.55 * drifts + 0.1 * crust, 1.0 + 0.035 * crust);
#elif defined(TURF)
  float clumps = billows(place, 13.0, 3, 1), blades = fractal_noise(place, vec2(64.0), 3, 0.9, 10);
  float lushness = fractal_noise(place, vec2(4.0), 3, 0.6, 20);
  surface = vec2(clumps + 0.08 * blades, (1.0 + 0.9 * (clumps - 0.5)) * (1.0 + 0.45 * blades) * (1.0 + 0.22 * lushness));
#elif defined(ROCK)
  vec2 warp = vec2(fractal_noise(place, vec2(3.0), 5, 0.5, 1), fractal_noise(place, vec2(3.0), 5, 0.5, 10));
  float opening = smoothstep(-0.2, 0.5, gradient_noise(place, vec2(6.0, 9.0), 20));
  float beds = fractal_noise(place + vec2(0.0, 0.02 * warp.y), vec2(1.0, 14.0), 3, 0.6, 30);
  float weathering = fractal_noise(place, vec2(10.0, 14.0), 6, 0.6, 40);
  float stains = fractal_noise(place, vec2(14.0, 2.0), 4, 0.65, 50);
  surface = vec2(0.5 + 0.085 * beds + 0.06 * weathering, 1.05 + 0.2 * beds + 0.22 * weathering + 0.2 * stains);
  add_fractures(surface, place + 0.035 * warp, vec2(3.0, 6.0), 0.36, opening, 60);
  add_fractures(surface, place + 0.018 * warp.yx, vec2(8.0, 19.0), 0.12, 0.7 * (1.0 - opening), 61);
  add_fractures(surface, place + 0.012 * warp, vec2(25.0, 47.0), 0.036, 0.3 * opening, 62);
#endif
  pixel = vec4(surface, 0.0, 1.0);
}
