#include "club/native/club_store.h"

#include <fmt/ranges.h>

#include <limits>
#include <ranges>

#include "club/driver_name.h"
#include "club/native/name_skeleton.h"
#include "club/native/refusal.h"

namespace hairpin::club {
namespace {

constexpr int schema_version = 1;
constexpr const char* schema = R"(
  CREATE TABLE club (id TEXT NOT NULL, secret TEXT NOT NULL);
  CREATE TABLE drivers (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0);
  -- The names that each driver has used, which stay theirs.
  CREATE TABLE names (skeleton TEXT PRIMARY KEY, driver INTEGER NOT NULL REFERENCES drivers);
  CREATE INDEX names_by_driver ON names (driver);
  -- The last text of each rally's file that had no mistake.
  CREATE TABLE rallies (file TEXT PRIMARY KEY, text TEXT NOT NULL);
  CREATE TABLE boards (
    id INTEGER PRIMARY KEY, event TEXT NOT NULL, event_stage INTEGER NOT NULL,
    stage TEXT NOT NULL, handling TEXT NOT NULL, laps INTEGER NOT NULL, rules INTEGER NOT NULL,
    stage_name TEXT NOT NULL DEFAULT '', changed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (event, event_stage, stage, handling, laps, rules));
  CREATE INDEX boards_by_change ON boards (event, changed);
  -- A driver has one run for each class on a board. It keeps its id when it is improved, so that
  -- links to it last. is_best marks the fastest of those runs.
  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, board INTEGER NOT NULL REFERENCES boards,
    driver INTEGER NOT NULL REFERENCES drivers, class TEXT NOT NULL, car TEXT NOT NULL,
    time_cs INTEGER NOT NULL, aids TEXT NOT NULL, automatic INTEGER NOT NULL,
    weather TEXT NOT NULL, finish_weather TEXT NOT NULL,
    pauses INTEGER, restarts INTEGER, posted INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL, bytes INTEGER NOT NULL, is_best INTEGER NOT NULL DEFAULT 0,
    UNIQUE (driver, board, class));
  CREATE INDEX runs_overall ON runs (board, is_best, time_cs, posted);
  CREATE INDEX runs_by_class ON runs (board, class, time_cs, posted);
  CREATE TABLE replays (run INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE, bytes BLOB);
  -- The driver of every run that has been public. It is NULL for a run that was removed.
  CREATE TABLE fingerprints (fingerprint INTEGER PRIMARY KEY, driver INTEGER);
  CREATE TABLE attempts (
    board INTEGER NOT NULL REFERENCES boards, driver INTEGER NOT NULL REFERENCES drivers,
    nonce INTEGER NOT NULL, started INTEGER NOT NULL, decided INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (board, driver)) WITHOUT ROWID;
)";

constexpr const char* entry_columns =
    "SELECT drivers.name, car, class, time_cs, runs.id, aids, automatic, weather, pauses, "
    "restarts, posted, finish_weather FROM runs JOIN drivers ON drivers.id = driver";

BoardEntry entry_of_row(const Statement& row) {
  const auto weather = [&](int column) {
    return named<content::Weather>(row.text(column)).value_or(content::Weather());
  };
  BoardEntry entry{.name = row.text(0),
                   .car = row.text(1),
                   .car_class = row.text(2),
                   .time_cs = row.integer(3),
                   .run = row.int64(4),
                   .automatic = row.integer(6) != 0,
                   .weather = weather(7),
                   .finish_weather = weather(11),
                   .pauses = row.optional_integer(8),
                   .restarts = row.optional_integer(9),
                   .posted = row.int64(10)};
  const std::string aids = row.text(5);
  for (const auto aid : std::views::split(aids, ','))
    entry.aids.emplace_back(aid.begin(), aid.end());
  return entry;
}

/// Returns the condition for the runs of board ?1 that are listed for class ?2.
const char* listed_runs(const std::string& car_class) {
  return car_class.empty() ? "board = ?1 AND is_best = 1 AND ?2 = ''" : "board = ?1 AND class = ?2";
}

}  // namespace

