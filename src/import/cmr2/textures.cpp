#include "import/cmr2/textures.h"

#include "formats/cmr2/media.h"
#include "gfx/painting.h"

namespace hairpin::importer::cmr2 {

Textures::Textures(const Installation& installation, const std::string& archive)
    : installation_(installation) {
  installation.attempt("it is drawn without its textures",
                       [&] { archive_.emplace(installation.read(archive)); });
}

std::shared_ptr<const gfx::Image> Textures::operator()(const std::string& name) {
  // Members may overlap, so without a limit a small archive could exhaust memory.
  constexpr std::size_t max_texels = 128 << 20;
  const auto [entry, is_new] = decoded_.try_emplace(name);
  std::shared_ptr<const gfx::Image>& image = entry->second;
  if (!is_new || !archive_ || texels_ > max_texels) return image;
  const auto dds = archive_->find(name + ".dds");
  if (const auto file = dds ? dds : archive_->find(name + ".tga"))
    installation_.attempt("it is drawn plain",
                          [&] { image = gfx::as_texture(formats::cmr2::read_texture(*file)); });
  texels_ += image ? image->pixels.size() : 0;
  return image;
}

}  // namespace hairpin::importer::cmr2
