#pragma once

#include <string>

#include "content/sound_bank.h"

namespace hairpin::app {

/// Our own co-driver, with whatever clips the folder `name` has in place of his. That is a path, or
/// the name of a folder under voices/ in the user's folder. The user is told which words it lacks.
[[nodiscard]] content::Voice load_voice(const std::string& name = {});

/// `ours`, with the words of `theirs` in their place, trimmed and as loud.
[[nodiscard]] content::Voice with_words_of(const content::Voice& theirs, content::Voice ours);

/// The names of the folders under voices/.
[[nodiscard]] std::vector<std::string> installed_voices();

}  // namespace hairpin::app
