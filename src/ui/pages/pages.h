#pragma once

#include "ui/menu_context.h"
#include "ui/text_format.h"

namespace hairpin::ui {

// Each of these opens a page, or leads to one. A page borrows the context while it is open.

// main_menu.cpp
/// Leaves any online game or mode, and opens the main menu.
void open_main_menu(MenuContext& context);

// mode_setup.cpp
void open_mode(MenuContext& context, const game::ModeInfo& mode);
/// Adds nothing for a stage that cannot be reversed.
void add_direction_item(MenuContext& context, Page& page, std::string& chosen);
/// Starts the mode with the session's selection, or tells the player why it cannot.
void begin_mode(MenuContext& context, const game::ModeInfo& mode);

// handling.cpp
/// Returns the handling model of the online game, or else the one that the player has chosen.
[[nodiscard]] content::Handling shown_handling(const MenuContext& context);
/// Returns a card that says what each model is, in a line.
[[nodiscard]] Card handling_card();
/// `then` is called after the player has changed the item.
void add_handling_item(MenuContext& context, Page& page, content::Handling shown,
                       const std::function<void(content::Handling)>& then = {});
void add_terminal_damage_item(MenuContext& context, Page& page, bool shown,
                              const std::function<void(bool)>& then = {});
/// Returns the aids that a player has. Those who take turns all use the first player's controls.
[[nodiscard]] content::Aids aids_of(const MenuContext& context, std::size_t player);
/// Adds nothing in the classic model, which has no aids.
void add_aids_item(MenuContext& context, Page& page, std::size_t player,
                   content::Handling handling);

// setup_items.cpp
/// `change` is given the new position.
void add_adjustment(Page& page, const content::CarSetup& setup, game::Adjustment adjustment,
                    const std::function<void(int)>& change);
/// `car` must be a simulation car.
void add_setting(Page& page, const content::CarSpec& car, const content::CarSetup& setup,
                 content::Setting setting, Units units, const std::function<void(int)>& change);

// stage_select.cpp
void open_countries(MenuContext& context, std::string& chosen);
void open_stage_list(MenuContext& context, const std::string& title, std::vector<std::string> ids,
                     std::string& chosen, const std::function<void()>& then = {});
/// Its records are those of `handling`, or else of `shown_handling`.
[[nodiscard]] Card stage_card(MenuContext& context, const std::string& stage, int laps = 1,
                              std::optional<content::Handling> handling = {});
[[nodiscard]] std::string stage_of_the_day(const MenuContext& context);
/// Selects a stage or a car that has just been added to the user's folder.
void offer_own_file(MenuContext& context, const content::Listing& added);

// briefing.cpp
/// Returns a card with the country's flag and briefing. The id may be unknown to this version.
[[nodiscard]] Card country_card(const std::string& country_id);
[[nodiscard]] Card leg_card(MenuContext& context, const game::Leg& leg);
// These two need an open service visit in a local rally.
[[nodiscard]] Card rally_card(MenuContext& context);
void add_briefing_item(MenuContext& context, Page& page);

// calendar.cpp
void add_calendar_item(MenuContext& context, Page& page, const game::Season& season);
/// Adds an item for each saved championship that the driver can continue.
void add_continue_items(MenuContext& context, Page& page, std::size_t focus);

// car_select.cpp
/// Adds a player's car and gearbox items to a page.
void add_car_items(MenuContext& context, Page& page, std::size_t player, bool only_owned);

// text_entry.cpp
/// `signs` are extra characters for the on-screen keyboard, beside its letters and digits.
void open_text_entry(MenuContext& context, const std::string& title, std::size_t max_letters,
                     std::function<void(const std::string&)> done, std::string_view signs = {},
                     const std::string& initial = {});

// drivers.cpp
void open_drivers(MenuContext& context);
/// Returns false, and tells the player why, if the name cannot be changed.
bool rename_active_driver(MenuContext& context, const std::string& name);
void open_player(MenuContext& context, std::size_t player, bool only_owned);
[[nodiscard]] std::string prize_name(MenuContext& context, const game::Prize& prize);

// game_mode_flow.cpp
/// Saves the mode, if it is a championship. Returns false if another copy of the game has
/// superseded it, so that it cannot continue.
bool save_game_mode(MenuContext& context);
/// If a save found the championship superseded, this says so, opens the main menu and returns true.
bool leave_if_superseded(MenuContext& context);
/// Saves the mode, and goes on to its next service area or start line.
void continue_game_mode(MenuContext& context);
void open_pause(MenuContext& context, bool can_restart);
/// Adds an item with which a player gives up the race, once they have confirmed it.
void add_retire_item(MenuContext& context, Page& page, const std::string& label, int player);
/// Opens the main menu, but asks first if that would lose stages that have been driven.
void leave_game_mode(MenuContext& context);
/// Leaves the mode as `leave_game_mode` does, but for a time trial against the replay's ghost.
void leave_for_ghost_race(MenuContext& context, const std::shared_ptr<const game::Replay>& replay);
/// Makes Back move the focus to the last item, which must be the way out. Use it on a page with no
/// parent.
void make_last_item_the_exit(MenuContext& context, Page& page);
/// Returns the help text for an item that leaves the mode, which says whether it is saved.
[[nodiscard]] std::string saved_note(const MenuContext& context);
/// Opens a confirmation page. `no` closes it, and `yes` calls `then`.
void ask(MenuContext& context, const Page& question, const std::string& no, const std::string& yes,
         const std::function<void()>& then);

// service_area.cpp
void open_service(MenuContext& context);
/// Edits the selection's set-up. Until there is one, it shows the tyres for that stage.
void open_own_setup(MenuContext& context, const std::string& stage_id);

// results.cpp
void open_results(MenuContext& context, game::RaceSummary summary,
                  std::vector<game::Timing> opposition);

// leaderboard.cpp
[[nodiscard]] Card board_card(const MenuContext& context, const game::Leaderboard& board);

// records.cpp and replays.cpp
void open_records(MenuContext& context);
void open_replays(MenuContext& context);
void open_replay(MenuContext& context, const std::string& name);

// disc.cpp
void open_disc(MenuContext& context);
/// Adds a folder or disc image to those in use, remembers it, and shows what it holds.
void add_disc(MenuContext& context, const std::string& path);
/// Plays the intro movie of the rally that begins with this stage, if the user's disc has one.
void play_rally_movie(MenuContext& context, const std::string& stage_id);

// files.cpp
void open_files(MenuContext& context);
/// `accept` imports them, or throws an Error.
void ask_to_import_saves(MenuContext& context, const SavesPreview& preview,
                         const std::function<void()>& accept);
/// Gives the player a file from their folder. It needs a browser.
void download_file(MenuContext& context, const std::string& name);
/// Adds an item that opens the system's file picker, if there is one.
void add_picker_item(MenuContext& context, Page& page, const std::string& label, Picking picking,
                     const std::string& help = {});

// route_import.cpp
/// Says how to bring a route into the game.
void open_real_road_help(MenuContext& context);
/// Shows a route file on a map, to be made into a stage. The context must have a route importer.
void open_route_import(MenuContext& context, const std::string& path,
                       const RouteImporter::Sources& sources);
[[nodiscard]] bool is_importing_route(const MenuContext& context);
/// Gives more files to the route that is being imported.
void add_route_sources(MenuContext& context, const RouteImporter::Sources& added);

// downloads.cpp
/// Names the services, and saves the answer. `then` is called once the page has closed.
void ask_for_download_consent(MenuContext& context, const std::function<void()>& then);
void open_download_options(MenuContext& context);

// club.cpp and club_boards.cpp. All but the last two need the context to have a club client.
/// Opens the club's menu, or the page on which the active driver joins one.
void open_club(MenuContext& context);
/// Fetches the run of a link, and races its ghost unless the player only `watches`.
void open_club_run(MenuContext& context, const club::ClubLink& link, bool watches);
void show_club_receipt(MenuContext& context, const std::string& stage_name,
                       const club::Receipt& receipt);
void open_stage_board(MenuContext& context, const std::string& stage, int laps);
// These add nothing unless the driver is in a club, and the stage has a board.
void add_stage_board_item(MenuContext& context, Page& page, const std::string& stage, int laps);
void add_club_rows(MenuContext& context, const std::string& stage, int laps,
                   content::Handling handling, Card& card);

// online.cpp
void open_online(MenuContext& context);
// These two use the session's selection, and throw an Error if a socket cannot be opened.
void host_game(MenuContext& context);
void join_game(MenuContext& context, Address host);
/// Makes the room if its address has no code.
void join_room(MenuContext& context, const net::RoomAddress& room);

// lobby.cpp
/// Opens the page that suits the client's state. Call it once a frame while the player is online.
void update_online_pages(MenuContext& context);
/// Opens the pause menu of an online race, which keeps running behind it.
void open_online_pause(MenuContext& context);

// options.cpp and controls.cpp
void open_camera(MenuContext& context, std::size_t player);
/// The player's files can be changed only `from_main_menu`, where no race is using them.
void open_options(MenuContext& context, bool from_main_menu = false);
[[nodiscard]] Page video_page(MenuContext& context);
/// Adds a section's settings, or only those of it that `keys` names.
void add_options(MenuContext& context, Page& page, std::string_view section,
                 std::initializer_list<std::string_view> keys = {});
void open_controls(MenuContext& context);
void open_menu_controls(MenuContext& context);
/// Copies the devices' state to `latest` in each frame, so that the page can show it.
void track_devices(Page& page, const std::shared_ptr<input::DeviceState>& latest);

// wheel.cpp, wheel_wizard.cpp and force_test_page.cpp
void open_wheel(MenuContext& context);
void open_wheel_wizard(MenuContext& context, std::size_t player);
/// The player must have a wheel bound.
void open_force_test(MenuContext& context, std::size_t player);

}  // namespace hairpin::ui
