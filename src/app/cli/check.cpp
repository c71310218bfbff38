#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/console.h"
#include "app/data_check.h"
#include "platform/native/process.h"

namespace hairpin::app {

int run_check(const Options& options) {
  DataCheck check(options.data, options.handling.value_or(content::Handling::classic));
  const ui::CheckReport& summary = check.results();
  Json items = Json::array();
  while (!summary.is_complete()) {
    const ui::CheckResult& result = check.check_next();
    items.push_back({{"item", result.item},
                     {"ok", result.ok},
                     {"text", result.text},
                     {"warnings", result.warnings}});
    if (!options.json || platform::stderr_is_terminal())
      std::fputs((line_of(result) + '\n').c_str(), options.json ? stderr : stdout);
  }
  if (options.json) {
    print_json({{"ok", summary.ok()},
                {"failed", summary.failed()},
                {"warnings", summary.warnings()},
                {"items", items},
                {"report", check.report()}});
  } else {
    // Unlike fmt::print on Windows, this accepts a name from the disc that is not UTF-8.
    std::fputs(("\nFor a bug report:\n\n" + check.report()).c_str(), stdout);
  }
  return summary.failed() == 0 ? 0 : 1;
}

}  // namespace hairpin::app
