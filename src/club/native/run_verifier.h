#pragma once

#include <list>
#include <memory>
#include <string>
#include <utility>

#include "club/native/club_store.h"
#include "club/signed_request.h"
#include "game/content_index.h"
#include "game/replay/replay.h"

namespace hairpin::club {

/// Simulates submitted runs again. It only ever drives on stages that it has built itself.
class RunVerifier {
 public:
  /// Borrows the index.
  explicit RunVerifier(game::ContentIndex& content_index) : content_index_(content_index) {}

  /// Returns the stage of an id or a path. The last few are cached.
  [[nodiscard]] std::shared_ptr<const content::Stage> stage(const std::string& source);
  /// The replay's summary must have passed `why_run_is_not_ranked`. Throws an Error that says why
  /// the run is not true. The result has no board and no time of posting.
  [[nodiscard]] VerifiedRun verify(const SignedRequest& request, const std::string& stage_source);

 private:
  game::ContentIndex& content_index_;
  /// The most recently used is first.
  std::list<std::pair<std::string, std::shared_ptr<const content::Stage>>> stages_;
};

}  // namespace hairpin::club
