#include "app/application.h"

#include "app/from_options.h"
#include "app/person.h"
#include "app/screens/attract_screen.h"
#include "app/screens/online_driving_screen.h"
#include "app/screens/replay_screen.h"
#include "app/screens/showroom_screen.h"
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
constexpr int max_extra_cells = 4;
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

Application::Application(const Options& options, Storage& storage, std::uint64_t seed,
                         Network* network)
    : options_(options),
      storage_(storage),
      discs_(
          storage, [this](const std::string& text) { menu_.tell(text); },
          [this](const GameFile& movie) { movie_player_.open(movie, menu_.settings.voice); }),
      menu_(*this, discs_, library_, storage, local_time, tell_user, seed),
      telemetry_(network) {
  // So that there is a file to edit.
  menu_.attempt([&] {
    if (!storage.read(Settings::format.name)) menu_.change_settings([](Settings&) {});
  });
  menu_.network = network;
  menu_.settings = settings_from_options(options, menu_.settings);
  use_data();
  if (!options.voice.empty()) audio_system_.apply(menu_.settings, library_);
  open_main_menu(menu_);
}

/// What the command line gives must be there. What is remembered may be a CD that is not in.
void Application::use_data() {
  discs_.use(options_.data);
  for (const std::string& path :
       options_.data.empty() ? menu_.settings.data : std::vector<std::string>()) {
    std::vector<std::string> paths = discs_.paths();
    paths.push_back(path);
    try {
      discs_.use(paths);
    } catch (const Error& error) {
      menu_.tell(fmt::format("your disc is not in use: {}", error.what()));
    }
  }
  menu_.directory.refresh();
}

Application::~Application() {
  if (screen_) screen_->leave();
}

void Application::open_on_stage() {
  const std::shared_ptr<const Stage> asked = stage(options_.stage);
  RaceConfig config = race_config_from_options(options_, library_, *asked);
  config.ghost = options_.opponents == 0;
  driver_override.driver = driver_from_options(options_);
  for (int player = 0; player < options_.players && !driver_override.driver; ++player) {
    Starter& starter = config.starters[player];
    starter.driver = menu_.profile(player).name;
    if (player > 0 || !options_.gearbox) starter.setup.automatic = menu_.profile(player).automatic;
  }
  const auto ghost = options_.ghost.empty() ? nullptr : load_replay(options_.ghost);
  if (ghost && ghost->stage_id != asked->id)
    throw UsageError("--ghost {}: it was driven on {}, not {}", options_.ghost, ghost->stage_id,
                     asked->id);
  const RaceSession checked(library_, asked, config, make_autopilot);
  start_game_mode(menu_, std::make_unique<TimeTrial>(std::vector{config}), ghost);
}

void Application::open_on_replay(const std::shared_ptr<const Replay>& replay) {
  stage_ = ReplayAssets(*replay, library_).stage;
  menu_.menus.close_all();
  watch(replay, true);
}

const std::shared_ptr<const Stage>& Application::stage(const std::string& id) {
  if (!stage_ || id != stage_id_ || stage_file_.has_changed()) {
    stage_file_.watch(id);
    stage_ = std::make_shared<const Stage>(library_.load_stage(id));
    stage_id_ = id;
  }
  return stage_;
}

void Application::change_screen(const std::string& stage_id,
                                std::function<std::unique_ptr<Screen>()> make) {
  next_screen_ = std::move(make);
  next_is_slow_ = !screen_ || !stage_ || (stage_id != stage_id_ && stage_id != stage_->id);
  loading_name_ = menu_.directory.stage_name(stage_id);
}

void Application::show_showroom(const Backdrop& backdrop) {
  const bool stays = backdrop.stage.empty() && stage_ && !is_test_pad(stage_->id);
  const std::string planned =
      is_test_pad(menu_.selection.stage) ? MenuSelection().stage : menu_.selection.stage;
  const std::string id = stays ? stage_->id : backdrop.stage.empty() ? planned : backdrop.stage;
  change_screen(id, [=, this] {
    return std::make_unique<ShowroomScreen>(context_, stays ? stage_ : stage(id), backdrop);
  });
}

void Application::drive() {
  const std::string id = menu_.game_mode->next_race().stage;
  change_screen(id, [this, id] {
    return std::make_unique<DrivingScreen>(context_,
                                           menu_.ghost ? assets_of(*menu_.ghost).stage : stage(id),
                                           driver_override, options_);
  });
}

