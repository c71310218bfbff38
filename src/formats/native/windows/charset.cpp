#include "formats/charset.h"

#include <windows.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <utility>

#include "core/error.h"
#include "core/io/files.h"

namespace hairpin::formats {
namespace {

/// Returns the number by which Windows knows a character set, or 0.
UINT code_page_of(std::string name) {
  std::erase_if(name, [](char letter) { return letter == '-' || letter == '_'; });
  // A number after one of these names is added to its code page.
  constexpr auto code_pages = std::to_array<std::pair<std::string_view, UINT>>({{"utf8", CP_UTF8},
                                                                                {"windows", 0},
                                                                                {"cp", 0},
                                                                                {"ibm", 0},
                                                                                {"iso8859", 28'590},
                                                                                {"latin1", 28'591},
                                                                                {"latin2", 28'592},
                                                                                {"usascii", 20'127},
                                                                                {"ascii", 20'127},
                                                                                {"koi8r", 20'866},
                                                                                {"koi8u", 21'866},
                                                                                {"shiftjis", 932},
                                                                                {"eucjp", 20'932},
                                                                                {"gb2312", 936},
                                                                                {"gbk", 936},
                                                                                {"gb18030", 54'936},
                                                                                {"euckr", 949},
                                                                                {"big5", 950}});
  for (const auto& [prefix, first] : code_pages) {
    if (!name.starts_with(prefix)) continue;
    UINT number = 0;
    std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
    return first + number;
  }
  return 0;
}

}  // namespace

std::string to_utf8(std::string_view text, const std::string& charset) {
  const UINT code_page = code_page_of(lower_case(charset));
  if (code_page == 0 || IsValidCodePage(code_page) == 0)
    throw Error("the character set '{:.40}' is not known", charset);
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(code_page, 0, text.data(), static_cast<int>(text.size()),
                                  wide.data(), static_cast<int>(wide.size())));
  std::erase(wide, L'\ufffd');  // Windows puts this in place of a byte that is not valid.
  return std::filesystem::path(wide).string();
}

}  // namespace hairpin::formats
