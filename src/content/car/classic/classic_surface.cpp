#include "content/car/classic/classic_surface.h"

#include <string_view>
#include <vector>

#include "core/io/toml_value.h"

namespace hairpin::content {
namespace {

TomlValue wet_or_dry(const TomlValue& table) { return table[table.has("wet") ? "wet" : "dry"]; }

ClassicSurface::ByTyre read_grips(const TomlValue& grip, const TomlValue& wrong_tyres) {
  const Fixed side = grip["side"].fixed();
  const Fixed sliding_side = grip.has("sliding_side") ? grip["sliding_side"].fixed() : side;
  ClassicSurface::ByTyre grips;
  const std::vector<TomlValue> thousandths = wrong_tyres["grip"].items(grips.size());
  for (std::size_t tyre = 0; tyre < grips.size(); ++tyre) {
    const Fixed loss = thousandths[tyre].fixed() / 1000;
    const Fixed side_kept = 1_fx - loss * wrong_tyres["side"].fixed();
    grips[tyre] = {grip["peak"].fixed() - loss, grip["sliding"].fixed() - loss, side * side_kept,
                   sliding_side * side_kept,
                   grip["drag"].fixed() + loss * wrong_tyres["drag"].fixed()};
  }
  return grips;
}

ClassicSurface read_surface(const TomlValue& file, std::string_view name) {
  const TomlValue surface = file[name];
  const auto value = [&](std::string_view key) {
    return surface.has(key) ? surface[key] : file["defaults"][key];
  };
  const TomlValue tyre_losses = file["tyre_loss"][surface["going"].text()];
  const TomlValue ploughing = value("digging");
  const std::vector<TomlValue> tipping = value("tipping_m_per_s").items(2);
  return {.dry = read_grips(surface["dry"], tyre_losses["dry"]),
          .wet = read_grips(wet_or_dry(surface), wet_or_dry(tyre_losses)),
          .ploughing = {ploughing["grip"].fixed(), ploughing["side"].fixed(),
                        ploughing["rate"].fixed()},
          .bank_drag = value("bank_drag").fixed(),
          .hardness = value("hardness").fixed(),
          .bump_m = value("bump_m").fixed(),
          .bump_spacing_m = value("bump_spacing_m").fixed(),
          .key_steering = value("key_steering").fixed(),
          .tipping_m_per_s = tipping[0].fixed(),
          .rollover_m_per_s = tipping[1].fixed()};
}

}  // namespace

const ClassicSurface& classic_surface(Surface surface) {
  static const auto specs = [] {
    const TomlValue file = TomlValue::from_asset("surfaces.toml");
    std::array<ClassicSurface, count_of<Surface>> all;
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = read_surface(file, names_of<Surface>[i]);
    return all;
  }();
  return specs[index_of(surface)];
}

}  // namespace hairpin::content
