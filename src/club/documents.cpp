#include "club/documents.h"

#include <nlohmann/json.hpp>

#include <chrono>

#include "core/error.h"

namespace hairpin::club {
namespace {

using DocumentJson = nlohmann::ordered_json;

// Each `for_each_field` names a document's fields once, for both reading and writing.

void for_each_field(BoardEntry& entry, auto field) {
  field("place", entry.place);
  field("name", entry.name);
  field("car", entry.car);
  field("class", entry.car_class);
  field("time_cs", entry.time_cs);
  field("run", entry.run);
  field("aids", entry.aids);
  field("automatic", entry.automatic);
  field("weather", entry.weather);
  field("finish_weather", entry.finish_weather);
  field("pauses", entry.pauses);
  field("restarts", entry.restarts);
  field("posted", entry.posted);
}

void for_each_field(Board& board, auto field) {
  field("stage_name", board.stage_name);
  field("total", board.total);
  field("entries", board.entries);
  field("own", board.own);
  field("seasons", board.seasons);
}

void for_each_field(EventStage& stage, auto field) {
  field("id", stage.id);
  field("name", stage.name);
  field("weather", stage.weather);
  field("opens", stage.opens);
}

void for_each_field(Event& event, auto field) {
  field("id", event.id);
  field("name", event.name);
  field("daily", event.is_daily);
  field("handling", event.handling);
  field("class", event.car_class);
  field("closes", event.closes);
  field("stages", event.stages);
}

void for_each_field(ClubInfo& club, auto field) {
  field("id", club.id);
  field("name", club.name);
  field("now", club.now);
  field("events", club.events);
}

void for_each_field(Standing& standing, auto field) {
  field("place", standing.place);
  field("name", standing.name);
  field("total_cs", standing.total_cs);
  field("times_cs", standing.times_cs);
}

void for_each_field(Standings& standings, auto field) {
  field("total", standings.total);
  field("rows", standings.rows);
  field("own", standings.own);
}

void for_each_field(Receipt& receipt, auto field) {
  field("accepted", receipt.accepted);
  field("reason", receipt.reason);
  field("place", receipt.place);
  field("total", receipt.total);
  field("run", receipt.run);
  field("best", receipt.is_best);
}

template <class Value>
constexpr bool is_json_scalar = std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>;

template <class Value>
DocumentJson json_of_value(Value& value) {
  if constexpr (is_json_scalar<Value>) {
    return value;
  } else if constexpr (std::is_enum_v<Value>) {
    return name_of(value);
  } else if constexpr (requires { value.has_value(); }) {
    return value ? json_of_value(*value) : DocumentJson();
  } else if constexpr (std::ranges::range<Value>) {
    DocumentJson list = DocumentJson::array();
    for (auto& item : value) list.push_back(json_of_value(item));
    return list;
  } else {
    DocumentJson object;
    for_each_field(value,
                   [&](const char* key, auto& field) { object[key] = json_of_value(field); });
    return object;
  }
}

template <class Value>
void read_json_value(const DocumentJson& json, Value& value) {
  // The bounds keep sums and differences of a club's numbers from overflowing.
  constexpr std::int64_t largest = std::int64_t{1} << (sizeof(Value) > sizeof(int) ? 40 : 29);
  constexpr std::size_t longest_list = 1000, longest_text = 1000;
  const auto require = [](bool is_valid) {
    if (!is_valid) throw Error("its answer cannot be understood; it may need a newer Hairpin");
  };
  if constexpr (std::is_same_v<Value, int> || std::is_same_v<Value, std::int64_t>) {
    require(json.is_number_unsigned() && json.get<std::uint64_t>() <= largest);
    json.get_to(value);
  } else if constexpr (is_json_scalar<Value>) {
    require(!json.is_string() || json.get<std::string>().size() <= longest_text);
    json.get_to(value);
  } else if constexpr (std::is_enum_v<Value>) {
    const std::optional<Value> known = named<Value>(json.get<std::string>());
    require(known.has_value());
    value = *known;
  } else if constexpr (requires { value.has_value(); }) {
    if (!json.is_null()) read_json_value(json, value.emplace());
  } else if constexpr (std::ranges::range<Value>) {
    require(json.is_array() && json.size() <= longest_list);
    for (const DocumentJson& item : json) read_json_value(item, value.emplace_back());
  } else {
    for_each_field(value,
                   [&](const char* key, auto& field) { read_json_value(json.at(key), field); });
  }
}

}  // namespace

std::string date_text(UnixTime time) {
  const std::chrono::year_month_day date(
      std::chrono::sys_days(std::chrono::days(time / seconds_per_day)));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

template <class Document>
std::string to_json_text(const Document& document) {
  Document copy = document;
  return json_of_value(copy).dump(-1, ' ', false, DocumentJson::error_handler_t::replace);
}

template <class Document>
Document from_json_text(std::string_view text) {
  // Copying a deeply nested value would overflow the stack.
  const auto is_shallow = [](int depth, auto /*event*/, const auto& /*value*/) {
    return depth < 8;
  };
  try {
    Document document;
    read_json_value(DocumentJson::parse(text, is_shallow), document);
    return document;
  } catch (const DocumentJson::exception&) {
    throw Error("it does not answer as a Hairpin club does");
  }
}

template std::string to_json_text(const ClubInfo&);
template std::string to_json_text(const Board&);
template std::string to_json_text(const Standings&);
template std::string to_json_text(const Receipt&);
template ClubInfo from_json_text(std::string_view);
template Board from_json_text(std::string_view);
template Standings from_json_text(std::string_view);
template Receipt from_json_text(std::string_view);

bool is_valid_utf8(const std::string& text) {
  try {
    return !DocumentJson(text).dump().empty();
  } catch (const DocumentJson::type_error&) {
    return false;
  }
}

}  // namespace hairpin::club
