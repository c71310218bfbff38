#include "ui/menu_context.h"

#include "core/error.h"
#include "ui/localisation.h"

namespace hairpin::ui {

MenuContext::MenuContext(game::Session& game_session, DiscProvider& drive, Storage& user_folder,
                         Notices& shown_notices, LogSink sink)
    : session(game_session),
      discs(drive),
      storage(user_folder),
      notices(shown_notices),
      log(std::move(sink)),
      saved_settings_(user_folder, log) {
  settings = *saved_settings_;
  session.guest_name = [](std::size_t number) { return tr("Player {}", number); };
}

void MenuContext::change_settings(const std::function<void(Settings&)>& edit) {
  edit(settings);
  saved_settings_.change(edit);
}

void MenuContext::attempt(const std::function<void()>& work) const {
  try {
    work();
  } catch (const Error& error) {
    log(error.what());
  }
}

}  // namespace hairpin::ui
