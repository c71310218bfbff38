#pragma once

#include "ui/menu_context.h"
#include "ui/share_provider.h"

namespace hairpin::ui {

// share.cpp. The first two copy a code, or else give a file, and open a page with the other
// forms.
/// The driver's best run on the stage goes with it.
void share_stage(MenuContext& context, const std::string& stage_id);
void share_run(MenuContext& context, const std::shared_ptr<const game::Replay>& run);
/// Opens a list on which the player chooses the stage to share.
void open_stages_to_share(MenuContext& context, const std::vector<std::string>& ids);
/// Like `share_stage`, but `test_run` is the ghost if it is quicker. It must be null or a finished
/// run on this road. With no ghost, the page offers `set_time`.
void share_edited_stage(MenuContext& context, const std::string& stage_id,
                        const std::shared_ptr<const game::Replay>& test_run,
                        const std::function<void()>& set_time);
/// Downloads a file, or saves it in the folder `shared`. Returns a sentence that says which.
std::string give_file(MenuContext& context, const std::string& title, std::string_view extension,
                      const std::string& bytes);
/// Adds nothing where folders cannot be opened. `folder` is relative to the user's.
void add_folder_item(MenuContext& context, Page& page, const std::string& folder);

// receive.cpp
/// Says how to bring in a friend's stage, and takes its code.
void open_receive(MenuContext& context);
/// Opens a shared file's bytes, or a text with a code or pace notes, or says why it cannot.
void receive_share(MenuContext& context, std::string_view bytes, const std::string& source = {});
void open_received(MenuContext& context, ReceivedShare received);
/// Returns whether the open page can be left for a friend's stage with nothing lost.
[[nodiscard]] bool can_receive_share(const MenuContext& context);
/// Adds nothing unless the stage has been received and not yet kept.
void add_keep_stage_item(MenuContext& context, Page& page, const std::string& stage_id);

}  // namespace hairpin::ui
