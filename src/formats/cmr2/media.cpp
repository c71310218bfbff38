#include "formats/cmr2/media.h"

#include "core/io/files.h"
#include "formats/charset.h"

namespace hairpin::formats::cmr2 {

AudioClip read_sound(const ByteReader& file) {
  constexpr std::size_t header_bytes = 44;
  constexpr std::size_t longest_sound_bytes = 4 << 20;
  if (!file.bytes().starts_with("RIFF") || file.u16(20) != 1 || file.u16(22) != 1 ||
      file.u16(34) != 16)
    file.fail(0, "this is not a mono 16-bit WAV");
  if (file.u32(24) < 4000 || file.u32(24) > 96'000)
    file.fail(24, "its rate is not from 4,000 to 96,000 Hz");
  const std::size_t size = std::min<std::size_t>(file.u32(40), file.size() - header_bytes);
  if (size < 2 || size > longest_sound_bytes) file.fail(40, "it is empty, or longer than 4 MB");
  const ByteReader data = file.part(header_bytes, size);
  AudioClip clip{std::vector<float>(size / 2), static_cast<int>(file.u32(24))};
  for (std::size_t sample = 0; sample < clip.samples.size(); ++sample)
    clip.samples[sample] = static_cast<std::int16_t>(data.u16(2 * sample)) / 32768.0F;
  return clip;
}

std::vector<std::string> read_strings(std::string_view bytes, std::string_view name) {
  constexpr std::size_t max_strings = 10'000;
  std::vector<std::string> strings(1);
  const bool is_polish = lower_case(name).ends_with("polish.txt");
  for (const unsigned char letter : to_utf8(bytes, is_polish ? "windows-1250" : "windows-1252")) {
    if (letter >= ' ') strings.back() += letter == '^' ? ' ' : static_cast<char>(letter);
    if (letter < ' ' && !strings.back().empty() && strings.size() < max_strings)
      strings.emplace_back();
  }
  if (strings.back().empty()) strings.pop_back();
  return strings;
}

}  // namespace hairpin::formats::cmr2