void Application::drive_online() {
  Client& client = *menu_.online.value().client;
  change_screen({}, [this] {
    if (!menu_.online) throw Error("the game has been left");
    const auto race = menu_.online->client->load(
        [this](const Stage& on, const RaceSetup& setup, int car) {
          return driver_override.driver
                     ? driver_override.driver(on, setup, car)
                     : make_person(menu_.input, 0, driver_override.autopilot, on, setup, car);
        },
        stage_);
    if (std::exchange(stage_, race->assets().stage) != stage_) stage_id_.clear();
    return std::make_unique<OnlineDrivingScreen>(context_, race);
  });
  next_is_slow_ = true;
  loading_name_ = client.next_stage();
}

void Application::restart_race() {
  if (auto* driving = dynamic_cast<DrivingScreen*>(screen_.get())) driving->restart();
}

ReplayAssets Application::assets_of(const Replay& replay) {
  ReplayAssets assets(replay, library_, stage_);
  if (assets.stage != stage_) stage_id_.clear();
  stage_ = assets.stage;
  return assets;
}

void Application::watch(std::shared_ptr<const Replay> replay, bool in_front) {
  if (auto* viewing = dynamic_cast<ReplayScreen*>(screen_.get());
      viewing != nullptr && viewing->shows(*replay)) {
    viewing->come_forward();
    return;
  }
  change_screen(replay->stage_id, [=, this] {
    return std::make_unique<ReplayScreen>(context_, assets_of(*replay), replay, in_front);
  });
}

std::vector<std::string> Application::voices() const {
  std::vector<std::string> names = discs_.voices();
  std::ranges::copy(installed_voices(), std::back_inserter(names));
  return names;
}

std::vector<std::string> Application::languages() const {
  std::vector<std::string> names;
  for (const std::filesystem::path file : storage_.list(languages_folder)) {
    if (file.extension() == ".toml") names.push_back(file.stem().string());
  }
  return names;
}

void Application::open_next_screen() {
  if (screen_) screen_->leave();
  const auto make = std::exchange(next_screen_, {});
  try {
    screen_ = make();
    loaded_ = builds_scenery ? presenter_.prepare(cells_a_loading_frame) : 1;
  } catch (const Error& error) {
    // With nothing to go back to, the command has failed.
    if (!screen_) throw;
    menu_.tell(error.what());
    stage_.reset();
    stage_id_.clear();
    menu_.selection.stage = MenuSelection().stage;
    open_main_menu(menu_);
  }
}

void Application::go_on_loading() {
  if (next_screen_) {
    open_next_screen();
  } else {
    loaded_ = presenter_.prepare(cells_a_loading_frame);
  }
  audio_system_.set_scene(0, false);
  if (!is_loading()) audio_system_.finish_loading();
}

void Application::take_dropped(const std::string& path) {
  const std::string page = menu_.menus.is_open() ? menu_.menus.page().id : "";
  // The demonstration may have begun while the file was being looked for.
  if (page == "main" && screen_->hides_menus()) show_showroom({});
  const std::string ending = lower_case(std::filesystem::path(path).extension().string());
  if (page != "main" && page != "disc" && page != "browse") {
    menu_.tell(tr("Drop it on the main menu."));
  } else if (ending == replay_extension) {
    menu_.attempt([&] {
      const auto replay = load_replay(path);
      // A browser has no other way to put it among the player's own.
      if (menu_.in_browser()) menu_.archive.keep(*replay);
      watch(replay, true);
    });
  } else if (ending == ".toml" || has_route_ending(path)) {
    menu_.attempt([&] { offer_own_file(menu_, library_.own_files()->adopt(path)); });
  } else if (menu_.in_browser()) {
    menu_.tell(tr("Drop a replay, or a stage or car file."));
  } else {
    add_disc(menu_, path);
  }
}

/// Takes up the stage that is being driven when its file is saved, and new files when a menu is
/// open.
void Application::follow_files(std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds scan_every{1};
  since_scan_ += elapsed;
  if (shows_menus() && since_scan_ >= scan_every) {
    since_scan_ = {};
    menu_.archive.seasons.refresh();
    if (library_.own_files()->rescan()) {
      menu_.directory.refresh();
      presenter_.forget_cars();
    }
  }
  if (race() == nullptr || race()->state().cars[0].progress.finished || stage_id_.empty() ||
      !stage_file_.was_saved(elapsed))
    return;
  menu_.attempt([&] {
    stage(std::string(stage_id_));
    menu_.directory.refresh();
    // The file also sets the weather of a stage that the command line asked for.
    if (!menu_.selection.playing && stage_id_ == options_.stage) {
      open_on_stage();
    } else {
      continue_game_mode(menu_);
    }
  });
}

Quality quality_of(QualityChoice chosen, Quality suggested) {
  return chosen == QualityChoice::automatic ? suggested : static_cast<Quality>(chosen);
}

Quality Application::quality() const {
  return quality_of(menu_.settings.quality, suggested_quality);
}

