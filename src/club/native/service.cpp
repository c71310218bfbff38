#include "club/native/service.h"

#include <charconv>

#include "club/native/event_standings.h"
#include "club/native/html_pages.h"
#include "club/ranking_rules.h"
#include "game/rules.h"

namespace hairpin::club {
namespace {

using Action = SignedRequest::Action;

constexpr int http_ok = 200;
constexpr std::string_view runs_prefix = "/api/runs/";

std::optional<Action> action_of_path(const std::string& path) {
  if (path == "/api/drivers") return Action::join;
  if (path == "/api/attempts") return Action::start_attempt;
  if (path == "/api/runs") return Action::submit_run;
  return std::nullopt;
}

net::ServerResponse api_response(std::string body, const char* type = "application/json",
                                 int status = http_ok) {
  net::ServerResponse response(status, type, std::move(body));
  // The page may come from another site. That is safe, because no request rests on a cookie.
  response.headers = {{"Access-Control-Allow-Origin", "*"},
                      {"Cache-Control", "no-store"},
                      {"X-Content-Type-Options", "nosniff"}};
  return response;
}

net::ServerResponse page_response(std::string html, int status = http_ok) {
  net::ServerResponse response(status, "text/html; charset=utf-8", std::move(html));
  response.headers = {{"Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'"},
                      {"Cache-Control", "no-store"}};
  return response;
}

int whole_number(std::string_view name, const std::string& text, int lowest, int absent) {
  constexpr int highest = 1'000'000'000;
  int number = absent;
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number);
  if (!text.empty() &&
      (result.ec != std::errc() || result.ptr != end || number < lowest || number > highest))
    throw Error("{} must be a whole number from {}", name, lowest);
  return number;
}

BoardQuery board_query_of(const net::ServerRequest& request) {
  const auto number = [&](const char* name, int lowest) {
    return whole_number(name, request.parameter(name), lowest, lowest);
  };
  const std::string model = lower_case(request.parameter("handling"));
  const auto handling = named<content::Handling>(model.empty() ? "classic" : model);
  if (!handling) throw Error("handling must be classic or simulation");
  return {.stage = lower_case(request.parameter("stage")),
          .handling = *handling,
          .laps = number("laps", 1),
          .car_class = lower_case(request.parameter("class")),
          .rules = number("rules", 0),
          .event = request.parameter("event"),
          .event_stage = number("number", 1) - 1,
          .skipped = number("skip", 0)};
}

}  // namespace

net::ServerResponse refusal_response(const std::string& path, Status status,
                                     const std::string& reason) {
  if (!path.starts_with("/api/"))
    return page_response(error_page(reason), static_cast<int>(status));
  return api_response(to_json_text(Receipt{.reason = reason}), "application/json",
                      static_cast<int>(status));
}

Service::Service(ServiceConfig config) : config_(std::move(config)) {}

bool Service::is_slow(const net::ServerRequest& request) {
  return request.is_post && action_of_path(request.path).value_or(Action::join) != Action::join;
}

template <class Result>
Result Service::refusing_errors(const net::ServerRequest& request,
                                const std::function<Result()>& work) {
  try {
    return work();
  } catch (const Refusal& refusal) {
    return refusal_response(request.path, refusal.status, refusal.what());
  } catch (const Error& error) {
    return refusal_response(request.path, Status::bad_request, error.what());
  } catch (const std::exception& fault) {
    config_.log(fmt::format("{}: {}", config_.database, fault.what()));
    return refusal_response(request.path, Status::server_error, "the club's server has a fault");
  }
}

SignedRequest Service::signed_request_of(const net::ServerRequest& request) {
  const std::optional<Action> action = action_of_path(request.path);
  if (!action) throw Refusal(Status::not_found, "nothing can be posted there");
  SignedRequest opened = open_request(request.body);
  if (opened.action != action) throw Error("the request was signed for another purpose");
  if (admits_new_driver && !store_.knows(opened.driver) && !admits_new_driver(request.peer))
    throw Refusal(Status::too_many_requests, "too many new drivers have come from this address");
  return opened;
}

std::optional<net::ServerResponse> Service::screen(const net::ServerRequest& request,
                                                   UnixTime now) {
  return refusing_errors<std::optional<net::ServerResponse>>(request, [&] {
    submissions_.screen(signed_request_of(request), now);
    return std::nullopt;
  });
}

net::ServerResponse Service::answer(const net::ServerRequest& request, UnixTime now) {
  return refusing_errors<net::ServerResponse>(request, [&] {
    if (request.is_post) return answer_post(request, now);
    return request.path.starts_with("/api/") ? answer_api(request, now) : answer_page(request, now);
  });
}

