#include "import/places/track_choice.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::importer {
namespace {

/// Normalises a name, so that "SS 1" matches "ss1".
std::string comparable_track_name(std::string_view name) {
  std::string key = lower_case(name);
  std::erase(key, ' ');
  return key;
}

}  // namespace

TrackList::TrackList(std::string_view bytes, const std::string& file_name) : file_name(file_name) {
  formats::RouteFile file = formats::read_route_file(bytes, file_name);
  for (const formats::Track& track : file.tracks) tracks.push_back({track.name, trace_of(track)});
  notices = std::move(file.notices);
}

std::size_t TrackList::longest() const {
  return std::ranges::max_element(tracks, {},
                                  [](const Entry& track) { return track.trace.length_m; }) -
         tracks.begin();
}

std::size_t TrackList::find(std::string_view wanted) const {
  const std::string key = comparable_track_name(wanted);
  std::size_t number = 0;
  const bool is_number =
      std::from_chars(key.data(), key.data() + key.size(), number).ptr == key.data() + key.size();
  if (is_number && number >= 1 && number <= tracks.size()) return number - 1;

  std::vector<std::size_t> same, similar;
  for (std::size_t index = 0; index < tracks.size(); ++index) {
    const std::string name = comparable_track_name(tracks[index].name);
    if (name == key) same.push_back(index);
    if (!is_number && name.find(key) != std::string::npos) similar.push_back(index);
  }
  const std::vector<std::size_t>& found = same.empty() ? similar : same;
  if (found.size() == 1) return found.front();
  if (found.empty())
    throw UsageError("{}: there is no track '{}'; it holds {}", file_name, wanted, summary());
  throw UsageError("{}: '{}' fits {} tracks; choose one by its number from {}", file_name, wanted,
                   found.size(), summary());
}

std::string TrackList::summary() const {
  constexpr std::size_t max_listed = 200;
  std::string text;
  for (std::size_t index = 0; index < std::min(tracks.size(), max_listed); ++index) {
    const Entry& track = tracks[index];
    text += fmt::format("{}{}{} ({:.1f} km)", index > 0 ? ", " : "", index + 1,
                        track.name.empty() ? "" : fmt::format(" \"{}\"", track.name),
                        track.trace.length_m / 1000);
  }
  if (tracks.size() > max_listed) text += fmt::format(" and {} more", tracks.size() - max_listed);
  return text;
}

}  // namespace hairpin::importer
