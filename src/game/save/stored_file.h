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
    game,    ///< It ends with a check of all before, so that any change shows.
    person,  ///< It may be edited or deleted. The game changes single values in it.
  };

  const char* name;
  int version;
  Author author = Author::game;
};

/// Keeps a file by the rules of docs/modding/formats.md. It never throws: it tells, and goes on.
class StoredFile {
 public:
  /// Takes a file of our version or an older one. It throws an Error if the file is of no use, and
  /// tells of what it can do without.
  using Reader = std::function<void(const TomlValue&, const LogSink&)>;

  /// Gives the values as TOML, without a version.
  using Writer = std::function<std::string()>;

  /// Borrows the storage. Gives `read` the file, or its last good copy if it is damaged, or
  /// nothing.
  StoredFile(Storage& storage, FileFormat format, LogSink log, Reader read, Writer write);

  /// Reads the file again if another copy of the game, or an editor, has changed it.
  void refresh();
  /// Runs `edit` on the file as it is now, and says whether the result was saved.
  bool change(const std::function<void()>& edit);
  [[nodiscard]] bool is_saved() const { return !left_alone_ && !unsaved_; }

 private:
  void load(const LogSink& complain);
  void read_or_recover(const LogSink& complain);
  void read_text(std::string_view text, const std::string& name, const LogSink& complain) const;
  /// Gives the copy's text too, if it is good.
  std::optional<std::string> read_copy() const;
  void recover(const std::string& why);
  [[nodiscard]] std::string text_of(const std::string& values) const;
  [[nodiscard]] std::string copy_name() const { return std::string(format_.name) + ".bak"; }
  [[nodiscard]] bool is_edited() const { return format_.author == FileFormat::Author::person; }

  Storage& storage_;
  FileFormat format_;
  LogSink log_;
  Reader read_;
  Writer write_;
  std::optional<std::string> seen_;  ///< The file as it was last read or written.
  std::string saved_values_;         ///< What that came to, if a person edits it.
  bool readable_ = false;
  bool left_alone_ = false;  ///< It is from a newer version, or cannot be read.
  bool unsaved_ = false;     ///< The last change is only in memory.
};

/// A value that is kept in a file. `Data` has a `format`, a static `read` and a `text`.
template <class Data>
class Stored {
 public:
  Stored(Storage& storage, LogSink log)
      : file_(
            storage, Data::format, std::move(log),
            [this](const TomlValue& table, const LogSink& complain) {
              data_ = Data::read(table, complain);
            },
            [this] { return data_.text(); }) {}
  Stored(const Stored&) = delete;

  const Data& operator*() const { return data_; }
  const Data* operator->() const { return &data_; }
  [[nodiscard]] bool is_saved() const { return file_.is_saved(); }

  /// The change holds until the game ends even if it cannot be saved. Says whether it was.
  bool change(const std::function<void(Data&)>& edit) {
    return file_.change([&] { edit(data_); });
  }
  void refresh() { file_.refresh(); }

 private:
  Data data_;
  StoredFile file_;
};

}  // namespace hairpin::game