ClubStore::ClubStore(const std::string& path) try : database_(path) {
  create_or_check_schema();
  Statement club = database_.query("SELECT id, secret FROM club");
  const auto secret = club.next() ? net::crypto::key_of_hex(club.text(1)) : std::nullopt;
  if (!secret) throw DatabaseError("it has lost the club's secret");
  club_id_ = club.text(0);
  secret_ = *secret;
} catch (const DatabaseError& error) {
  throw Error("{}: {}", path, error.what());
}

void ClubStore::create_or_check_schema() {
  Transaction transaction(database_, Transaction::Mode::write);
  const std::int64_t version = *database_.number("PRAGMA user_version");
  if (version > schema_version) throw DatabaseError("it is from a newer version of Hairpin");
  if (version == schema_version) return;
  database_.run_script(fmt::format("{} PRAGMA user_version = {}", schema, schema_version));
  database_.run("INSERT INTO club VALUES (?, ?)",
                net::crypto::hex_of(net::crypto::make_random_key()),
                net::crypto::hex_of(net::crypto::make_random_key()));
  transaction.commit();
}

bool ClubStore::knows(const net::crypto::Key& key) {
  return database_.number("SELECT id FROM drivers WHERE key = ?", net::crypto::hex_of(key))
      .has_value();
}

void ClubStore::check_driver(const DriverIdentity& driver) {
  const std::string key = net::crypto::hex_of(driver.key);
  if (database_.number("SELECT id FROM drivers WHERE key = ? AND removed", key))
    throw Refusal(Status::forbidden, "the organiser has removed this driver from the club");
  if (const std::string why = why_name_is_unusable(driver.name); !why.empty())
    throw Refusal(Status::name_taken, "{}", why);
  const std::string skeleton = name_skeleton(driver.name);
  if (skeleton.empty()) throw Refusal(Status::name_taken, "a name needs a letter that can be seen");
  if (database_.number(
          "SELECT id FROM names JOIN drivers ON id = driver WHERE skeleton = ? AND key != ?",
          skeleton, key))
    throw Refusal(Status::name_taken, "another driver in this club is called {}; use another name",
                  driver.name);
}

std::int64_t ClubStore::find_or_add_driver(const DriverIdentity& driver) {
  check_driver(driver);
  if (!knows(driver.key)) check_room_for(0);
  const std::int64_t id = *database_.number(
      "INSERT INTO drivers (key, name) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2 "
      "RETURNING id",
      net::crypto::hex_of(driver.key), driver.name);
  database_.run("REPLACE INTO names VALUES (?, ?)", name_skeleton(driver.name), id);
  // Without a limit, one key could hoard every name.
  database_.run(
      "DELETE FROM names WHERE rowid IN (SELECT rowid FROM names WHERE driver = ? ORDER BY rowid "
      "DESC LIMIT -1 OFFSET ?)",
      id, names_per_driver);
  return id;
}

void ClubStore::enrol(const DriverIdentity& driver) {
  Transaction transaction(database_, Transaction::Mode::write);
  find_or_add_driver(driver);
  transaction.commit();
}

std::optional<std::int64_t> ClubStore::find_board(const BoardKey& key) {
  return database_.number(
      "SELECT id FROM boards WHERE (event, event_stage, stage, handling, laps, rules) = "
      "(?, ?, ?, ?, ?, ?)",
      key.event, key.event_stage, key.stage, name_of(key.handling), key.laps, key.rules);
}

