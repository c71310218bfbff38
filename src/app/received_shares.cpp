#include "app/received_shares.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/hash.h"
#include "game/replay/replay_file.h"
#include "game/rules.h"
#include "game/save/records.h"

// A file's name has a serial number, the road's hash and the share's, so that none has to be read
// to sort them, to find those of a road or to notice a repeat.

namespace hairpin::app {
namespace {

constexpr std::string_view received_folder = "received/";
constexpr std::size_t serial_digits = 8, hash_digits = 16;

bool is_received_name(const std::string& file) {
  return file.size() == received_folder.size() + serial_digits + 2 * (1 + hash_digits) +
                            importer::share_extension.size() &&
         file.ends_with(importer::share_extension) &&
         file.find_first_not_of("0123456789", received_folder.size()) ==
             received_folder.size() + serial_digits;
}

bool is_fair_match(const game::Replay& run, const sim::RaceSetup& race) {
  const auto is_wet = [](const sim::RaceSetup& setup) {
    return game::wetness_percent_of(setup.conditions) > 0;
  };
  return run.runs.front().finish_cs() && !run.rewound && !run.setup.cheats.any() &&
         run.setup.handling() == race.handling() && run.rules == game::rules_of(race.handling()) &&
         run.setup.laps == race.laps && is_wet(run.setup) == is_wet(race);
}

}  // namespace

void ReceivedShares::add(importer::Share share, std::uint64_t drive_hash,
                         const game::Replay* ghost) {
  const std::string ending =
      fmt::format("-{:016x}-{:016x}{}", drive_hash, hash_text(importer::encode_share_file(share)),
                  importer::share_extension);
  const auto lock = storage_.lock();
  const std::vector<std::string> earlier = files();
  if (std::ranges::any_of(earlier, [&](const std::string& file) { return file.ends_with(ending); }))
    return;
  // A code's ghost has only the controls, which later rules could not drive again.
  if (ghost != nullptr && share.replay.empty()) {
    share.replay = game::encode_replay(*ghost);
    share.compact_run.clear();
  }
  const int last = earlier.empty()
                       ? 0
                       : std::stoi(earlier.front().substr(received_folder.size(), serial_digits));
  storage_.replace(fmt::format("{}{:08}{}", received_folder, last + 1, ending),
                   importer::encode_share_file(share));
  for (std::size_t index = max_files - 1; index < earlier.size(); ++index)
    storage_.remove(earlier[index]);
}

std::vector<std::string> ReceivedShares::files() const {
  std::vector<std::string> names = storage_.list("received");
  std::erase_if(names, [](const std::string& file) { return !is_received_name(file); });
  std::ranges::reverse(names);
  return names;
}

importer::Share ReceivedShares::read(const std::string& file) const {
  const std::optional<std::string> bytes = storage_.read(file);
  if (!bytes) throw Error("{}: the file is gone", storage_.path_of(file));
  return importer::decode_share_file(*bytes, storage_.path_of(file));
}

std::shared_ptr<const game::Replay> ReceivedShares::best_run(std::uint64_t drive_hash,
                                                             const sim::RaceSetup& race) const {
  const std::string road = fmt::format("-{:016x}-", drive_hash);
  std::shared_ptr<const game::Replay> best;
  for (const std::string& file : files()) {
    if (file.find(road) == std::string::npos) continue;
    try {
      const std::string bytes = read(file).replay;
      if (bytes.empty()) continue;
      const game::Replay run = game::decode_replay_summary(bytes, file);
      if (run.drive_hash == drive_hash && is_fair_match(run, race) &&
          (!best || run.runs.front().finish_cs() < best->runs.front().finish_cs()))
        best = std::make_shared<const game::Replay>(game::decode_replay(bytes, file));
    } catch (const Error&) {
      continue;  // The list of received stages says what is wrong with it.
    }
  }
  return best;
}

}  // namespace hairpin::app
