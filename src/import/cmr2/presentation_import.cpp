#include "import/cmr2/presentation_import.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/io/toml_value.h"
#include "formats/cmr2/media.h"
#include "formats/cmr2/menu_files.h"
#include "gfx/painting.h"
#include "import/cmr2/font_import.h"
#include "import/cmr2/game_text.h"
#include "import/cmr2/sprite_sheet.h"
#include "import/cmr2/stage_table.h"
#include "import/cmr2/textures.h"

namespace hairpin::importer::cmr2 {
namespace {

gfx::Material overlay_picture(std::shared_ptr<const gfx::Image> image) {
  return {.texture = std::move(image),
          .shading = gfx::Shading::unlit,
          .blend = gfx::Blend::alpha,
          .two_sided = true};
}

/// An archive of the menus or the HUD, which notes the members that it was asked for and lacks.
class ArtArchive {
 public:
  /// Opens the first of `paths` that the copy has.
  ArtArchive(const Installation& installation, const std::vector<std::string>& paths)
      : installation_(installation),
        path_(first_present(installation, paths)),
        textures_(Textures::if_present(installation, path_)) {}

  [[nodiscard]] gfx::Material picture(const std::string& name) {
    gfx::Material found = overlay_picture(textures_(name));
    if (!found.texture) lacking_.insert(name);
    return found;
  }

  /// Calls `read` with the member, if there is one.
  void read(const std::string& name, const std::function<void(const ByteReader&)>& read) {
    const auto member = has(name) ? textures_.archive()->find(name) : std::nullopt;
    if (member) {
      installation_.attempt("ours is used", [&] { read(*member); });
    } else {
      lacking_.insert(name);
    }
  }

  [[nodiscard]] bool has(const std::string& name) const {
    return textures_.archive() && textures_.archive()->find_filled(name);
  }

  void add_fonts(content::BitmapTypeface& typeface, std::initializer_list<std::string> names) {
    const bool is_polish = installation_.main_language("text") == "polish";
    for (const std::string& name : names) {
      const gfx::Material atlas = picture(name);
      if (!atlas.texture) continue;
      read(name + ".pcf", [&](const ByteReader& metrics) {
        typeface.push_back(
            import_font(metrics, *atlas.texture, is_polish ? "windows-1250" : "windows-1252"));
      });
    }
    std::ranges::stable_sort(typeface, {}, &content::BitmapFont::cap_height);
  }

  void report(const LogSink& missing) const {
    constexpr std::size_t max_named = 8;
    if (!textures_.archive()) {
      missing(fmt::format("{}: expected this file, found none", path_));
    } else if (!lacking_.empty()) {
      std::vector<std::string> names(lacking_.begin(), lacking_.end());
      if (names.size() > max_named) {
        names[max_named] = fmt::format("and {} more", names.size() - max_named);
        names.resize(max_named + 1);
      }
      missing(fmt::format("{}: expected the members {}, found none of them", path_,
                          fmt::join(names, ", ")));
    }
  }

 private:
  static std::string first_present(const Installation& installation,
                                   const std::vector<std::string>& paths) {
    const auto found = std::ranges::find_if(
        paths, [&](const std::string& path) { return installation.has(path); });
    return found == paths.end() ? paths.front() : *found;
  }

