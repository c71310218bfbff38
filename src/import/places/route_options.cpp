#include "import/places/route_options.h"

#include <fmt/format.h>

#include "content/content_provider.h"

namespace hairpin::importer {
namespace {

constexpr std::string_view track_mark = "#track=", heights_mark = "#heights=";

/// Truncates `id` at `mark`, and returns what followed it.
std::string take_suffix(std::string& id, std::string_view mark) {
  const std::size_t at = id.find(mark);
  if (at == std::string::npos) return {};
  std::string suffix = id.substr(at + mark.size());
  id.resize(at);
  return suffix;
}

}  // namespace

StageFileId StageFileId::parse(std::string_view stage_id) {
  StageFileId id{.file = content::forward_id(stage_id), .reversed = content::is_reversed(stage_id)};
  id.route.track = take_suffix(id.file, track_mark);
  id.route.heights =
      named<HeightSource>(take_suffix(id.file, heights_mark)).value_or(HeightSource::file);
  return id;
}

std::string StageFileId::text() const {
  std::string id = file;
  if (route.heights != HeightSource::file)
    id += fmt::format("{}{}", heights_mark, name_of(route.heights));
  // The track follows the heights, because a name may contain any character.
  if (!route.track.empty()) id += fmt::format("{}{}", track_mark, route.track);
  return content::with_direction(id, reversed);
}

}  // namespace hairpin::importer
