#pragma once

#include <string>

namespace hairpin::club {

/// Returns what a name looks like: case-folded, without spaces and ignorable characters, and with
/// Latin letters for the Cyrillic and Greek ones that resemble them. No two drivers have the same
/// skeleton. Skeletons are stored, so a change needs a migration.
[[nodiscard]] std::string name_skeleton(const std::string& name);

}  // namespace hairpin::club
