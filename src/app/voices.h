#pragma once

#include <string>

#include "content/sound_bank.h"

namespace hairpin::app {

/// Returns the built-in voice, overridden by the clips in the folder `name`. That is a path, or a
/// folder under voices/ in the user's folder. Words that the folder lacks are logged.
[[nodiscard]] content::Voice load_voice(const std::string& name = {});

/// Returns `ours`, overridden by the clips of `theirs`, which are trimmed and normalised.
[[nodiscard]] content::Voice with_words_of(const content::Voice& theirs, content::Voice ours);

/// Returns the names of the folders under voices/.
[[nodiscard]] std::vector<std::string> installed_voices();

}  // namespace hairpin::app
