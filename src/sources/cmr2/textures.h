#pragma once

#include <optional>

#include "core/image.h"
#include "sources/cmr2/copy.h"

namespace hairpin::cmr2 {

/// One archive's textures, each decoded when it is first asked for.
class Textures {
 public:
  /// Borrows the copy. If the archive cannot be read, that is warned of, and there are none.
  Textures(const Copy& copy, const std::string& archive);

  /// By a model's name for it. None if it is missing or damaged: it is then drawn plain.
  [[nodiscard]] std::shared_ptr<const Image> operator()(const std::string& name);
  /// Also holds models, if it is a cloud's.
  [[nodiscard]] const std::optional<Archive>& archive() const { return archive_; }

 private:
  const Copy& copy_;
  std::optional<Archive> archive_;
  std::map<std::string, std::shared_ptr<const Image>> decoded_;
  std::size_t texels_ = 0;
};

}  // namespace hairpin::cmr2
