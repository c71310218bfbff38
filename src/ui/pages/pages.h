#pragma once

#include "ui/front.h"
#include "ui/words.h"

namespace hairpin {

// Each of these opens a page, or leads to one. They borrow the front for as long as it is open.

// main_menu.cpp
/// Leaves whatever was being played.
void go_home(Front& front);

// mode_setup.cpp
void open_mode(Front& front, Mode mode);
/// Starts the mode as the plan has it.
void begin_mode(Front& front, Mode mode);

// stage_select.cpp
void open_countries(Front& front, std::string& chosen);
void open_stage_list(Front& front, const std::string& title, std::vector<std::string> ids,
                     std::string& chosen, const std::function<void()>& then = {});
[[nodiscard]] Card stage_card(Front& front, const std::string& stage, int laps = 1);
[[nodiscard]] std::string stage_of_the_day(const Front& front);
/// Makes a stage or a car that has just been put into the user's folder the one to drive.
void offer_own_file(Front& front, const Listing& added);

// car_select.cpp
/// A player's rows of a page: the car and the gearbox.
void add_car_items(Front& front, Page& page, std::size_t player, bool only_owned);
[[nodiscard]] Crew crew_of(Front& front, std::size_t player, bool only_owned);

// text_entry.cpp
/// `signs` are offered to a gamepad beside the letters and figures.
void open_text_entry(Front& front, const std::string& title, std::size_t most_letters,
                     std::function<void(const std::string&)> done, std::string_view signs = {});

// drivers.cpp
void open_drivers(Front& front);
void open_player(Front& front, std::size_t player, bool only_owned);
[[nodiscard]] std::string prize_name(Front& front, const Prize& prize);

// contest_flow.cpp
void begin_contest(Front& front, std::unique_ptr<Contest> contest,
                   std::shared_ptr<const Replay> ghost = {});
/// Saves the contest, if it is of a kind that is saved, and says whether it can go on. It cannot if
/// another copy of the game has taken it further.
bool save_contest(Front& front);
/// Goes home, and says why, if a save has found that.
bool leave_if_superseded(Front& front);
/// On to the contest's next service area or start line.
void carry_on(Front& front);
void open_pause(Front& front, bool heat_restarts);
/// Goes home, but asks first if that would lose stages that have been driven.
void leave_contest(Front& front);
/// For a page with none behind it: going back only moves to its last item, which leaves.
void end_with_way_out(Front& front, Page& page);
/// What to say beside a way out of the contest.
[[nodiscard]] std::string saved_note(const Front& front);
/// A page on which the first answer only goes back.
void ask(Front& front, const Page& question, const std::string& no, const std::string& yes,
         const std::function<void()>& then);

// service_area.cpp
void open_service(Front& front);
/// The plan's own set-up. Until there is one, it has the tyres for that stage.
void open_own_setup(Front& front, const std::string& stage_id);

// results.cpp
void open_results(Front& front, Conclusion conclusion, std::vector<Timing> opposition);
[[nodiscard]] Card board_card(const Board& board);

// records.cpp and replays.cpp
void open_records(Front& front);
void open_replays(Front& front);
void open_replay(Front& front, const std::string& name);
/// A time trial on the replay's own road.
void race_ghost(Front& front, const std::shared_ptr<const Replay>& replay);

// disc.cpp
void open_disc(Front& front);
/// Uses and remembers a folder or an image, beside any that is in use, and shows what it holds.
void add_disc(Front& front, const std::string& path);
/// That of the rally that begins with this stage, if the user's disc has one.
void play_rally_movie(Front& front, const std::string& stage_id);

// online.cpp
void open_online(Front& front);
// These two go by the plan, and throw an Error if they cannot.
void host_game(Front& front);
void join_game(Front& front, Address host);

// lobby.cpp
/// Call once a frame, while the front is online. It leads the player from page to page.
void follow_online(Front& front, std::chrono::nanoseconds elapsed);
/// Over a race that goes on meanwhile.
void open_online_pause(Front& front);

// options.cpp and controls.cpp
void open_camera(Front& front, std::size_t player);
void open_options(Front& front);
void add_options(Front& front, Page& page, std::string_view section);
void open_controls(Front& front);

}  // namespace hairpin
