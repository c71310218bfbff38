#include "app/voices.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "app/console.h"
#include "content/stage/pace_note.h"
#include "core/error.h"
#include "core/io/assets.h"
#include "core/io/files.h"
#include "platform/sound_files.h"
#include "platform/user_folder.h"

namespace hairpin::app {
namespace {

/// Trims leading and trailing silence, so that words run together, and matches the built-in
/// loudness.
AudioClip trim_and_normalise(AudioClip clip) {
  constexpr float silent_peak = 1e-3F;
  constexpr float fade_s = 0.003F;
  const float peak =
      std::abs(std::ranges::max(clip.samples, {}, [](float sample) { return std::abs(sample); }));
  if (peak < silent_peak) return clip;
  const auto audible = [peak](float sample) { return std::abs(sample) > peak / 100; };
  clip.samples.erase(std::find_if(clip.samples.rbegin(), clip.samples.rend(), audible).base(),
                     clip.samples.end());
  clip.samples.erase(clip.samples.begin(), std::ranges::find_if(clip.samples, audible));
  const std::size_t count = clip.samples.size();
  for (std::size_t index = 0; index < count; ++index) {
    const float from_end_s = static_cast<float>(std::min(index, count - 1 - index)) / clip.rate_hz;
    clip.samples[index] *= 0.8F / peak * std::min(from_end_s / fade_s, 1.0F);
  }
  return clip;
}

/// The key is the file's name in lower case, without its extension, because the decoder detects the
/// format.
using ClipFiles = std::multimap<std::string, std::filesystem::path, std::less<>>;

ClipFiles clips_in(const std::string& name) {
  std::error_code problem;
  const std::filesystem::path installed = platform::user_folder() / "voices" / name;
  const std::filesystem::directory_iterator folder(
      std::filesystem::is_directory(name, problem) ? std::filesystem::path(name) : installed,
      problem);
  if (problem)
    throw Error("the voice {}: there is no such folder here or at {}", name, installed.string());
  ClipFiles clips;
  for (const std::filesystem::path& path : std::set<std::filesystem::path>(folder, {})) {
    if (std::filesystem::is_regular_file(path, problem))
      clips.emplace(lower_case(path.stem().string()), path);
  }
  return clips;
}

/// Returns the first of a word's files that can be decoded. If none can, the reason is added to
/// `faults`.
std::optional<AudioClip> clip_for(std::string_view word, const ClipFiles& clips,
                                  std::vector<std::string>& faults) {
  std::string fault;
  for (auto [file, end] = clips.equal_range(word); file != end; ++file) {
    try {
      return trim_and_normalise(
          platform::decode_clip(read_file(file->second), file->second.string()));
    } catch (const Error& error) {
      fault = error.what();
    }
  }
  if (!fault.empty()) faults.push_back(fault);
  return std::nullopt;
}

AudioClip built_in_clip(std::string_view word) {
  const std::string asset = fmt::format("voice/{}.ogg", word);
  return platform::decode_clip(find_asset(asset).bytes, asset);
}

/// A call in two voices is hard to follow. So a complete voice does without the optional words that
/// only refine a call, and ours says only those that warn of something.
void omit_refinements(content::Voice& voice, const auto& has_own) {
  constexpr auto refinements =
      std::to_array<std::string_view>({"plus", "minus", "short", "flat", "square", "small",
                                       "widens", "uphill", "downhill", "250", "300", "400", "500"});
  if (!std::ranges::all_of(content::co_driver_words(), has_own)) return;
  for (const std::string_view word : refinements) {
    if (!has_own(word)) voice.erase(std::string(word));
  }
}

}  // namespace

content::Voice with_words_of(const content::Voice& theirs, content::Voice ours) {
  for (const auto& [word, clip] : theirs) ours[word] = trim_and_normalise(clip);
  omit_refinements(ours, [&](std::string_view word) { return theirs.contains(word); });
  return ours;
}

std::vector<std::string> installed_voices() {
  std::error_code absent;
  std::set<std::string> names;
  for (const auto& entry :
       std::filesystem::directory_iterator(platform::user_folder() / "voices", absent)) {
    if (entry.is_directory(absent)) names.insert(entry.path().filename().string());
  }
  return {names.begin(), names.end()};
}

content::Voice load_voice(const std::string& name) {
  const ClipFiles clips = name.empty() ? ClipFiles() : clips_in(name);
  content::Voice voice;
  std::vector<std::string> faults;
  std::vector<std::string_view> missing = content::co_driver_words();
  for (const auto& words : {content::co_driver_words(), content::optional_co_driver_words()}) {
    for (const std::string_view word : words) {
      std::optional<AudioClip> clip = clip_for(word, clips, faults);
      voice.emplace(word, clip ? std::move(*clip) : built_in_clip(word));
    }
  }
  const auto has_own = [&](std::string_view word) { return clips.contains(word); };
  omit_refinements(voice, has_own);
  std::erase_if(missing, has_own);
  if (!faults.empty())
    log_to_user(fmt::format("{}; our own co-driver says {}", fmt::join(faults, "; "),
                            faults.size() == 1 ? "that word" : "those words"));
  if (!name.empty() && !missing.empty())
    log_to_user(fmt::format("the voice {} lacks these words, so ours are used: {}", name,
                            fmt::join(missing, " ")));
  return voice;
}

}  // namespace hairpin::app
