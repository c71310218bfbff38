#include "club/native/name_skeleton.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <string_view>

#include "core/text.h"

namespace hairpin::club {

std::string name_skeleton(const std::string& name) {
  // These are in lower case, but most of them resemble the Latin letter as capitals.
  constexpr std::u32string_view lookalikes = U"авекмнорстухіјѕαβεζηικμνορτυχ";
  constexpr std::string_view latin = "abekmhopctyxijsabezhikmnoptyx";
  static_assert(lookalikes.size() == latin.size());
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
  std::string skeleton;
  for (std::string_view rest = folded ? reinterpret_cast<const char*>(folded.get()) : "";
       !rest.empty();) {
    const std::string_view bytes = first_code_points(rest, 1);
    if (const std::size_t index = lookalikes.find(take_code_point(rest));
        index != std::u32string_view::npos) {
      skeleton += latin[index];
    } else if (bytes != " ") {
      skeleton += bytes;
    }
  }
  return skeleton;
}

}  // namespace hairpin::club
