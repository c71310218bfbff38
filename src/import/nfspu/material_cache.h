#pragma once

#include <map>

#include "formats/nfspu/image_archive.h"
#include "gfx/model.h"
#include "import/nfspu/track_files.h"

namespace hairpin::importer::nfspu {

/// Converts a track's batches to parts, and caches each material and texture.
class MaterialCache {
 public:
  /// Keeps a reference to `track`.
  MaterialCache(const ModelFile& track, std::vector<formats::nfspu::NamedImage>&& images);

  /// Returns the number of frames in the batch's texture animation, or 1 if it has none.
  [[nodiscard]] int frames_of(const formats::nfspu::Batch& batch) const;
  /// `transform` is in the files' space, and the result is in the engine's.
  [[nodiscard]] gfx::Part part_of(const formats::nfspu::Batch& batch, const glm::mat4& transform,
                                  int frame);

 private:
  [[nodiscard]] const formats::nfspu::MaterialRecord& record_of(
      const formats::nfspu::Batch& batch) const;
  [[nodiscard]] gfx::Material make_material(const formats::nfspu::MaterialRecord& record,
                                            formats::nfspu::Batch::Pass pass);

  const ModelFile& track_;
  bool night_;
  std::map<std::string, gfx::Image> images_;
  std::map<std::pair<std::uint16_t, formats::nfspu::Batch::Pass>, gfx::Material> materials_;
  std::map<std::tuple<std::string, int, formats::nfspu::MaterialRecord::BlendMode,
                      std::array<formats::nfspu::MaterialRecord::WrapMode, 2>>,
           std::shared_ptr<const gfx::Image>>
      textures_;
  formats::nfspu::MaterialRecord plain_;
};

}  // namespace hairpin::importer::nfspu
