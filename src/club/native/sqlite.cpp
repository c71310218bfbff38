#include "club/native/sqlite.h"

#include <sqlite3.h>

namespace hairpin::club {
namespace {

void check_sqlite(sqlite3* database, int status) {
  if (status != SQLITE_OK) throw DatabaseError(sqlite3_errmsg(database));
}

/// SQLite takes a null pointer to mean NULL, and not an empty text.
const char* data_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

Statement::Statement(sqlite3* database, std::string_view sql) : handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  check_sqlite(database, sqlite3_prepare_v2(database, sql.data(), sql.size(), &prepared, nullptr));
  handle_.reset(prepared);
}

void Statement::bind(std::int64_t number) { sqlite3_bind_int64(handle_.get(), ++bound_, number); }

void Statement::bind(std::string_view text) {
  sqlite3_bind_text(handle_.get(), ++bound_, data_of(text), text.size(), SQLITE_TRANSIENT);
}

void Statement::bind(Blob blob) {
  sqlite3_bind_blob(handle_.get(), ++bound_, data_of(blob.bytes), blob.bytes.size(),
                    SQLITE_TRANSIENT);
}

void Statement::bind(const std::optional<int>& number) {
  if (number) {
    bind(*number);
  } else {
    sqlite3_bind_null(handle_.get(), ++bound_);
  }
}

bool Statement::next() {
  const int status = sqlite3_step(handle_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE)
    check_sqlite(sqlite3_db_handle(handle_.get()), status);
  return status == SQLITE_ROW;
}

std::int64_t Statement::int64(int column) const {
  return sqlite3_column_int64(handle_.get(), column);
}

std::optional<int> Statement::optional_integer(int column) const {
  if (sqlite3_column_type(handle_.get(), column) == SQLITE_NULL) return std::nullopt;
  return integer(column);
}

std::string Statement::text(int column) const {
  const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  return {bytes, bytes + sqlite3_column_bytes(handle_.get(), column)};
}

Database::Database(const std::string& path) : handle_(nullptr, sqlite3_close) {
  constexpr int busy_timeout_ms = 10'000;
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(path.c_str(), &opened);
  handle_.reset(opened);
  check_sqlite(opened, status);
  sqlite3_busy_timeout(opened, busy_timeout_ms);
  // With a write-ahead log, readers never wait for a writer.
  run_script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
      "PRAGMA cache_size = -32000");
}

void Database::run_script(const std::string& sql) {
  check_sqlite(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Transaction::Transaction(Database& database, Mode mode) : database_(database) {
  database.run_script(mode == Mode::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  if (sqlite3_get_autocommit(database_.handle_.get()) == 0)
    sqlite3_exec(database_.handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace hairpin::club
