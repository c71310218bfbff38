#include "app/commands/first_load.h"

#include <atomic>
#include <chrono>

#include "core/background.h"
#include "draw/rehearsal.h"

namespace hairpin {
namespace {

void rehearse_beside(const std::future<void>& work, Renderer& renderer) {
  const Rehearsal rehearsal(Rehearsal::Materials::common);
  for (const DrawList& list : rehearsal.lists()) {
    if (work.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) break;
    renderer.rehearse(list);
  }
}

}  // namespace

void rehearse_until(std::future<void> work, Renderer& renderer) {
  {
    const ReservedCore compiling;
    rehearse_beside(work, renderer);
  }
  work.get();
}

void rehearse_while_loading(Game& game, Renderer& renderer,
                            const std::function<void(std::span<const DrawList>)>& show) {
  // It is only lettering, which loading leaves alone.
  const std::span<const DrawList> picture = game.picture();
  std::atomic<bool> rehearsing = true;
  auto loading = in_background([&] {
    while (rehearsing && game.is_loading() && game.frame({}, {})) {
    }
  });
  {
    const ReservedCore compiling;
    show(picture);
    rehearse_beside(loading, renderer);
  }
  rehearsing = false;
  loading.get();
}

}  // namespace hairpin
