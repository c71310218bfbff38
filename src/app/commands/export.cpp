#include <fmt/format.h>

#include "app/asked_race.h"
#include "app/commands.h"
#include "app/console.h"
#include "core/files.h"
#include "export/gltf.h"

namespace hairpin {

int run_export(const Options& options) {
  if (std::error_code absent; std::filesystem::equivalent(options.file, options.output, absent))
    throw UsageError("{}: this would overwrite the file that is being read", options.output);
  const Assembly assembly = asked_library(options).assemble(options.file);
  const std::string bytes = encode_glb(assembly);
  write_file(options.output, bytes);
  if (options.json) {
    print_json({{"file", options.output}, {"objects", assembly.size()}, {"bytes", bytes.size()}});
  } else {
    fmt::print("Wrote {}: {} objects, {:.1f} MB\n", printable(options.output), assembly.size(),
               static_cast<double>(bytes.size()) / 1e6);
  }
  return 0;
}

}  // namespace hairpin
