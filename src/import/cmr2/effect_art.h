#pragma once

#include <memory>
#include <string>

#include "content/visuals/effect_textures.h"
#include "gfx/model.h"
#include "import/cmr2/textures.h"

namespace hairpin::importer::cmr2 {

/// The glows, particles and skid marks that all stages and cars share. Any of them may be missing.
class EffectArt {
 public:
  /// Keeps a reference to `installation`.
  explicit EffectArt(const Installation& installation)
      : textures_(Textures::if_present(installation, "Game/Bigfiles/common.bfl")) {}

  /// Returns an additive sprite, or null if there is no such picture.
  [[nodiscard]] std::shared_ptr<const gfx::Material> glow(const std::string& name);
  [[nodiscard]] content::EffectTextures effect_textures();

 private:
  /// `first` is the name of the first frame. The last digit of each further frame's is one higher.
  [[nodiscard]] content::Flipbook flipbook(std::string first, int max_frames);

  Textures textures_;
};

}  // namespace hairpin::importer::cmr2
