#include "platform/system_fonts.h"

namespace hairpin::platform {

// A sandbox does not let the game read the system's fonts.
std::vector<std::filesystem::path> system_fonts_for(char32_t /*character*/) { return {}; }

}  // namespace hairpin::platform
