#pragma once

#include <emscripten/val.h>

#include <utility>

#include "core/io/storage.h"

namespace hairpin::app {

/// Implements the user's folder in a browser, through web/storage.js. As on a disk, a write has
/// been saved when it returns, and other tabs see it.
class PageStorage : public Storage {
 public:
  explicit PageStorage(emscripten::val files) : files_(std::move(files)) {}

  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void rename(const std::string& from, const std::string& to) override;
  void remove(const std::string& name) override;
  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
  /// A browser has no lock that can be waited for within a frame.
  [[nodiscard]] std::shared_ptr<void> lock() override { return nullptr; }
  [[nodiscard]] std::string path_of(const std::string& name) const override { return name; }
  /// A write is atomic here, so it needs no temporary file.
  void replace_like(const std::string& name, std::string_view bytes,
                    const std::string& /*model*/) override {
    write(name, bytes);
  }

 private:
  emscripten::val files_;
};

}  // namespace hairpin::app
