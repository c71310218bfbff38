#pragma once

#include <map>
#include <memory>
#include <optional>
#include <sstream>
#include <string>

#include "ai/driver.h"
#include "club/event_mode.h"
#include "club/native/service.h"
#include "club/ranking_rules.h"
#include "core/io/memory_storage.h"
#include "game/race_session.h"
#include "game/replay/replay_file.h"
#include "import/content_registry.h"
#include "net/web_client.h"
#include "support/scratch.h"

namespace hairpin::club {

/// Has the autopilot drive a race to its end.
[[nodiscard]] inline game::Replay drive_race(const content::ContentProvider& provider,
                                             const std::shared_ptr<const content::Stage>& stage,
                                             const game::RaceConfig& config) {
  game::RaceSession session(provider, stage, config, ai::make_autopilot);
  session.race.is_recording = true;
  static_cast<void>(session.start());
  while (!session.is_over()) session.race.step();
  return session.race.replay();
}

/// A club's service on a simulated clock, with no sockets. It is also a web client that reaches it.
class TestClub : public net::WebClient {
 public:
  static constexpr UnixTime noon_on_2027_01_10 = 1'799'582'400;

  TestClub() { restart(); }

  void restart() {
    service.emplace(ServiceConfig{registry, folder, scratch / ClubStore::file_name, "Test <Club>",
                                  true, [this](const std::string& line) { log.push_back(line); }});
  }

  /// The query is not percent-decoded.
  [[nodiscard]] Response call(const std::string& url, const std::string& body = {}) {
    net::ServerRequest request{
        .path = url.substr(0, url.find('?')), .is_post = !body.empty(), .body = body};
    std::istringstream query(url.substr(std::min(request.path.size() + 1, url.size())));
    for (std::string name, value;
         std::getline(query, name, '=') && std::getline(query, value, '&');)
      request.query[name] = value;
    const net::ServerResponse response = service->answer(request, now);
    return {response.status, *response.body};
  }
  template <class Document>
  [[nodiscard]] Document get(const std::string& url) {
    return from_json_text<Document>(call(url).body);
  }
  /// Each name has a key of its own, unless `key_of` gives it another's.
  [[nodiscard]] Response post(const std::string& path, SignedRequest request,
                              const std::string& key_of = {}) {
    request.club_id = get<ClubInfo>("/api/club").id;
    const std::string& owner = key_of.empty() ? request.name : key_of;
    return call(path, sign_request(request, net::crypto::keyed_hash({}, owner)));
  }
  [[nodiscard]] Receipt submit(const std::string& name, const game::Replay& replay,
                               const std::string& event = {}, int stage = 0) {
    return from_json_text<Receipt>(post("/api/runs", {.action = SignedRequest::Action::submit_run,
                                                      .name = name,
                                                      .event = event,
                                                      .stage = stage,
                                                      .replay = game::encode_replay(replay)})
                                       .body);
  }

  [[nodiscard]] std::unique_ptr<Transfer> start(const std::string& url,
                                                const std::string& body) override {
    struct Finished : Transfer {
      Response response;
      std::optional<Response> poll() override { return response; }
    };
    ++requests;
    auto transfer = std::make_unique<Finished>();
    transfer->response = outage.value_or(Response());
    if (!outage) transfer->response = call(url.substr(url.find("/api/")), body);
    return transfer;
  }

  ScratchFolder scratch;
  MemoryStorage folder;
  importer::ContentRegistry registry;
  std::optional<Service> service;
  std::vector<std::string> log;
  UnixTime now = noon_on_2027_01_10;
  std::optional<Response> outage;  ///< If it is set, the web client gets only this.
  int requests = 0;
};

/// Returns the autopilot's run of a short circuit in a car. Each is driven only once.
[[nodiscard]] inline const game::Replay& circuit_run(const std::string& car) {
  static const importer::ContentRegistry registry;
  static const auto stage =
      std::make_shared<const content::Stage>(registry.load_stage("circuit-03"));
  static std::map<std::string, game::Replay> runs;
  if (!runs.contains(car))
    runs[car] = drive_race(registry, stage, game::Party{{{"Ada", car}}}.race_config(stage->id, 0));
  return runs[car];
}

}  // namespace hairpin::club
