#include "app/web/page_storage.h"

#include <emscripten/bind.h>

#include <cstdint>

#include "core/error.h"

namespace hairpin::app {

std::optional<std::string> PageStorage::read(const std::string& name) const {
  const auto bytes = files_.call<emscripten::val>("read", name);
  return bytes.isNull() ? std::nullopt : std::optional(bytes.as<std::string>());
}

void PageStorage::write(const std::string& name, std::string_view bytes) {
  const emscripten::val view(emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
  const auto why_not = files_.call<std::string>("write", name, view);
  if (!why_not.empty()) throw Error("it cannot be saved, because {}", why_not);
}

void PageStorage::remove(const std::string& name) {
  files_.call<void>("write", name, emscripten::val::null());
}

std::vector<std::string> PageStorage::all_names() const {
  return emscripten::vecFromJSArray<std::string>(files_.call<emscripten::val>("names"));
}

}  // namespace hairpin::app
