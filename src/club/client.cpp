#include "club/client.h"

#include <algorithm>
#include <utility>

#include "club/event_mode.h"
#include "club/ranking_rules.h"
#include "core/io/serialise.h"
#include "core/io/url.h"
#include "game/replay/replay_file.h"

namespace hairpin::club {
namespace {

constexpr int status_ok = 200;

/// Returns true if the club itself has refused, and not a proxy, and if asking again would not
/// help. A name that is taken can be changed.
bool is_final_refusal(const net::WebClient::Response& response) {
  constexpr int bad_request = 400, name_taken = 409, too_many_requests = 429;
  return response.body.starts_with('{') && response.status >= bad_request &&
         response.status < too_many_requests && response.status != name_taken;
}

}  // namespace

const std::string& body_of(const net::WebClient::Response& response) {
  if (response.status == status_ok) return response.body;
  if (response.status == 0) throw Error("{}", response.body);
  if (!response.body.starts_with('{'))
    throw Error("no Hairpin club answers there (HTTP status {})", response.status);
  throw Error("{}", from_json_text<Receipt>(response.body).reason);
}

Client::Client(net::WebClient& web, Storage& storage, game::Session& session, LogSink log)
    : web_(web), storage_(storage), session_(session), log_(std::move(log)) {
  session_.on_finished_run = [this](const game::FinishedRun& run) {
    try {
      queue_run(run);
    } catch (const Error& error) {
      log_(fmt::format("{}; the run is not sent to the club", error.what()));
    }
  };
}

Client::~Client() { session_.on_finished_run = {}; }

void Client::request(const std::string& url, const std::string& body,
                     std::function<void(const Response&)> done, LogSink failed) {
  requests_.push_back({web_.start(url, body), std::move(done), std::move(failed)});
}

void Client::update(std::chrono::nanoseconds elapsed) {
  constexpr std::size_t max_cached_boards = 200;
  clock_ += elapsed;
  if (boards_.size() > max_cached_boards) boards_.clear();
  // A callback may add requests, so the list is set aside while it is walked.
  for (Request& pending : std::exchange(requests_, {})) {
    const std::optional<Response> response = pending.transfer->poll();
    if (!response) {
      requests_.push_back(std::move(pending));
      continue;
    }
    try {
      pending.done(*response);
    } catch (const Error& error) {
      pending.failed(error.what());
    }
  }
  if (!is_sending_ && outbox_.size() > 0 && clock_ >= next_send_ && !address().empty())
    send_next_run();
}

bool Client::has_joined(const std::string& driver) const {
  const Membership::Driver* member = membership_->find(driver);
  return member != nullptr && member->has_joined;
}

void Client::join(const std::string& address, const std::string& driver,
                  const std::function<void()>& done, const LogSink& failed) {
  const auto enrol = [=, this](const Response& introduction) {
    const auto club = from_json_text<ClubInfo>(body_of(introduction));
    const auto finish = [=, this](const Response& answer) {
      static_cast<void>(body_of(answer));
      remember_club(address, club, driver);
      done();
    };
    request(
        address + "/api/drivers",
        sign_request({.club_id = club.id, .name = driver}, seed_of(driver, membership_, storage_)),
        finish, failed);
  };
  request(address + "/api/club", {}, enrol, failed);
}

void Client::remember_club(const std::string& address, const ClubInfo& club,
                           const std::string& driver) {
  if (club.id != membership_->id) leave();
  membership_.change([&](Membership& membership) {
    membership.address = address;
    membership.id = club.id;
    membership.name = club.name;
    membership.find_or_add(driver).has_joined = true;
  });
  next_send_ = {};
}

void Client::leave() {
  membership_.change([](Membership& membership) {
    membership = {.drivers = std::move(membership.drivers)};
    for (Membership::Driver& driver : membership.drivers) driver.has_joined = false;
  });
  outbox_.clear();
  send_error_.clear();
  expire_caches();
}

void Client::rename_driver(const std::string& from, const std::string& to) {
  if (membership_->find(from) == nullptr) return;
  membership_.change([&](Membership& membership) {
    // A key that is already under the new name is swapped, not lost.
    for (Membership::Driver& driver : membership.drivers) {
      if (driver.name == from) {
        driver.name = to;
      } else if (driver.name == to) {
        driver.name = from;
      }
    }
  });
  next_send_ = {};
}

void Client::fetch_replay(const ClubLink& link,
                          const std::function<void(std::shared_ptr<const game::Replay>)>& done,
                          const LogSink& failed) {
  const auto decode = [done](const Response& response) {
    done(std::make_shared<const game::Replay>(
        game::decode_replay(body_of(response), "the club's replay")));
  };
  request(fmt::format("{}/api/runs/{}", link.address, link.run.value_or(0)), {}, decode, failed);
}

void Client::start_attempt(const Event& event, int stage,
                           const std::function<bool(std::shared_ptr<const game::Replay>)>& done,
                           const LogSink& failed) {
  const std::string driver = session_.profile().name;
  if (unbegun_stage(event.id) != stage)
    unbegun_ = {.action = SignedRequest::Action::start_attempt,
                .club_id = membership_->id,
                .name = driver,
                .event = event.id,
                .stage = stage,
                .nonce = hash_of(net::crypto::make_random_key()),
                .rules = game::rules_of(event.handling)};
  const auto begin = [this, done, is_daily = event.is_daily](const Response& response) {
    if (is_final_refusal(response)) unbegun_.reset();
    const auto road = std::make_shared<const game::Replay>(decode_road(body_of(response)));
    if (!done(road)) return;
    if (is_daily) daily_stage_ = road->stage_id;
    unbegun_.reset();
    expire_caches();
  };
  request(address() + "/api/attempts",
          sign_request(*unbegun_, seed_of(driver, membership_, storage_)), begin, failed);
}

std::optional<int> Client::unbegun_stage(const std::string& event) const {
  if (!unbegun_ || unbegun_->event != event || unbegun_->name != session_.profile().name)
    return std::nullopt;
  return unbegun_->stage;
}

template <class Document>
const Fetched<Document>& Client::cached(Cache<Document>& cache, const std::string& path) {
  constexpr std::chrono::seconds fresh_for{15};
  const std::string url = address() + path;
  // One request at a time keeps a player who scrolls through the stages from flooding the club.
  if (cache[url].expires <= clock_ && !std::exchange(is_fetching_, true)) {
    cache[url].expires = clock_ + fresh_for;
    const auto store = [this, &cache, url](const Response& response) {
      cache[url].document = from_json_text<Document>(body_of(response));
      cache[url].error.clear();
      is_fetching_ = false;
    };
    request(url, {}, store, [this, &cache, url](const std::string& why) {
      cache[url].error = why;
      is_fetching_ = false;
    });
  }
  return cache[url];
}

void Client::expire_caches() {
  for (auto& [url, entry] : boards_) entry.expires = {};
  // Stale standings would offer a stage that has just been driven.
  standings_.clear();
}

std::string Client::driver_parameter() const {
  const Membership::Driver* member = membership_->find(session_.profile().name);
  if (member == nullptr || !member->has_joined) return {};
  return "&driver=" + percent_encoded(member->name);
}

const Fetched<ClubInfo>& Client::info() { return cached(info_, "/api/club"); }

const Fetched<Board>& Client::board(const BoardQuery& query) {
  return cached(boards_, "/api/board?" + query.url_query() + driver_parameter());
}

const Fetched<Standings>& Client::standings(const std::string& event) {
  return cached(standings_, "/api/standings?event=" + percent_encoded(event) + driver_parameter());
}

void Client::queue_run(const game::FinishedRun& run) {
  const std::string& driver = run.driver;
  game::ContentIndex& content_index = session_.content_index;
  const std::string& stage = run.replay.stage_id;
  const bool has_board = run.attempt || (has_boards(content_index, stage) && stage != daily_stage_);
  if (!has_joined(driver) || !has_board) return;
  const game::Replay replay = prepared_for_club(run.replay, content_index);
  if (!why_run_is_not_ranked(replay, content_index).empty()) return;
  const SignedRequest request{.action = SignedRequest::Action::submit_run,
                              .club_id = membership_->id,
                              .name = driver,
                              .event = run.attempt ? run.attempt->event : "",
                              .stage = run.attempt ? run.attempt->stage : 0,
                              .pauses = run.interruptions.pauses,
                              .restarts = run.interruptions.restarts,
                              .replay = game::encode_replay(replay)};
  const std::uint64_t board =
      hash_of(driver, replay.stage_id, replay.setup.laps, replay.setup.handling(),
              content_index.car(replay.setup.entries.front().car).class_name);
  outbox_.add(run.attempt ? Outbox::event_board : board, *replay.runs.front().finish_cs(),
              sign_request(request, membership_->find(driver)->seed));
  next_send_ = retry_delay_ = {};
}

void Client::send_next_run() {
  std::optional<Outbox::Item> item;
  try {
    item = outbox_.next();
    if (!item) return;
    SignedRequest run = open_request(item->bytes);
    const auto member =
        std::ranges::find(membership_->drivers, run.driver, [](const Membership::Driver& each) {
          return each.has_joined ? net::crypto::public_signing_key(each.seed) : net::crypto::Key();
        });
    if (member == membership_->drivers.end() || run.club_id != membership_->id)
      throw Error("its driver is no longer in that club");
    // The driver may have been renamed since the run was signed.
    run.name = member->name;
    const std::string stage_name = game::decode_replay_summary(run.replay, item->file).stage_name;
    is_sending_ = true;
    request(
        address() + "/api/runs", sign_request(std::move(run), member->seed),
        [this, file = item->file, stage_name](const Response& response) {
          take_receipt(file, stage_name, response);
        },
        [this](const std::string& why) { retry_later(why); });
  } catch (const Error& error) {
    log_(fmt::format("a run is not sent to the club: {}", error.what()));
    if (item) outbox_.remove(item->file);
    retry_later({});
  }
}

void Client::take_receipt(const std::string& file, const std::string& stage_name,
                          const Response& response) {
  const auto receipt =
      from_json_text<Receipt>(is_final_refusal(response) ? response.body : body_of(response));
  outbox_.remove(file);
  is_sending_ = false;
  retry_delay_ = {};
  send_error_.clear();
  expire_caches();
  if (on_receipt) on_receipt(stage_name, receipt);
}

void Client::retry_later(const std::string& why) {
  constexpr std::chrono::nanoseconds shortest = std::chrono::seconds(5);
  constexpr std::chrono::nanoseconds longest = std::chrono::minutes(1);
  if (std::exchange(send_error_, why) != why && !why.empty())
    log_(fmt::format("{}: {}; the run will be sent later", name(), why));
  is_sending_ = false;
  retry_delay_ = std::clamp(2 * retry_delay_, shortest, longest);
  next_send_ = clock_ + retry_delay_;
}

}  // namespace hairpin::club
