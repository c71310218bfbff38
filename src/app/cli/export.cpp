#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/from_options.h"
#include "export/encoders.h"

namespace hairpin::app {

int run_export(const Options& options) {
  const gfx::Assembly assembly = registry_from_options(options).assemble(options.file);
  OutputFile output(options.output, OutputKind::model, options.force);
  const std::string bytes = exporter::encode_glb(assembly);
  output.write(bytes);
  if (options.json) {
    print_json({{"file", options.output}, {"objects", assembly.size()}, {"bytes", bytes.size()}});
  } else {
    fmt::print("Wrote {}: {} objects, {:.1f} MB\n", printable(options.output), assembly.size(),
               static_cast<double>(bytes.size()) / 1e6);
  }
  return 0;
}

}  // namespace hairpin::app
