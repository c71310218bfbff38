#pragma once

#include <array>
#include <cstdint>

#include "gfx/image.h"

// The colours and textures of clothes. A texture's u runs round the body from the back.

namespace hairpin::content {

enum class Top : std::uint8_t { jacket, two_tone, quilted, striped, tee_shirt, overalls };

/// Most people wear dull colours, against which the few bright ones stand out.
inline constexpr auto coat_colours = std::to_array<Rgba>(
    {{40, 44, 54},    {172, 44, 40},  {88, 94, 72},    {44, 76, 140},  {206, 204, 196},
     {128, 106, 80},  {204, 166, 62}, {56, 60, 66},    {38, 52, 88},   {116, 120, 126},
     {100, 42, 46},   {34, 34, 38},   {218, 218, 220}, {76, 120, 152}, {54, 90, 74},
     {162, 164, 168}, {46, 48, 50},   {186, 84, 44},   {42, 56, 84},   {160, 40, 40}});

/// The part of a texture that covers the body from one place to another, which are heights on the
/// trunk and places along a `Limb`.
struct TextureBand {
  float first_place, last_place, first_v, last_v;

  [[nodiscard]] constexpr float v_at(float place) const {
    return first_v + (last_v - first_v) * (place - first_place) / (last_place - first_place);
  }
  [[nodiscard]] constexpr float place_at(float v) const {
    return TextureBand{first_v, last_v, first_place, last_place}.v_at(v);
  }
};

inline constexpr TextureBand trunk_band{1.57F, 0.8F, 0, 0.62F}, sleeve_band{-0.6F, 2, 0.64F, 1};
inline constexpr TextureBand leg_band{-0.4F, 2.05F, 0, 0.88F};
/// The places on a shoe run from its top to its sole.
inline constexpr TextureBand shoe_band{1, 0, 0.9F, 1};

/// These paint folds, seams and pockets in shades of grey, to be tinted. Both are square.
[[nodiscard]] gfx::Image paint_top(Top top, int texels);
[[nodiscard]] gfx::Image paint_trousers(int texels);

}  // namespace hairpin::content