std::int64_t ClubStore::find_or_add_board(const BoardKey& key) {
  database_.run(
      "INSERT OR IGNORE INTO boards (event, event_stage, stage, handling, laps, rules) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      key.event, key.event_stage, key.stage, name_of(key.handling), key.laps, key.rules);
  return *find_board(key);
}

void ClubStore::claim_fingerprint(std::uint64_t fingerprint, std::int64_t driver) {
  const auto number = static_cast<std::int64_t>(fingerprint);
  database_.run("INSERT OR IGNORE INTO fingerprints VALUES (?, ?)", number, driver);
  const auto owner =
      database_.number("SELECT driver FROM fingerprints WHERE fingerprint = ?", number);
  if (owner == 0) throw Refusal(Status::forbidden, "the organiser has removed this run");
  if (owner != driver)
    throw Refusal(Status::forbidden, "another driver has already posted this very run");
}

void ClubStore::check_room_for(std::int64_t driver) {
  const std::int64_t pages =
      *database_.number("PRAGMA page_count") - *database_.number("PRAGMA freelist_count");
  if (pages * *database_.number("PRAGMA page_size") > max_bytes)
    throw Refusal(Status::full, "the club has used its {} GB of storage", max_bytes >> 30);
  if (database_.number("SELECT sum(bytes) FROM runs WHERE driver = ?", driver) >
      max_bytes_per_driver)
    throw Refusal(Status::forbidden, "this driver has used their {} MB of storage",
                  max_bytes_per_driver >> 20);
}

RunId ClubStore::store_run(std::int64_t board, std::int64_t driver, const VerifiedRun& run) {
  const BoardEntry& entry = run.entry;
  const RunId id = *database_.number(
      "INSERT INTO runs (board, driver, class, car, time_cs, aids, automatic, weather, "
      "finish_weather, pauses, restarts, posted, fingerprint, bytes) VALUES (?1, ?2, ?3, ?4, ?5, "
      "?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14) ON CONFLICT DO UPDATE SET (car, time_cs, aids, "
      "automatic, weather, finish_weather, pauses, restarts, posted, fingerprint, bytes) = (?4, "
      "?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14) RETURNING id",
      board, driver, entry.car_class, entry.car, entry.time_cs,
      fmt::format("{}", fmt::join(entry.aids, ",")), entry.automatic ? 1 : 0,
      name_of(entry.weather), name_of(entry.finish_weather), entry.pauses, entry.restarts,
      entry.posted, static_cast<std::int64_t>(run.fingerprint),
      static_cast<int>(run.replay.size()));
  database_.run("INSERT OR REPLACE INTO replays VALUES (?, ?)", id, Blob{run.replay});
  database_.run("UPDATE boards SET stage_name = ?, changed = ? WHERE id = ?", run.stage_name,
                entry.posted, board);
  mark_best_run(board, driver);
  return id;
}

void ClubStore::mark_best_run(std::int64_t board, std::int64_t driver) {
  database_.run(
      "UPDATE runs SET is_best = id = (SELECT id FROM runs WHERE driver = ?1 AND board = ?2 "
      "ORDER BY +time_cs, id LIMIT 1) WHERE driver = ?1 AND board = ?2",
      driver, board);
}

int ClubStore::count_faster(std::int64_t board, const std::string& car_class, int time_cs) {
  return static_cast<int>(*database_.number(
      fmt::format("SELECT count(*) FROM runs WHERE {} AND time_cs < ?3", listed_runs(car_class)),
      board, car_class, time_cs));
}

Receipt ClubStore::add_run(const DriverIdentity& driver, const VerifiedRun& run) {
  Transaction transaction(database_, Transaction::Mode::write);
  const std::int64_t driver_id = find_or_add_driver(driver);
  const std::int64_t board = find_or_add_board(run.board);
  claim_fingerprint(run.fingerprint, driver_id);
  const auto kept = [&](const char* column) {
    return database_.number(
        fmt::format("SELECT {} FROM runs WHERE (driver, board, class) = (?, ?, ?)", column),
        driver_id, board, run.entry.car_class);
  };
  const std::optional<std::int64_t> kept_cs = kept("time_cs");
  // A run is sent again if its receipt was lost.
  const bool is_repeat = kept_cs == run.entry.time_cs &&
                         kept("fingerprint") == static_cast<std::int64_t>(run.fingerprint);
  if (!run.board.event.empty() && !is_repeat &&
      !database_.number("UPDATE attempts SET decided = 1 WHERE (board, driver, decided) = "
                        "(?, ?, 0) RETURNING 1",
                        board, driver_id))
    throw Refusal(Status::forbidden, "this driver has had their one attempt at the stage");
  const bool is_faster = !kept_cs || run.entry.time_cs < *kept_cs;
  if (!kept_cs) check_room_for(driver_id);
  const RunId id = is_faster ? store_run(board, driver_id, run) : *kept("id");
  const std::int64_t best_cs = *database_.number(
      "SELECT min(+time_cs) FROM runs WHERE driver = ? AND board = ?", driver_id, board);
  const Receipt receipt{.accepted = true,
                        .place = 1 + count_faster(board, "", static_cast<int>(best_cs)),
                        .total = count_faster(board, "", std::numeric_limits<int>::max()),
                        .run = id,
                        .is_best = is_faster || is_repeat};
  transaction.commit();
  return receipt;
}

Board ClubStore::board(const BoardKey& key, const BoardQuery& query, const std::string& own_name) {
  const Transaction snapshot(database_, Transaction::Mode::read);
  Board board;
  for (Statement seasons = database_.query(
           "SELECT rules FROM boards WHERE (event, event_stage, stage, handling, laps) = "
           "('', 0, ?, ?, ?) ORDER BY rules DESC",
           key.stage, name_of(key.handling), key.laps);
       key.event.empty() && seasons.next();)
    board.seasons.push_back(seasons.integer(0));
  const std::optional<std::int64_t> id = find_board(key);
  if (!id) return board;
  const std::string& car_class = query.car_class;
  if (Statement row = database_.query("SELECT stage_name FROM boards WHERE id = ?", *id);
      row.next())
    board.stage_name = row.text(0);
  board.total = count_faster(*id, car_class, std::numeric_limits<int>::max());

  // The page is found in the index alone, so that skipping to it reads no rows.
  Statement rows = database_.query(
      fmt::format("{} WHERE runs.id IN (SELECT id FROM runs WHERE {} ORDER BY time_cs, posted, id "
                  "LIMIT ?3 OFFSET ?4) ORDER BY time_cs, posted, runs.id",
                  entry_columns, listed_runs(car_class)),
      *id, car_class, BoardQuery::page_size, query.skipped);
  while (rows.next()) {
    BoardEntry entry = entry_of_row(rows);
    if (board.entries.empty()) {
      entry.place = 1 + count_faster(*id, car_class, entry.time_cs);
    } else {
      const bool is_tied = board.entries.back().time_cs == entry.time_cs;
      entry.place = is_tied ? board.entries.back().place
                            : query.skipped + static_cast<int>(board.entries.size()) + 1;
    }
    board.entries.push_back(std::move(entry));
  }
  if (Statement own = database_.query(
          fmt::format("{} WHERE driver = (SELECT driver FROM names WHERE skeleton = ?3) AND "
                      "board = ?1 AND ?2 IN ('', +class) ORDER BY +time_cs LIMIT 1",
                      entry_columns),
          *id, car_class, name_skeleton(own_name));
      own.next()) {
    board.own = entry_of_row(own);
    board.own->place = 1 + count_faster(*id, car_class, board.own->time_cs);
  }
  return board;
}

std::vector<ClubStore::BoardSummary> ClubStore::recent_boards(int count) {
  std::vector<BoardSummary> boards;
  for (Statement row = database_.query(
           "SELECT stage, handling, laps, rules, stage_name, (SELECT count(*) FROM runs WHERE "
           "board = boards.id AND is_best = 1) FROM boards WHERE event = '' AND EXISTS (SELECT * "
           "FROM runs WHERE board = boards.id) ORDER BY changed DESC LIMIT ?",
           count);
       row.next();) {
    const auto handling = named<content::Handling>(row.text(1)).value_or(content::Handling());
    boards.push_back(
        {{row.text(0), handling, row.integer(2), row.integer(3)}, row.text(4), row.integer(5)});
  }
  return boards;
}

std::optional<ClubStore::StoredReplay> ClubStore::replay(RunId run) {
  Statement row = database_.query(
      "SELECT event, replays.bytes FROM replays JOIN runs ON runs.id = run "
      "JOIN boards ON boards.id = board WHERE run = ?",
      run);
  if (!row.next()) return std::nullopt;
  return StoredReplay{row.text(0), row.text(1)};
}

std::optional<ClubStore::Attempt> ClubStore::attempt(const BoardKey& board,
                                                     const net::crypto::Key& key) {
  Statement row = database_.query(
      "SELECT nonce, started, decided FROM attempts JOIN drivers ON drivers.id = driver "
      "WHERE board = ? AND key = ?",
      find_board(board).value_or(0), net::crypto::hex_of(key));
  if (!row.next()) return std::nullopt;
  return Attempt{static_cast<std::uint64_t>(row.int64(0)), row.int64(1), row.integer(2) != 0};
}

void ClubStore::start_attempt(const BoardKey& board, const DriverIdentity& driver,
                              const Attempt& attempt) {
  Transaction transaction(database_, Transaction::Mode::write);
  const std::int64_t driver_id = find_or_add_driver(driver);
  check_room_for(driver_id);
  database_.run("INSERT INTO attempts (board, driver, nonce, started) VALUES (?, ?, ?, ?)",
                find_or_add_board(board), driver_id, static_cast<std::int64_t>(attempt.nonce),
                attempt.started);
  transaction.commit();
}

std::vector<ClubStore::EventResult> ClubStore::results(const BoardKey& board) {
  std::vector<EventResult> results;
  for (Statement row = database_.query(
           "SELECT name, time_cs FROM attempts JOIN drivers ON drivers.id = attempts.driver "
           "LEFT JOIN runs USING (driver, board) WHERE attempts.board = ?",
           find_board(board).value_or(0));
       row.next();)
    results.push_back({row.text(0), row.optional_integer(1)});
  return results;
}

void ClubStore::keep_rally_text(const std::string& file, const std::string& text) {
  database_.run("REPLACE INTO rallies VALUES (?, ?)", file, text);
}

std::optional<std::string> ClubStore::rally_text(const std::string& file) {
  Statement row = database_.query("SELECT text FROM rallies WHERE file = ?", file);
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

void ClubStore::remove_run(RunId run) {
  Transaction transaction(database_, Transaction::Mode::write);
  const auto column = [&](const char* name) {
    const auto value = database_.number(fmt::format("SELECT {} FROM runs WHERE id = ?", name), run);
    if (!value) throw Error("the club has no run {}", run);
    return *value;
  };
  const std::int64_t board = column("board");
  const std::int64_t driver = column("driver");
  database_.run("UPDATE fingerprints SET driver = NULL WHERE fingerprint = ?",
                column("fingerprint"));
  database_.run("DELETE FROM runs WHERE id = ?", run);
  mark_best_run(board, driver);
  transaction.commit();
}

void ClubStore::remove_driver(const std::string& name) {
  Transaction transaction(database_, Transaction::Mode::write);
  const auto driver = database_.number(
      "UPDATE drivers SET removed = 1 WHERE id = (SELECT driver FROM names WHERE skeleton = ?) "
      "RETURNING id",
      name_skeleton(name));
  if (!driver) throw Error("the club has no driver called {}", name);
  database_.run("DELETE FROM runs WHERE driver = ?", *driver);
  database_.run("DELETE FROM attempts WHERE driver = ?", *driver);
  transaction.commit();
}

void ClubStore::back_up(const std::string& path) {
  try {
    database_.run("VACUUM INTO ?", path);
  } catch (const DatabaseError& error) {
    throw Error("{}: {}", path, error.what());
  }
}

}  // namespace hairpin::club
