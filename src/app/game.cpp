#include "app/game.h"

#include "app/asked_race.h"
#include "app/person.h"
#include "app/screens/demonstration.h"
#include "app/screens/online_driving.h"
#include "app/screens/showroom.h"
#include "app/screens/viewing.h"
#include "app/voices.h"
#include "formats/routes/route_file.h"
#include "game/modes/time_trial.h"
#include "game/replay/replay_file.h"
#include "platform/user_folder.h"
#include "ui/menu/card_picture.h"
#include "ui/pages/pages.h"

namespace hairpin {
namespace {

constexpr int cells_a_loading_frame = 24;
constexpr int cells_a_frame = 1;
constexpr int most_extra_cells = 4;
/// The time constant of the camera, as it makes way for a card.
constexpr std::chrono::milliseconds making_room{120};
constexpr std::chrono::seconds idle_before_demonstration{30};
constexpr const char* languages_folder = "languages";

void load_language(const Storage& storage, const std::string& language) {
  use_english();
  if (language.empty()) return;
  const std::string name = fmt::format("{}/{}.toml", languages_folder, language);
  const std::optional<std::string> text = storage.read(name);
  if (!text)
    throw Error("{}: there is no such file, so the language is English", storage.path_of(name));
  set_phrases(Table::parse(*text, storage.path_of(name)));
}

void describe_page(const Page& page, std::size_t focus, Json& dump) {
  focus = std::min(focus, page.items.size() - 1);
  dump.update({{"page", page.id},
               {"focus", focus},
               {"focused", page.items[focus].label},
               {"title", page.title},
               {"subtitle", page.subtitle}});
  for (const Item& item : page.items) {
    dump["items"].push_back(item.label);
    dump["values"].push_back(item.value);
  }
  if (!page.card.empty()) dump["heading"] = page.card.heading;
  for (const auto& [name, value] : page.card.facts) dump["facts"][name] = value;
  for (const Card::Row& row : page.card.rows)
    dump["rows"].push_back(
        {{"place", row.place}, {"name", row.name}, {"figure", row.figure}, {"gap", row.gap}});
}

}  // namespace

Game::Game(const Options& options, Storage& storage, std::uint64_t seed, Network* network)
    : options_(options),
      storage_(storage),
      discs_(
          storage, [this](const std::string& text) { front_.tell(text); },
          [this](const GameFile& movie) { cinema_.open(movie, front_.settings.voice); }),
      front_(*this, discs_, library_, storage, local_time, tell_user, seed),
      telemetry_(network) {
  // So that there is a file to edit.
  front_.attempt([&] {
    if (!storage.read(Settings::format.name)) front_.change_settings([](Settings&) {});
  });
  front_.network = network;
  front_.settings = asked_settings(options, front_.settings);
  use_data();
  if (!options.voice.empty()) soundtrack_.apply(front_.settings, library_);
  go_home(front_);
}

/// What the command line gives must be there. What is remembered may be a CD that is not in.
void Game::use_data() {
  discs_.use(options_.data);
  for (const std::string& path :
       options_.data.empty() ? front_.settings.data : std::vector<std::string>()) {
    std::vector<std::string> paths = discs_.paths();
    paths.push_back(path);
    try {
      discs_.use(paths);
    } catch (const Error& error) {
      front_.tell(fmt::format("your disc is not in use: {}", error.what()));
    }
  }
  front_.directory.refresh();
}

Game::~Game() {
  if (screen_) screen_->leave();
}

void Game::open_on_stage() {
  const std::shared_ptr<const Stage> asked = stage(options_.stage);
  Heat heat = asked_heat(options_, library_, *asked);
  heat.ghost = options_.opponents == 0;
  relief.driver = asked_driver(options_);
  for (int player = 0; player < options_.players && !relief.driver; ++player) {
    Starter& starter = heat.starters[player];
    starter.driver = front_.profile(player).name;
    if (player > 0 || !options_.gearbox) starter.setup.automatic = front_.profile(player).automatic;
  }
  const auto ghost = options_.ghost.empty() ? nullptr : load_replay(options_.ghost);
  if (ghost && ghost->stage_id != asked->id)
    throw UsageError("--ghost {}: it was driven on {}, not {}", options_.ghost, ghost->stage_id,
                     asked->id);
  const Meeting checked(library_, asked, heat, make_autopilot);
  begin_contest(front_, std::make_unique<TimeTrial>(std::vector{heat}), ghost);
}

void Game::open_on_replay(const std::shared_ptr<const Replay>& replay) {
  stage_ = Venue(*replay, library_).stage;
  front_.menus.close_all();
  watch(replay, true);
}

const std::shared_ptr<const Stage>& Game::stage(const std::string& id) {
  if (!stage_ || id != stage_id_ || stage_file_.has_changed()) {
    stage_file_.watch(id);
    stage_ = std::make_shared<const Stage>(library_.load_stage(id));
    stage_id_ = id;
  }
  return stage_;
}

void Game::change_screen(const std::string& stage_id,
                         std::function<std::unique_ptr<Screen>()> make) {
  next_screen_ = std::move(make);
  next_is_slow_ = !screen_ || !stage_ || (stage_id != stage_id_ && stage_id != stage_->id);
  loading_name_ = front_.directory.stage_name(stage_id);
}

void Game::show_stand(const Backdrop& backdrop) {
  const bool stays = backdrop.stage.empty() && stage_ && !is_test_pad(stage_->id);
  const std::string planned = is_test_pad(front_.plan.stage) ? Plan().stage : front_.plan.stage;
  const std::string id = stays ? stage_->id : backdrop.stage.empty() ? planned : backdrop.stage;
  change_screen(id, [=, this] {
    return std::make_unique<Showroom>(theatre_, stays ? stage_ : stage(id), backdrop);
  });
}

void Game::drive() {
  const std::string id = front_.contest->heat().stage;
  change_screen(id, [this, id] {
    return std::make_unique<Driving>(
        theatre_, front_.ghost ? venue_of(*front_.ghost).stage : stage(id), relief, options_);
  });
}

void Game::drive_online() {
  Client& client = *front_.online.value().client;
  change_screen({}, [this] {
    if (!front_.online) throw Error("the game has been left");
    const auto race = front_.online->client->load(
        [this](const Stage& on, const RaceSetup& setup, int car) {
          return relief.driver ? relief.driver(on, setup, car)
                               : make_person(front_.input, 0, relief.autopilot, on, setup, car);
        },
        stage_);
    if (std::exchange(stage_, race->venue().stage) != stage_) stage_id_.clear();
    return std::make_unique<OnlineDriving>(theatre_, race);
  });
  next_is_slow_ = true;
  loading_name_ = client.next_stage();
}

void Game::restart_heat() {
  if (auto* driving = dynamic_cast<Driving*>(screen_.get())) driving->restart();
}

Venue Game::venue_of(const Replay& replay) {
  Venue venue(replay, library_, stage_);
  if (venue.stage != stage_) stage_id_.clear();
  stage_ = venue.stage;
  return venue;
}

void Game::watch(std::shared_ptr<const Replay> replay, bool in_front) {
  if (auto* viewing = dynamic_cast<Viewing*>(screen_.get());
      viewing != nullptr && viewing->shows(*replay)) {
    viewing->come_forward();
    return;
  }
  change_screen(replay->stage_id, [=, this] {
    return std::make_unique<Viewing>(theatre_, venue_of(*replay), replay, in_front);
  });
}

std::vector<std::string> Game::voices() const {
  std::vector<std::string> names = discs_.voices();
  std::ranges::copy(installed_voices(), std::back_inserter(names));
  return names;
}

std::vector<std::string> Game::languages() const {
  std::vector<std::string> names;
  for (const std::filesystem::path file : storage_.list(languages_folder)) {
    if (file.extension() == ".toml") names.push_back(file.stem().string());
  }
  return names;
}

void Game::open_next_screen() {
  if (screen_) screen_->leave();
  const auto make = std::exchange(next_screen_, {});
  try {
    screen_ = make();
    loaded_ = builds_scenery ? presenter_.prepare(cells_a_loading_frame) : 1;
  } catch (const Error& error) {
    // With nothing to go back to, the command has failed.
    if (!screen_) throw;
    front_.tell(error.what());
    stage_.reset();
    stage_id_.clear();
    front_.plan.stage = Plan().stage;
    go_home(front_);
  }
}

void Game::go_on_loading() {
  if (next_screen_) {
    open_next_screen();
  } else {
    loaded_ = presenter_.prepare(cells_a_loading_frame);
  }
  soundtrack_.set_scene(0, false);
  if (!is_loading()) soundtrack_.finish_loading();
}

void Game::take_dropped(const std::string& path) {
  const std::string page = front_.menus.is_open() ? front_.menus.page().id : "";
  // The demonstration may have begun while the file was being looked for.
  if (page == "main" && screen_->hides_menus()) show_stand({});
  const std::string ending = lower_case(std::filesystem::path(path).extension().string());
  if (page != "main" && page != "disc" && page != "browse") {
    front_.tell(tr("Drop it on the main menu."));
  } else if (ending == replay_extension) {
    front_.attempt([&] {
      const auto replay = load_replay(path);
      // A browser has no other way to put it among the player's own.
      if (front_.in_browser()) front_.archive.keep(*replay);
      watch(replay, true);
    });
  } else if (ending == ".toml" || has_route_ending(path)) {
    front_.attempt([&] { offer_own_file(front_, library_.own_files()->adopt(path)); });
  } else if (front_.in_browser()) {
    front_.tell(tr("Drop a replay, or a stage or car file."));
  } else {
    add_disc(front_, path);
  }
}

/// Takes up the stage that is being driven when its file is saved, and new files when a menu is
/// open.
void Game::follow_files(std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds scan_every{1};
  since_scan_ += elapsed;
  if (shows_menus() && since_scan_ >= scan_every) {
    since_scan_ = {};
    front_.archive.seasons.refresh();
    if (library_.own_files()->rescan()) {
      front_.directory.refresh();
      presenter_.forget_cars();
    }
  }
  if (race() == nullptr || race()->state().cars[0].progress.finished || stage_id_.empty() ||
      !stage_file_.was_saved(elapsed))
    return;
  front_.attempt([&] {
    stage(std::string(stage_id_));
    front_.directory.refresh();
    // The file also sets the weather of a stage that the command line asked for.
    if (!front_.plan.playing && stage_id_ == options_.stage) {
      open_on_stage();
    } else {
      carry_on(front_);
    }
  });
}

Quality quality_of(QualityChoice chosen, Quality suggested) {
  return chosen == QualityChoice::automatic ? suggested : static_cast<Quality>(chosen);
}

Quality Game::quality() const { return quality_of(front_.settings.quality, suggested_quality); }

void Game::apply_settings() {
  const Settings& settings = front_.settings;
  if (quality() != presenter_.quality() && builds_scenery) loaded_ = 0;
  presenter_.set_quality(quality());
  if (applied_ == settings) return;
  front_.attempt([&] { soundtrack_.apply(settings, library_); });
  if (!applied_ || applied_->language != settings.language)
    front_.attempt([&] { load_language(storage_, settings.language); });
  if (!applied_ || applied_->telemetry != settings.telemetry)
    front_.attempt([&] {
      telemetry_.aim_at(settings.telemetry ? settings.telemetry_to : std::vector<std::string>());
    });
  applied_ = settings;
}

void Game::wait_for_idleness(const Frame& frame) {
  const bool waits = shows_menus() && !frame.request.any && front_.menus.page().id == "main";
  idle_ = waits ? idle_ + frame.elapsed : std::chrono::nanoseconds();
  if (idle_ < idle_before_demonstration) return;
  change_screen(stage_->id, [this] { return std::make_unique<Demonstration>(theatre_, stage_); });
}

bool Game::frame(std::chrono::nanoseconds elapsed, const DeviceState& devices) {
  if (devices.pressed(Key::f11))
    front_.change_settings(
        [on = !front_.settings.full_screen](Settings& settings) { settings.full_screen = on; });
  front_.input.read(devices, front_.settings.bindings, presenter_.views() < 2);
  const Frame frame{was_loading_ ? std::chrono::nanoseconds() : elapsed, devices,
                    menu_input_.read(devices, elapsed), shows_menus(), picture_};
  if (!frame.in_menus && is_driven()) menu_input_.ignore_held();
  if (!devices.dropped.empty()) dropped_ = devices.dropped;
  apply_settings();
  if (front_.online) follow_online(front_, elapsed);
  was_loading_ = is_loading();
  if (was_loading_) {
    go_on_loading();
    return running_;
  }
  if (cinema_.is_open()) {
    cinema_.run(frame.elapsed,
                devices.keys_pressed.any() || devices.pointer.clicked || frame.request.confirm ||
                    frame.request.back,
                soundtrack_);
    return running_;
  }
  if (!dropped_.empty()) take_dropped(std::exchange(dropped_, {}));

  front_.notices.advance(frame.elapsed);
  if (frame.in_menus && front_.menus.is_open()) {
    const Menus::Sound sound = front_.menus.work(devices, frame.request, picture_, frame.elapsed);
    if (sound != Menus::Sound::none) soundtrack_.click(sound == Menus::Sound::choose);
    apply_settings();  // At once, or the renderer would change quality a frame before the scene.
  }
  if (!next_screen_ && running_) screen_->run(frame);
  wait_for_idleness(frame);
  if (!next_screen_) follow_files(frame.elapsed);
  if (next_screen_ && !next_is_slow_) open_next_screen();
  make_room_for_card(1 - std::exp(-std::chrono::duration<double>(frame.elapsed) / making_room));
  // A slow machine covers more ground in a frame, and needs more of it built.
  if (builds_scenery && !is_loading())
    presenter_.prepare(cells_a_frame + static_cast<int>(std::min<std::int64_t>(
                                           elapsed / StepClock::step_time, most_extra_cells)));
  return running_;
}

void Game::make_room_for_card(double share) {
  const glm::vec2 taken = shows_menus()
                              ? room_taken_by(front_.menus.page().card, Painter::size_of(picture_))
                              : glm::vec2();
  presenter_.card_units = glm::mix(presenter_.card_units, taken, static_cast<float>(share));
}

void Game::finish_picture() {
  make_room_for_card(1);
  front_.menus.skip_transition();
  presenter_.prepare(Presenter::all_cells);
}

std::span<const DrawList> Game::picture() {
  const std::size_t views = is_loading() || cinema_.is_open() ? 0 : presenter_.views();
  lists_.resize(std::max(lists_.size(), views + 1));
  if (views > 0)
    presenter_.compose({picture_.width, picture_.height}, front_.settings.split_layout, lists_);
  for (std::size_t view = 0; view < views && !shows_menus(); ++view) {
    Painter painter(font_.get(), lists_[view], hud_scale(views, front_.settings.split_layout));
    screen_->decorate(painter, static_cast<int>(view));
  }
  DrawList& over_all = lists_[views];
  over_all.clear();
  over_all.viewport = picture_;
  Painter painter(font_.get(), over_all);
  if (is_loading()) draw_loading(painter, loading_name_, next_screen_ ? 0 : loaded_);
  if (!is_loading() && cinema_.is_open()) cinema_.draw(painter);
  if (views == 2) draw_divider(painter, front_.settings.split_layout);
  if (shows_menus()) front_.menus.draw(painter);
  front_.notices.draw(painter);
  return std::span(lists_).first(views + 1);
}

Json Game::describe() const {
  Json dump{{"page", "loading"}, {"items", Json::array()}, {"focus", 0}};
  if (!is_loading()) screen_->describe(dump);
  if (shows_menus()) describe_page(front_.menus.page(), front_.menus.focus(), dump);
  if (cinema_.is_open()) dump["page"] = "movie";
  dump["notices"] = front_.notices.waiting();
  return dump;
}

}  // namespace hairpin
