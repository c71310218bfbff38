// Measures how promptly a club's rooms confirm their players' steps, over loopback. The server runs
// as in `hairpin serve`, and one thread plays all the players from recorded controls.
//
// Usage: rooms_benchmark [SECONDS [HANDLING [ROOMS]]]

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <list>
#include <map>
#include <thread>

#include "ai/driver.h"
#include "club/rooms/room_service.h"
#include "core/names.h"
#include "game/replay/replay_assets.h"
#include "import/content_registry.h"
#include "net/host_connection.h"
#include "platform/native/curl_web_sockets.h"
#include "platform/native/web_server.h"
#include "sim/step.h"

namespace hairpin::benchmark_rooms {
namespace {

using Clock = std::chrono::steady_clock;
using Recording = std::vector<std::vector<sim::Controls>>;

/// A step is late if it is confirmed this long after it was driven. That is the length of the
/// buffer that keeps other players' cars moving.
constexpr std::chrono::milliseconds late_after{240};
constexpr std::chrono::milliseconds packet_interval{40};

double cpu_s(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// The players are all on the calling thread, so the rest of the process is the server.
double server_cpu_s() { return cpu_s(CLOCK_PROCESS_CPUTIME_ID) - cpu_s(CLOCK_THREAD_CPUTIME_ID); }

/// Returns each car's controls when the computer drives a race.
Recording record(const game::Replay& head, const content::ContentProvider& provider, int seconds) {
  const game::ReplayAssets assets(head, provider);
  const std::size_t cars = assets.setup.entries.size();
  sim::State state = sim::starting_state(*assets.stage, assets.setup);
  std::vector<std::unique_ptr<ai::Driver>> drivers(cars);
  for (int car = 0; auto& driver : drivers)
    driver = ai::make_opponent(*assets.stage, assets.setup, car++, ai::Level::expert);
  Recording recording(cars);
  for (int step = 0; step < seconds * assets.setup.time_step().per_second(); ++step) {
    BoundedList<sim::Controls, sim::max_cars> now;
    for (std::size_t car = 0; car < cars; ++car)
      now.push_back(recording[car].emplace_back(drivers[car]->drive(state)));
    content::Events events;
    sim::step(*assets.stage, assets.setup, state, now, events);
  }
  return recording;
}

/// Speaks the protocol as a client does, but simulates nothing.
class Player {
 public:
  Player(net::WebSocketClient& sockets, const net::RoomAddress& room)
      : connection_(sockets.connect(room.socket_url(), net::max_to_peer_bytes)) {}

  void send(const net::ToHost& message) {
    connection_.send(net::encode_message(message), net::Transport::Delivery::reliable);
  }

  void poll() {
    for (const net::ToPeer& message : connection_.poll()) {
      if (const auto* refusal = std::get_if<net::Refusal>(&message))
        throw Error("{}", refusal->why);
      if (const auto* welcome = std::get_if<net::Welcome>(&message)) code = welcome->code;
      if (const auto* load = std::get_if<net::LoadRace>(&message)) race = *load;
      if (const auto* relay = std::get_if<net::Relay>(&message)) take(*relay);
      if (std::holds_alternative<net::Go>(message)) next_packet_ = Clock::now() + offset;
    }
    if (connection_.is_closed()) throw Error("a player was disconnected");
    if (connection_.is_open() && !std::exchange(has_said_hello_, true)) send(net::Hello());
  }

  /// Sends the controls that are due. After its last ones it goes on asking for confirmations.
  void drive() {
    if (!race || !next_packet_ || Clock::now() < *next_packet_) return;
    const std::size_t batch = race->head.setup.time_step().steps_in(content::TimeStep::longest_cs);
    for (; *next_packet_ <= Clock::now(); *next_packet_ += packet_interval) {
      for (std::size_t step = 0; step < batch && driven_.size() < controls->size(); ++step) {
        driven_.push_back((*controls)[driven_.size()]);
        driven_at_.push_back(Clock::now());
      }
    }
    known_.resize(race->head.setup.entries.size());
    send(net::Inputs{race->race, net::ControlRun::after(received_, driven_), known_});
  }

  [[nodiscard]] bool is_done() const { return delays.size() == controls->size(); }

  std::string code;
  std::optional<net::LoadRace> race;
  const std::vector<sim::Controls>* controls = nullptr;
  std::chrono::milliseconds offset{};  ///< Real players' frames are not in step with each other.
  std::vector<Clock::duration> delays;

 private:
  void take(const net::Relay& relay) {
    if (known_.empty()) throw Error("a race began before every room had built its stage");
    received_ = relay.received;
    for (std::size_t car = 0; car < known_.size(); ++car)
      known_[car] = std::max(known_[car], relay.runs[car].from + relay.runs[car].controls.size());
    while (delays.size() < std::min(known_[race.value().own_car], driven_at_.size()))
      delays.push_back(Clock::now() - driven_at_[delays.size()]);
  }

  net::HostConnection connection_;
  bool has_said_hello_ = false;
  std::optional<Clock::time_point> next_packet_;
  std::vector<sim::Controls> driven_;
  std::vector<Clock::time_point> driven_at_;
  std::vector<std::size_t> known_;
  std::size_t received_ = 0;
};

class Benchmark {
 public:
  Benchmark(const content::ContentProvider& provider, std::string club, int seconds)
      : provider_(provider), club_(std::move(club)), seconds_(seconds) {}

  /// Fills the rooms. Every fourth is a circuit race with contact.
  void prepare(int rooms, content::Handling handling) {
    for (int room = 0; room < rooms; ++room) {
      const bool has_contact = room % 4 == 3;
      Player& maker = join("");
      maker.send(net::RaceChoice{
          {.mode = game::find_mode(game::ModeGroup::online, has_contact ? "arcade" : "stage"),
           .stage = has_contact ? "circuit-01" : fmt::format("finland-0{}", 1 + room % 4),
           .laps = has_contact ? sim::max_laps : 1,
           .handling = handling}});
      for (std::size_t seat = 1; seat < sim::max_cars; ++seat) join(maker.code);
    }
    for (Player& player : players_) player.send(net::PlayerChoice{.ready = true});
    run_until([this] {
      return std::ranges::all_of(players_,
                                 [](const Player& each) { return each.race.has_value(); });
    });
    for (Player& player : players_) {
      const net::LoadRace& race = player.race.value();
      Recording& recording = recordings_[race.head.stage_id];
      if (recording.empty()) recording = record(race.head, provider_, seconds_);
      player.controls = &recording[race.own_car];
    }
  }

  /// Returns false if any step was late.
  bool race() {
    const double cpu_before_s = server_cpu_s();
    for (Player& player : players_) player.send(net::Loaded());
    run_until([this] {
      load_another_room();
      for (Player& player : players_) player.drive();
      return std::ranges::all_of(players_, &Player::is_done);
    });
    const double cpu_used_s = server_cpu_s() - cpu_before_s;

    std::vector<Clock::duration> delays;
    for (const Player& player : players_)
      delays.insert(delays.end(), player.delays.begin(), player.delays.end());
    std::ranges::sort(delays);
    const auto percentile_ms = [&](std::size_t percent) {
      return delays[(delays.size() - 1) * percent / 100] / std::chrono::milliseconds(1);
    };
    const auto late = delays.end() - std::ranges::upper_bound(delays, late_after);
    fmt::print("{} players in {} rooms raced for {} s, while {} other rooms built their stages\n",
               players_.size(), players_.size() / sim::max_cars, seconds_, stages_built_);
    fmt::print("late steps: {} of {}\n", late, delays.size());
    fmt::print("confirmed after: median {} ms, 99th percentile {} ms, worst {} ms\n",
               percentile_ms(50), percentile_ms(99), percentile_ms(100));
    fmt::print("server: {:.2f} s of processor time for each second of racing\n",
               cpu_used_s / seconds_);
    return late == 0;
  }

 private:
  Player& join(const std::string& code) {
    Player& player = players_.emplace_back(sockets_, net::RoomAddress{club_, code});
    player.offset = std::chrono::milliseconds(players_.size() * 7) % packet_interval;
    for (; player.code.empty(); std::this_thread::sleep_for(std::chrono::milliseconds(1)))
      player.poll();
    return player;
  }

  /// A further room starts a race every 5 s, so that loading is part of the measurement.
  void load_another_room() {
    if (!loader_ && Clock::now() >= next_load_) {
      next_load_ = Clock::now() + std::chrono::seconds(5);
      loader_.emplace(sockets_, net::RoomAddress{club_});
    }
    if (!loader_) return;
    const bool had_joined = !loader_->code.empty();
    loader_->poll();
    if (!had_joined && !loader_->code.empty()) {
      loader_->send(net::RaceChoice{{.stage = fmt::format("greece@word{}", stages_built_)}});
      loader_->send(net::PlayerChoice{.ready = true});
    }
    if (!loader_->race) return;
    loader_->send(net::Goodbye());
    loader_.reset();
    ++stages_built_;
  }

  void run_until(const std::function<bool()>& done) {
    const auto deadline = Clock::now() + std::chrono::seconds(seconds_ + 120);
    for (; !done(); std::this_thread::sleep_for(std::chrono::milliseconds(4))) {
      if (Clock::now() > deadline) throw Error("the rooms did not get through their races");
      for (Player& player : players_) player.poll();
    }
  }

  const content::ContentProvider& provider_;
  std::string club_;
  int seconds_;
  platform::CurlWebSockets sockets_;
  std::list<Player> players_;
  std::map<std::string, Recording> recordings_;
  std::optional<Player> loader_;
  Clock::time_point next_load_;
  int stages_built_ = 0;
};

bool run(const std::vector<std::string>& words) {
  const int seconds = words.empty() ? 30 : std::atoi(words[0].c_str());
  const auto handling = named<content::Handling>(words.size() > 1 ? words[1] : "classic");
  const int rooms = words.size() > 2 ? std::atoi(words[2].c_str()) : 25;
  if (!handling || seconds < 5 || seconds > 60 || rooms < 1 || rooms > 49)
    throw Error("give 5 to 60 seconds, then classic or simulation, then 1 to 49 rooms");

  const importer::ContentRegistry registry;
  platform::WebServer server({Address::loopback_host, 0}, 0);
  // All the players have one address.
  club::RoomService service(server, registry,
                            {.rooms_per_address = 100,
                             .connections_per_address = 1000,
                             .connections{1000, 100},
                             .new_rooms{100, 1}});
  const net::RequestHandler no_pages = [](const net::ServerRequest&,
                                          const net::Responder& respond) {
    respond({404, "text/plain", ""});
  };
  const std::jthread serving([&](const std::stop_token& stop) {
    server.run(no_pages, &service, [&] { return stop.stop_requested(); });
  });
  Benchmark benchmark(registry, "http://" + server.address().text(), seconds);
  benchmark.prepare(rooms, *handling);
  return benchmark.race();
}

}  // namespace
}  // namespace hairpin::benchmark_rooms

int main(int count, char** words) try {
  return hairpin::benchmark_rooms::run({words + 1, words + count}) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "rooms_benchmark: %s\n", error.what());
  return 2;
}