  const Installation& installation_;
  std::string path_;
  Textures textures_;
  std::set<std::string> lacking_;
};

/// The larger art is preferred, and the plain pictures to their compressed twins.
std::vector<std::string> sized_archives(const std::string& stem) {
  return {stem + "1024.bfl", stem + "1024C.bfl", stem + "640.bfl", stem + "640C.bfl"};
}

bool is_greyscale(const gfx::Image& image) {
  constexpr int tolerance = 24;
  return std::ranges::all_of(image.pixels, [](Rgba texel) {
    return texel.a < 128 ||
           (std::abs(texel.r - texel.g) < tolerance && std::abs(texel.g - texel.b) < tolerance);
  });
}

void import_signs(const gfx::Image& sheet, const LogSink& missing, content::Presentation& art) {
  content::Presentation::Signs signs;
  const std::vector<TexelBox> boxes = find_sprites(sheet, signs.size());
  if (boxes.empty()) {
    missing(fmt::format("arrows4: expected 8 separate signs, found another layout of {} by {}",
                        sheet.width, sheet.height));
    return;
  }
  std::ranges::transform(boxes, signs.begin(), [&](TexelBox box) {
    const auto image = gfx::as_texture(cropped(sheet, box));
    return content::Presentation::Sign{overlay_picture(image), is_greyscale(*image)};
  });
  art.signs = signs;
}

void import_hud_art(ArtArchive& hud, const LogSink& missing, content::Presentation& art) {
  art.dial = hud.picture("rev_640");
  art.km_per_h = hud.picture("kph");
  art.mph = hud.picture("mph");
  if (const auto bars = hud.picture("revdigital").texture; bars && bars->height > 1) {
    const glm::ivec2 size(bars->width, bars->height / 2);
    const glm::ivec2 lower(0, bars->height - size.y);
    art.unlit_rev_bar = overlay_picture(gfx::as_texture(cropped(*bars, {{}, size})));
    art.lit_rev_bar = overlay_picture(gfx::as_texture(cropped(*bars, {lower, lower + size})));
  }
  if (const auto sheet = hud.picture("arrows4").texture) import_signs(*sheet, missing, art);
  hud.add_fonts(art.text, {"hel_13pt", "hel_20pt", "hel_36pt"});
  hud.add_fonts(art.numerals, {"ocr_12pt", "ocr_60pt"});
  hud.add_fonts(art.instruments, {"lcd_14pt", "lcd_640"});
}

void import_menu_art(ArtArchive& menus, const std::string& id_prefix, content::Presentation& art) {
  const TomlValue file = TomlValue::from_asset("cmr2.toml");
  for (const std::string& code : file["cars"].keys()) {
    const std::vector<TomlValue> row = file["cars"][code].items(2);
    if (file["classes"][row[0].text()]["digital"].boolean())
      art.digital_rev_counters.insert(id_prefix + code);
    for (const char* side : {"f01", "b01"}) {
      if (const gfx::Material picture = menus.picture(row[1].text() + side); picture.texture)
        art.car_pictures[id_prefix + code].push_back(picture);
    }
  }
  for (const std::string& prefix : file["rallies"].keys()) {
    const TomlValue rally = file["rallies"][prefix];
    if (!rally.has("flag")) continue;
    if (const gfx::Material flag = menus.picture(rally["flag"].text()); flag.texture)
      art.flags[rally["country"].text()] = flag;
    if (const gfx::Material banner = menus.picture("b" + prefix); banner.texture)
      art.banners[rally["country"].text()] = banner;
  }
  menus.add_fonts(art.text, {"hel_12pt", "hel_15pt", "hel_36pt"});
}

void import_dot_maps(ArtArchive& common, ArtArchive& menus, const std::string& id_prefix,
                     content::Presentation& art) {
  content::DotMap map;
  for (std::size_t dot = 0; dot < map.dots.size(); ++dot)
    map.dots[dot] = menus.picture(fmt::format("dot{:02}", dot));
  for (const StageEntry& stage : stage_entries()) {
    common.read(stage.id + ".dmd", [&](const ByteReader& member) {
      map.rows = formats::cmr2::read_dot_map(member);
      art.maps[id_prefix + stage.id] = map;
    });
  }
}

}  // namespace

content::Presentation import_presentation(const Installation& installation,
                                          std::string_view id_prefix, const LogSink& missing) {
  const LogSink report = missing ? missing : [](const std::string& /*what*/) {};
  const std::string prefix(id_prefix);
  ArtArchive hud(installation, sized_archives("Game/Bigfiles/Com"));
  ArtArchive menus(installation, sized_archives("FrontEnd/Res"));
  ArtArchive common(installation, {"FrontEnd/common.bfl"});
  ArtArchive race(installation, {"Game/Bigfiles/common.bfl"});
  content::Presentation art;
  import_hud_art(hud, report, art);
  import_menu_art(menus, prefix, art);
  import_dot_maps(common, menus, prefix, art);
  for (const std::pair<std::string, AudioClip*>& sound :
       {std::pair<std::string, AudioClip*>{"move.wav", &art.menu_move},
        {"select.wav", &art.menu_choose},
        {"back.wav", &art.menu_back},
        {"toggle.wav", &art.menu_toggle},
        {"error.wav", &art.menu_error},
        {"up.wav", &art.split_ahead},
        {"down.wav", &art.split_behind}}) {
    // It is not known which of the two archives holds the HUD's sounds.
    (race.has(sound.first) ? race : common).read(sound.first, [&](const ByteReader& member) {
      *sound.second = formats::cmr2::read_sound(member);
    });
  }
  for (auto& [language, book] : import_phrase_books(installation))
    art.languages[prefix + language] = std::move(book);
  for (const ArtArchive* archive : {&hud, &menus, &common}) archive->report(report);
  return art;
}

}  // namespace hairpin::importer::cmr2