void Application::apply_settings() {
  const Settings& settings = menu_.settings;
  if (quality() != presenter_.quality() && builds_scenery) loaded_ = 0;
  presenter_.set_quality(quality());
  if (applied_ == settings) return;
  menu_.attempt([&] { audio_system_.apply(settings, library_); });
  if (!applied_ || applied_->language != settings.language)
    menu_.attempt([&] { load_language(storage_, settings.language); });
  if (!applied_ || applied_->telemetry != settings.telemetry)
    menu_.attempt([&] {
      telemetry_.aim_at(settings.telemetry ? settings.telemetry_to : std::vector<std::string>());
    });
  applied_ = settings;
}

void Application::wait_for_idleness(const Frame& frame) {
  const bool waits = shows_menus() && !frame.request.any && menu_.menus.page().id == "main";
  idle_ = waits ? idle_ + frame.elapsed : std::chrono::nanoseconds();
  if (idle_ < idle_before_demonstration) return;
  change_screen(stage_->id, [this] { return std::make_unique<AttractScreen>(context_, stage_); });
}

bool Application::frame(std::chrono::nanoseconds elapsed, const DeviceState& devices) {
  if (devices.pressed(Key::f11))
    menu_.change_settings(
        [on = !menu_.settings.full_screen](Settings& settings) { settings.full_screen = on; });
  menu_.input.read(devices, menu_.settings.bindings, presenter_.views() < 2);
  const Frame frame{was_loading_ ? std::chrono::nanoseconds() : elapsed, devices,
                    menu_input_.read(devices, elapsed), shows_menus(), picture_};
  if (!frame.in_menus && is_driven()) menu_input_.ignore_held();
  if (!devices.dropped.empty()) dropped_ = devices.dropped;
  apply_settings();
  if (menu_.online) follow_online(menu_, elapsed);
  was_loading_ = is_loading();
  if (was_loading_) {
    go_on_loading();
    return running_;
  }
  if (movie_player_.is_open()) {
    movie_player_.run(frame.elapsed,
                      devices.keys_pressed.any() || devices.pointer.clicked ||
                          frame.request.confirm || frame.request.back,
                      audio_system_);
    return running_;
  }
  if (!dropped_.empty()) take_dropped(std::exchange(dropped_, {}));

  menu_.notices.advance(frame.elapsed);
  if (frame.in_menus && menu_.menus.is_open()) {
    const Menus::Sound sound = menu_.menus.work(devices, frame.request, picture_, frame.elapsed);
    if (sound != Menus::Sound::none) audio_system_.click(sound == Menus::Sound::choose);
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
                                           elapsed / StepClock::step_time, max_extra_cells)));
  return running_;
}

void Application::make_room_for_card(double fraction) {
  const glm::vec2 taken = shows_menus()
                              ? room_taken_by(menu_.menus.page().card, Painter::size_of(picture_))
                              : glm::vec2();
  presenter_.card_units = glm::mix(presenter_.card_units, taken, static_cast<float>(fraction));
}

void Application::finish_picture() {
  make_room_for_card(1);
  menu_.menus.skip_transition();
  presenter_.prepare(Presenter::all_cells);
}

std::span<const DrawList> Application::picture() {
  const std::size_t views = is_loading() || movie_player_.is_open() ? 0 : presenter_.views();
  lists_.resize(std::max(lists_.size(), views + 1));
  if (views > 0)
    presenter_.compose({picture_.width, picture_.height}, menu_.settings.split_layout, lists_);
  for (std::size_t view = 0; view < views && !shows_menus(); ++view) {
    Painter painter(font_.get(), lists_[view], hud_scale(views, menu_.settings.split_layout));
    screen_->draw_overlay(painter, static_cast<int>(view));
  }
  DrawList& over_all = lists_[views];
  over_all.clear();
  over_all.viewport = picture_;
  Painter painter(font_.get(), over_all);
  if (is_loading()) draw_loading(painter, loading_name_, next_screen_ ? 0 : loaded_);
  if (!is_loading() && movie_player_.is_open()) movie_player_.draw(painter);
  if (views == 2) draw_divider(painter, menu_.settings.split_layout);
  if (shows_menus()) menu_.menus.draw(painter);
  menu_.notices.draw(painter);
  return std::span(lists_).first(views + 1);
}

Json Application::describe() const {
  Json dump{{"page", "loading"}, {"items", Json::array()}, {"focus", 0}};
  if (!is_loading()) screen_->describe(dump);
  if (shows_menus()) describe_page(menu_.menus.page(), menu_.menus.focus(), dump);
  if (movie_player_.is_open()) dump["page"] = "movie";
  dump["notices"] = menu_.notices.waiting();
  return dump;
}

}  // namespace hairpin
