#include "import/nfspu/car_figures.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <numbers>

#include "core/math/floats.h"

namespace hairpin::importer::nfspu {
namespace {

using Limits = content::CarModifications;

struct FigureRange {
  Fixed CarFigures::* figure;
  Fixed low, high;
};

constexpr auto figure_ranges = std::to_array<FigureRange>(
    {{&CarFigures::mass_kg, Fixed(Limits::min_mass_kg), Fixed(Limits::max_mass_kg)},
     {&CarFigures::wheelbase_m, 1.8_fx, 4_fx},
     {&CarFigures::track_m, 1.2_fx, 2_fx},
     {&CarFigures::wheel_radius_m, 0.24_fx, 0.45_fx},
     {&CarFigures::front_weight_fraction, 0.33_fx, 0.65_fx},
     {&CarFigures::front_drive_fraction, 0_fx, 1_fx},
     {&CarFigures::top_speed_m_per_s, 25_fx, 110_fx},
     {&CarFigures::limiter_rpm, 3500_fx, 10'000_fx},
     {&CarFigures::unboosted_fraction, 0.4_fx, 1_fx}});

constexpr Fixed max_torque_n_m = 1200_fx;
/// The share of the engine's power that overcomes the air at top speed.
constexpr Fixed power_against_air = 0.76_fx;

/// Returns the top speed, by a search because `Fixed` has no cube root.
Fixed top_speed_for(Fixed power_kw, Fixed drag_area_m2) {
  Fixed m_per_s = 25_fx;
  while (m_per_s < 110_fx &&
         square(m_per_s) / 1000 * m_per_s * drag_area_m2 * content::half_air_density_kg_per_m3 <
             power_kw * power_against_air)
    m_per_s += 0.5_fx;
  return m_per_s;
}

}  // namespace

Fixed CarFigures::power_kw() const {
  return content::EngineSpec{.limiter_rpm = limiter_rpm, .torque_n_m = torque_n_m}.peak_power_kw();
}

void CarFigures::clamp() {
  constexpr Fixed min_step_km_per_h = 5_fx, min_torque_fraction = 0.4_fx;
  constexpr std::size_t max_gears = 6;
  half_size_m = {std::clamp(half_size_m.x, 0.7_fx, 1.3_fx),
                 std::clamp(half_size_m.y, 0.25_fx, 2.5_fx),
                 std::clamp(half_size_m.z, 1.4_fx, 4_fx)};
  for (const auto& [figure, low, high] : figure_ranges)
    this->*figure = std::clamp(this->*figure, low, high);

  // A file may give no torque at a standstill, where our engine has to idle.
  const Fixed peak_n_m = std::clamp(std::ranges::max(torque_n_m), 50_fx, max_torque_n_m);
  for (Fixed& n_m : torque_n_m) n_m = std::clamp(n_m, peak_n_m * min_torque_fraction, peak_n_m);

  gears_km_per_h.resize(
      std::clamp<std::size_t>(gears_km_per_h.size(), Limits::min_gears, max_gears));
  Fixed low = Fixed(Limits::min_gear_km_per_h);
  auto higher_gears = static_cast<int>(gears_km_per_h.size());
  for (Fixed& km_per_h : gears_km_per_h) {
    km_per_h = std::clamp(km_per_h, low,
                          Fixed(Limits::max_gear_km_per_h) - min_step_km_per_h * --higher_gears);
    low = km_per_h + min_step_km_per_h;
  }
}

CarFigures CarFigures::estimated(const TomlValue& row, const CarShape* shape) {
  constexpr std::array torque_curve{0.45_fx, 0.6_fx, 0.76_fx, 0.88_fx, 0.96_fx,
                                    1_fx,    1_fx,   0.94_fx, 0.8_fx};
  constexpr Fixed usual_torque_n_m = 200_fx, usual_drag_area_m2 = 0.68_fx, first_gear = 0.3_fx;
  CarFigures car{.half_size_m{0.85_fx, 0.65_fx, 2.1_fx},
                 .wheelbase_m = 2.3_fx,
                 .track_m = 1.4_fx,
                 .wheel_radius_m = 0.31_fx,
                 .front_weight_fraction = row["front_weight"].fixed(),
                 .front_drive_fraction = row.has("front_drive") ? row["front_drive"].fixed() : 0_fx,
                 .limiter_rpm = row["limiter_rpm"].fixed(),
                 .unboosted_fraction = row.has("unboosted") ? row["unboosted"].fixed() : 1_fx};
  if (shape != nullptr) car.half_size_m = to_fixed(shape->half_size_m);
  if (shape != nullptr && shape->hubs) {
    content::CellBounds box;
    for (const glm::vec3 hub : *shape->hubs) box.include(hub);
    car.wheelbase_m = to_fixed(box.high.z - box.low.z);
    car.track_m = to_fixed(box.high.x - box.low.x);
    car.wheel_radius_m = to_fixed(box.middle().y + shape->half_size_m.y);
  }
  car.clamp();
  const Vec3 size_m = car.half_size_m * 2;
  car.mass_kg = std::clamp(size_m.x * size_m.y * size_m.z * row["kg_per_m3"].fixed(),
                           Fixed(Limits::min_mass_kg), Fixed(Limits::max_mass_kg));

  const Fixed wanted_kw = car.mass_kg / 1000 * row["w_per_kg"].fixed();
  std::ranges::transform(torque_curve, car.torque_n_m.begin(),
                         [&](Fixed fraction) { return usual_torque_n_m * fraction; });
  const Fixed scale = wanted_kw / car.power_kw();
  for (Fixed& n_m : car.torque_n_m) n_m *= scale;

  car.top_speed_m_per_s = top_speed_for(wanted_kw, usual_drag_area_m2);
  const int gears = row["gears"].integer();
  car.gears_km_per_h.clear();
  for (int gear = 0; gear < gears; ++gear)
    car.gears_km_per_h.push_back(car.top_speed_m_per_s * 3.6_fx *
                                 lerp(first_gear, 1.05_fx, Fixed::ratio(gear, gears - 1)));
  car.clamp();
  return car;
}

void CarFigures::take(const formats::nfspu::HandlingFile& file) {
  const auto take_figure = [this](Fixed CarFigures::* figure, double value) {
    // A figure that is a little out of range is clamped, and one that is far out is garbage.
    const FigureRange& range = *std::ranges::find(figure_ranges, figure, &FigureRange::figure);
    if (value >= to_double(range.low) / 2 && value <= to_double(range.high) * 2)
      this->*figure = std::clamp(to_fixed(value), range.low, range.high);
  };
  take_figure(&CarFigures::mass_kg, file.mass_kg);
  take_figure(&CarFigures::wheelbase_m, file.wheelbase_m);
  take_figure(&CarFigures::wheel_radius_m, file.wheel_radius_m);
  take_figure(&CarFigures::front_weight_fraction, file.front_weight_fraction);
  take_figure(&CarFigures::front_drive_fraction, file.front_drive_fraction);
  take_figure(&CarFigures::top_speed_m_per_s, file.top_speed_m_per_s);
  take_figure(&CarFigures::limiter_rpm, file.limiter_rpm);

  if (const double peak_n_m = std::ranges::max(file.torque_n_m);
      peak_n_m > 20 && peak_n_m < 2 * to_double(max_torque_n_m)) {
    const auto figure = [&](int index) {
      return to_fixed(std::max(file.torque_n_m[std::min<std::size_t>(index, 20)], 0.0));
    };
    for (int point = 0; point < std::ssize(torque_n_m); ++point) {
      const Fixed place = limiter_rpm / formats::nfspu::HandlingFile::rpm_per_torque_figure *
                          point / static_cast<int>(torque_n_m.size() - 1);
      const int below = place.floor();
      torque_n_m[point] = lerp(figure(below), figure(below + 1), place - Fixed(below));
    }
  }
  if (std::ssize(file.gear_ratios) >= Limits::min_gears) {
    const double wheel_km_per_h =
        to_double(limiter_rpm) * 60 * 2 * std::numbers::pi * to_double(wheel_radius_m) / 1000;
    gears_km_per_h.clear();
    for (const double ratio : file.gear_ratios)
      gears_km_per_h.push_back(to_fixed(wheel_km_per_h / ratio));
  }
  clamp();
}

std::string CarFigures::text() const {
  std::vector<Fixed> all{half_size_m.x, half_size_m.y, half_size_m.z};
  for (const FigureRange& range : figure_ranges) all.push_back(this->*range.figure);
  all.insert(all.end(), torque_n_m.begin(), torque_n_m.end());
  all.insert(all.end(), gears_km_per_h.begin(), gears_km_per_h.end());
  std::string words;
  for (const Fixed figure : all) words += fmt::format("{} ", figure.raw());
  return words;
}

CarFigures CarFigures::parse(std::string_view text) {
  const auto next = [&text] {
    std::int32_t raw = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), raw);
    const auto size = static_cast<std::size_t>(end - text.data());
    if (error != std::errc() || raw < 0 || size == text.size())
      throw Error("the figures of an imported car are damaged");
    text.remove_prefix(size + 1);
    return Fixed::from_raw(raw);
  };
  CarFigures car;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) car.half_size_m.*axis = next();
  for (const FigureRange& range : figure_ranges) car.*range.figure = next();
  for (Fixed& n_m : car.torque_n_m) n_m = next();
  while (!text.empty()) car.gears_km_per_h.push_back(next());
  car.clamp();
  return car;
}

