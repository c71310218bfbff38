#include "platform/system_fonts.h"

#include <SDL.h>
#include <fontconfig/fontconfig.h>

#include <span>

/// Looks up one of Fontconfig's functions by name at run time.
#define FONTCONFIG(name) \
  reinterpret_cast<decltype(&(name))>(SDL_LoadFunction(fontconfig_library(), #name))

namespace hairpin::platform {
namespace {

/// It is loaded on first use, because most players never need it and some machines lack it.
void* fontconfig_library() {
  static void* const library = SDL_LoadObject("libfontconfig.so.1");
  return library;
}

/// Returns the installed fonts, in the order that the user's configuration prefers.
std::span<FcPattern* const> preferred_fonts() {
  static const FcFontSet* const fonts = []() -> FcFontSet* {
    if (fontconfig_library() == nullptr) return nullptr;
    FcPattern* wanted =
        FONTCONFIG(FcNameParse)(reinterpret_cast<const FcChar8*>("sans-serif:bold:color=false"));
    FONTCONFIG(FcConfigSubstitute)(nullptr, wanted, FcMatchPattern);
    FONTCONFIG(FcDefaultSubstitute)(wanted);
    FcResult result{};
    FcFontSet* sorted = FONTCONFIG(FcFontSort)(nullptr, wanted, FcFalse, nullptr, &result);
    FONTCONFIG(FcPatternDestroy)(wanted);
    return sorted;
  }();
  if (fonts == nullptr) return {};
  return {fonts->fonts, static_cast<std::size_t>(fonts->nfont)};
}

}  // namespace

std::vector<std::filesystem::path> system_fonts_for(char32_t character) {
  constexpr std::size_t max_files = 8;
  std::vector<std::filesystem::path> files;
  if (preferred_fonts().empty()) return files;
  const auto get_characters = FONTCONFIG(FcPatternGetCharSet);
  const auto has_character = FONTCONFIG(FcCharSetHasChar);
  for (const FcPattern* font : preferred_fonts()) {
    FcCharSet* characters = nullptr;
    FcChar8* file = nullptr;
    if (files.size() < max_files &&
        get_characters(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
        has_character(characters, character) == FcTrue &&
        FONTCONFIG(FcPatternGetString)(font, FC_FILE, 0, &file) == FcResultMatch)
      files.emplace_back(reinterpret_cast<const char*>(file));
  }
  return files;
}

}  // namespace hairpin::platform
