#pragma once

#include <array>
#include <cstdint>

#include "core/names.h"

namespace hairpin::gfx {

/// The player's choice of picture quality. Only `render` knows what each one means; the scene reads
/// `SceneSettings`.
enum class Quality : std::uint8_t { low, medium, high };

constexpr auto enum_names(Quality /*tag*/) { return std::array{"low", "medium", "high"}; }

}  // namespace hairpin::gfx
