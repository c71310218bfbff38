#pragma once

#include <map>

#include "core/model.h"
#include "formats/nfspu/image_archive.h"
#include "sources/nfspu/track_files.h"

namespace hairpin::nfspu {

/// Turns a track's batches into parts, with each texture made once.
class Paints {
 public:
  /// Borrows the track.
  Paints(const ModelFile& track, std::vector<NamedImage>&& images);

  /// Over how many frames its texture moves; 1 if it is still.
  [[nodiscard]] int frames_of(const Batch& batch) const;
  /// `placing` is in the files' space, and the result in ours.
  [[nodiscard]] Part part_of(const Batch& batch, const glm::mat4& placing, int frame);

 private:
  [[nodiscard]] const MaterialRecord& record_of(const Batch& batch) const;
  [[nodiscard]] Material make_material(const MaterialRecord& record, Batch::Pass pass);

  const ModelFile& track_;
  bool night_;
  std::map<std::string, Image> images_;
  std::map<std::pair<std::uint16_t, Batch::Pass>, Material> materials_;
  std::map<
      std::tuple<std::string, int, MaterialRecord::Mixing, std::array<MaterialRecord::Edge, 2>>,
      std::shared_ptr<const Image>>
      textures_;
  MaterialRecord plain_;
};

}  // namespace hairpin::nfspu
