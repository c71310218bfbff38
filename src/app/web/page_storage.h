#pragma once

#include <emscripten/val.h>

#include <utility>

#include "core/io/key_value_storage.h"

namespace hairpin::app {

/// Implements the user's folder in a browser, through web/storage.js. As on a disk, a write has
/// been saved when it returns, and other tabs see it.
class PageStorage : public KeyValueStorage {
 public:
  explicit PageStorage(emscripten::val files) : files_(std::move(files)) {}

  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void remove(const std::string& name) override;

 private:
  [[nodiscard]] std::vector<std::string> all_names() const override;

  emscripten::val files_;
};

}  // namespace hairpin::app
