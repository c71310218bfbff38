#include "platform/system_folders.h"

#include <shlobj.h>

#include <cstdlib>
#include <string>

#include "platform/windows/known_folder.h"

namespace hairpin::platform {

std::filesystem::path known_folder(const GUID& id) {
  wchar_t* text = nullptr;
  std::filesystem::path folder;
  if (SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &text) == S_OK) folder = text;
  CoTaskMemFree(text);
  return folder;
}

std::filesystem::path path_in_variable(const char* name) {
  const wchar_t* value = _wgetenv(std::filesystem::path(name).c_str());
  return value == nullptr ? L"" : value;
}

std::filesystem::path home_folder() { return known_folder(FOLDERID_Profile); }

std::vector<std::filesystem::path> download_folders() {
  return {known_folder(FOLDERID_Downloads), known_folder(FOLDERID_Desktop)};
}

std::filesystem::path default_user_folder() {
  return known_folder(FOLDERID_RoamingAppData) / "Hairpin";
}

std::vector<std::filesystem::path> root_folders() {
  std::vector<std::filesystem::path> drives;
  const DWORD letters = GetLogicalDrives();
  for (wchar_t letter = L'A'; letter <= L'Z'; ++letter) {
    if ((letters >> (letter - L'A') & 1) != 0)
      drives.emplace_back(std::wstring{letter, L':', L'\\'});
  }
  return drives;
}

std::vector<SearchRoot> mount_points() {
  std::vector<SearchRoot> roots;
  for (const std::filesystem::path& drive : root_folders()) {
    // A network drive that is out of reach would hold up the menu for many seconds.
    const UINT kind = GetDriveTypeW(drive.c_str());
    if (kind == DRIVE_CDROM) roots.insert(roots.begin(), {drive, 0});
    if (kind == DRIVE_FIXED || kind == DRIVE_REMOVABLE)
      roots.insert(roots.end(), {{drive, 1}, {drive / "Games", 2}});
  }
  return roots;
}

std::vector<std::filesystem::path> program_folders() {
  return {known_folder(FOLDERID_ProgramFilesX86), known_folder(FOLDERID_ProgramFiles)};
}

}  // namespace hairpin::platform
