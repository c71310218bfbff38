#pragma once

#include <optional>
#include <string>

#include "club/native/refusal.h"
#include "club/native/submissions.h"
#include "net/web_server.h"

namespace hairpin::club {

struct ServiceConfig {
  const content::ContentProvider& provider;
  const Storage& folder;  ///< It holds the organiser's files.
  std::string database;   ///< The path of the database.
  std::string name;
  bool has_page = false;  ///< The game itself is served, so links can open it.
  LogSink log;            ///< Any thread may call it.
};

/// Answers a club's requests under /api/ and /club/. Each thread has a service of its own.
class Service {
 public:
  /// Throws an Error if the database cannot be used.
  explicit Service(ServiceConfig config);

  /// Returns true if `answer` may have to build a stage or simulate a run.
  [[nodiscard]] static bool is_slow(const net::ServerRequest& request);
  /// Returns the refusal of a slow request, if that can be known quickly.
  [[nodiscard]] std::optional<net::ServerResponse> screen(const net::ServerRequest& request,
                                                          UnixTime now);
  [[nodiscard]] net::ServerResponse answer(const net::ServerRequest& request, UnixTime now);

  /// It is asked before a request adds a driver, and returns false to refuse it.
  std::function<bool(const std::string& peer)> admits_new_driver;

 private:
  template <class Result>
  Result refusing_errors(const net::ServerRequest& request, const std::function<Result()>& work);
  [[nodiscard]] SignedRequest signed_request_of(const net::ServerRequest& request);
  [[nodiscard]] net::ServerResponse answer_post(const net::ServerRequest& request, UnixTime now);
  [[nodiscard]] net::ServerResponse answer_api(const net::ServerRequest& request, UnixTime now);
  [[nodiscard]] net::ServerResponse answer_page(const net::ServerRequest& request, UnixTime now);
  [[nodiscard]] ClubInfo club_info(UnixTime now);
  [[nodiscard]] Event find_event(const std::string& id, UnixTime now);
  [[nodiscard]] Board find_board(BoardQuery& query, const std::string& own_name, UnixTime now);
  [[nodiscard]] net::ServerResponse replay_response(RunId run, UnixTime now);

  ServiceConfig config_;
  game::ContentIndex content_index_{config_.provider};
  ClubStore store_{config_.database};
  Calendar calendar_{config_.folder, content_index_, store_, config_.log};
  Submissions submissions_{store_, calendar_, config_.folder, content_index_};
};

/// Returns a refusal, as JSON or as a page, whichever suits the path.
[[nodiscard]] net::ServerResponse refusal_response(const std::string& path, Status status,
                                                   const std::string& reason);

}  // namespace hairpin::club
