#pragma once

#include <cstddef>
#include <memory>

namespace hairpin::game {

struct Replay;

/// One car of a replay, which is shown beside another race and touches nothing.
struct Ghost {
  std::shared_ptr<const Replay> replay;
  std::size_t car = 0;
  int lead_cs = 0;  ///< It is shown this much further on in its run than the race is.
};

}  // namespace hairpin::game
