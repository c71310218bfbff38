#include "editor/call_palette.h"

#include <algorithm>

#include "content/stage/landmark.h"
#include "core/names.h"
#include "editor/model/notes.h"

namespace hairpin::editor {
namespace {

/// Each sign comes from the notes' own reader, so it is the one that the HUD will show.
std::vector<PaletteGroup::Entry> palette_entries(const std::vector<std::string>& phrases) {
  std::vector<PaletteGroup::Entry> entries;
  for (const std::string& words : phrases) {
    PaletteGroup::Entry& entry = entries.emplace_back(PaletteGroup::Entry{words});
    // Notes that have only a detail would be refused as empty.
    const std::vector<importer::WrittenCall> calls =
        importer::read_notes(words + ", 10", throw_note_mistake);
    if (calls.size() > 1) entry.sign = calls.front().note;
    if (calls.size() == 1) entry.straight_m = calls.front().straight_m.round() - 10;
  }
  return entries;
}

std::vector<std::string> landmark_phrases() {
  std::vector<std::string> phrases;
  for (const char* name : names_of<content::Landmark::Kind>) {
    std::ranges::replace(phrases.emplace_back(name), '-', ' ');
    phrases.back() += " on the left";
  }
  return phrases;
}

}  // namespace

std::span<const PaletteGroup> call_palette() {
  static const std::vector<PaletteGroup> groups{
      {tr_noop("Bends"), tr_noop("Six is the fastest bend, and one the slowest before a hairpin."),
       palette_entries({"hairpin left", "one left", "two left", "three left", "four left",
                        "five left", "six left", "100", "six right", "five right", "four right",
                        "three right", "two right", "one right", "hairpin right"})},
      {tr_noop("Straights"), tr_noop("A straight's length is in metres."),
       palette_entries({"20", "30", "50", "70", "100", "120", "150", "200", "300", "400", "500"})},
      {tr_noop("Features"), tr_noop("Each comes with its own piece of straight road."),
       palette_entries({"jump", "big jump", "jump maybe", "crest", "dip", "bump", "bumpy", "bridge",
                        "ford", "tunnel", "chicane left", "chicane right", "mud", "ice", "rough",
                        "slippy"})},
      {tr_noop("Junctions"), tr_noop("The other roads are closed with bales."),
       palette_entries({"square left", "t junction left", "crossroads left", "fork left",
                        "past junction", "past crossroads", "fork right", "crossroads right",
                        "t junction right", "square right", "village", "farmyard"})},
      {tr_noop("Hazards"), tr_noop("They are at the road's edge. Mirror changes the side."),
       palette_entries({"rocks left", "post left", "logs left", "tree left", "ditch left",
                        "bank left", "drop left", "gate", "drop right", "bank right", "ditch right",
                        "tree right", "logs right", "post right", "rocks right"})},
      {tr_noop("Road"), tr_noop("Each lasts until the next change of its kind."),
       palette_entries({"onto tarmac", "onto gravel", "onto mud", "onto snow", "onto ice",
                        "uphill 6%", "uphill 12%", "level", "downhill 6%", "downhill 12%",
                        "main road", "lane", "track"})},
      {tr_noop("Landmarks"), tr_noop("They stand near the road. Mirror changes the side."),
       palette_entries(landmark_phrases())}};
  return groups;
}

}  // namespace hairpin::editor
