#include "app/voices.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <iterator>
#include <locale>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

#include "app/console.h"
#include "content/stage/pace_note.h"
#include "core/error.h"
#include "core/io/files.h"
#include "platform/sound_files.h"
#include "platform/user_folder.h"

namespace hairpin::app {
namespace {

constexpr float silent_peak = 1e-3F;

float peak_of(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

/// Returns the level below which a clip is silent. An end that is quiet for longer than a
/// consonant lasts gives the level of the recording's hiss.
float gate_level(const AudioClip& clip, float peak) {
  constexpr double padding_s = 0.15;
  const std::span<const float> samples(clip.samples);
  const std::size_t count =
      std::min(samples.size(), static_cast<std::size_t>(padding_s * clip.rate_hz));
  const float hiss = std::min(peak_of(samples.first(count)), peak_of(samples.last(count)));
  return std::max(peak / 100, hiss < peak / 20 ? 2 * hiss : 0);
}

/// Removes any DC offset, trims leading and trailing silence so that words run together, and
/// matches the built-in loudness.
AudioClip trim_and_normalise(AudioClip clip) {
  constexpr float fade_s = 0.003F;
  if (clip.samples.empty()) return clip;
  const double offset = std::accumulate(clip.samples.begin(), clip.samples.end(), 0.0) /
                        static_cast<double>(clip.samples.size());
  for (float& sample : clip.samples) sample -= static_cast<float>(offset);
  const float peak = peak_of(clip.samples);
  if (peak < silent_peak) return clip;
  const auto audible = [gate = gate_level(clip, peak)](float sample) {
    return std::abs(sample) > gate;
  };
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
      AudioClip clip = platform::decode_clip(read_file(file->second), file->second.string());
      if (peak_of(clip.samples) >= silent_peak) return clip;
      fault = fmt::format("{}: it is silent", file->second.string());
    } catch (const Error& error) {
      fault = error.what();
    }
  }
  if (!fault.empty()) faults.push_back(fault);
  return std::nullopt;
}

std::vector<std::string> words_in_label(std::string_view label) {
  std::istringstream stream(std::string(label.substr(0, label.find('!'))));
  return {std::istream_iterator<std::string>(stream), {}};
}

/// Returns whether a file's name is a phrase of the vocabulary or a remark, with at most a "!".
bool is_label(std::string_view name) {
  static const auto needed = content::co_driver_words();
  static const auto optional = content::optional_co_driver_words();
  if (name.ends_with('!')) name.remove_suffix(1);
  const std::vector<std::string> words = words_in_label(name);
  const auto is_known = [](std::string_view word) {
    return std::ranges::count(needed, word) + std::ranges::count(optional, word) > 0;
  };
  return named<game::Remark>(name) || (!words.empty() && std::ranges::all_of(words, is_known) &&
                                       fmt::to_string(fmt::join(words, " ")) == name);
}

/// A call in two voices is hard to follow. So a complete voice does without the remarks and the
/// optional words that only refine a call, and ours says only those that warn of something.
void omit_refinements(content::Voice& voice) {
  for (const char* word : {"plus", "minus", "short", "flat", "square", "small", "widens", "uphill",
                           "downhill", "250", "300", "400", "500"})
    voice.phrases.erase(word);
  for (const char* remark : names_of<game::Remark>) voice.phrases.erase(remark);
}

}  // namespace

content::Voice built_in_voice(game::Speaker speaker) {
  // The takes are compressed, so at full scale they would be louder than a user's clips.
  constexpr float level = 0.62F;
  const std::string file_name = fmt::format("{}.ogg", name_of(speaker));
  platform::PartDecoder decode_part = [](double /*from_s*/, double /*to_s*/) {
    return AudioClip();
  };
  for (const Asset& asset : voice_recordings()) {
    if (asset.name == file_name) decode_part = platform::open_recording(asset.bytes, file_name);
  }
  std::istringstream labels(
      std::string(find_asset(fmt::format("voices/{}.txt", name_of(speaker))).bytes));
  labels.imbue(std::locale::classic());
  content::Voice voice;
  double from_s = 0;
  double to_s = 0;
  for (std::string label; std::getline(labels >> from_s >> to_s >> std::ws, label);) {
    // A checkout on Windows may have changed the line ends.
    if (label.ends_with('\r')) label.pop_back();
    const auto decode = [=] {
      AudioClip take = decode_part(from_s, to_s);
      for (float& sample : take.samples) sample *= level;
      return take;
    };
    voice.add(label, {to_s - from_s, decode});
  }
  return voice;
}

content::Voice with_clips_of(const content::WordClips& theirs, content::Voice ours) {
  const auto is_theirs = [&](std::string_view word) { return theirs.contains(word); };
  std::erase_if(ours.phrases, [&](const auto& phrase) {
    return is_theirs(phrase.first) || std::ranges::any_of(words_in_label(phrase.first), is_theirs);
  });
  for (auto& [label, phrase] : ours.phrases) {
    if (is_theirs(label + '!')) phrase.urgent.clear();
  }
  if (std::ranges::all_of(content::co_driver_words(), is_theirs)) omit_refinements(ours);
  for (const auto& [label, clip] : theirs) {
    const auto take = std::make_shared<const AudioClip>(trim_and_normalise(clip));
    ours.add(label, {take->seconds(), [take] { return *take; }});
  }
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

content::WordClips load_voice_folder(const std::string& name) {
  const ClipFiles files = clips_in(name);
  content::WordClips clips;
  std::vector<std::string> faults;
  for (auto file = files.begin(); file != files.end(); file = files.upper_bound(file->first)) {
    if (!is_label(file->first)) continue;
    if (std::optional<AudioClip> clip = clip_for(file->first, files, faults))
      clips.emplace(file->first, std::move(*clip));
  }
  std::vector<std::string_view> missing = content::co_driver_words();
  std::erase_if(missing, [&](std::string_view word) { return files.contains(word); });
  constexpr std::size_t max_told = 5;
  if (const std::size_t count = faults.size(); count > max_told) {
    faults.resize(max_told);
    faults.push_back(fmt::format("and {} more clips cannot be used", count - max_told));
  }
  if (!faults.empty())
    log_to_user(fmt::format("{}; our own co-driver says {}", fmt::join(faults, "; "),
                            faults.size() == 1 ? "that word" : "those words"));
  if (!missing.empty())
    log_to_user(fmt::format("the voice {} lacks these words, so ours are used: {}", name,
                            fmt::join(missing, " ")));
  return clips;
}

}  // namespace hairpin::app
