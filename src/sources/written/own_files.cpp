#include "sources/written/own_files.h"

#include "core/hash.h"
#include "core/text.h"
#include "sources/generated/builder.h"
#include "sources/written/car_file.h"
#include "sources/written/stage_file.h"

namespace hairpin {
namespace {

constexpr std::array own_folders{"stages", "roads", "cars", ""};

std::string stem_of(const std::string& path) { return std::filesystem::path(path).stem().string(); }
bool ends_in(const std::string& path, std::string_view ending) {
  return lower_case(path).ends_with(ending);
}

/// By its name, or else by how it begins.
bool is_recording(const GameFile& file) {
  if (ends_in(file.path, ".toml")) return false;
  return ends_in(file.path, ".gpx") || file.bytes.substr(0, 200).find('<') != std::string::npos;
}

/// A car file may name only what is beside it or below.
std::string checked_neighbour(const std::filesystem::path& file, const std::string& name) {
  const std::filesystem::path path = std::filesystem::path(name).lexically_normal();
  if (path.empty() || path.has_root_path() || *path.begin() == "..")
    throw Error("{}: {} is not in its own folder", file.string(), name);
  return (file.parent_path() / path).generic_string();
}

}  // namespace

RoadPlan plan_stage_from(const GameFile& file) {
  return is_recording(file) ? plan_recorded_road(file.bytes, file.path).plan
                            : plan_stage_file(read_written_file(file.bytes, file.path));
}

Stage load_stage_from(const GameFile& file, const Tell& notice) {
  Stage stage;
  if (is_recording(file)) {
    RecordedRoad road = plan_recorded_road(file.bytes, file.path);
    std::ranges::for_each(road.notices, notice);
    stage = build_stage(std::move(road.plan));
    stage.name = road.name;
    stage.conditions = {10_fx, 11_fx};
  } else {
    stage = load_stage_file(read_written_file(file.bytes, file.path));
  }
  if (stage.name.empty()) stage.name = stem_of(file.path);
  return stage;
}

Car load_car_from(const std::filesystem::path& path, const Tell& notice) {
  Car car = load_car_file(
      read_written_file(read_file(path), path.string()),
      [path](const std::string& name) { return read_file(checked_neighbour(path, name)); }, notice);
  if (car.name.empty()) car.name = path.stem().string();
  return car;
}

OwnFiles::OwnFiles(Storage& storage, Tell notice) : storage_(&storage), notice_(std::move(notice)) {
  rescan();
}

GameFile OwnFiles::read(const std::string& file) const {
  std::optional<std::string> bytes = storage_->read(file);
  if (!bytes) throw Error("{}: there is no such file", storage_->path_of(file));
  return {std::move(*bytes), storage_->path_of(file)};
}

Car OwnFiles::read_car(const std::string& file) const {
  const GameFile text = read(file);
  Car car = load_car_file(
      read_written_file(text.bytes, text.path),
      [storage = storage_, file](const std::string& name) {
        const std::string neighbour = checked_neighbour(file, name);
        std::optional<std::string> bytes = storage->read(neighbour);
        if (!bytes) throw Error("{}: there is no such file", storage->path_of(neighbour));
        return std::move(*bytes);
      },
      notice_);
  if (car.name.empty()) car.name = stem_of(file);
  return car;
}

std::optional<OwnFiles::Entry> OwnFiles::entry_for(const std::string& file) const {
  Entry entry{file, file.starts_with("cars/")};
  try {
    if (ends_in(file, ".toml")) {
      const GameFile text = read(file);
      const Table table = read_written_file(text.bytes, text.path);
      entry.is_car = entry.is_car || is_car_file(table);
      // The game's own files lie loose in the folder too.
      if (!entry.is_car && !is_stage_file(table) && file.find('/') == std::string::npos)
        return std::nullopt;
      entry.listing = entry.is_car ? Listing{.name = read_car(file).name} : list_stage_file(table);
    }
  } catch (const Error& error) {
    if (entry.is_car) notice_(error.what());
    // A stage with a mistake is listed, and tells of it when it is chosen.
    if (entry.is_car || file.find('/') == std::string::npos) return std::nullopt;
  }
  if (entry.listing.name.empty()) entry.listing.name = capitalised(stem_of(file));
  entry.listing.id = std::string(id_prefix) +
                     lower_case(entry.is_car ? stem_of(file) : file.substr(file.find('/') + 1));
  entry.listing.origin = Listing::Origin::player;
  return entry;
}

std::uint64_t OwnFiles::text_hash_of(const std::string& file) const try {
  return hash_text(read(file).bytes);
} catch (const Error&) {
  return 0;
}

bool OwnFiles::rescan() {
  std::map<std::string, Seen> found;
  bool changed = false;
  for (const std::string folder : own_folders) {
    for (const std::string& file : storage_->list(folder)) {
      const bool is_road = ends_in(file, ".gpx") && folder != "cars";
      if ((!is_road && !ends_in(file, ".toml")) || stem_of(file).starts_with('.')) continue;
      const auto known = by_file_.find(file);
      // A car, or whatever had a mistake, is read again when it is saved. Stages can be too many.
      const bool settled =
          known != by_file_.end() && known->second.entry && !known->second.entry->is_car;
      const std::uint64_t hash = settled || is_road ? 0 : text_hash_of(file);
      const bool is_new = !settled && (known == by_file_.end() || known->second.text_hash != hash);
      found[file] = is_new ? Seen{hash, entry_for(file)} : known->second;
      changed = changed || (is_new && found[file].entry);
    }
  }
  by_file_ = std::move(found);
  const std::size_t before = std::exchange(by_id_, {}).size();
  for (const auto& [file, seen] : by_file_) {
    if (seen.entry) by_id_.emplace(seen.entry->listing.id, *seen.entry);
  }
  return changed || by_id_.size() != before;
}

Listing OwnFiles::adopt(const std::filesystem::path& path) {
  const GameFile file{read_file(path), path.string()};
  std::vector<std::pair<std::string, std::string>> copies{
      {(is_recording(file) ? "roads/" : "stages/") + path.filename().string(), file.bytes}};
  if (!is_recording(file) && is_car_file(read_written_file(file.bytes, file.path))) {
    const Table table = read_written_file(file.bytes, file.path);
    copies.front().first = "cars/" + path.filename().string();
    const ReadBeside copying = [&](const std::string& name) {
      return copies
          .emplace_back(checked_neighbour("cars/", name), read_file(checked_neighbour(path, name)))
          .second;
    };
    static_cast<void>(load_car_file(table, copying, notice_));
    if (const auto model = table.find("model"))
      static_cast<void>(read_gltf(model->text(), copying));
  } else {
    static_cast<void>(plan_stage_from(file));
  }
  for (const auto& [name, bytes] : copies) {
    if (storage_->read(name).value_or(bytes) != bytes)
      throw Error("{}: you have another file of that name; rename one of them",
                  storage_->path_of(name));
  }
  for (const auto& [name, bytes] : copies) storage_->replace(name, bytes);
  by_file_.erase(copies.front().first);
  rescan();
  const auto adopted = by_file_.find(copies.front().first);
  if (adopted == by_file_.end() || !adopted->second.entry)
    throw Error("{}: a file's name must end in .toml or .gpx, and not begin with a dot", file.path);
  return adopted->second.entry->listing;
}

std::vector<Listing> OwnFiles::listings(bool of_cars) const {
  std::vector<Listing> all;
  for (const auto& [id, entry] : by_id_) {
    if (entry.is_car == of_cars) all.push_back(entry.listing);
  }
  return all;
}

std::optional<GameFile> OwnFiles::stage_file(const std::string& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() || found->second.is_car ? std::nullopt
                                                       : std::optional(read(found->second.file));
}

std::optional<Car> OwnFiles::load_car(const std::string& id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() || !found->second.is_car
             ? std::nullopt
             : std::optional(read_car(found->second.file));
}

}  // namespace hairpin
