#include <functional>
#include <mutex>

#include "app/cli/commands.h"
#include "app/console.h"
#include "club/driver_name.h"
#include "club/native/dispatcher.h"
#include "club/rooms/room_service.h"
#include "import/content_registry.h"
#include "platform/disk_storage.h"
#include "platform/native/enet_network.h"
#include "platform/native/interrupt_guard.h"
#include "platform/native/web_server.h"
#include "platform/sdl/program_folder.h"
#include "platform/user_folder.h"

namespace hairpin::app {
namespace {

constexpr std::uint16_t default_club_port = 27380;

std::filesystem::path club_folder(const Options& options) {
  return options.club_folder.empty() ? platform::user_folder() / "club-server"
                                     : std::filesystem::path(options.club_folder);
}

/// Looks where `./run web` builds the page, and where a package installs it.
club::PageFiles find_page(const Options& options) {
  if (!options.page_folder.empty()) return club::PageFiles(options.page_folder);
  for (const char* place : {"../web", "../share/hairpin/web", "web"}) {
    const std::filesystem::path folder = platform::program_folder() / place;
    if (std::error_code absent; std::filesystem::exists(folder / "engine.wasm", absent))
      return club::PageFiles(folder);
  }
  return {};
}

Address listening_address(const Options& options) {
  Address address{Address::loopback_host, default_club_port};
  if (!options.address.empty())
    address = platform::EnetNetwork().resolve(options.address, default_club_port);
  address.port = options.port.value_or(address.port);
  return address;
}

/// Makes the club's folder if it is new. The database holds a secret, so the folder is private.
void prepare_folder(platform::DiskStorage& folder) {
  std::error_code problem;
  if (!std::filesystem::exists(folder.path_of(""), problem)) folder.create_private_folder("");
  for (const char* name : {"events", "stages"})
    std::filesystem::create_directories(folder.path_of(name), problem);
  if (problem) throw Error("{}: {}", folder.path_of(""), problem.message());
  if (const std::string database = folder.path_of(club::ClubStore::file_name);
      !std::filesystem::exists(database, problem)) {
    using std::filesystem::perms;
    folder.write(club::ClubStore::file_name, {});
    std::filesystem::permissions(database, perms::owner_read | perms::owner_write, problem);
  }
}

}  // namespace

int run_serve(const Options& options) {
  const std::string name = options.name.empty() ? "Hairpin club" : options.name;
  if (const std::string why = club::why_name_is_unusable(name); !why.empty())
    throw UsageError("--name: {}", why);
  const LogSink log = [](const std::string& line) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    log_to_user(line);
  };
  const platform::InterruptGuard interrupt_guard;
  club::PageFiles page = find_page(options);
  const bool has_page = !page.empty();
  platform::WebServer server(listening_address(options), club::max_request_bytes);
  platform::DiskStorage folder(club_folder(options));
  prepare_folder(folder);
  const importer::ContentRegistry registry;
  club::Dispatcher dispatcher(
      {registry, folder, folder.path_of(club::ClubStore::file_name), name, has_page, log},
      std::move(page));
  log(fmt::format("listening on http://{}", server.address().text()));
  log(fmt::format("the boards are at http://{}/club/", server.address().text()));
  if (!has_page) log("the browser's game is not served; `./run web` builds it, or give --page");
  club::RoomService rooms(server, registry);
  server.run(std::ref(dispatcher), &rooms, platform::InterruptGuard::is_interrupted);
  return 0;
}

int run_organise(const Options& options) {
  const std::filesystem::path database = club_folder(options) / club::ClubStore::file_name;
  std::error_code absent;
  if (!options.removed_run && options.removed_driver.empty() && options.output.empty())
    throw UsageError("give --remove-run, --remove-driver or --backup");
  if (!std::filesystem::exists(database, absent))
    throw Error("{}: there is no club there; give the --dir of `hairpin serve`",
                club_folder(options).string());
  club::ClubStore store(database.string());
  if (!options.output.empty()) {
    if (std::filesystem::exists(options.output, absent))
      throw Error("{}: it exists already, and a backup never replaces a file", options.output);
    store.back_up(options.output);
    std::filesystem::permissions(options.output, std::filesystem::status(database).permissions(),
                                 absent);
    fmt::print("The club is copied to {}.\n", options.output);
  }
  if (options.removed_run) {
    store.remove_run(*options.removed_run);
    fmt::print("Run {} is removed.\n", *options.removed_run);
  }
  if (!options.removed_driver.empty()) {
    store.remove_driver(options.removed_driver);
    fmt::print("{} is removed, with all of their runs.\n", printable(options.removed_driver));
  }
  return 0;
}

}  // namespace hairpin::app
