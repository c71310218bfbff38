#include "import/user_files/user_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <utility>

#include "core/hash.h"
#include "core/io/files.h"
#include "core/text.h"
#include "formats/routes/route_file.h"
#include "import/user_files/car_file.h"
#include "import/user_files/livery_picture.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_file.h"

namespace hairpin::importer {
namespace {

constexpr std::array user_subfolders{"stages", "roads", "cars", ""};

bool is_toml_name(const std::string& file) { return lower_case(file).ends_with(".toml"); }

std::string user_stage_id(const std::string& file) {
  return std::string(UserFolder::id_prefix) + lower_case(file.substr(file.find('/') + 1));
}

std::string user_car_id(const std::string& file) {
  return std::string(UserFolder::id_prefix) + lower_case(stem_of(file));
}

/// Turns "my:ride.gpx" into "my:ride-2.gpx".
std::string numbered_user_id(std::string id, int number) {
  return id.insert(std::min(id.find('.'), id.size()), fmt::format("-{}", number));
}

/// Reads a file that a car names in the wrong letter case. A storage lists files but not folders,
/// so a folder's own case can be corrected only where the storage is on disk.
std::optional<std::string> read_in_any_case(const Storage& storage, const std::string& car_file,
                                            const std::string& name) {
  const std::filesystem::path on_disk = storage.path_of(car_file);
  const std::filesystem::path found = path_in_any_case(on_disk, name);
  const std::filesystem::path wanted = checked_relative_path(
      car_file, found.lexically_relative(on_disk.parent_path()).generic_string());
  for (const std::string& file : storage.list(wanted.parent_path().generic_string())) {
    if (lower_case(file) == lower_case(wanted.generic_string())) return storage.read(file);
  }
  return std::nullopt;
}

bool is_model_name(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return extension == ".glb" || extension == ".gltf";
}

/// Reads a file to adopt. For a model, it returns a car file that names it.
formats::GameFile file_to_adopt(std::filesystem::path path) {
  if (!is_model_name(path)) return {read_file(path), path.string()};
  std::string text = fmt::format("model = {:?}\n", path.filename().string());
  return {std::move(text), path.replace_extension(".toml").string()};
}

/// Keeps a file's older self beside any earlier ones.
void back_up(Storage& storage, const std::string& name, const std::string& bytes) {
  const std::size_t ending = std::min(name.find('.', name.rfind('/')), name.size());
  std::string backup = "backups/" + name;
  for (int number = 2; storage.read(backup).value_or(bytes) != bytes; ++number)
    backup = fmt::format("backups/{}-{}{}", name.substr(0, ending), number, name.substr(ending));
  storage.replace(backup, bytes);
}

/// `copies` has the names and bytes of a stage or a car, and then of the files that it needs.
void store_copies(Storage& storage,
                  const std::vector<std::pair<std::string, std::string>>& copies) {
  const bool is_newer_self = storage.read(copies.front().first).has_value();
  for (const auto& [name, bytes] : copies) {
    const std::string older = storage.read(name).value_or(bytes);
    if (older == bytes) continue;
    if (!is_newer_self)
      throw Error("{}: you have another file of that name; rename one of them",
                  storage.path_of(name));
    back_up(storage, name, older);
  }
  for (const auto& [name, bytes] : copies) storage.replace(name, bytes);
}

}  // namespace

UserFolder::UserFolder(Storage& storage, LogSink notice)
    : storage_(&storage), notice_(std::move(notice)) {}

formats::GameFile UserFolder::read(const std::string& file) const {
  std::optional<std::string> bytes = storage_->read(file);
  if (!bytes) throw Error("{}: there is no such file", storage_->path_of(file));
  return {std::move(*bytes), storage_->path_of(file)};
}

content::Car UserFolder::read_car(const std::string& file) const {
  const formats::GameFile text = read(file);
  content::Car car = load_car_file(
      parse_user_toml(text.bytes, text.path),
      [storage = storage_, file](const std::string& name) {
        const std::string neighbour = checked_relative_path(file, name);
        std::optional<std::string> bytes = storage->read(neighbour);
        if (!bytes) bytes = read_in_any_case(*storage, file, name);
        if (!bytes) throw Error("{}: there is no such file", storage->path_of(neighbour));
        return std::move(*bytes);
      },
      notice_);
  if (car.name.empty()) car.name = stem_of(file);
  return car;
}

std::vector<std::string> UserFolder::candidates() const {
  std::vector<std::string> files;
  for (const std::string folder : user_subfolders) {
    std::ranges::copy_if(
        storage_->list(folder), std::back_inserter(files), [&](const std::string& file) {
          // At the top level, these are more likely a command's output or a backup than a route.
          const bool is_other =
              lower_case(file).ends_with(".json") || lower_case(file).ends_with(".zip");
          const bool is_route = formats::has_route_extension(file) && folder != "cars" &&
                                !(folder.empty() && is_other);
          return (is_route || is_toml_name(file)) && !stem_of(file).starts_with('.');
        });
  }
  std::ranges::sort(files);
  return files;
}

UserFolder::Entry UserFolder::entry_for(const std::string& file) const {
  using Kind = Entry::Kind;
  // The game's own files are also at the folder's top level.
  const bool is_loose_toml = is_toml_name(file) && file.find('/') == std::string::npos;
  Entry entry{file.starts_with("cars/") ? Kind::car : is_loose_toml ? Kind::other : Kind::stage};
  try {
    if (is_toml_name(file)) {
      const formats::GameFile text = read(file);
      const TomlValue table = parse_user_toml(without_point_rows(text.bytes), text.path);
      if (entry.kind == Kind::other && is_stage_file(table)) entry.kind = Kind::stage;
      if (is_car_file(table)) entry.kind = Kind::car;
      if (entry.kind == Kind::car) entry.listing.name = read_car(file).name;
      if (entry.kind == Kind::stage) entry.listing = list_stage_file(table);
    }
  } catch (const Error& error) {
    // An invalid stage is still listed, and reports its error when it is chosen.
    if (entry.kind == Kind::car) entry.error_message = error.what();
  }
  if (entry.listing.name.empty()) entry.listing.name = capitalised(stem_of(file));
  entry.listing.id = entry.kind == Kind::car ? user_car_id(file) : user_stage_id(file);
  entry.listing.origin = content::Listing::Origin::player;
  return entry;
}

std::uint64_t UserFolder::text_hash_of(const std::string& file) const try {
  return hash_text(read(file).bytes);
} catch (const Error&) {
  return 0;
}

std::map<std::string, UserFolder::Entry> UserFolder::scan(
    const std::map<std::string, Entry>& known) const {
  std::map<std::string, Entry> found;
  for (const std::string& file : candidates()) {
    const auto before = known.find(file);
    // A file is parsed again when its text changes. Stages are not, because there can be too many.
    const bool is_unchanged =
        before != known.end() && (before->second.kind == Entry::Kind::stage ||
                                  before->second.text_hash == text_hash_of(file));
    Entry& entry = found[file] = is_unchanged ? before->second : entry_for(file);
    if (!is_unchanged && entry.kind != Entry::Kind::stage) entry.text_hash = text_hash_of(file);
  }
  return found;
}

bool UserFolder::rescan() {
  const std::scoped_lock lock(index_->mutex);
  const std::map<std::string, Entry> before =
      index_->by_file.value_or(std::map<std::string, Entry>());
  index_->by_file = scan(before);
  for (auto& [file, entry] : *index_->by_file) {
    if (!entry.error_message.empty() && !std::exchange(entry.error_was_reported, true))
      notice_(entry.error_message);
  }
  const auto listed = [](const std::map<std::string, Entry>& entries) {
    std::set<std::pair<std::string, std::uint64_t>> files;
    for (const auto& [file, entry] : entries) {
      if (entry.kind != Entry::Kind::other) files.emplace(file, entry.text_hash);
    }
    return files;
  };
  return listed(before) != listed(*index_->by_file);
}

content::Listing UserFolder::adopt(const std::filesystem::path& path) {
  const formats::GameFile file = file_to_adopt(path);
  const std::string file_name = std::filesystem::path(file.path).filename().string();
  if (stem_of(file.path).starts_with('.') ||
      !(is_toml_name(file.path) || formats::has_route_extension(file.path)))
    throw Error(
        "{}: a file's name must end as its kind does, such as .toml or .gpx, and not begin with a "
        "dot",
        file.path);
  std::vector<std::pair<std::string, std::string>> copies{
      {(is_route_file(file) ? "roads/" : "stages/") + file_name, file.bytes}};
  if (!is_route_file(file) && is_car_file(parse_user_toml(file.bytes, file.path))) {
    const TomlValue table = parse_user_toml(file.bytes, file.path);
    copies.front().first = "cars/" + file_name;
    const formats::ReadBeside copying = [&](const std::string& name) {
      return copies
          .emplace_back(checked_relative_path("cars/", name),
                        read_file(path_in_any_case(path, name)))
          .second;
    };
    static_cast<void>(load_car_file(table, copying, notice_));
    if (const auto model = table.find("model"))
      static_cast<void>(formats::read_gltf(model->text(), copying));
    if (const auto picture = table.find("livery"); picture && !picture->text().empty())
      static_cast<void>(read_livery_picture(picture->text(), copying));
  } else {
    static_cast<void>(plan_stage_from(file));
  }
  if (is_model_name(path)) {
    // The player may have written much more in the car file that already names this model.
    const std::string own = storage_->read(copies.front().first).value_or("");
    if (lower_case(own).find(lower_case(path.filename().string())) != std::string::npos)
      copies.front().second = own;
  }
  store_copies(*storage_, copies);
  return relist(copies.front().first);
}

content::Listing UserFolder::relist(const std::string& file) {
  {
    const std::scoped_lock lock(index_->mutex);
    std::map<std::string, Entry> known = index_->by_file.value_or(std::map<std::string, Entry>());
    known.erase(file);
    index_->by_file = scan(known);
  }
  const Entry entry = entry_for(file);
  for (const auto& [id, listed] : listed_files(entry.kind)) {
    if (listed.file == file) return listed.listing;
  }
  return entry.listing;
}

std::map<std::string, content::Listing> UserFolder::stages_by_file() const {
  std::map<std::string, content::Listing> by_file;
  for (const auto& [id, listed] : listed_files(Entry::Kind::stage))
    by_file[listed.file] = listed.listing;
  return by_file;
}

std::map<std::string, UserFolder::ListedFile> UserFolder::listed_files(Entry::Kind kind) const {
  const std::scoped_lock lock(index_->mutex);
  if (!index_->by_file) index_->by_file = scan({});
  std::map<std::string, ListedFile> by_id;
  std::vector<ListedFile> namesakes;
  for (const auto& [file, entry] : *index_->by_file) {
    if (entry.kind != kind) continue;
    const ListedFile listed{file, entry.listing, entry.error_message.empty()};
    const auto [first, is_new] = by_id.emplace(entry.listing.id, listed);
    if (!is_new && text_hash_of(file) != text_hash_of(first->second.file))
      namesakes.push_back(listed);
  }
  for (ListedFile& listed : namesakes) {
    int number = 2;
    while (by_id.contains(numbered_user_id(listed.listing.id, number))) ++number;
    listed.listing.id = numbered_user_id(listed.listing.id, number);
    listed.listing.name += fmt::format(" ({})", number);
    by_id.emplace(listed.listing.id, listed);
  }
  return by_id;
}

std::vector<content::Listing> UserFolder::listings(bool of_cars) const {
  std::vector<content::Listing> all;
  for (const auto& [id, listed] : listed_files(of_cars ? Entry::Kind::car : Entry::Kind::stage)) {
    if (listed.is_valid) all.push_back(listed.listing);
  }
  return all;
}

std::optional<formats::GameFile> UserFolder::stage_file(const std::string& id) const {
  for (const std::string& file : candidates()) {
    if (user_stage_id(file) == id && entry_for(file).kind == Entry::Kind::stage) return read(file);
  }
  const std::map<std::string, ListedFile> numbered = listed_files(Entry::Kind::stage);
  if (numbered.contains(id)) return read(numbered.at(id).file);
  return std::nullopt;
}

std::optional<content::Car> UserFolder::load_car(const std::string& id) const {
  for (const std::string& file : candidates()) {
    if (user_car_id(file) == id && entry_for(file).kind == Entry::Kind::car) return read_car(file);
  }
  const std::map<std::string, ListedFile> numbered = listed_files(Entry::Kind::car);
  if (numbered.contains(id)) return read_car(numbered.at(id).file);
  return std::nullopt;
}

}  // namespace hairpin::importer
