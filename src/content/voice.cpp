#include "content/voice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace hairpin::content {

double Utterance::seconds() const {
  double sum_s = 0;
  for (const Take& take : takes) sum_s += take->seconds;
  return sum_s / rate;
}

std::vector<AudioClip> Utterance::decode() const {
  std::vector<AudioClip> clips;
  clips.reserve(takes.size());
  for (const Take& take : takes) clips.push_back(take->decode());
  return clips;
}

void Voice::add(std::string_view label, Recording recording) {
  const bool is_urgent = label.ends_with('!');
  Phrase& phrase = phrases[std::string(label.substr(0, label.size() - (is_urgent ? 1 : 0)))];
  (is_urgent ? phrase.urgent : phrase.calm)
      .push_back(std::make_shared<const Recording>(std::move(recording)));
}

Utterance Voice::say(std::span<const std::string_view> words, bool urgently,
                     std::size_t variation) const {
  constexpr int skipping_cost = 100;
  // Dynamic programming: `covers[n]` is the best way to say the first n words.
  struct Cover {
    int cost = 0;
    std::size_t last_start = 0;
    const Phrase* last = nullptr;
  };
  std::vector<Cover> covers(1);
  for (std::size_t end = 1; end <= words.size(); ++end) {
    Cover best{covers.back().cost + skipping_cost, end - 1};
    // A tie goes to the longer last phrase, which keeps a corner with what qualifies it.
    for (std::size_t start = 0; start < end; ++start) {
      const auto found =
          phrases.find(fmt::to_string(fmt::join(words.subspan(start, end - start), " ")));
      if (found != phrases.end() && covers[start].cost + 1 < best.cost)
        best = {covers[start].cost + 1, start, &found->second};
    }
    covers.push_back(best);
  }

  Utterance utterance;
  for (std::size_t end = words.size(); end > 0; end = covers[end].last_start) {
    const Phrase* phrase = covers[end].last;
    if (phrase == nullptr) continue;
    const bool is_urgent = phrase->calm.empty() || (urgently && !phrase->urgent.empty());
    const std::vector<Take>& takes = is_urgent ? phrase->urgent : phrase->calm;
    utterance.takes.push_back(takes[variation % takes.size()]);
  }
  std::ranges::reverse(utterance.takes);
  return utterance;
}

}  // namespace hairpin::content
