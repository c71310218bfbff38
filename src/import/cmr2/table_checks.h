#pragma once

#include <vector>

#include "import/cmr2/importer.h"

namespace hairpin::importer::cmr2 {

/// Returns checks that test the tables of assets/cmr2.toml against the copy's files. Each warns of
/// every difference, with what was expected and what was found. They refer to `disc`.
[[nodiscard]] std::vector<GameImporter::FileCheck> table_checks(const Importer& disc);

}  // namespace hairpin::importer::cmr2
