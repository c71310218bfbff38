#pragma once

#include <span>

#include "content/stage/note_pace.h"

namespace hairpin::procgen {

/// Drops the least important words wherever calls would pile up. It never drops a bend, a hazard
/// or "dont cut". Each note's `due_m` must be set.
void shorten_crowded_calls(std::span<content::PaceNote> notes, const content::NotePace& pace);

}  // namespace hairpin::procgen
