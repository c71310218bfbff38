#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "content/table.h"
#include "core/storage.h"

namespace hairpin {

/// One kind of TOML file in the user's folder.
struct FileFormat {
  enum class Author : std::uint8_t {
    game,    ///< It ends with a check of all before, so that any change shows.
    person,  ///< It may be edited, or deleted to start afresh.
  };

  const char* name;
  int version;
  Author author = Author::game;
};

/// Keeps a file by the rules of docs/formats.md. It never throws: it tells, and goes on.
class StoredFile {
 public:
  /// Takes a file of our version or an older one. It throws an Error if the file is of no use, and
  /// tells of what it can do without.
  using Reader = std::function<void(const Table&, const Tell&)>;

  /// Borrows the storage.
  StoredFile(Storage& storage, FileFormat format, Tell tell)
      : storage_(storage), format_(format), tell_(std::move(tell)) {}

  /// Gives `read` the file, or its last good copy if it is damaged, or nothing.
  void load(const Reader& read);
  /// Runs `edit`, which returns the new contents, on the file as it is now: another copy of the
  /// game may have changed it. Says whether it was saved.
  bool change(const Reader& read, const std::function<std::string()>& edit);
  [[nodiscard]] bool is_saved() const { return !left_alone_ && !unsaved_; }

 private:
  void load(const Reader& read, const Tell& complain);
  void read_text(std::string_view text, const std::string& name, const Reader& read,
                 const Tell& complain) const;
  void recover(const std::optional<std::string>& damaged, const std::string& why,
               const Reader& read);
  [[nodiscard]] std::string copy_name() const { return std::string(format_.name) + ".bak"; }

  Storage& storage_;
  FileFormat format_;
  Tell tell_;
  bool left_alone_ = false;  ///< It is from a newer version, or cannot be read.
  bool unsaved_ = false;     ///< The last change is only in memory.
};

/// A value that is kept in a file. `Data` has a `format`, a static `read` and a `text`.
template <class Data>
class Stored {
 public:
  Stored(Storage& storage, Tell tell) : file_(storage, Data::format, std::move(tell)) {
    file_.load(reader());
  }
  Stored(const Stored&) = delete;

  const Data& operator*() const { return data_; }
  const Data* operator->() const { return &data_; }
  [[nodiscard]] bool is_saved() const { return file_.is_saved(); }

  /// The change holds until the game ends even if it cannot be saved. Says whether it was.
  bool change(const std::function<void(Data&)>& edit) {
    return file_.change(reader(), [&] {
      edit(data_);
      return data_.text();
    });
  }

 private:
  StoredFile::Reader reader() {
    return
        [this](const Table& table, const Tell& complain) { data_ = Data::read(table, complain); };
  }

  Data data_;
  StoredFile file_;
};

}  // namespace hairpin
