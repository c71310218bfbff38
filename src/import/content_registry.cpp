#include "import/content_registry.h"

#include <algorithm>

#include "content/visuals/assembly.h"
#include "core/math/floats.h"
#include "formats/routes/route_file.h"
#include "import/nfspu/garage.h"
#include "import/school_roads.h"
#include "import/user_files/car_file.h"
#include "import/user_files/stage_file.h"
#include "import/user_files/user_file.h"
#include "procgen/cars/garage.h"
#include "procgen/pads.h"
#include "procgen/roads/calendar.h"
#include "procgen/roads/reversed_plan.h"
#include "procgen/stage_builder.h"

namespace hairpin::importer {
namespace {

std::optional<procgen::PlannedStage> plan_own_stage(std::string_view id) {
  auto planned = procgen::plan_stage(content::forward_id(id));
  if (planned && content::is_reversed(id)) {
    planned->plan = procgen::reversed_plan(planned->plan);
    planned->name = content::reversed_name(planned->name);
    // The sentence tells the stage in its forward order.
    planned->character.clear();
  }
  return planned;
}

content::StagePreview preview_of(content::RoadPlan plan, std::string character = {}) {
  const content::Tyre tyre = procgen::tyre_for(plan.route);
  return {.route = std::move(plan.route),
          .tyre = tyre,
          .character = std::move(character),
          .landmarks = std::move(plan.landmarks)};
}

std::optional<content::Stage> load_own_stage(std::string_view id) {
  if (const auto road = find_school_road(id)) return load_stage_file(*road, [](const auto&) {});
  auto planned = plan_own_stage(id);
  if (!planned) return procgen::build_pad(id);
  content::Stage stage = procgen::build_stage(std::move(planned->plan));
  stage.name = planned->name;
  stage.character = planned->character;
  stage.conditions = planned->conditions;
  return stage;
}

}  // namespace

ContentRegistry::ContentRegistry(const std::vector<std::string>& data, LogSink notice,
                                 Storage* folder)
    : notice_(notice ? std::move(notice) : [](const std::string&) {}), games_(data, notice_) {
  if (folder != nullptr) user_files_.emplace(*folder, notice_);
}

std::vector<content::Listing> ContentRegistry::with_the_users(std::vector<content::Listing> ours,
                                                              bool of_cars) const {
  for (const auto& game : games_.all()) {
    for (content::Listing listing : of_cars ? game->cars() : game->stages()) {
      listing.id.insert(0, game->prefix());
      listing.origin = content::Listing::Origin::other_game;
      listing.game = game->title();
      ours.push_back(std::move(listing));
    }
  }
  if (user_files_) std::ranges::copy(user_files_->listings(of_cars), std::back_inserter(ours));
  return ours;
}

std::vector<content::Listing> ContentRegistry::stages() const {
  std::vector<content::Listing> listings = procgen::calendar();
  std::ranges::copy(procgen::pads(), std::back_inserter(listings));
  return with_the_users(std::move(listings), false);
}

std::vector<content::Listing> ContentRegistry::cars() const {
  return with_the_users(procgen::own_cars(), true);
}

std::optional<formats::GameFile> ContentRegistry::file_of(std::string_view stage_id) const {
  const std::string path = StageFileId::parse(stage_id).file;
  const std::string name = lower_case(path);
  if (name.starts_with(UserFolder::id_prefix))
    return user_files_ ? user_files_->stage_file(name) : std::nullopt;
  if (name.starts_with(shared_id_prefix))
    return shared_files_.contains(name) ? std::optional(shared_files_.at(name)) : std::nullopt;
  if (!is_file(name)) return std::nullopt;
  return formats::GameFile{read_file(path), path};
}

void ContentRegistry::hold(const Share& share) {
  const std::string id = lower_case(content::forward_id(share.stage_id()));
  if (!share.stage_text.empty() && !id.empty()) {
    formats::GameFile file{share.stage_text, id.substr(shared_id_prefix.size())};
    // Planning it first keeps a stage with a mistake from replacing a good one of that name.
    static_cast<void>(plan_stage_from(file));
    shared_files_.insert_or_assign(id, std::move(file));
  } else if (is_file(id) || id.starts_with(UserFolder::id_prefix)) {
    throw Error("the shared stage names a file that it does not hold");
  }
}

content::Stage ContentRegistry::load_stage(std::string_view id) const {
  const std::string name = lower_case(id);
  std::optional<content::Stage> stage;
  const GameImporter* game = games_.owner_of(name);
  if (content::is_reversed(name) && (game != nullptr || content::is_test_pad(name)))
    throw UsageError("{} cannot be reversed; Hairpin's own stages, stage files and routes can",
                     content::forward_id(name));
  if (game != nullptr) {
    stage = game->load_stage(name.substr(game->prefix().size()));
  } else if (const std::optional<formats::GameFile> file = file_of(id)) {
    StageFileId shown = StageFileId::parse(id);
    shown.file = name.starts_with(UserFolder::id_prefix)
                     ? lower_case(shown.file)
                     : std::filesystem::path(shown.file).filename().string();
    // The prefix stops the name from being mistaken for a calendar stage's id.
    if (!is_file(shown.file)) shown.file.insert(0, "./");
    return load_stage_from(*file, notice_, shown);
  } else {
    stage = load_own_stage(name);
  }
  if (!stage)
    throw UsageError("there is no stage '{}'; `hairpin list stages` names them",
                     content::forward_id(id));
  stage->id = name;
  return std::move(*stage);
}

content::Car ContentRegistry::load_car(std::string_view id) const {
  std::string name = lower_case(id);
  std::optional<content::Car> car;
  if (const GameImporter* game = games_.owner_of(name)) {
    car = game->load_car(name.substr(game->prefix().size()));
  } else if (name.starts_with(UserFolder::id_prefix)) {
    car = user_files_ ? user_files_->load_car(name) : std::nullopt;
  } else if (name.ends_with(".toml")) {
    car = load_car_from(name = id, notice_);
  } else {
    car = procgen::load_own_car(name);
  }
  if (!car && (name.ends_with(".glb") || name.ends_with(".gltf")))
    throw UsageError("{}: a model needs a car file beside it, with model = \"{}\"", id,
                     content::public_id(id));
  if (!car && name.ends_with(".crp"))
    throw UsageError("{}: give its folder with --data, and name the car nfspu:{}", id,
                     std::filesystem::path(name).stem().string());
  if (!car) throw UsageError("there is no car '{}'; `hairpin list cars` names them", id);
  car->id = name;
  return std::move(*car);
}

content::StagePreview ContentRegistry::outline(std::string_view stage_id) const {
  if (auto planned = plan_own_stage(lower_case(stage_id)))
    return preview_of(std::move(planned->plan), planned->character);
  if (const std::optional<formats::GameFile> file = file_of(stage_id)) {
    const StageFileId id = StageFileId::parse(stage_id);
    content::RoadPlan plan = plan_stage_from(*file, id.route);
    content::StagePreview preview =
        preview_of(id.reversed ? procgen::reversed_plan(plan) : std::move(plan));
    preview.character = stage_character_from(*file);
    return preview;
  }
  content::Stage stage = load_stage(stage_id);
  return {.route = std::move(stage.route), .tyre = stage.tyre, .setup = stage.setup};
}

std::vector<content::Listing> ContentRegistry::tracks_of(const std::string& stage_id) const {
  const std::optional<formats::GameFile> file = file_of(stage_id);
  return file ? list_tracks(*file, stage_id) : std::vector<content::Listing>();
}

std::string ContentRegistry::replacement_for(const std::string& own_id) const {
  const std::vector<content::Listing> others = with_the_users({}, false);
  const auto found = std::ranges::find(others, own_id, &content::Listing::replaces);
  if (found == others.end()) return own_id;
  try {
    return load_stage(found->id).id;
  } catch (const Error& error) {
    notice_(fmt::format("{}; one of our stages takes its place", error.what()));
    return own_id;
  }
}

content::Roster ContentRegistry::roster_for(std::string_view stage_id) const {
  const cmr2::Importer* disc = games_.cmr2();
  return disc != nullptr && lower_case(stage_id).starts_with(disc->prefix()) ? disc->roster()
                                                                             : content::Roster();
}

std::shared_ptr<const content::Presentation> ContentRegistry::presentation() const {
  return games_.cmr2() == nullptr ? nullptr : games_.cmr2()->presentation();
}

bool ContentRegistry::is_file(std::string_view stage_id) const {
  const std::string name = lower_case(stage_id);
  const bool from_word = name.find('@') != std::string::npos &&
                         content::Country::find(std::string_view(name).substr(0, name.find('@')));
  return !from_word && name.find_first_of("/.") != std::string::npos;
}

content::Stage ContentRegistry::build(const content::RoadPlan& plan) const {
  return procgen::build_stage(plan);
}

content::Car ContentRegistry::unpack_car(std::shared_ptr<const content::PackedCar> packed) const {
  if (packed->class_name == nfspu::Garage::packed_class)
    return nfspu::Garage::unpack(std::move(packed));
  return load_packed_car(std::move(packed), notice_);
}

gfx::Assembly ContentRegistry::assemble(const std::string& name) const {
  const bool is_path = is_file(name) && !lower_case(name).starts_with(UserFolder::id_prefix);
  bool is_car = !is_path && std::ranges::count(cars(), lower_case(name), &content::Listing::id) > 0;
  if (is_path && !formats::has_route_extension(StageFileId::parse(name).file)) {
    if (std::optional<gfx::Assembly> model = assemble_game_file(name, notice_))
      return std::move(*model);
    const std::string ending = lower_case(std::filesystem::path(name).extension().string());
    if (ending == ".glb" || ending == ".gltf")
      return formats::read_gltf(name, [](const std::string& path) { return read_file(path); });
    if (ending != ".toml") throw Error("{}: this is not a stage, a car or a game's model", name);
    is_car = is_car_file(parse_user_toml(read_file(name), name));
  }
  if (!is_car) return content::assembly_of(load_stage(name));
  const content::Car car = load_car(name);
  return content::assembly_of(*car.make_visuals(), to_float(car.spec.half_size_m.y));
}

}  // namespace hairpin::importer