content::CarSpec CarFigures::classic_spec() const {
  const Fixed w_per_kg = power_kw() / mass_kg * 1000;
  content::CarSpec spec;
  for (const TomlValue& row : TomlValue::from_asset("nfspu.toml")["classic"].items()) {
    if (front_drive_fraction >= row["from_front_drive"].fixed() &&
        w_per_kg >= row["from_w_per_kg"].fixed())
      spec = content::car_class(row["class"].text());
  }
  spec.half_size_m = half_size_m;
  spec.turbo = unboosted_fraction < 1_fx;
  return spec;
}

content::CarSpec CarFigures::simulation_spec() const {
  constexpr Fixed idle_rpm = 1000_fx, max_centre_of_mass_fraction = 0.33_fx;
  constexpr Fixed min_kw_per_kg = 0.03_fx, max_kw_per_kg = 0.6_fx;
  // The files' grip and suspension suit only their own game, so those come from a class of ours.
  content::CarSpec car = content::simulation_version(
      content::car_class(TomlValue::from_asset("nfspu.toml")["chassis"].text()),
      {.mass_kg = mass_kg, .gears_km_per_h = gears_km_per_h});
  car.half_size_m = half_size_m;
  car.front_drive_fraction = front_drive_fraction;
  car.turbo = unboosted_fraction < 1_fx;
  auto& spec = std::get<content::SimulationSpec>(car.handling);
  spec.wheelbase_m = wheelbase_m;
  spec.track_m = track_m;
  spec.wheel_radius_m = wheel_radius_m;
  spec.front_weight_fraction = front_weight_fraction;
  spec.centre_of_mass_height_m =
      std::min(spec.centre_of_mass_height_m, track_m * max_centre_of_mass_fraction);
  spec.engine.idle_rpm = idle_rpm;
  spec.engine.limiter_rpm = limiter_rpm;
  spec.idle_revs = idle_rpm / limiter_rpm;
  spec.engine.unboosted_fraction = unboosted_fraction;
  if (!car.turbo) spec.engine.turbo_lag_s = 0_fx;
  const Fixed scale = std::clamp(power_kw(), mass_kg * min_kw_per_kg,
                                 std::min(mass_kg * max_kw_per_kg, Fixed(Limits::max_power_kw))) /
                      power_kw();
  std::ranges::transform(torque_n_m, spec.engine.torque_n_m.begin(),
                         [&](Fixed n_m) { return n_m * scale; });
  // The files give no drag, so it is what uses up the engine's power at top speed.
  spec.drag_area_m2 = std::clamp(spec.engine.peak_power_kw() * power_against_air /
                                     (square(top_speed_m_per_s) / 1000 * top_speed_m_per_s *
                                      content::half_air_density_kg_per_m3),
                                 0.4_fx, 1.5_fx);
  return car;
}

}  // namespace hairpin::importer::nfspu
