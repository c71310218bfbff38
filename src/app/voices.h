#pragma once

#include <span>
#include <string>
#include <vector>

#include "content/sound_bank.h"
#include "content/voice.h"
#include "core/io/assets.h"
#include "game/co_driver.h"

namespace hairpin {

/// Returns the Ogg files of assets/voices, by names such as "man.ogg". The build embeds them,
/// except for the browser, which has only those that its page has fetched so far.
[[nodiscard]] std::span<const Asset> voice_recordings();

}  // namespace hairpin

namespace hairpin::app {

/// Opens a built-in voice. Until its recording has been fetched, its takes are silence.
[[nodiscard]] content::Voice built_in_voice(game::Speaker speaker);

/// Returns the clips in the folder `name`. That is a path, or a folder under voices/ in the user's
/// folder. Bad clips and missing words are logged.
[[nodiscard]] content::WordClips load_voice_folder(const std::string& name);

/// Returns `ours`, overridden by the clips of `theirs`, which are trimmed and normalised.
[[nodiscard]] content::Voice with_clips_of(const content::WordClips& theirs, content::Voice ours);

/// Returns the names of the folders under voices/.
[[nodiscard]] std::vector<std::string> installed_voices();

}  // namespace hairpin::app
