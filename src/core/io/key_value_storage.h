#pragma once

#include "core/io/storage.h"

namespace hairpin {

/// A `Storage` on a store that has atomic writes, but no folders, renaming or locks.
class KeyValueStorage : public Storage {
 public:
  void rename(const std::string& from, const std::string& to) override;
  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
  [[nodiscard]] std::vector<std::string> list_below(const std::string& folder) const override;
  [[nodiscard]] std::shared_ptr<void> lock() override { return nullptr; }
  [[nodiscard]] std::string path_of(const std::string& name) const override { return name; }
  /// A write is atomic here, so it needs no temporary file.
  void replace_like(const std::string& name, std::string_view bytes,
                    const std::string& /*model*/) override {
    write(name, bytes);
  }

 private:
  [[nodiscard]] virtual std::vector<std::string> all_names() const = 0;
};

}  // namespace hairpin
