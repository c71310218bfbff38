#include "content/stage/note_book.h"

#include <algorithm>
#include <charconv>
#include <iterator>

#include "content/stage/call_parser.h"
#include "content/stage/note_pace.h"
#include "core/error.h"
#include "core/io/files.h"
#include "core/io/serialise.h"
#include "core/text.h"

namespace hairpin::content {
namespace {

constexpr int note_book_version = 1;
constexpr std::string_view note_book_title = "hairpin pace notes";

std::string_view without_blanks(std::string_view text) {
  constexpr std::string_view blanks = " \t";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Removes a whole number of metres, with or without its unit, from the start of `text`.
int take_metres(std::string_view& text, int lowest, int highest) {
  int metres = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), metres);
  text.remove_prefix(end - text.data());
  const bool goes_on = !text.empty() && text.find_first_of(" \tm") != 0;
  if (failure != std::errc() || goes_on || metres < lowest || metres > highest)
    throw Error("a whole number of metres from {} to {} is expected", lowest, highest);
  text = without_blanks(text);
  if (text.starts_with("m ") || text.starts_with("m\t")) text = without_blanks(text.substr(1));
  return metres;
}

/// Reads a line such as "340 m  into hairpin right  (30 m earlier)".
NoteBook::Call read_call_line(std::string_view line) {
  constexpr int first_m = -1000;
  NoteBook::Call call{take_metres(line, first_m, Route::max_length_m.round())};
  const std::size_t bracket = std::min(line.find('('), line.size());
  call.words = text_of(parse_call(line.substr(0, bracket)));
  if (call.words.size() > NoteBook::max_call_letters)
    throw Error("a call may have {} letters", NoteBook::max_call_letters);
  if (bracket == line.size()) return call;
  std::string_view timing = line.substr(bracket + 1);
  const bool is_later = timing.ends_with("later)");
  call.earlier_m = is_later ? -take_metres(timing, 0, NoteBook::max_later_m)
                            : take_metres(timing, 0, NoteBook::max_earlier_m);
  if (timing != "earlier)" && timing != "later)")
    throw Error("write a timing as (20 m earlier) or (20 m later)");
  return call;
}

void read_book_line(std::string_view line, NoteBook& book) {
  const std::string lower = lower_case(line);
  const std::string_view value = without_blanks(line.substr(line.find(':') + 1));
  if (lower.starts_with(note_book_title)) {
    if (!lower.ends_with(fmt::format("version {}", note_book_version)))
      throw Error("these notes are from a newer version of Hairpin");
  } else if (lower.starts_with("stage:")) {
    book.stage_name = first_code_points(value, 80);
  } else if (lower.starts_with("road:")) {
    const std::string digits(value);
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 16 || std::from_chars(digits.data(), end, book.road, 16).ptr != end)
      throw Error("the road's 16 letters and digits must stay as the game wrote them");
  } else if (book.calls.size() == NoteBook::max_calls) {
    throw Error("there may be {} calls", NoteBook::max_calls);
  } else {
    book.insert(read_call_line(without_blanks(std::string_view(lower).substr(0, lower.find('#')))));
  }
}

/// Another game's call may have a mixture of words that cannot be read back.
std::string readable_words_of(const PaceNote& note) try {
  std::string words = text_of(note);
  static_cast<void>(parse_call(words));
  return words;
} catch (const Error&) {
  return text_of({.warning = PaceNote::Warning::care, .grade = note.grade, .side = note.side});
}

}  // namespace

std::uint64_t road_hash(const Route& route) {
  Hasher hasher;
  for (const RoutePoint& point : route.points) {
    for (const Fixed part : {point.position.x, point.position.z, point.at_m})
      serialise(part, hasher);
  }
  return hasher.value();
}

NoteBook NoteBook::of(const Route& route, const std::string& stage_name) {
  NoteBook book{stage_name, road_hash(route)};
  for (const PaceNote& note : route.notes) {
    if (!words_of(note).empty()) book.insert({note.at_m.round(), readable_words_of(note)});
  }
  return book;
}

bool NoteBook::is_one(std::string_view text) {
  constexpr std::size_t head_bytes = 1024;
  return lower_case(text.substr(0, head_bytes)).find(note_book_title) != std::string::npos;
}

NoteBook NoteBook::read(std::string_view text, const std::string& file_name) {
  if (!is_one(text)) throw Error("{}: these are not Hairpin's pace notes", file_name);
  if (text.size() > max_bytes)
    throw Error("{}: pace notes may be at most {} KB", file_name, max_bytes >> 10);
  NoteBook book;
  text = without_byte_order_mark(text);
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = without_blanks(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    try {
      if (!line.empty() && !line.starts_with('#')) read_book_line(line, book);
    } catch (const Error& error) {
      throw Error("{}, line {}: {}", file_name, number, error.what());
    }
  }
  if (book.road == 0) throw Error("{}: the line that begins with \"Road:\" is missing", file_name);
  return book;
}

std::string NoteBook::text() const {
  std::string name = stage_name;
  std::ranges::replace_if(name, [](unsigned char letter) { return letter < ' '; }, ' ');
  std::string text = fmt::format(
      "Hairpin pace notes, version {}\nStage: {}\nRoad: {:016x}\n\n"
      "# Each line has a distance from the start, and a call. It may end in (20 m earlier) or "
      "(20 m later).\n",
      note_book_version, name, road);
  for (const Call& call : calls) {
    text += fmt::format("{:5} m  {}", call.at_m, call.words);
    if (call.earlier_m != 0)
      text += fmt::format("  ({} m {})", std::abs(call.earlier_m),
                          call.earlier_m > 0 ? "earlier" : "later");
    text += '\n';
  }
  return text;
}

std::size_t NoteBook::insert(const Call& call) {
  const auto place =
      calls.insert(std::ranges::upper_bound(calls, call.at_m, {}, &Call::at_m), call);
  return place - calls.begin();
}

std::vector<PaceNote> NoteBook::timed_for(const Route& route, const CarSpec& car,
                                          const CarSetup& setup, Fixed wetness) const {
  constexpr Fixed same_feature_m = 25_fx;
  const std::vector<PaceNote> usual = notes_timed_for(route, car, setup, wetness);
  const NotePace pace(route, car.limits(setup, wetness), car.model());
  std::vector<PaceNote> notes;
  for (const Call& call : calls) {
    const Fixed at_m = 1_fx * call.at_m;
    if (at_m > route.points.back().at_m) break;
    const auto unchanged = std::ranges::find_if(route.notes, [&](const PaceNote& own) {
      return own.at_m.round() == call.at_m && readable_words_of(own) == call.words;
    });
    PaceNote& note = notes.emplace_back();
    if (unchanged != route.notes.end()) {
      note = usual[unchanged - route.notes.begin()];
    } else {
      note = parse_call(call.words);
      note.at_m = at_m;
      note.due_m = pace.braking_point_m(at_m);
      // The sign stays up for as long as that of the stage's own call would.
      const auto gap_m = [at_m](const PaceNote& own) { return abs(own.at_m - at_m); };
      const auto nearest = std::ranges::min_element(usual, {}, gap_m);
      if (nearest != usual.end() && gap_m(*nearest) < same_feature_m)
        note.length_m = nearest->length_m;
    }
    // The co-driver drops a call whose place has been passed, so none may be due far beyond it.
    note.due_m = std::min(note.due_m - 1_fx * call.earlier_m,
                          std::max(note.due_m, note.at_m + (note.placed ? -5_fx : 15_fx)));
  }
  std::ranges::stable_sort(notes, {}, &PaceNote::at_m);
  return notes;
}

}  // namespace hairpin::content
