#pragma once

#include "core/io/key_value_storage.h"

namespace hairpin::platform {

/// Implements the user's folder on a gasm runner's keys and values.
class RunnerStorage : public KeyValueStorage {
 public:
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void remove(const std::string& name) override;

 private:
  [[nodiscard]] std::vector<std::string> all_names() const override;
};

}  // namespace hairpin::platform
