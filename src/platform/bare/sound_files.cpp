#include "platform/sound_files.h"

#include <cstdlib>
#include <memory>
#include <span>

#include "core/error.h"

// The browser decodes only the built-in clips, which are all mono Ogg Vorbis.
#define STB_VORBIS_NO_STDIO
#include <stb_vorbis.h>
// It leaves these macros, which would break the next file of a unity build.
#undef C
#undef L
#undef R

namespace hairpin::platform {

Music decode_music(std::string_view /*bytes*/) { return {}; }

AudioClip decode_clip(std::string_view bytes, const std::string& file_name) {
  AudioClip clip;
  int channels = 0;
  short* samples = nullptr;
  const int count =
      stb_vorbis_decode_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                               static_cast<int>(bytes.size()), &channels, &clip.rate_hz, &samples);
  const std::unique_ptr<short, void (*)(void*)> owner(samples, std::free);
  if (count <= 0 || channels != 1)
    throw Error("{}: this is not a mono Ogg Vorbis sound", file_name);
  for (const short sample : std::span(samples, count)) clip.samples.push_back(sample / 32768.0F);
  return clip;
}

}  // namespace hairpin::platform
