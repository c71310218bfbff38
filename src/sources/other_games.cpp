#include "sources/other_games.h"

#include "content/assembly.h"
#include "formats/contents.h"
#include "sources/cmr2/loose_model.h"
#include "sources/nfspu/car_model.h"
#include "sources/nfspu/installation.h"
#include "sources/nfspu/track_import.h"

namespace hairpin {

std::string OtherGames::titles() {
  return fmt::format("{} or {}", cmr2::Disc::game_title, nfspu::Installation::game_title);
}

bool OtherGames::is_copy(const GameFolder& root) {
  return cmr2::Copy::is_root(root) || nfspu::Installation::is_root(root);
}

std::vector<std::string> OtherGames::publishers() { return {"Codemasters", "Electronic Arts"}; }

OtherGames::OtherGames(const std::vector<std::string>& data, const Tell& warn) {
  cmr2::Copy copy(warn);
  std::vector<std::string> copy_paths;
  std::shared_ptr<const OtherGame> installation;
  for (const std::string& path : data) {
    const GameFolder root(path);
    const bool is_cmr2 = copy.add(root);
    if (is_cmr2) copy_paths.push_back(path);
    std::shared_ptr<const OtherGame> found =
        cmr2::Copy::is_root(root) ? nullptr : nfspu::Installation::find(root, warn);
    if (!is_cmr2 && !found)
      throw Error("{}: this is not a copy of {}: it has no Game/Tracks or GameData/Track folder",
                  path, titles());
    if (!installation || installation->stages().empty())
      installation = found ? found : installation;
  }
  if (!copy_paths.empty()) {
    if (copy.has("CMR2.exe") && copy.list("Game/Tracks").empty() && copy.list("Game/Cars").empty())
      throw Error(
          "{}: this install left all of its data on the CD, so give the CD or an image of it first",
          copy_paths.front());
    games_.push_back(cmr2_ = std::make_shared<const cmr2::Disc>(std::move(copy)));
  }
  if (installation) games_.push_back(installation);
}

const OtherGame* OtherGames::owner_of(std::string_view id) const {
  for (const auto& game : games_) {
    if (id.starts_with(game->prefix())) return game.get();
  }
  if (id.starts_with(cmr2::Disc::id_prefix) || id.starts_with(nfspu::Installation::id_prefix))
    throw UsageError("{} needs --data with the folder or image of your copy of the game", id);
  return nullptr;
}

std::optional<Assembly> assemble_game_file(const std::filesystem::path& path, const Tell& warn) {
  const GameFile file{payload_of(read_file(path), path.string()), path.string()};
  if (file.bytes.starts_with("PP_F")) return cmr2::assemble_model({file.bytes, file.path}, path);
  if (file.bytes.starts_with(nfspu::ChunkTree::car_signature))
    return nfspu::assemble_car(nfspu::ModelFile(file));
  if (!file.bytes.starts_with(nfspu::ChunkTree::track_signature)) return std::nullopt;
  return assembly_of(nfspu::import_track(GameFolder(std::filesystem::absolute(path).parent_path()),
                                         lower_case(path.stem().string()), false, warn));
}

}  // namespace hairpin
