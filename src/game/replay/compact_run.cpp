#include "game/replay/compact_run.h"

#include <algorithm>
#include <vector>

#include "game/replay/controls_codec.h"
#include "game/replay/recorder.h"
#include "game/replay/replay_assets.h"
#include "game/replay/replay_file.h"
#include "sim/step.h"

namespace hairpin::game {
namespace {

constexpr int longest_compact_run_cs = 15 * 60 * content::cs_per_s;

/// Transfers a number from 0 up. The bit stream's code is for signed numbers, so they are folded to
/// use both signs.
void transfer_count(auto& io, int& count, int highest) {
  int folded = count % 2 == 0 ? -count / 2 : (count + 1) / 2;
  io.number(folded, -highest / 2, (highest + 1) / 2);
  count = folded > 0 ? 2 * folded - 1 : -2 * folded;
}

/// Run-length coding with a move-to-front list. A driver on keys has few distinct controls, so most
/// changes take one byte.
void transfer_compact_controls(auto& io, std::vector<sim::Controls>& controls) {
  constexpr std::size_t remembered = 14;
  std::vector<sim::Controls> earlier;
  sim::Controls last;
  for (auto next = controls.begin(); next != controls.end();) {
    sim::Controls now = *next;
    int repeats = 0;
    int rank = 0;  // It is 0 for controls that are not in the list.
    if constexpr (!is_reader<decltype(io)>) {
      const auto differs = [&](sim::Controls later) { return later != now; };
      repeats = static_cast<int>(std::find_if(next, controls.end(), differs) - next) - 1;
      const auto found = std::ranges::find(earlier, now);
      if (found != earlier.end()) rank = static_cast<int>(found - earlier.begin()) + 1;
    }
    transfer_count(io, repeats, static_cast<int>(controls.end() - next) - 1);
    transfer_count(io, rank, static_cast<int>(earlier.size()));
    if (rank == 0) {
      transfer_changed_controls(io, now, last);
    } else {
      now = earlier[rank - 1];
      earlier.erase(earlier.begin() + rank - 1);
    }
    earlier.insert(earlier.begin(), last);
    earlier.resize(std::min(earlier.size(), remembered));
    next = std::fill_n(next, repeats + 1, now);
    last = now;
  }
}

std::size_t max_compact_steps(const Replay& replay) {
  return replay.setup.time_step().steps_in(sim::countdown_cs + longest_compact_run_cs);
}

}  // namespace

std::string encode_compact_run(const Replay& replay) {
  const Run& run = replay.runs.front();
  if (replay.runs.size() > 1 || replay.rewound || run.packed_car || !run.finish_cs() ||
      run.controls.size() > max_compact_steps(replay) ||
      replay.rules != rules_of(replay.setup.handling()))
    return {};
  const Replay head{.rules = replay.rules,
                    .drive_hash = replay.drive_hash,
                    .setup = replay.setup,
                    .runs{{.car_hash = run.car_hash}},
                    .final_hash = replay.final_hash};
  BitWriter writer;
  write_replay_head(writer, head);
  writer.number(run.controls.size(), 1, max_compact_steps(replay));
  std::vector<sim::Controls> controls = run.controls;
  transfer_compact_controls(writer, controls);
  return writer.bytes();
}

Replay decode_compact_run(std::string_view bytes,
                          const std::shared_ptr<const content::Stage>& stage,
                          const content::ContentProvider& provider) {
  BitReader reader(ByteReader(bytes, "the ghost"));
  Replay head = read_replay_head(reader);
  reader.require(head.runs.size() == 1, "it has several cars");
  std::size_t steps = 0;
  reader.number(steps, 1, max_compact_steps(head));
  std::vector<sim::Controls> controls(steps);
  transfer_compact_controls(reader, controls);

  constexpr const char* other_version = "the ghost was driven in another version of Hairpin";
  if (head.drive_hash != stage->drive_hash()) throw Error("{}", other_version);
  head.stage_id = stage->id;
  const ReplayAssets assets(head, provider, stage);
  if (!assets.difference.empty()) throw Error("{}", other_version);
  sim::State state = sim::starting_state(*stage, assets.setup);
  Recorder recorder(*stage, assets.setup, state);
  content::Events events;
  for (const sim::Controls& step : controls) {
    events.clear();
    sim::step(*stage, assets.setup, state, std::span(&step, 1), events);
    recorder.follow(std::span(&step, 1), state, events);
  }
  if (recorder.replay().final_hash != head.final_hash) throw Error("{}", other_version);
  return recorder.replay();
}

}  // namespace hairpin::game
