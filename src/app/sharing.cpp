#include "app/sharing.h"

#include <algorithm>

#include "core/io/file_stem.h"
#include "core/io/new_file.h"
#include "game/replay/compact_run.h"
#include "game/replay/replay_assets.h"
#include "game/replay/replay_file.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_file.h"

namespace hairpin::app {
namespace {

/// Returns a file's name without its folder, its extension or the prefix of its id.
std::string stem_of_stage_id(const std::string& id) {
  const std::string file = importer::StageFileId::parse(id).file;
  return safe_file_stem(importer::stem_of(file.substr(file.find_last_of(":/\\") + 1)));
}

/// Fills in the share's stage, and returns it loaded. Returns nothing for a route file, which may
/// tell where and when its owner travels, and so is never sent.
std::optional<content::Stage> pack_stage(const ui::ShareOffer& offer,
                                         const importer::ContentRegistry& registry,
                                         importer::Share& share) {
  if (offer.stage.empty()) return std::nullopt;
  const std::optional<formats::GameFile> file = registry.file_of(offer.stage);
  if (file && importer::is_route_file(*file)) return std::nullopt;
  share.reversed = content::is_reversed(offer.stage);
  if (!file) {
    share.stage = lower_case(content::forward_id(offer.stage));
    return registry.load_stage(offer.stage);
  }
  share.stage = stem_of_stage_id(offer.stage);
  share.stage_text = file->bytes;
  return importer::load_stage_from(*file, {}, {.file = file->path, .reversed = share.reversed});
}

}  // namespace

ui::PackedShare pack_share(const ui::ShareOffer& offer, const importer::ContentRegistry& registry,
                           const game::NoteStore& notes) {
  importer::Share share;
  ui::PackedShare packed{.run = offer.run};
  const std::optional<content::Stage> stage = pack_stage(offer, registry, share);
  if (!stage && !offer.run)
    throw Error(
        "a route file may say where you live, so it is not sent; drive it, and share the run");
  if (stage && offer.run && stage->drive_hash() != offer.run->drive_hash) packed.run = nullptr;
  packed.name = stage ? stage->name : offer.run->stage_name;
  if (stage) packed.stage_code = importer::encode_share_code(share);
  if (stage || offer.run->plan) {
    const auto book = notes.find(content::road_hash(stage ? stage->route : offer.run->plan->route));
    packed.has_notes = book.has_value();
    if (book) share.notes = book->text();
  }
  if (packed.run) share.compact_run = game::encode_compact_run(*packed.run);
  if (stage && (packed.run ? !share.compact_run.empty() : packed.has_notes))
    packed.full_code = importer::encode_share_code(share);
  share.compact_run.clear();
  if (packed.run) share.replay = game::encode_replay(*packed.run);
  packed.file = importer::encode_share_file(share);
  return packed;
}

std::shared_ptr<const game::Replay> ghost_of_share(
    const importer::Share& share, const std::shared_ptr<const content::Stage>& stage,
    const content::ContentProvider& provider, const LogSink& log) try {
  if (share.replay.empty() && share.compact_run.empty()) return nullptr;
  game::Replay ghost = share.replay.empty()
                           ? game::decode_compact_run(share.compact_run, stage, provider)
                           : game::decode_replay(share.replay, "the ghost");
  ghost.stage_id = stage->id;
  return std::make_shared<const game::Replay>(std::move(ghost));
} catch (const Error& error) {
  log(fmt::format("{}; the stage comes without it", error.what()));
  return nullptr;
}

std::string Sharing::source_of(const game::Replay& run) const {
  const std::string own =
      fmt::format("{}{}.toml", importer::UserFolder::id_prefix, stem_of_stage_id(run.stage_id));
  const bool reversed = content::is_reversed(run.stage_id);
  // A replay may be anyone's, so an id that is a path is never opened.
  const bool is_path = registry_.is_file(run.stage_id) &&
                       !run.stage_id.starts_with(importer::UserFolder::id_prefix) &&
                       !run.stage_id.starts_with(importer::shared_id_prefix);
  std::vector<std::string> ids;
  if (!is_path) ids.push_back(run.stage_id);
  if (registry_.is_file(run.stage_id)) {
    ids.push_back(content::with_direction(own, reversed));
    if (registry_.is_file(launched_stage_)) ids.push_back(launched_stage_);
  }
  const auto found = std::ranges::find_if(ids, [&](const std::string& id) {
    try {
      return registry_.load_stage(id).drive_hash() == run.drive_hash;
    } catch (const Error&) {
      return false;
    }
  });
  return found == ids.end() ? "" : *found;
}

ui::PackedShare Sharing::pack(const ui::ShareOffer& offer) {
  if (!offer.stage.empty()) return pack_share(offer, registry_, session_.notes);
  return pack_share({.stage = source_of(*offer.run), .run = offer.run}, registry_, session_.notes);
}

std::string Sharing::save(const std::string& stem, std::string_view extension,
                          const std::string& bytes) {
  return storage_.path_of(write_new_file(storage_, "shared/" + stem, extension, bytes));
}

ui::ReceivedShare Sharing::receive(std::string_view bytes, const std::string& source) {
  const bool is_file =
      importer::is_share_file(bytes) ||
      (lower_case(source).ends_with(importer::share_extension) && !importer::has_share_code(bytes));
  return receive(is_file ? importer::decode_share_file(bytes, source)
                         : importer::decode_share_code(bytes));
}

ui::ReceivedShare Sharing::open(const importer::Share& share, bool is_new) {
  ui::ReceivedShare received{.stage = share.stage_id()};
  std::shared_ptr<const content::Stage> stage;
  if (received.stage.empty()) {
    received.ghost =
        std::make_shared<const game::Replay>(game::decode_replay(share.replay, "the ghost"));
    stage = game::ReplayAssets(*received.ghost, registry_).stage;
  } else {
    registry_.hold(share);
    kept_.erase(content::forward_id(received.stage));
    session_.content_index.refresh();
    stage = std::make_shared<const content::Stage>(registry_.load_stage(received.stage));
    received.ghost = ghost_of_share(share, stage, registry_, log_);
  }
  if (is_new) remember(share, *stage, received.ghost.get());
  received.name = stage->name;
  received.route = stage->route;
  received.weather = stage->conditions.start_weather;
  if (share.notes.empty()) return received;
  try {
    received.notes = content::NoteBook::read(share.notes, "the pace notes");
    // They must not be able to replace the receiver's notes for another road.
    if (received.notes->road != content::road_hash(stage->route)) received.notes.reset();
  } catch (const Error& error) {
    log_(fmt::format("{}; the stage comes without them", error.what()));
  }
  return received;
}

void Sharing::remember(const importer::Share& share, const content::Stage& stage,
                       const game::Replay* ghost) try {
  received_.add(share, stage.drive_hash(), ghost);
} catch (const Error& error) {
  log_(fmt::format("{}; it will not be listed under From a friend", error.what()));
}

ui::ReceivedListing Sharing::listing_of(const std::string& file) const try {
  const importer::Share share = received_.read(file);
  if (!share.replay.empty()) {
    const game::Replay run = game::decode_replay_summary(share.replay, file);
    return {file, run.stage_name, run.setup.entries.front().driver, run.runs.front().finish_cs()};
  }
  if (share.stage_text.empty()) return {file, session_.content_index.stage_name(share.stage_id())};
  const std::optional<TomlValue> name =
      importer::parse_user_toml(share.stage_text, file).find("name");
  return {file, name && !name->text().empty() ? name->text() : safe_file_stem(share.stage)};
} catch (const Error&) {
  return {file};
}

std::vector<ui::ReceivedListing> Sharing::list_received() const {
  const std::vector<std::string> files = received_.files();
  std::vector<ui::ReceivedListing> listings(files.size());
  std::ranges::transform(files, listings.begin(),
                         [this](const std::string& file) { return listing_of(file); });
  return listings;
}

bool Sharing::can_keep(const std::string& stage_id) const {
  return stage_id.starts_with(importer::shared_id_prefix) &&
         !kept_.contains(content::forward_id(stage_id)) && registry_.file_of(stage_id);
}

std::string Sharing::keep(const std::string& stage_id) {
  const std::optional<formats::GameFile> file = registry_.file_of(stage_id);
  if (!file) throw Error("the stage is no longer here; open its file or its code again");
  // A stage's id is its file's name, in any of these folders.
  const std::string name = write_new_file(storage_, "stages/" + stem_of_stage_id(stage_id), ".toml",
                                          file->bytes, {"roads", ""});
  kept_.insert(content::forward_id(stage_id));
  const content::Listing listing = registry_.user_files()->relist(name);
  session_.content_index.refresh();
  return content::with_direction(listing.id, content::is_reversed(stage_id));
}

}  // namespace hairpin::app
