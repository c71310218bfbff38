#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/audio_clip.h"

namespace hairpin::content {

/// One recording of a phrase. It is decoded only when it is spoken, because a voice has hundreds.
struct Recording {
  double seconds = 0;
  std::function<AudioClip()> decode;
};
using Take = std::shared_ptr<const Recording>;

/// Takes that are spoken one after another.
struct Utterance {
  std::vector<Take> takes;
  float rate = 1;  ///< Above 1, the speech is quicker and higher.

  [[nodiscard]] double seconds() const;
  [[nodiscard]] std::vector<AudioClip> decode() const;
};

/// All that one co-driver can say.
struct Voice {
  /// It has at least one take.
  struct Phrase {
    std::vector<Take> calm, urgent;
  };

  /// A key is a word of the vocabulary, several with spaces between, or the name of a remark.
  std::map<std::string, Phrase, std::less<>> phrases;

  /// `label` is the phrase's key, with "!" after it for an urgent take.
  void add(std::string_view label, Recording recording);
  [[nodiscard]] bool has(std::string_view key) const { return phrases.contains(key); }
  /// Covers the words with the fewest phrases, and skips any that it lacks. `variation` chooses
  /// among each phrase's takes.
  [[nodiscard]] Utterance say(std::span<const std::string_view> words, bool urgently = false,
                              std::size_t variation = 0) const;
};

}  // namespace hairpin::content
