#include "club/native/submissions.h"

#include <tuple>

#include "club/event_mode.h"
#include "club/native/event_standings.h"
#include "club/native/rally_file.h"
#include "club/native/refusal.h"
#include "club/ranking_rules.h"
#include "core/io/serialise.h"
#include "game/replay/recorder.h"
#include "game/replay/replay_file.h"
#include "game/rules.h"
#include "sim/step.h"

namespace hairpin::club {
namespace {

DriverIdentity identity_of(const SignedRequest& request) { return {request.driver, request.name}; }

/// Returns what must be the same in every run of an event's stage.
auto terms_of_race(const sim::RaceSetup& race) {
  return std::tuple(race.handling(), race.conditions.start_hour, race.conditions.start_weather,
                    race.conditions.finish_weather, race.laps, race.damage, race.terminal_damage,
                    race.seed);
}

}  // namespace

void Submissions::screen(const SignedRequest& request, UnixTime now) {
  if (request.club_id != store_.club_id())
    throw Error("the request was meant for another club; leave this one and join it again");
  store_.check_driver(identity_of(request));
  if (request.action == SignedRequest::Action::start_attempt) screen_start(request, now);
  if (request.action == SignedRequest::Action::submit_run) screen_run(request, now);
}

Event Submissions::event_of(const SignedRequest& request, UnixTime now) {
  const std::optional<Event> event = calendar_.find(request.event, now);
  if (!event || std::cmp_greater_equal(request.stage, event->stages.size()))
    throw Refusal(Status::not_found, "the club has no such event or stage");
  return *event;
}

void Submissions::screen_start(const SignedRequest& request, UnixTime now) {
  const Event event = event_of(request, now);
  if (now >= event.closes) throw Refusal(Status::forbidden, "the event has closed");
  if (const UnixTime opens = event.stages[request.stage].opens; now < opens)
    throw Refusal(Status::forbidden, "the stage opens on {}", date_text(opens));
  if (const int rules = game::rules_of(event.handling); request.rules != rules)
    throw Error("this game has rules {}, and the club's has rules {}", request.rules, rules);
  if (request.stage > 0 &&
      !store_.attempt(board_of_event(event, request.stage - 1), request.driver))
    throw Refusal(Status::forbidden, "the stages are driven in order");
  const auto earlier = store_.attempt(board_of_event(event, request.stage), request.driver);
  if (earlier && (earlier->nonce != request.nonce || earlier->is_decided))
    throw Refusal(Status::forbidden, "this driver has had their one attempt at the stage");
}

void Submissions::screen_run(const SignedRequest& request, UnixTime now) {
  const game::Replay summary = game::decode_replay_summary(request.replay, "the replay");
  if (const std::string why = why_run_is_not_ranked(summary, content_index_); !why.empty())
    throw Error("{}", why);
  if (!request.event.empty()) {
    screen_event_run(request, summary, now);
  } else if (!has_boards(content_index_, summary.stage_id)) {
    throw Error("only the game's own stages, and those from words, have boards");
  } else if (calendar_.is_secret_stage(summary.stage_id, now)) {
    throw Refusal(Status::forbidden, "today's stage has no open board until tomorrow");
  }
}

void Submissions::screen_event_run(const SignedRequest& request, const game::Replay& summary,
                                   UnixTime now) {
  const Event event = event_of(request, now);
  const auto attempt = store_.attempt(board_of_event(event, request.stage), request.driver);
  if (!attempt) throw Refusal(Status::forbidden, "this driver has not started the stage");
  const int time_s = *summary.runs.front().finish_cs() / content::cs_per_s;
  if (!attempt->is_decided && now > attempt->started + time_s + attempt_slack_s)
    throw Refusal(Status::forbidden, "the run came more than {} minutes after it should have ended",
                  attempt_slack_s / 60);
  if (!event.car_class.empty() &&
      content_index_.car(summary.setup.entries.front().car).class_name != event.car_class)
    throw Error("the event is for the class {}", event.car_class);
}

sim::RaceSetup Submissions::setup_of(const Event& event, const SignedRequest& request,
                                     const content::Stage& stage) {
  const content::Car& car = content_index_.car(content_index_.cars.front().id);
  // The seed moves the road's small bumps. It is secret and the driver's own, so no run can be
  // recorded before its attempt has begun.
  const std::string attempt =
      fmt::format("{} {} {}", net::crypto::hex_of(request.driver), request.stage, event.id);
  sim::RaceSetup setup{.entries{{.spec = car.spec_for(event.handling), .car = car.id}},
                       .conditions = stage.conditions,
                       .contact = false,
                       .seed = hash_of(net::crypto::keyed_hash(store_.secret(), attempt))};
  if (const std::optional<content::Weather> weather = event.stages[request.stage].weather)
    setup.conditions.start_weather = setup.conditions.finish_weather = *weather;
  return setup;
}

void Submissions::join(const SignedRequest& request, UnixTime now) {
  screen(request, now);
  store_.enrol(identity_of(request));
}

std::string Submissions::start_attempt(const SignedRequest& request, UnixTime now) {
  screen(request, now);
  const Event event = event_of(request, now);
  const BoardKey board = board_of_event(event, request.stage);
  const auto stage = verifier_.stage(source_of_stage(board.stage, folder_, content_index_));
  const sim::RaceSetup setup = setup_of(event, request, *stage);
  std::string road =
      encode_road(game::Recorder(*stage, setup, sim::starting_state(*stage, setup)).replay());
  // The attempt is spent last, so that a fault of the server costs the driver nothing.
  if (!store_.attempt(board, request.driver))
    store_.start_attempt(board, identity_of(request), {request.nonce, now});
  return road;
}

Receipt Submissions::submit_run(const SignedRequest& request, UnixTime now) {
  screen(request, now);
  const game::Replay summary = game::decode_replay_summary(request.replay, "the replay");
  BoardKey board{summary.stage_id, summary.setup.handling(), summary.setup.laps, summary.rules};
  std::string source = summary.stage_id;
  if (!request.event.empty()) {
    const Event event = event_of(request, now);
    board = board_of_event(event, request.stage);
    source = source_of_stage(board.stage, folder_, content_index_);
    if (terms_of_race(summary.setup) !=
        terms_of_race(setup_of(event, request, *verifier_.stage(source))))
      throw Error("the run was not driven in the event's conditions");
  }
  VerifiedRun run = verifier_.verify(request, source);
  run.board = board;
  run.entry.posted = now;
  return store_.add_run(identity_of(request), run);
}

}  // namespace hairpin::club
