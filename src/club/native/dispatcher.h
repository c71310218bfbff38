#pragma once

#include "club/native/page_files.h"
#include "club/native/peer_limiter.h"
#include "club/native/service.h"
#include "club/native/work_queue.h"

namespace hairpin::club {

/// Limits the rate of requests, and takes their work off the I/O thread, which also runs the rooms.
/// One thread answers what is quick, so a board never waits behind the thread that verifies runs.
class Dispatcher {
 public:
  /// Throws an Error if the database cannot be used.
  Dispatcher(const ServiceConfig& config, PageFiles page);

  /// This is a `net::RequestHandler`.
  void operator()(net::ServerRequest request, const net::Responder& respond);

 private:
  /// A request, with the time at which it arrived.
  struct Job {
    net::ServerRequest request;
    net::Responder respond;
    UnixTime received = 0;
  };

  void run_quick(const std::shared_ptr<const Job>& job);

  PageFiles page_;
  PeerLimiter requests_{600, 50}, posts_{60, 0.5}, new_drivers_{50, 1.0 / 600};
  Service quick_service_, slow_service_;
  // The threads are destroyed first, and the one that feeds the other before it.
  WorkQueue slow_queue_{32}, quick_queue_{128};
};

}  // namespace hairpin::club
