// On Windows, libstdc++ turns a path into UTF-8, but reads a narrow string into a path as Latin-1.
// The linker replaces that conversion, `codecvt<wchar_t, char>::do_in`, with this one. So a
// std::string names a file in UTF-8, as it does on every other system.

#include <windows.h>

#include <locale>
#include <type_traits>

static_assert(std::is_same_v<std::mbstate_t, int>,
              "The replaced function's mangled name is that of MinGW-w64 with msvcrt.");

extern "C" std::codecvt_base::result hairpin_path_from_utf8(
    const void* /*self*/, std::mbstate_t& /*state*/, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end,
    wchar_t*& to_next) __asm__("__wrap_" HAIRPIN_DO_IN);

std::codecvt_base::result hairpin_path_from_utf8(const void* /*self*/, std::mbstate_t& /*state*/,
                                                 const char* from, const char* from_end,
                                                 const char*& from_next, wchar_t* to,
                                                 wchar_t* to_end, wchar_t*& to_next) {
  // A byte that is not UTF-8, as in a name on an old disc, becomes a replacement character.
  const int count = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                        static_cast<int>(to_end - to));
  to_next = to + count;
  from_next = count == 0 ? from : from_end;
  return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::partial;
}
