#include <filesystem>

#include "app/cli/command_line/command_groups.h"
#include "app/cli/commands.h"
#include "app/cli/output_kind.h"
#include "content/content_provider.h"
#include "import/sharing/share.h"

namespace hairpin::app {

void add_share_command(const AddCommand& add_command, Options& options) {
  CLI::App& share =
      add_command("share", "Print a stage's code, or write a file, for a friend's game", run_share);
  share.add_option("STAGE", options.stage, "One of `list stages`, COUNTRY@WORD or a .toml stage")
      ->required();
  share.add_option("--ghost", options.ghost, "A replay of this stage, for them to race")
      ->type_name("F.hairpin");
  share.add_option("-o,--output", options.output, "Write a file in place of the code")
      ->type_name("F.hairpin-share");
  share.add_flag("--reverse", options.reverse, "From the finish to the start");
  add_data_option(share, options);
  add_json_flag(share, options);
  add_force_flag(share, options);
}

bool names_a_share(const std::string& word) {
  if (lower_case(word).ends_with(importer::share_extension)) return true;
  if (std::error_code unknown; std::filesystem::is_regular_file(word, unknown))
    return importer::is_share_file(first_bytes_of(word, 32));
  // The word of a stage such as finland@hp1-something is not a code.
  return importer::has_share_code(word) &&
         !content::Country::find(lower_case(word.substr(0, word.find('@'))));
}

void take_shared_stage(std::string& stage, Options& options) {
  if (!names_a_share(stage)) return;
  std::error_code unknown;
  const bool is_file = lower_case(stage).ends_with(importer::share_extension) ||
                       std::filesystem::is_regular_file(stage, unknown);
  options.share = std::make_shared<const importer::Share>(
      is_file ? importer::decode_share_file(read_file(stage), stage)
              : importer::decode_share_code(stage));
  stage = options.share->stage_id();
}

}  // namespace hairpin::app
