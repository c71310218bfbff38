#pragma once

#include <sndfile.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string_view>

#include "core/audio_clip.h"

namespace hairpin::platform {

/// Lets libsndfile read bytes in memory as a file.
struct SoundBytes {
  std::string_view bytes;
  sf_count_t position = 0;

  static SoundBytes& of(void* self) { return *static_cast<SoundBytes*>(self); }
  static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
  static sf_count_t log(void* self) { return of(self).position; }
  static sf_count_t seek(sf_count_t offset, int origin, void* self) {
    const sf_count_t from = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? log(self) : size(self);
    return of(self).position = from + std::clamp(offset, -from, size(self) - from);
  }
  static sf_count_t read(void* out, sf_count_t count, void* self) {
    const auto copied =
        static_cast<sf_count_t>(of(self).bytes.copy(static_cast<char*>(out), count, log(self)));
    of(self).position += copied;
    return copied;
  }
};

/// Bytes that libsndfile has opened. `file` is null if it could not.
struct OpenSound {
  explicit OpenSound(std::string_view bytes)
      : source{bytes}, file(sf_open_virtual(&callbacks, SFM_READ, &info, &source), sf_close) {}

  SoundBytes source;
  SF_VIRTUAL_IO callbacks{SoundBytes::size, SoundBytes::seek, SoundBytes::read, nullptr,
                          SoundBytes::log};
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file;
};

/// Mixes down to at most `max_channels`, and stops soon after `longest_s`. Returns no channels if
/// the data cannot be decoded.
[[nodiscard]] Music decode_sound(std::string_view bytes, int max_channels, int longest_s);

}  // namespace hairpin::platform
