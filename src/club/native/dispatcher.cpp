#include "club/native/dispatcher.h"

namespace hairpin::club {
namespace {

/// The slow thread reads the same rally files, and must not repeat what is wrong with them.
ServiceConfig with_only_faults_logged(ServiceConfig config) {
  config.log = [log = config.log, database = config.database](const std::string& line) {
    if (line.starts_with(database)) log(line);
  };
  return config;
}

net::ServerResponse busy_response(const std::string& path) {
  return refusal_response(path, Status::busy, "the club is busy; try again in a moment");
}

net::ServerResponse redirect_to_club_pages() {
  constexpr int found = 302;
  net::ServerResponse response(found, "text/plain", {});
  response.headers = {{"Location", "club/"}};
  return response;
}

UnixTime unix_time_now() {
  return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

}  // namespace

Dispatcher::Dispatcher(const ServiceConfig& config, PageFiles page)
    : page_(std::move(page)),
      quick_service_(config),
      slow_service_(with_only_faults_logged(config)) {
  quick_service_.admits_new_driver = [this](const std::string& peer) {
    return new_drivers_.take(peer, PeerLimiter::Clock::now());
  };
  // The organiser hears of a mistake in a rally's file at once.
  static_cast<void>(quick_service_.answer({.path = "/api/club"}, unix_time_now()));
}

void Dispatcher::operator()(net::ServerRequest request, const net::Responder& respond) {
  const PeerLimiter::Clock::time_point now = PeerLimiter::Clock::now();
  if (!requests_.take(request.peer, now) || (request.is_post && !posts_.take(request.peer, now))) {
    respond(refusal_response(request.path, Status::too_many_requests,
                             "too many requests have come from this address; wait a little"));
  } else if (std::optional<net::ServerResponse> file = page_.answer(request)) {
    respond(std::move(*file));
  } else if (request.path == "/" || request.path == "/club") {
    respond(redirect_to_club_pages());
  } else {
    const auto job = std::make_shared<const Job>(Job{std::move(request), respond, unix_time_now()});
    if (!quick_queue_.push([this, job] { run_quick(job); }))
      respond(busy_response(job->request.path));
  }
}

void Dispatcher::run_quick(const std::shared_ptr<const Job>& job) {
  const auto run_slow = [this, job] {
    job->respond(slow_service_.answer(job->request, job->received));
  };
  if (!Service::is_slow(job->request)) {
    job->respond(quick_service_.answer(job->request, job->received));
  } else if (auto refusal = quick_service_.screen(job->request, job->received)) {
    job->respond(std::move(*refusal));
  } else if (!slow_queue_.push(run_slow)) {
    job->respond(busy_response(job->request.path));
  }
}

}  // namespace hairpin::club
