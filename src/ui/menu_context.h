#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/presentation.h"
#include "game/session.h"
#include "input/player_input.h"
#include "net/client.h"
#include "net/network.h"
#include "ui/disc_provider.h"
#include "ui/file_provider.h"
#include "ui/menu/menus.h"
#include "ui/navigation.h"
#include "ui/notices.h"
#include "ui/route_importer.h"
#include "ui/settings.h"

namespace hairpin::club {
class Client;
struct ClubLink;
struct Receipt;
}  // namespace hairpin::club

namespace hairpin::ui {

class RouteSetup;
class ShareProvider;

enum class Picking : std::uint8_t { files, folder };

/// How much of an online game the pages have shown, so that each change is shown once.
struct OnlineShown {
  net::Client::State state = net::Client::State::joining;
  int races = 0, races_offered = 0, chat_lines = 0;
};

/// The ways into the stage editor, which is a layer above the menus.
struct EditorLink {
  std::function<void()> open;
  std::function<void()> go_back;  ///< It is set from opening a stage until the main menu opens.
  bool has_drafts = false;
};

/// What every page is given. It holds the UI's own state, and borrows the game's from `session`.
struct MenuContext {
  /// Borrows everything but `sink`, which both logs a message and shows it as a notice.
  MenuContext(game::Session& game_session, DiscProvider& drive, Storage& user_folder,
              Notices& shown_notices, LogSink sink);

  game::Session& session;
  DiscProvider& discs;
  const Storage& storage;
  Notices& notices;
  const LogSink log;
  net::Network* network = nullptr;              ///< It is null where there is no UDP.
  net::WebSocketClient* web_sockets = nullptr;  ///< It is null where no room can be reached.
  RouteImporter* route_importer = nullptr;      ///< It is null where route files cannot be read.
  club::Client* club = nullptr;                 ///< It is null where no club can be reached.
  /// Puts text on the clipboard. It is empty where there is none.
  std::function<void(const std::string& text)> copy_text;
  /// Returns the clipboard's text. It is empty where only the player can paste, as in a browser.
  std::function<std::string()> paste_text;
  /// Shows a folder in the system's file manager, and returns whether it could. It may be empty.
  std::function<bool(const std::string& path)> open_folder;
  std::string page_address;  ///< In a browser, the address of the game's page, with no last slash.
  ShareProvider* shares = nullptr;  ///< The application always sets it.
  FileProvider* files = nullptr;    ///< It is null where files can neither come in nor go out.
  /// Gives the player a file. Only a browser, which hides their folder, sets it.
  std::function<void(const std::string& file_name, std::string_view bytes)> download;
  /// Opens the system's file picker, if there is one. What is chosen arrives as a drop.
  std::function<void(Picking)> pick;
  bool owns_window = true;  ///< It is false where a browser or a runner sizes and paces the window.
  std::vector<std::string> displays;  ///< The names of the connected displays.

  Settings settings;  ///< The saved settings, with the command line's overrides.
  Menus menus;
  input::PlayerInput input;
  input::KeyLabels key_labels;
  /// The force test's output. It lasts for one frame, so it ends when its page closes.
  std::optional<input::Feedback> test_feedback;
  /// The art of the user's disc. It is null without one, and in the modern presentation.
  std::shared_ptr<const content::Presentation> disc_art;
  bool shows_disc_stage = false;
  OnlineShown online_shown;
  EditorLink editor;
  std::weak_ptr<RouteSetup> route_setup;  ///< The pages that import a route own it.
  /// Whether the wheel of each player's bindings is plugged in.
  std::array<bool, input::max_local_players> has_wheel{};

  /// Returns null while the HUD and the menus are to have our own look and sounds.
  [[nodiscard]] const content::Presentation* classic_presentation() const {
    const bool is_wanted = shows_disc_stage || settings.presentation == PresentationChoice::classic;
    return is_wanted ? disc_art.get() : nullptr;
  }
  /// `players` is how many share the screen.
  [[nodiscard]] bool drives_with_wheel(std::size_t player, std::size_t players) const {
    const input::Seat seat = input.seat_of(player, players);
    return seat.has_keys && has_wheel[seat.bindings];
  }
  [[nodiscard]] bool in_browser() const { return download != nullptr; }
  /// Changes both the settings in use and those that are saved.
  void change_settings(const std::function<void(Settings&)>& edit);
  /// Runs `work`, and shows the player any Error that it throws.
  void attempt(const std::function<void()>& work) const;

  /// Queues a request. Nothing happens until the application takes it.
  template <class Request>
  void navigate(Request request) {
    requests_.emplace_back(std::move(request));
  }
  [[nodiscard]] std::vector<NavigationRequest> take_requests() {
    return std::exchange(requests_, {});
  }

 private:
  game::Stored<Settings> saved_settings_;
  std::vector<NavigationRequest> requests_;
};

}  // namespace hairpin::ui
