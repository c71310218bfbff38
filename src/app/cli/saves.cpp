#include <fmt/format.h>

#include <filesystem>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/save_archive.h"
#include "core/io/files.h"
#include "platform/user_folder.h"

namespace hairpin::app {
namespace {

void import_saves_from(const std::string& path) {
  const std::optional<SaveArchive> archive = SaveArchive::open(read_file(path), path);
  if (!archive) throw Error("{}: this is not an archive of Hairpin's saves", path);
  Storage& storage = platform::user_storage();
  const SaveArchive::Changes changes = archive->changes_to(storage);
  const std::string backup = archive->import_into(storage, platform::local_time());
  game::Stored<ui::Settings> settings(storage, [](const std::string& text) { log_to_user(text); });
  if (!settings.change([&](ui::Settings& saved) { archive->merge_settings_into(saved); }))
    throw Error("{}: its settings could not be saved", path);
  fmt::print("Imported {}: {} new, {} replaced, {} unchanged\n", printable(path),
             changes.added.size(), changes.replaced.size(), changes.unchanged);
  if (!backup.empty())
    fmt::print("What it replaced is in {}\n", printable(storage.path_of(backup)));
}

}  // namespace

int run_saves(const Options& options) {
  if (options.output.empty() == options.file.empty())
    throw UsageError("give either -o F.zip to export your saves, or --import F.zip");
  if (options.output.empty()) {
    import_saves_from(options.file);
    return 0;
  }
  const std::string archive = export_saves(platform::user_storage());
  OutputFile output(options.output, OutputKind::saves, options.force);
  output.write(archive);
  if (output.target().is_stream) return 0;
  // It holds the drivers' club keys. Some file systems have no permissions.
  using std::filesystem::perms;
  std::error_code unsupported;
  std::filesystem::permissions(output.target().resolved, perms::owner_read | perms::owner_write,
                               unsupported);
  fmt::print("Wrote {}\n", printable(options.output));
  return 0;
}

}  // namespace hairpin::app
