#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// Resource-owning wrappers for SQLite. Values reach a query only as bound parameters.

namespace hairpin::club {

/// It is no `Error`, because it is never the fault of the request that met it.
struct DatabaseError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Marks bytes as a blob, and not as text.
struct Blob {
  std::string_view bytes;
};

/// A running query, which is a cursor over its rows.
class Statement {
 public:
  Statement(sqlite3* database, std::string_view sql);

  // These bind the next parameter.
  void bind(std::int64_t number);
  void bind(std::string_view text);
  void bind(Blob blob);
  void bind(const std::optional<int>& number);
  void bind(int number) { bind(std::int64_t{number}); }

  /// Moves to the next row. Returns false if there is none.
  [[nodiscard]] bool next();
  [[nodiscard]] std::int64_t int64(int column) const;
  [[nodiscard]] int integer(int column) const { return static_cast<int>(int64(column)); }
  [[nodiscard]] std::optional<int> optional_integer(int column) const;
  /// It reads a text or a blob.
  [[nodiscard]] std::string text(int column) const;

 private:
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
  int bound_ = 0;
};

/// A connection, for one thread at a time. A commit is on the disk when it returns.
class Database {
 public:
  /// Creates the file if it is missing.
  explicit Database(const std::string& path);

  /// Runs statements that have no parameters.
  void run_script(const std::string& sql);
  [[nodiscard]] Statement query(std::string_view sql, const auto&... parameters) {
    Statement statement(handle_.get(), sql);
    (statement.bind(parameters), ...);
    return statement;
  }
  void run(std::string_view sql, const auto&... parameters) {
    static_cast<void>(number(sql, parameters...));
  }
  /// Runs a statement to its end, and returns the first value of its last row, if it has one.
  [[nodiscard]] std::optional<std::int64_t> number(std::string_view sql,
                                                   const auto&... parameters) {
    std::optional<std::int64_t> value;
    for (Statement rows = query(sql, parameters...); rows.next();) value = rows.int64(0);
    return value;
  }

 private:
  friend class Transaction;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// A transaction, which is rolled back unless it is committed.
class Transaction {
 public:
  enum class Mode : std::uint8_t { read, write };

  Transaction(Database& database, Mode mode);
  Transaction(const Transaction&) = delete;
  ~Transaction();

  void commit() { database_.run_script("COMMIT"); }

 private:
  Database& database_;
};

}  // namespace hairpin::club
