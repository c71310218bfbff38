#include "app/commands/first_load.h"

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

#include "core/background.h"
#include "draw/rehearsal.h"

namespace hairpin {

void rehearse_while_loading(Game& game, Renderer& renderer) {
  std::atomic<bool> rehearsing = true;
  std::optional<ReservedCore> compiling(std::in_place);
  auto loading = in_background([&] {
    while (rehearsing && game.is_loading() && game.frame({}, {})) {
    }
  });
  const Rehearsal rehearsal;
  for (const DrawList& list : rehearsal.lists()) {
    if (loading.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) break;
    renderer.present({&list, 1}, 1, 1);
  }
  compiling.reset();
  rehearsing = false;
  loading.get();
}

}  // namespace hairpin
