#include "game/replay/verify.h"

#include "app/cli/commands.h"
#include "app/console.h"
#include "app/from_options.h"
#include "game/modified_car.h"
#include "import/content_registry.h"
#include "platform/user_folder.h"
#include "ui/text_format.h"

namespace hairpin::app {

namespace {

/// Returns the time on the car's clock at the end of its run.
double time_s_of(const game::Replay& replay, const game::Run& run) {
  const int end_cs = run.retired == content::Retirement::none ? replay.end_cs() : run.retirement_cs;
  return content::seconds_of_cs(run.finish_cs().value_or(end_cs + run.penalty_cs()));
}

void print_valid_runs(const game::Replay& replay) {
  for (std::size_t car = 0; car < replay.runs.size(); ++car) {
    const sim::Entry& entry = replay.setup.entries[car];
    const game::Run& run = replay.runs[car];
    const char* ending =
        run.retired == content::Retirement::none ? "did not finish" : "retired from";
    fmt::print("{:<7}{} {} {} in {}, in the {}{}\n", car == 0 ? "Valid:" : "",
               printable(entry.driver), run.finish_cs() ? "finished" : ending,
               printable(replay.stage_id), ui::clock_text(time_s_of(replay, run)),
               printable(entry.car), replay.setup.cheats.any() ? ", with a cheat on" : "");
  }
  if (replay.rewound) fmt::print("It used rewind, so no club will rank it.\n");
  fmt::print("Its controls give this run. That proves it possible, not that a person drove it.\n");
}

}  // namespace

int run_verify(const Options& options) {
  const importer::ContentRegistry registry(options.data, {}, &platform::user_storage());
  Json result{{"valid", false}, {"reason", ""}, {"time_s", nullptr}, {"hash", nullptr}};
  std::shared_ptr<const game::Replay> replay;
  try {
    replay = load_replay(options.file);
    const game::Run& run = replay->runs.front();
    const sim::Entry& entry = replay->setup.entries.front();
    result.update({{"time_s", time_s_of(*replay, run)},
                   {"hash", hash_text_of(replay->final_hash)},
                   {"finished", run.finish_cs().has_value()},
                   {"retired", retirement_json(run.retired)},
                   {"penalty_s", content::seconds_of_cs(run.penalty_cs())},
                   {"stage", replay->stage_id},
                   {"car", entry.car},
                   {"driver", entry.driver},
                   {"handling", name_of(replay->setup.handling())},
                   {"terminal_damage", replay->setup.terminal_damage},
                   {"rules", replay->rules},
                   {"modified_car",
                    game::modified_car_hash(replay->setup.handling(), run.packed_car.get()) != 0},
                   {"rewound", replay->rewound},
                   {"cheats", replay->setup.cheats.any()}});
    const game::Verdict verdict = game::verify(*replay, game::ReplayAssets(*replay, registry));
    if (verdict.differing_second) result["differing_second"] = *verdict.differing_second;
    if (!verdict.valid) throw Error("{}", verdict.reason);
    result["valid"] = true;
    if (!options.json) print_valid_runs(*replay);
  } catch (const Error& error) {
    result["reason"] = error.what();
    log_to_user(replay ? fmt::format("{}: not valid: {}", options.file, error.what())
                       : error.what());
  }
  if (options.json) print_json(result);
  return result["valid"] == true ? 0 : 1;
}

}  // namespace hairpin::app
