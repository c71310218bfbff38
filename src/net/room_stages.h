#pragma once

#include <algorithm>
#include <string_view>

#include "content/content_provider.h"
#include "content/country.h"

namespace hairpin::net {

inline constexpr const char* only_own_stages_in_a_room =
    "A room can race only Hairpin's own stages, and not those from a file or a disc";

/// Returns true for a built-in stage and for one that is made from a word. Every machine can build
/// those without reading a file.
[[nodiscard]] inline bool is_room_stage(const content::ContentProvider& provider,
                                        std::string_view id) {
  const std::string forward = content::forward_id(id);
  if (forward.find_first_of("/\\.:#") != std::string::npos) return false;
  if (const std::size_t at = forward.find('@'); at != std::string::npos)
    return at + 1 < forward.size() && content::Country::find(forward.substr(0, at));
  return std::ranges::any_of(provider.stages(), [&](const content::Listing& stage) {
    return stage.id == forward && stage.origin == content::Listing::Origin::ours;
  });
}

}  // namespace hairpin::net
