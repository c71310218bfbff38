#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "club/links.h"
#include "club/native/sqlite.h"
#include "net/crypto.h"

namespace hairpin::club {

/// Identifies a leaderboard. An event's has no rules, so that it outlasts an upgrade of the server.
struct BoardKey {
  std::string stage;
  content::Handling handling = content::Handling::classic;
  int laps = 1;
  int rules = 0;
  std::string event;
  int event_stage = 0;
};

struct DriverIdentity {
  net::crypto::Key key{};
  std::string name;
};

/// A run that has been simulated again and found true.
struct VerifiedRun {
  BoardKey board;
  std::string stage_name;
  BoardEntry entry;  ///< Its place, name and run are not used.
  /// A copy of the run has the same fingerprint, even if its end has been changed.
  std::uint64_t fingerprint = 0;
  std::string replay;
};

/// Everything that a club keeps, in one SQLite file. Each thread or process opens its own store.
/// A change that is not allowed throws a Refusal, and changes nothing.
class ClubStore {
 public:
  static constexpr const char* file_name = "club.sqlite";
  static constexpr std::int64_t max_bytes = std::int64_t{8} << 30;
  static constexpr std::int64_t max_bytes_per_driver = 100 << 20;
  static constexpr int names_per_driver = 5;

  struct Attempt {
    std::uint64_t nonce = 0;
    UnixTime started = 0;
    bool is_decided = false;
  };
  struct BoardSummary {
    BoardKey key;
    std::string stage_name;
    int entries = 0;
  };
  struct StoredReplay {
    std::string event, bytes;
  };
  /// One driver's attempt at one stage of an event.
  struct EventResult {
    std::string name;
    std::optional<int> time_cs;
  };

  /// Creates the database if it is missing. Throws an Error if it is damaged or too new.
  explicit ClubStore(const std::string& path);

  [[nodiscard]] const std::string& club_id() const { return club_id_; }
  /// The daily stages are derived from it.
  [[nodiscard]] const net::crypto::Key& secret() const { return secret_; }

  [[nodiscard]] bool knows(const net::crypto::Key& key);
  /// Refuses a removed driver, or a name that another key has.
  void check_driver(const DriverIdentity& driver);
  /// Adds the driver, or renames them.
  void enrol(const DriverIdentity& driver);

  /// Keeps the run if it is the driver's best in its class.
  Receipt add_run(const DriverIdentity& driver, const VerifiedRun& run);
  /// `query` gives only the class and the page. `own_name` may be empty.
  [[nodiscard]] Board board(const BoardKey& key, const BoardQuery& query,
                            const std::string& own_name);
  /// Lists the stages' own boards, the most recently changed first.
  [[nodiscard]] std::vector<BoardSummary> recent_boards(int count);
  [[nodiscard]] std::optional<StoredReplay> replay(RunId run);

  [[nodiscard]] std::optional<Attempt> attempt(const BoardKey& board, const net::crypto::Key& key);
  void start_attempt(const BoardKey& board, const DriverIdentity& driver, const Attempt& attempt);
  [[nodiscard]] std::vector<EventResult> results(const BoardKey& board);

  void keep_rally_text(const std::string& file, const std::string& text);
  [[nodiscard]] std::optional<std::string> rally_text(const std::string& file);

  // These are the organiser's. The first two throw an Error if there is no such run or driver.
  void remove_run(RunId run);
  /// The driver's runs go, and neither their key nor their name can be used again.
  void remove_driver(const std::string& name);
  /// Writes a consistent copy to a new file, even while the server runs.
  void back_up(const std::string& path);

 private:
  void create_or_check_schema();
  [[nodiscard]] std::optional<std::int64_t> find_board(const BoardKey& key);
  std::int64_t find_or_add_board(const BoardKey& key);
  std::int64_t find_or_add_driver(const DriverIdentity& driver);
  void claim_fingerprint(std::uint64_t fingerprint, std::int64_t driver);
  void check_room_for(std::int64_t driver);
  RunId store_run(std::int64_t board, std::int64_t driver, const VerifiedRun& run);
  void mark_best_run(std::int64_t board, std::int64_t driver);
  [[nodiscard]] int count_faster(std::int64_t board, const std::string& car_class, int time_cs);

  Database database_;
  std::string club_id_;
  net::crypto::Key secret_{};
};

}  // namespace hairpin::club
