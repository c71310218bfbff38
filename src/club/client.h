#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "club/links.h"
#include "club/membership.h"
#include "club/outbox.h"
#include "game/session.h"
#include "net/web_client.h"

namespace hairpin::club {

/// A document of the club, as it was last fetched.
template <class Document>
struct Fetched {
  std::optional<Document> document;  ///< It is empty until the first answer has come.
  std::string error;                 ///< It says why the last request failed, if it did.
};

/// The game's side of a club. No call waits for the network, and nothing is sent unless the player
/// has joined a club or has opened a link.
class Client {
 public:
  /// Borrows everything but `log`. It posts the runs that the session reports.
  Client(net::WebClient& web, Storage& storage, game::Session& session, LogSink log);
  Client(const Client&) = delete;
  ~Client();

  /// Is given the club's answer to each run.
  std::function<void(const std::string& stage_name, const Receipt&)> on_receipt;
  std::string suggested_address;  ///< The club that served the page, if one did.

  /// Takes the answers that have come, and sends the next run. Call it once a frame.
  void update(std::chrono::nanoseconds elapsed);

  // These are empty until a club is joined.
  [[nodiscard]] const std::string& address() const { return membership_->address; }
  [[nodiscard]] const std::string& name() const { return membership_->name; }
  [[nodiscard]] bool has_joined(const std::string& driver) const;
  [[nodiscard]] std::size_t unsent_runs() const { return outbox_.size(); }
  /// Says why the runs are still waiting, if that is known.
  [[nodiscard]] const std::string& send_error() const { return send_error_; }

  // Each of these ends with a call of `done` or `failed`, from a later `update`. An Error that
  // `done` throws goes to `failed`.
  void join(const std::string& address, const std::string& driver,
            const std::function<void()>& done, const LogSink& failed);
  void fetch_replay(const ClubLink& link,
                    const std::function<void(std::shared_ptr<const game::Replay>)>& done,
                    const LogSink& failed);
  /// Spends the active driver's attempt. `done` is given the road, and returns false if the player
  /// has stopped waiting, in which case the same attempt can be started again.
  void start_attempt(const Event& event, int stage,
                     const std::function<bool(std::shared_ptr<const game::Replay>)>& done,
                     const LogSink& failed);

  /// Call this when the user's folder has been changed from outside, as by an import of saves.
  void reload() {
    membership_.refresh();
    outbox_.refresh();
    info_.clear();
    expire_caches();
  }
  /// Returns the stage of an event that the active driver has asked to start, but has not begun.
  [[nodiscard]] std::optional<int> unbegun_stage(const std::string& event) const;

  /// Forgets the club and the unsent runs, but keeps the drivers' keys.
  void leave();
  /// The driver keeps their key. The club learns the name with their next run.
  void rename_driver(const std::string& from, const std::string& to);

  // These need a club. They return what is known, and fetch it again in the background when it is
  // stale. The result lasts until the next `update`.
  [[nodiscard]] const Fetched<ClubInfo>& info();
  [[nodiscard]] const Fetched<Board>& board(const BoardQuery& query);
  [[nodiscard]] const Fetched<Standings>& standings(const std::string& event);

 private:
  using Response = net::WebClient::Response;

  struct Request {
    std::unique_ptr<net::WebClient::Transfer> transfer;
    std::function<void(const Response&)> done;
    LogSink failed;
  };

  template <class Document>
  struct CacheEntry : Fetched<Document> {
    std::chrono::nanoseconds expires{};
  };
  template <class Document>
  using Cache = std::map<std::string, CacheEntry<Document>>;

  void request(const std::string& url, const std::string& body,
               std::function<void(const Response&)> done, LogSink failed);
  template <class Document>
  const Fetched<Document>& cached(Cache<Document>& cache, const std::string& path);
  void expire_caches();
  [[nodiscard]] std::string driver_parameter() const;
  void remember_club(const std::string& address, const ClubInfo& club, const std::string& driver);
  void queue_run(const game::FinishedRun& run);
  void send_next_run();
  void take_receipt(const std::string& file, const std::string& stage_name,
                    const Response& response);
  void retry_later(const std::string& why);

  net::WebClient& web_;
  Storage& storage_;
  game::Session& session_;
  LogSink log_;
  game::Stored<Membership> membership_{storage_, log_};
  Outbox outbox_{storage_};
  std::list<Request> requests_;
  std::chrono::nanoseconds clock_{};

  Cache<ClubInfo> info_;
  Cache<Board> boards_;
  Cache<Standings> standings_;
  bool is_fetching_ = false;

  bool is_sending_ = false;
  std::chrono::nanoseconds next_send_{}, retry_delay_{};
  std::string send_error_;
  /// The request is kept until its race has begun, so that it can be sent again.
  std::optional<SignedRequest> unbegun_;
  std::string daily_stage_;  ///< It has no board of its own yet, so practice on it is not sent.
};

/// Returns the body of a successful response. Otherwise it throws an Error with the club's reason.
[[nodiscard]] const std::string& body_of(const net::WebClient::Response& response);

}  // namespace hairpin::club
