#pragma once

#include <string>
#include <vector>

#include "import/user_files/note_text.h"
#include "import/user_files/note_words.h"

namespace hairpin::importer {

/// Disambiguates each term by its neighbours: the "left" of "tree on the left" is chatter, the 2 of
/// "tightens 2" begins no bend, and the "easy" of "easy right" is a grade. Afterwards no term is
/// descriptive or a soundalike. It calls `fail` for a likely typo.
void resolve_note_terms(std::vector<NoteTerm>& terms, const NoteErrorHandler& fail);

}  // namespace hairpin::importer
