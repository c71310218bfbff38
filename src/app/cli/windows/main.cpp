// This is hairpin.com. A shell does not wait for a windowed program, but it prefers a .com to an
// .exe of the same name. So typing `hairpin` runs this console program, which runs the game and
// waits for it.

#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
  static std::array<wchar_t, 32768> program;
  const DWORD length = GetModuleFileNameW(nullptr, program.data(), program.size());
  std::wmemcpy(program.data() + length - 3, L"exe", 3);

  // The game shares the console, and deals with Ctrl-C itself.
  SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
  // If this program is killed, the game ends too.
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION game{};
  if (CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                     &startup, &game) == 0) {
    std::fputs("hairpin: hairpin.exe must be in the same folder as hairpin.com\n", stderr);
    return 1;
  }
  AssignProcessToJobObject(job, game.hProcess);
  WaitForSingleObject(game.hProcess, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(game.hProcess, &status);
  return static_cast<int>(status);
}
