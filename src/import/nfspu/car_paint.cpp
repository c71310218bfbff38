#include "import/nfspu/car_paint.h"

#include <algorithm>

#include "core/io/toml_value.h"

namespace hairpin::importer::nfspu {
namespace {

/// A paint's four colours. The first is the body's, and the last is the upholstery's.
using Palette = std::array<Rgba, 4>;

Palette palette_of(const formats::nfspu::IniSection& section, Palette palette) {
  for (std::size_t index = 0; index < palette.size(); ++index) {
    for (const auto& [letter, channel] :
         {std::pair{'r', &Rgba::r}, {'g', &Rgba::g}, {'b', &Rgba::b}}) {
      if (const auto level = section.integer(fmt::format("color{}.{}", index + 1, letter)))
        palette[index].*channel = std::clamp(*level, 0, 255);
    }
  }
  return palette;
}

}  // namespace

Paint paint_of(const formats::nfspu::IniFile& colours, const formats::nfspu::IniFile& packages,
               const formats::nfspu::IniSection& style, std::size_t number) {
  constexpr std::size_t stripe_band = 6;
  const TomlValue table = TomlValue::from_asset("nfspu.toml");
  const std::vector<TomlValue> ours = table["paints"].items();
  const Rgba body = ours[number % ours.size()].colour();
  const auto sections = colours.numbered("section");
  const formats::nfspu::IniSection section =
      sections.empty() ? formats::nfspu::IniSection() : *sections[number % sections.size()];
  const Palette palette = palette_of(section, {body, body, body, table["upholstery"].colour()});

  const auto all_packages = packages.numbered("package");
  const auto chosen = static_cast<std::size_t>(section.integer("stripepackage").value_or(-1));
  const formats::nfspu::IniSection package =
      chosen < all_packages.size() ? *all_packages[chosen] : formats::nfspu::IniSection();
  Paint paint;
  for (std::size_t band = 0; band < paint.size(); ++band) {
    const int usual = band == 14 || band == 15 ? 3 : 0;
    paint[band] =
        palette[std::clamp(package.integer(fmt::format("band{}", band)).value_or(usual), 0, 3)];
  }
  if (style.flag("stripe")) paint[stripe_band] = palette[1];
  return paint;
}

gfx::Image painted(gfx::Image page, const Paint& paint) {
  for (Rgba& texel : page.pixels) {
    if (texel.a == 0) continue;
    const int step = (texel.a + 1) * 20 / 256;
    texel.a = 255;
    if (step % 10 == 0) continue;
    const Rgba colour = paint[step > 10 ? 19 - step : 18 - step];
    const auto shaded = [grey = texel.r](int level) {
      return static_cast<std::uint8_t>(level * grey / 256);
    };
    texel = {shaded(colour.r), shaded(colour.g), shaded(colour.b)};
  }
  return page;
}

}  // namespace hairpin::importer::nfspu
