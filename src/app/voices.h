#pragma once

#include <string>

#include "content/sound_bank.h"

namespace hairpin {

/// Our own co-driver, with whatever clips the folder `name` has in place of his. That is a path, or
/// the name of a folder under voices/ in the user's folder. The user is told which words it lacks.
[[nodiscard]] Voice load_voice(const std::string& name = {});

/// `ours`, with the words of `theirs` in their place, trimmed and as loud.
[[nodiscard]] Voice with_words_of(const Voice& theirs, Voice ours);

/// The names of the folders under voices/.
[[nodiscard]] std::vector<std::string> installed_voices();

}  // namespace hairpin
