#include "app/places/native/web_service.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "core/error.h"
#include "core/io/url.h"

namespace hairpin::app {
namespace {

/// Overpass answers 429 or 504 when it has no room for a query, and S3 answers 503.
bool is_busy_status(int status) { return status == 429 || (status >= 502 && status <= 504); }

}  // namespace

std::string user_agent() {
  return fmt::format("Hairpin/{} (rally game; imports a road at its player's request)",
                     HAIRPIN_VERSION);
}

WebService::WebService(platform::HttpClient& client, std::string url,
                       std::chrono::seconds first_wait)
    : client_(client), url_(std::move(url)), host_(host_of_url(url_)), first_wait_(first_wait) {}

void WebService::wait_until_allowed(const ProgressSink& progress) const {
  using std::chrono::seconds;
  constexpr seconds longest_wait{120};
  constexpr std::chrono::milliseconds poll_interval{50};
  const auto left = [this] { return std::chrono::ceil<seconds>(allowed_at_ - Clock::now()); };
  const seconds whole = left();
  if (whole > longest_wait)
    throw Error("{}: it is busy, and asks for a wait of {} minutes", host_,
                std::chrono::ceil<std::chrono::minutes>(whole).count());
  for (seconds now = whole; now.count() > 0; now = left()) {
    progress({ui::ImportProgress::Step::waiting, host_,
              static_cast<std::size_t>((whole - now).count()),
              static_cast<std::size_t>(whole.count())});
    std::this_thread::sleep_for(poll_interval);
  }
}

platform::HttpResponse WebService::send(const platform::HttpRequest& request,
                                        const ProgressSink& progress) {
  constexpr int max_attempts = 4;
  constexpr std::chrono::seconds longest_pause = std::chrono::hours(24);
  for (;;) {
    wait_until_allowed(progress);
    platform::HttpResponse response;
    try {
      response = client_.send(request);
    } catch (const Error& error) {
      throw Error("{}: {}", host_, error.what());
    }
    const int attempt = std::exchange(busy_answers_, 0);
    if (!is_busy_status(response.status)) return response;
    allowed_at_ =
        Clock::now() +
        std::min(response.retry_after.value_or(first_wait_ * (1 << attempt)), longest_pause);
    if (attempt + 1 == max_attempts)
      throw Error("{}: it is too busy (status {})", host_, response.status);
    busy_answers_ = attempt + 1;
  }
}

}  // namespace hairpin::app
