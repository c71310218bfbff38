#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/io/storage.h"
#include "core/io/toml_value.h"

namespace hairpin::game {

/// One kind of TOML file in the user's folder.
struct FileFormat {
  enum class Author : std::uint8_t {
    game,  ///< The file ends with a checksum, so that any change is detected.
    user,  ///< The user may edit or delete the file. The game changes single values in it.
  };

  const char* name;
  int version;
  Author author = Author::game;
};

/// Loads and saves a file by the rules of docs/modding/formats.md. It logs errors and never throws.
class StoredFile {
 public:
  /// Reads a file of this version or an older one. It throws an Error if the file is unusable, and
  /// logs a warning for anything that it can skip.
  using Reader = std::function<void(const TomlValue&, const LogSink&)>;

  /// Returns the values as TOML, without a version.
  using Writer = std::function<std::string()>;

  /// Borrows the storage. It calls `read` with the file, or with its backup if the file is damaged.
  /// If there is neither, `read` is not called.
  StoredFile(Storage& storage, FileFormat format, LogSink log, Reader read, Writer write);

  /// Reads the file again if another copy of the game, or an editor, has changed it.
  void refresh();
  /// Reloads the file if it has changed, runs `edit`, and returns true if the result was saved.
  bool change(const std::function<void()>& edit);
  [[nodiscard]] bool is_saved() const { return !read_only_ && !unsaved_; }

 private:
  void load(const LogSink& warn);
  void read_or_recover(const LogSink& warn);
  void read_text(std::string_view text, const std::string& name, const LogSink& warn) const;
  /// Loads the backup, and returns its text if it is valid.
  std::optional<std::string> read_copy() const;
  void recover(const std::string& why);
  [[nodiscard]] std::string text_of(const std::string& values) const;
  [[nodiscard]] std::string copy_name() const { return std::string(format_.name) + ".bak"; }
  [[nodiscard]] bool is_edited() const { return format_.author == FileFormat::Author::user; }

  Storage& storage_;
  FileFormat format_;
  LogSink log_;
  Reader read_;
  Writer write_;
  std::optional<std::string> seen_;  ///< The file as it was last read or written.
  std::string saved_values_;         ///< The values in `seen_`, if the user may edit the file.
  bool readable_ = false;
  bool read_only_ = false;  ///< The file is from a newer version, or cannot be read.
  bool unsaved_ = false;    ///< The last change is only in memory.
};

/// A value that is persisted in a file. `Data` needs a `format`, a static `read` and a `text`.
template <class Data>
class Stored {
 public:
  Stored(Storage& storage, LogSink log)
      : file_(
            storage, Data::format, std::move(log),
            [this](const TomlValue& table, const LogSink& warn) {
              data_ = Data::read(table, warn);
            },
            [this] { return data_.text(); }) {}
  Stored(const Stored&) = delete;

  const Data& operator*() const { return data_; }
  const Data* operator->() const { return &data_; }
  [[nodiscard]] bool is_saved() const { return file_.is_saved(); }

  /// Returns true if the change was saved. Even if it was not, it stays in memory until the game
  /// ends.
  bool change(const std::function<void(Data&)>& edit) {
    return file_.change([&] { edit(data_); });
  }
  void refresh() { file_.refresh(); }

 private:
  Data data_;
  StoredFile file_;
};

}  // namespace hairpin::game
