// verify_replays FILE...: re-simulates each replay's inputs, and prints the final state's hash. It
// needs no system library, so it can be built for any machine that has a compiler.
#include <fmt/format.h>

#include <span>

#include "core/error.h"
#include "core/io/files.h"
#include "game/replay/replay_file.h"
#include "game/replay/verify.h"
#include "import/content_registry.h"

int main(int count, char** arguments) try {
  using namespace hairpin;
  const importer::ContentRegistry registry;
  for (const char* file : std::span(arguments + 1, arguments + count)) {
    const game::Replay replay = game::decode_replay(read_file(file), file);
    const game::Verdict verdict = game::verify(replay, game::ReplayAssets(replay, registry));
    if (!verdict.valid) throw Error("{}: {}", file, verdict.reason);
    fmt::print("{:016x}\n", replay.final_hash);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
