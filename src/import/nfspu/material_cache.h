#pragma once

#include <map>

#include "formats/nfspu/image_archive.h"
#include "gfx/model.h"
#include "import/nfspu/track_files.h"

namespace hairpin::nfspu {

/// Converts a track's batches to parts, and caches each material and texture.
class MaterialCache {
 public:
  /// Keeps a reference to `track`.
  MaterialCache(const ModelFile& track, std::vector<NamedImage>&& images);

  /// Returns the number of frames in the batch's texture animation, or 1 if it has none.
  [[nodiscard]] int frames_of(const Batch& batch) const;
  /// `transform` is in the files' space, and the result is in the engine's.
  [[nodiscard]] Part part_of(const Batch& batch, const glm::mat4& transform, int frame);

 private:
  [[nodiscard]] const MaterialRecord& record_of(const Batch& batch) const;
  [[nodiscard]] Material make_material(const MaterialRecord& record, Batch::Pass pass);

  const ModelFile& track_;
  bool night_;
  std::map<std::string, Image> images_;
  std::map<std::pair<std::uint16_t, Batch::Pass>, Material> materials_;
  std::map<std::tuple<std::string, int, MaterialRecord::BlendMode,
                      std::array<MaterialRecord::WrapMode, 2>>,
           std::shared_ptr<const Image>>
      textures_;
  MaterialRecord plain_;
};

}  // namespace hairpin::nfspu
