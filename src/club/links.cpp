#include "club/links.h"

#include <algorithm>
#include <charconv>

#include "core/error.h"
#include "core/io/files.h"
#include "core/io/url.h"

namespace hairpin::club {
namespace {

std::optional<RunId> run_in_query(const std::string& url) {
  for (const std::string_view key : {"?run=", "&run="}) {
    const std::size_t at = url.find(key);
    RunId run = 0;
    if (at != std::string::npos)
      std::from_chars(url.data() + at + key.size(), url.data() + url.size(), run);
    if (run > 0) return run;
  }
  return std::nullopt;
}

bool looks_like_home_network(const std::string& host_and_port) {
  const std::string host = host_and_port.substr(0, host_and_port.find(':'));
  return host.find('.') == std::string::npos || host.ends_with(".local") ||
         host.find_first_not_of("0123456789.") == std::string::npos;
}

}  // namespace

ClubLink ClubLink::parse(std::string_view text) {
  constexpr std::string_view padding = " \t\r\n<>\"";
  text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
  const std::string url(text.substr(0, text.find_last_not_of(padding) + 1));
  const std::string host = lower_case(host_of_url(url));
  const std::size_t scheme_end = url.find("://");
  std::string scheme = looks_like_home_network(host) ? "http" : "https";
  if (scheme_end != std::string::npos) scheme = lower_case(url.substr(0, scheme_end));
  std::string rest = url.substr(scheme_end == std::string::npos ? 0 : scheme_end + 3);
  rest = rest.substr(0, rest.find_first_of("?#"));
  const auto is_blank = [](unsigned char letter) { return letter <= ' '; };
  if (host.empty() || (scheme != "http" && scheme != "https") ||
      rest.find('@') != std::string::npos || std::ranges::any_of(rest, is_blank))
    throw UsageError("a club's address looks like https://club.example.org");

  // A club may be in a folder of its site, so only the server's own paths are cut off.
  std::string path = rest.substr(host.size()) + '/';
  for (const char* own : {"/index.html/", "/club/", "/api/"})
    path = path.substr(0, path.rfind(own));
  path.resize(path.find_last_not_of('/') + 1);
  return {scheme + "://" + host + path, run_in_query(url)};
}

std::string ClubLink::text() const {
  return run ? fmt::format("{}/?run={}", address, *run) : address;
}

std::string BoardQuery::url_query() const {
  std::string query =
      event.empty() ? fmt::format("stage={}&handling={}", percent_encoded(stage), name_of(handling))
                    : fmt::format("event={}&number={}", percent_encoded(event), event_stage + 1);
  if (laps > 1) query += fmt::format("&laps={}", laps);
  if (!car_class.empty()) query += "&class=" + percent_encoded(car_class);
  if (rules > 0) query += fmt::format("&rules={}", rules);
  if (skipped > 0) query += fmt::format("&skip={}", skipped);
  return query;
}

}  // namespace hairpin::club
