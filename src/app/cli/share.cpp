#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "app/from_options.h"
#include "app/sharing.h"
#include "platform/user_folder.h"

namespace hairpin::app {

int run_share(const Options& options) {
  const ui::ShareOffer offer{.stage = options.stage,
                             .run = options.ghost.empty() ? nullptr : load_replay(options.ghost)};
  const ui::PackedShare packed = pack_share(offer, registry_from_options(options),
                                            game::NoteStore(platform::user_storage(), log_to_user));
  if (offer.run && !packed.run)
    throw UsageError("--ghost {}: it was not driven on {} as it is now", options.ghost,
                     packed.name);
  const std::string& code = packed.run || packed.has_notes ? packed.full_code : packed.stage_code;
  if (options.output.empty() && code.empty())
    throw Error("this does not fit in a code; write a file with -o F{}", importer::share_extension);
  if (!options.output.empty())
    OutputFile(options.output, OutputKind::share, options.force).write(packed.file);
  if (options.json) {
    print_json({{"name", packed.name},
                {"code", code.empty() ? Json() : Json(code)},
                {"ghost", packed.run != nullptr},
                {"notes", packed.has_notes}});
  } else {
    fmt::print("{}\n", options.output.empty() ? code : "Wrote " + printable(options.output));
  }
  return 0;
}

}  // namespace hairpin::app
