#include "platform/native/process.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <psapi.h>
#include <shellapi.h>

#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

namespace hairpin::platform {
namespace {

bool standard_error_is_connected = true;

/// A windowed program has only the streams that were redirected. The others are joined to the
/// console, if there is one. Returns false if the stream leads nowhere.
bool connect_stream(std::FILE* stream, const char* console_name, const char* mode) {
  const bool is_inherited = _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
  const bool is_connected = is_inherited || std::freopen(console_name, mode, stream) != nullptr;
  if (!is_connected) std::freopen(null_device, mode, stream);
  if (stream != stdin) _setmode(_fileno(stream), _O_BINARY);
  return is_connected;
}

void use_utf8_in_console() {
  static const UINT shells_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(nullptr);
    SetConsoleOutputCP(shells_code_page);
  });
}

}  // namespace

const char* const null_device = "NUL";

std::vector<std::string> start_process(std::span<char* const> /*arguments*/) {
  // Otherwise, looking at an empty drive would show a dialog that asks for a disc.
  SetErrorMode(SEM_FAILCRITICALERRORS);
  if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) use_utf8_in_console();
  connect_stream(stdin, "CONIN$", "r");
  connect_stream(stdout, "CONOUT$", "w");
  standard_error_is_connected = connect_stream(stderr, "CONOUT$", "w");
  std::setvbuf(stderr, nullptr, _IONBF, 0);

  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index)
    words.push_back(std::filesystem::path(wide[index]).string());
  LocalFree(static_cast<void*>(wide));
  return words;
}

bool has_standard_error() { return standard_error_is_connected; }

bool stderr_is_terminal() {
  // _isatty is also true of NUL.
  DWORD mode = 0;
  return GetConsoleMode(std::bit_cast<HANDLE>(_get_osfhandle(_fileno(stderr))), &mode) != 0;
}

long peak_memory_mb() {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return static_cast<long>(memory.PeakWorkingSetSize >> 20);
}

double processor_seconds() {
  constexpr double ticks_per_second = 1e7;
  FILETIME created{}, ended{}, in_kernel{}, in_program{};
  GetProcessTimes(GetCurrentProcess(), &created, &ended, &in_kernel, &in_program);
  return static_cast<double>(std::bit_cast<std::uint64_t>(in_kernel) +
                             std::bit_cast<std::uint64_t>(in_program)) /
         ticks_per_second;
}

}  // namespace hairpin::platform
