#pragma once

#include "content/engine_sounds.h"
#include "content/sound_bank.h"
#include "import/cmr2/installation.h"

// If the copy lacks any of these sounds, a warning is given and the built-in sound is used.

namespace hairpin::importer::cmr2 {

/// Imports the crash and surface sounds, and the co-driver, in English if there is one.
[[nodiscard]] std::shared_ptr<const content::SoundPack> import_sounds(
    const std::shared_ptr<const Installation>& installation);

/// Throws an Error if the copy has no co-driver in that language.
[[nodiscard]] content::WordClips import_voice(const Installation& installation,
                                              const std::string& language);

[[nodiscard]] std::shared_ptr<const content::EngineSounds> import_engine(
    const Installation& installation, const std::string& class_name);

inline constexpr const char* surface_sounds_path = "Sounds/surface.bfl";
/// The interior and the exterior loops, and then their skids.
inline constexpr std::array tyre_sound_kinds{"i", "o", "ski", "sko"};
/// Returns a name such as "06_ski00.wav".
[[nodiscard]] std::string tyre_sound_member(int set, std::string_view kind, int variant);

}  // namespace hairpin::importer::cmr2
