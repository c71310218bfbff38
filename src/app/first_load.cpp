#include "app/first_load.h"

#include <chrono>
#include <future>

#include "core/background.h"
#include "draw/rehearsal.h"

namespace hairpin {

void load_first_screen(Game& game, const std::function<void(Game&)>& open, Renderer& renderer) {
  auto loading = in_background([&] {
    open(game);
    while (game.is_loading() && game.frame({}, {})) {
    }
  });
  const Rehearsal rehearsal;
  for (const DrawList& list : rehearsal.lists()) {
    if (loading.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) break;
    renderer.present({&list, 1}, 1, 1);
  }
  loading.get();
}

}  // namespace hairpin
