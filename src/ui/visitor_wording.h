#pragma once

#include <string>
#include <string_view>

namespace hairpin::ui {

/// The page mounts what the player gives it in subfolders of this one.
inline constexpr std::string_view browser_files_folder = "/files/";

/// Rewords a message for someone in a browser, who has no command line and sees no folders. It
/// leaves out the folders of files, and any advice that names a command or an option.
[[nodiscard]] std::string worded_for_visitor(std::string text);

}  // namespace hairpin::ui
