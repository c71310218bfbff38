#include "formats/charset.h"

#include <iconv.h>

#include <cstdint>

#include "core/error.h"

namespace hairpin::formats {

std::string to_utf8(std::string_view text, const std::string& charset) {
  constexpr std::size_t max_bytes_a_letter = 4;
  iconv_t converter = iconv_open("UTF-8//IGNORE", charset.c_str());
  const auto is_open = [&converter] { return reinterpret_cast<std::intptr_t>(converter) != -1; };
  // musl does not know that suffix, and stops at each byte that it cannot convert.
  const bool skips = is_open();
  if (!skips) converter = iconv_open("UTF-8", charset.c_str());
  if (!is_open()) throw Error("the character set '{:.40}' is not known", charset);
  std::string source(text);
  std::string converted(max_bytes_a_letter * text.size(), '\0');
  char* in = source.data();
  char* out = converted.data();
  std::size_t in_left = source.size();
  std::size_t out_left = converted.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  while (!skips && in_left > 1) iconv(converter, &++in, &--in_left, &out, &out_left);
  iconv_close(converter);
  converted.resize(converted.size() - out_left);
  return converted;
}

}  // namespace hairpin::formats
