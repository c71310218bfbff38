#include "core/storage.h"

#include "core/error.h"

namespace hairpin {

void Storage::replace(const std::string& name, std::string_view bytes) {
  const std::string temporary = name + ".new";
  try {
    write(temporary, bytes);
    rename(temporary, name);
  } catch (const Error&) {
    remove(temporary);
    throw;
  }
}

}  // namespace hairpin
