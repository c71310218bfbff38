#pragma once

#include <optional>

#include "core/io/toml_value.h"
#include "import/nfspu/garage.h"

// Compares a copy of the game with the published facts in assets/nfspu.toml. Each function warns of
// what it expected and found, and returns a summary.
namespace hairpin::importer::nfspu {

/// Returns the track's row of the table, if the game has such a track.
[[nodiscard]] std::optional<TomlValue> retail_track(std::string_view name);

/// Either part of the copy may be null.
[[nodiscard]] std::string check_contents(const SideFiles* tracks, const Garage* garage,
                                         const LogSink& warn);
[[nodiscard]] std::string check_track(const SideFiles& tracks, const std::string& name);
[[nodiscard]] std::string check_model(const Garage& garage, const std::string& name);

}  // namespace hairpin::importer::nfspu