net::ServerResponse Service::answer_post(const net::ServerRequest& request, UnixTime now) {
  const SignedRequest opened = signed_request_of(request);
  if (opened.action == Action::start_attempt)
    return api_response(submissions_.start_attempt(opened, now), "application/octet-stream");
  if (opened.action == Action::submit_run)
    return api_response(to_json_text(submissions_.submit_run(opened, now)));
  submissions_.join(opened, now);
  return api_response(to_json_text(Receipt{.accepted = true}));
}

net::ServerResponse Service::answer_api(const net::ServerRequest& request, UnixTime now) {
  const std::string own_name = request.parameter("driver");
  if (request.path == "/api/club") return api_response(to_json_text(club_info(now)));
  if (request.path == "/api/board") {
    BoardQuery query = board_query_of(request);
    return api_response(to_json_text(find_board(query, own_name, now)));
  }
  if (request.path == "/api/standings")
    return api_response(
        to_json_text(standings_of(find_event(request.parameter("event"), now), store_, own_name)));
  if (request.path.starts_with(runs_prefix))
    return replay_response(whole_number("a run", request.path.substr(runs_prefix.size()), 0, 0),
                           now);
  throw Refusal(Status::not_found, "the club has nothing at that address");
}

net::ServerResponse Service::answer_page(const net::ServerRequest& request, UnixTime now) {
  constexpr int listed_boards = 200;
  const HtmlPages pages{config_.name, config_.has_page, now, content_index_};
  if (request.path == "/club/")
    return page_response(pages.home(club_info(now).events, store_.recent_boards(listed_boards)));
  if (request.path == "/club/board") {
    BoardQuery query = board_query_of(request);
    const Board board = find_board(query, {}, now);
    return page_response(pages.board(query, board));
  }
  if (request.path == "/club/event") {
    const Event event = find_event(request.parameter("id"), now);
    return page_response(pages.event(published(event, now), standings_of(event, store_, {})));
  }
  throw Refusal(Status::not_found, "the club has no such page");
}

ClubInfo Service::club_info(UnixTime now) {
  constexpr std::size_t max_events = 200;
  ClubInfo club{store_.club_id(), config_.name, now, calendar_.events(now)};
  club.events.resize(std::min(club.events.size(), max_events));
  for (Event& event : club.events) event = published(event, now);
  return club;
}

Event Service::find_event(const std::string& id, UnixTime now) {
  const std::optional<Event> event = calendar_.find(id, now);
  if (!event) throw Refusal(Status::not_found, "the club has no such event");
  return *event;
}

/// An event's handling model is written to the query.
Board Service::find_board(BoardQuery& query, const std::string& own_name, UnixTime now) {
  if (query.event.empty()) {
    const int rules = query.rules > 0 ? query.rules : game::rules_of(query.handling);
    Board board = store_.board({query.stage, query.handling, query.laps, rules}, query, own_name);
    if (board.seasons.empty() && !has_boards(content_index_, query.stage))
      throw Refusal(Status::not_found,
                    "only the game's own stages, and those from words, have boards");
    if (board.stage_name.empty()) board.stage_name = content_index_.stage_name(query.stage);
    return board;
  }
  const Event event = find_event(query.event, now);
  if (std::cmp_greater_equal(query.event_stage, event.stages.size()))
    throw Refusal(Status::not_found, "the event has no such stage");
  query.handling = event.handling;
  Board board = store_.board(board_of_event(event, query.event_stage), query, own_name);
  const EventStage& stage = event.stages[query.event_stage];
  board.stage_name = event.is_daily || now < stage.opens ? event.name : stage.name;
  if (!is_secret(event, now)) return board;
  for (BoardEntry& entry : board.entries) entry.run = 0;
  if (board.own) board.own->run = 0;
  return board;
}

net::ServerResponse Service::replay_response(RunId run, UnixTime now) {
  std::optional<ClubStore::StoredReplay> replay = store_.replay(run);
  if (!replay) throw Refusal(Status::not_found, "the club does not have that run");
  if (const auto event = calendar_.find(replay->event, now); event && is_secret(*event, now))
    throw Refusal(Status::forbidden, "the runs of today's stage can be seen tomorrow");
  net::ServerResponse response = api_response(std::move(replay->bytes), "application/octet-stream");
  response.headers.emplace_back("Content-Disposition",
                                fmt::format("attachment; filename=run-{}.hairpin", run));
  return response;
}

}  // namespace hairpin::club
