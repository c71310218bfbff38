#pragma once

#include <optional>

#include "gfx/image.h"
#include "import/cmr2/installation.h"

namespace hairpin::importer::cmr2 {

/// One archive's textures, each decoded on first use.
class Textures {
 public:
  /// Keeps a reference to `installation`. If the archive cannot be read, it warns and has no
  /// textures.
  Textures(const Installation& installation, const std::string& archive);

  /// Like the constructor, but gives no warning if the copy lacks the archive.
  [[nodiscard]] static Textures if_present(const Installation& installation,
                                           const std::string& archive) {
    return installation.has(archive) ? Textures(installation, archive) : Textures(installation);
  }

  /// Looks a texture up by its name in a model. Returns null if it is missing or damaged, and the
  /// mesh is then drawn untextured.
  [[nodiscard]] std::shared_ptr<const gfx::Image> operator()(const std::string& name);
  /// A cloud's archive also holds its model.
  [[nodiscard]] const std::optional<formats::cmr2::Archive>& archive() const { return archive_; }

 private:
  explicit Textures(const Installation& installation) : installation_(installation) {}

  const Installation& installation_;
  std::optional<formats::cmr2::Archive> archive_;
  std::map<std::string, std::shared_ptr<const gfx::Image>> decoded_;
  std::size_t texels_ = 0;
};

}  // namespace hairpin::importer::cmr2
