#include "import/game_importers.h"

#include "content/visuals/assembly.h"
#include "core/io/files.h"
#include "formats/file_info.h"
#include "import/cmr2/loose_model.h"
#include "import/nfspu/car_model.h"
#include "import/nfspu/importer.h"
#include "import/nfspu/track_import.h"

namespace hairpin::importer {

std::string GameImporters::titles() {
  return fmt::format("{} or {}", cmr2::Importer::game_title, nfspu::Importer::game_title);
}

bool GameImporters::is_game_root(const formats::GameFolder& root) {
  return cmr2::Installation::is_root(root) || nfspu::Importer::is_root(root);
}

std::vector<std::string> GameImporters::publishers() { return {"Codemasters", "Electronic Arts"}; }

GameImporters::GameImporters(const std::vector<std::string>& data, const LogSink& warn) {
  cmr2::Installation installation(warn);
  std::vector<std::string> cmr2_paths;
  const auto nfspu_importer = std::make_shared<nfspu::Importer>(warn);
  bool has_nfspu = false;
  for (const std::string& path : data) {
    const formats::GameFolder root(path);
    const bool is_cmr2 = installation.add(root);
    if (is_cmr2) cmr2_paths.push_back(path);
    const bool found = !cmr2::Installation::is_root(root) && nfspu_importer->add(root);
    if (!is_cmr2 && !found && root.has("Setup/install.exe"))
      throw Error("{}: its files are packed in Setup/install.exe, so install the game first", path);
    if (!is_cmr2 && !found)
      throw Error("{}: this is not a copy of {}: it has no Game/Tracks or GameData/Track folder",
                  path, titles());
    has_nfspu |= found;
  }
  if (!cmr2_paths.empty()) {
    if (installation.has("CMR2.exe") && installation.list("Game/Tracks").empty() &&
        installation.list("Game/Cars").empty())
      throw Error(
          "{}: this install left all of its data on the CD, so give the CD or an image of it first",
          cmr2_paths.front());
    games_.push_back(cmr2_ = std::make_shared<const cmr2::Importer>(std::move(installation)));
  }
  if (has_nfspu) games_.push_back(nfspu_importer);
}

const GameImporter* GameImporters::owner_of(std::string_view id) const {
  for (const auto& game : games_) {
    if (id.starts_with(game->prefix())) return game.get();
  }
  if (id.starts_with(cmr2::Importer::id_prefix) || id.starts_with(nfspu::Importer::id_prefix))
    throw UsageError("{} needs --data with the folder or image of your copy of the game", id);
  return nullptr;
}

std::optional<gfx::Assembly> assemble_game_file(const std::filesystem::path& path,
                                                const LogSink& warn) {
  const formats::GameFile file{formats::payload_of(read_file(path), path.string()), path.string()};
  if (file.bytes.starts_with("PP_F")) return cmr2::assemble_model({file.bytes, file.path}, path);
  const bool is_car = file.bytes.starts_with(formats::nfspu::ChunkTree::car_signature);
  if (!is_car && !file.bytes.starts_with(formats::nfspu::ChunkTree::track_signature))
    return std::nullopt;
  const nfspu::SideFiles beside{formats::GameFolder(absolute_path(path).parent_path()), warn};
  const std::string name = lower_case(path.stem().string());
  return is_car ? nfspu::assemble_car(nfspu::ModelFile(file), beside, name)
                : content::assembly_of(nfspu::import_track(beside, {name}));
}

}  // namespace hairpin::importer
