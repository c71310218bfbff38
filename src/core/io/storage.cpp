#include "core/io/storage.h"

#include "core/error.h"

namespace hairpin {

void Storage::replace_like(const std::string& name, std::string_view bytes,
                           const std::string& model) {
  const std::string target = target_of(name);
  const std::string temporary = target + ".new";
  try {
    create_like(temporary, model);
    write(temporary, bytes);
    rename(temporary, target);
  } catch (const Error&) {
    remove(temporary);
    throw;
  }
}

}  // namespace hairpin
