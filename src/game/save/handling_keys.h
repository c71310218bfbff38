#pragma once

#include "content/car/car_setup.h"
#include "content/handling.h"
#include "core/io/toml_transfer.h"

// Several stored files have these keys.
namespace hairpin::game {

/// Transfers a table's `handling` and `terminal_damage`. Each is left out while it has its default.
inline void transfer_handling_keys(const TomlTransfer& io, content::Handling& handling,
                                   bool& terminal_damage) {
  if (io.has("handling", handling != content::Handling::classic)) io["handling"].choice(handling);
  if (io.has("terminal_damage", !terminal_damage)) io["terminal_damage"].boolean(terminal_damage);
}

inline void transfer_aids(const TomlTransfer& io, content::Aids& aids) {
  const TomlTransfer table = io.with_layout(TomlTransfer::Layout::one_line);
  for (const content::NamedAid& aid : content::named_aids) table[aid.name].boolean(aids.*aid.is_on);
}

}  // namespace hairpin::game
