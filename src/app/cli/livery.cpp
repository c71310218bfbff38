#include <fmt/format.h>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/from_options.h"
#include "export/encoders.h"
#include "import/user_files/car_file.h"

namespace hairpin::app {

int run_livery(const Options& options) {
  const gfx::Image picture =
      importer::livery_template_of(registry_from_options(options).load_car(options.file));
  OutputFile(options.output, OutputKind::picture, options.force)
      .write(exporter::encode_png(picture));
  fmt::print("Wrote {}\n", printable(options.output));
  return 0;
}

}  // namespace hairpin::app
