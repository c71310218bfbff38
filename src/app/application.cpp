#include "app/application.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/dropped_file.h"
#include "app/from_options.h"
#include "app/places/make_route_importer.h"
#include "app/screens/editor_screen.h"
#include "app/screens/movie_screen.h"
#include "app/screens/replay_screen.h"
#include "platform/user_folder.h"
#include "ui/pages/pages.h"
#include "ui/pages/share_pages.h"
#include "ui/school/school_pages.h"

namespace hairpin::app {

namespace {

bool steers_with_wheel(const input::Bindings& bindings, const input::DeviceState& devices) {
  return std::ranges::any_of(
      bindings.of(input::Action::left), [&](const input::InputSource& source) {
        const auto device =
            std::ranges::find(devices.controllers, source.device, &input::Controller::id);
        return source.kind == input::InputSource::Kind::axis &&
               device != devices.controllers.end() && !device->is_pad;
      });
}

}  // namespace

gfx::Quality quality_of(ui::QualityChoice chosen, gfx::Quality automatic) {
  return chosen == ui::QualityChoice::automatic ? automatic : static_cast<gfx::Quality>(chosen);
}

Application::Application(const Options& options, Storage& storage, std::uint64_t seed,
                         net::Network* network, platform::HttpClient* http)
    : options_(options),
      storage_(storage),
      log_([this](const std::string& text) {
        log_to_user(text);
        notices_.show(text);
      }),
      discs_(storage, log_,
             [this](const formats::GameFile& movie) {
               screens_.cover(std::make_unique<MovieScreen>(context_, movie));
             }),
      session_(registry_, storage, platform::local_time, log_, seed),
      menu_(session_, discs_, storage, notices_, log_),
      route_importer_(make_route_importer(storage, registry_, http, menu_.settings, log_)),
      files_(storage, registry_, menu_, [this] { presenter_.forget_cars(); }),
      telemetry_(network) {
  // The settings are saved at once, so that the player has a file to edit.
  menu_.attempt([&] {
    if (!storage.read(ui::Settings::format.name)) {
      if (!storage.read(game::Profiles::format.name) && !storage.read(game::Records::format.name))
        storage.replace(ui::welcome_marker,
                        "Delete this file to skip the first start's questions.\n");
      menu_.change_settings([](ui::Settings&) {});
    }
    awaits_welcome_ = storage.read(ui::welcome_marker).has_value();
  });
  menu_.network = network;
  menu_.files = &files_;
  menu_.shares = &sharing_;
  menu_.route_importer = route_importer_.get();
  menu_.settings = settings_from_options(options, menu_.settings);
  discs_.use_at_launch(options.data, menu_.settings.data);
  if (options.share) registry_.hold(*options.share);
  session_.content_index.refresh();
  session_.selection.difficulty = options.difficulty.value_or(session_.selection.difficulty);
  session_.selection.handling = options.handling;
  session_.selection.aids = options.aids;
  if (options.no_terminal_damage) session_.selection.terminal_damage = false;
  if (!options.voice.empty()) audio_system_.apply(menu_.settings, registry_);
  if (menu_.settings.presentation == ui::PresentationChoice::classic) {
    const std::vector<std::string> movies = discs_.movies();
    for (const char* name : {"frontend/videos/cm.bik", "frontend/videos/intro.bik"}) {
      if (std::ranges::count(movies, name) > 0) opening_films_.emplace_back(name);
    }
  }
  ui::open_main_menu(menu_);
  navigator_.handle_requests();
}

void Application::enable_clubs(net::WebClient& web) {
  menu_.club = &club_.emplace(web, storage_, session_, log_);
  club_->on_receipt = std::bind_front(ui::show_club_receipt, std::ref(menu_));
}

void Application::welcome_new_player() {
  if (awaits_welcome_ && menu_.menus.is_open() && menu_.menus.page().id == "main")
    ui::open_welcome(menu_, storage_);
}

void Application::open_on_stage() {
  if (options_.share && options_.stage.empty()) {
    ui::open_received(menu_, sharing_.receive(*options_.share));
    return;
  }
  const std::shared_ptr<const content::Stage> stage = stages_.load(options_.stage);
  driver_override.driver = driver_from_options(options_);
  start_mode_from_options(options_, registry_, stage, !driver_override.driver, session_);
  if (options_.share && options_.stage == options_.share->stage_id() && !driver_override.driver)
    sharing_.remember(*options_.share, *stage,
                      options_.ghosts.empty() ? session_.ghost().get() : nullptr);
  ui::continue_game_mode(menu_);
  navigator_.handle_requests();
}

void Application::open_on_linked_stage() {
  options_.car = session_.content_index.car(session_.profile().car).id;
  options_.handling = session_.handling();
  open_on_stage();
  session_.selection.aids.reset();
}

bool Application::offers_gears() const {
  return !is_loading() && is_driven() &&
         !presenter_.source().setup().entries[presenter_.watched_car(0)].setup.automatic;
}

bool Application::shows_replay() const {
  return !is_loading() && !shows_menus() &&
         dynamic_cast<const ReplayScreen*>(&screens_.top()) != nullptr;
}

bool Application::shows_editor() const {
  return !is_loading() && !shows_menus() &&
         dynamic_cast<const EditorScreen*>(&screens_.top()) != nullptr;
}

void Application::open_on_replay(const std::shared_ptr<const game::Replay>& replay) {
  stages_.adopt(game::ReplayAssets(*replay, registry_).stage);
  menu_.menus.close_all();
  menu_.navigate(ui::ReplayRequest{.replay = replay, .in_front = true});
  navigator_.handle_requests();
}

gfx::Quality Application::quality() const {
  return std::min(quality_of(menu_.settings.quality, adaptive.quality()), adaptive.highest());
}

int Application::render_scale_percent() const {
  const int chosen = menu_.settings.render_scale_percent;
  return chosen == ui::Settings::automatic_render_scale ? adaptive.scale_percent() : chosen;
}

void Application::measure_frame(const AdaptiveQuality::Timing& timing) {
  // The lens makes frames slow, which must not lower the quality of the picture being framed.
  if (is_loading() || screens_.top().hides_world() || shows_photo_mode()) {
    adaptive.restart();
    return;
  }
  const ui::Settings& settings = menu_.settings;
  adaptive.measure(timing, {.adapts_quality = settings.quality == ui::QualityChoice::automatic,
                            .adapts_scale = settings.render_scale_percent ==
                                            ui::Settings::automatic_render_scale,
                            .is_racing = is_driven() && !shows_menus()});
}

bool Application::frame(std::chrono::nanoseconds elapsed, const input::DeviceState& devices) {
  const input::MenuRequest request =
      menu_input_.read(devices, elapsed, menu_.settings.menu_bindings, wants_text());
  if (request.pressed(input::MenuAction::full_screen))
    menu_.change_settings(
        [on = !menu_.settings.full_screen](ui::Settings& settings) { settings.full_screen = on; });
  menu_.test_feedback.reset();
  menu_.input.lock_to_lock_deg = menu_.settings.lock_to_lock_deg;
  menu_.input.players = presenter_.views();
  menu_.input.read(devices, menu_.settings.bindings, presenter_.views() < 2);
  for (std::size_t player = 0; player < menu_.has_wheel.size(); ++player)
    menu_.has_wheel[player] = steers_with_wheel(menu_.settings.bindings[player], devices);
  const Frame frame{was_loading_ ? std::chrono::nanoseconds() : elapsed,
                    devices,
                    request,
                    shows_menus(),
                    composer_.viewport,
                    !builds_scenery};
  if (!frame.in_menus && is_driven()) menu_input_.ignore_held();
  if (!devices.dropped.empty()) dropped_files_ = devices.dropped;
  if (!devices.pasted.empty()) pasted_ = devices.pasted;
  apply_settings();
  if (session_.online() != nullptr) {
    session_.online()->update(elapsed);
    ui::update_online_pages(menu_);
  }
  if (club_) club_->update(elapsed);
  album_.update();
  navigator_.handle_requests();

  was_loading_ = is_loading();
  if (was_loading_) {
    continue_loading();
    return !navigator_.has_quit();
  }
  if (screens_.is_covered()) {
    run_screen(frame);
    return !navigator_.has_quit();
  }

  run_menus(frame);
  if (!screens_.has_pending() && !screens_.is_covered() && !navigator_.has_quit())
    run_screen(frame);
  navigator_.update_idle_timer(
      shows_menus() && !frame.request.any && menu_.menus.page().id == "main", frame.elapsed);
  if (!screens_.has_pending()) hot_reload(frame.elapsed);
  if (screens_.has_pending() && !navigator_.pending_is_slow()) open_pending_screen();

  constexpr std::chrono::milliseconds card_time_constant{120};
  composer_.make_room_for_card(
      shows_menus(),
      1 - std::exp(-std::chrono::duration<double>(frame.elapsed) / card_time_constant));
  // On a slow machine the car moves further in each frame, so more scenery is built per frame.
  constexpr std::int64_t max_extra_cells = 4;
  if (builds_scenery && !is_loading())
    presenter_.prepare(1 + static_cast<int>(std::min<std::int64_t>(elapsed / game::longest_step,
                                                                   max_extra_cells)));
  return !navigator_.has_quit();
}

void Application::apply_settings() {
  const ui::Settings& settings = menu_.settings;
  if (quality() != presenter_.quality() && builds_scenery) loaded_ = 0;
  presenter_.set_quality(quality());
  choose_presentation();
  if (applied_settings_ == settings) return;
  const std::optional<ui::Settings> last = std::exchange(applied_settings_, settings);
  menu_.attempt([&] { audio_system_.apply(settings, registry_); });
  if (!last || last->language != settings.language)
    menu_.attempt([&] {
      ui::load_language(
          menu_.storage, settings.language,
          ui::is_disc_language(settings.language) ? registry_.presentation().get() : nullptr);
    });
  if (!last || last->telemetry != settings.telemetry)
    menu_.attempt([&] {
      telemetry_.set_destinations(settings.telemetry ? settings.telemetry_to
                                                     : std::vector<std::string>());
    });
}

void Application::choose_presentation() {
  const bool is_modern = menu_.settings.presentation == ui::PresentationChoice::modern;
  menu_.disc_art = is_modern ? nullptr : registry_.presentation();
  menu_.shows_disc_stage = stages_.stage() && stages_.stage()->presentation;
  audio_system_.set_presentation(menu_.classic_presentation() != nullptr ? menu_.disc_art
                                                                         : nullptr);
}

/// The films play only if the game has opened on the main menu.
void Application::play_next_opening_film() {
  if (!menu_.menus.is_open() || menu_.menus.page().id != "main") opening_films_.clear();
  for (; !opening_films_.empty() && !screens_.is_covered(); opening_films_.pop_front())
    menu_.attempt([&] { discs_.play_movie(opening_films_.front()); });
}

void Application::continue_loading() {
  if (screens_.has_pending()) {
    open_pending_screen();
  } else {
    load_scenery();
  }
  audio_system_.set_scene(0, false);
  if (is_loading()) return;
  audio_system_.finish_loading();
  choose_presentation();
  if (!opening_films_.empty()) play_next_opening_film();
}

void Application::load_scenery() {
  constexpr int cells_a_loading_frame = 24;
  loaded_ = builds_scenery ? presenter_.prepare(cells_a_loading_frame) : 1;
}

void Application::open_pending_screen() {
  try {
    screens_.open_pending();
    load_scenery();
  } catch (const Error& error) {
    // With no screen to go back to, the command has failed.
    if (screens_.empty()) throw;
    log_(error.what());
    stages_.clear();
    session_.selection.stage = game::MenuSelection().stage;
    ui::open_main_menu(menu_);
  }
  navigator_.handle_requests();
}

void Application::run_menus(const Frame& frame) {
  if (!dropped_files_.empty())
    open_dropped_files(menu_, screens_.top(), files_, std::exchange(dropped_files_, {}));
  if (!pasted_.empty()) open_pasted_text(menu_, screens_.top(), std::exchange(pasted_, {}));
  if (route_importer_) route_importer_->poll();
  notices_.advance(frame.elapsed);
  if (frame.in_menus && menu_.menus.is_open()) {
    audio_system_.click(
        menu_.menus.update(frame.devices, frame.request, frame.picture, frame.elapsed));
    // Otherwise the renderer would change quality a frame before the scene.
    apply_settings();
  }
  navigator_.handle_requests();
}

void Application::run_screen(const Frame& frame) {
  screens_.top().run(frame);
  if (screens_.pop_finished()) load_scenery();
  if (!opening_films_.empty()) play_next_opening_film();
  navigator_.handle_requests();
}

/// Looks for new files while a menu is open, and reloads the stage being driven when its file is
/// saved.
void Application::hot_reload(std::chrono::nanoseconds elapsed) {
  constexpr std::chrono::seconds scan_every{1};
  since_scan_ += elapsed;
  if (shows_menus() && since_scan_ >= scan_every) {
    since_scan_ = {};
    session_.save_data.seasons.refresh();
    if (registry_.user_files()->rescan()) {
      session_.content_index.refresh();
      presenter_.forget_cars();
    }
  }
  if (race() == nullptr || !race()->state().cars[0].progress.is_running() ||
      !stages_.file_was_saved(elapsed))
    return;
  menu_.attempt([&] {
    const std::string id = stages_.loaded_id();
    stages_.load(id);
    session_.content_index.refresh();
    // The file also sets the weather of a stage that the command line asked for.
    if (session_.mode_info() == nullptr && id == options_.stage) {
      open_on_stage();
    } else {
      ui::continue_game_mode(menu_);
    }
  });
  navigator_.handle_requests();
}

void Application::finish_picture() {
  composer_.make_room_for_card(shows_menus(), 1);
  menu_.menus.skip_transition();
  presenter_.prepare(Presenter::all_cells);
}

PhotoScreen* Application::photo_screen() const {
  return screens_.empty() ? nullptr : dynamic_cast<PhotoScreen*>(&screens_.top());
}

void Application::take_photo(const CaptureImage& capture) {
  PhotoScreen* const screen = photo_screen();
  if (screen == nullptr || !screen->wants_picture()) return;
  menu_.attempt([&] { album_.add(screen->take_picture(capture), platform::local_time()); });
  // A script's next line may look for the file.
  if (!builds_scenery) album_.finish();
}

std::span<const gfx::DrawList> Application::picture() {
  if (!is_loading()) return composer_.compose(screens_.top(), shows_menus());
  if (screens_.has_pending() || !stages_.stage())
    return composer_.compose_loading(navigator_.loading_name(), 0, {});
  return composer_.compose_loading(navigator_.loading_name(), loaded_, stages_.stage()->credits);
}

std::vector<input::Feedback> Application::feedback() const {
  if (is_loading()) return {};
  if (menu_.test_feedback) return {*menu_.test_feedback};
  return screens_.top().feedback();
}

Json Application::describe() const {
  Json dump{{"page", "loading"}, {"items", Json::array()}, {"focus", 0}};
  if (!is_loading() || screens_.is_covered()) screens_.top().describe(dump);
  if (shows_menus()) describe_page(menu_.menus.page(), menu_.menus.focus(), dump);
  if (menu_.classic_presentation() != nullptr) dump["presentation"] = "classic";
  if (is_driven() && menu_.settings.captions != ui::CaptionChoice::off)
    dump["captions"] = audio_system_.captions().lines(menu_.settings.captions);
  dump["notices"] = notices_.queue();
  return dump;
}

}  // namespace hairpin::app
