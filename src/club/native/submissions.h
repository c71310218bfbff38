#pragma once

#include <string>

#include "club/native/calendar.h"
#include "club/native/club_store.h"
#include "club/native/run_verifier.h"

namespace hairpin::club {

/// Decides the signed requests. A request that is not allowed throws an Error.
class Submissions {
 public:
  /// An event's run must arrive within this long of its start, plus its own time. That allows for
  /// loading and a short pause, but not for learning the stage.
  static constexpr int attempt_slack_s = 4 * 60;

  /// Borrows everything.
  Submissions(ClubStore& store, Calendar& calendar, const Storage& folder,
              game::ContentIndex& content_index)
      : store_(store), calendar_(calendar), folder_(folder), content_index_(content_index) {}

  /// Makes every check that is quick, and changes nothing. The others begin with it.
  void screen(const SignedRequest& request, UnixTime now);

  void join(const SignedRequest& request, UnixTime now);
  /// Returns the encoded road.
  [[nodiscard]] std::string start_attempt(const SignedRequest& request, UnixTime now);
  [[nodiscard]] Receipt submit_run(const SignedRequest& request, UnixTime now);

 private:
  [[nodiscard]] Event event_of(const SignedRequest& request, UnixTime now);
  void screen_start(const SignedRequest& request, UnixTime now);
  void screen_run(const SignedRequest& request, UnixTime now);
  void screen_event_run(const SignedRequest& request, const game::Replay& summary, UnixTime now);
  [[nodiscard]] sim::RaceSetup setup_of(const Event& event, const SignedRequest& request,
                                        const content::Stage& stage);

  ClubStore& store_;
  Calendar& calendar_;
  const Storage& folder_;
  game::ContentIndex& content_index_;
  RunVerifier verifier_{content_index_};
};

}  // namespace hairpin::club
