#include "editor/model/notes.h"

#include <algorithm>
#include <map>
#include <utility>

#include "import/user_files/note_context.h"

namespace hairpin::editor {
namespace {

using importer::NoteTerm;

bool builds_road(const NoteTerm& term) {
  using enum NoteTerm::Kind;
  return term.kind != chatter && term.kind != filler && term.kind != remark;
}

/// Groups terms into calls. A call ends at a pause, at a straight, and where another begins.
class CallSplitter {
 public:
  /// With `keeps_chatter`, a run of unknown words is a call too.
  CallSplitter(const Notes& notes, bool keeps_chatter)
      : notes_(notes), keeps_chatter_(keeps_chatter) {
    for (std::size_t index = 0; index + 1 < notes.written.size(); ++index)
      starts_[notes.written[index].words_offset] = index;
  }

  std::vector<Call> split(std::span<const NoteTerm> terms) {
    for (std::size_t index = 0; index < terms.size(); ++index) {
      const NoteTerm& term = terms[index];
      // In "left one fifty", the "one" is the bend's grade.
      const bool is_spoken_distance =
          term.is_grade() && term.metres > 0 && (!has_side_ || has_grade_);
      if (term.is_pause() || term.text.starts_with("//")) {
        end_call();
      } else if (term.kind == NoteTerm::Kind::distance || is_spoken_distance) {
        end_call();
        add(term);
        if (is_spoken_distance && index + 1 < terms.size()) add(terms[++index]);
        call_.straight_m = term.metres;
        end_call();
      } else {
        add_word(term);
      }
    }
    end_call();
    return std::move(calls_);
  }

 private:
  void add(const NoteTerm& term) {
    if (call_.end == 0) call_.begin = notes_.source.begin + term.offset;
    call_.end = notes_.source.begin + term.end;
    is_meant_ = is_meant_ || builds_road(term);
  }

  void add_word(const NoteTerm& term) {
    // The two halves of shorthand such as "HPL" have the same range, and stay together.
    const bool follows = notes_.source.begin + term.offset >= call_.end;
    if (const auto start = starts_.find(term.offset); start != starts_.end() && follows) {
      if (call_.written) end_call();
      call_.written = start->second;
      call_.note = notes_.written[start->second].note;
    }
    add(term);
    has_side_ = has_side_ || term.is_side();
    has_grade_ = has_grade_ || term.is_grade();
  }

  void end_call() {
    if (call_.end != 0 && (is_meant_ || keeps_chatter_)) {
      // A few phrases go on across a line break, where there may be a comment or another string.
      const std::string_view words = notes_.source.between(call_.begin, call_.end);
      call_.words = words.substr(0, words.find_first_of("#\r\n"));
      call_.words.erase(call_.words.find_last_not_of(' ') + 1);
      call_.end = call_.begin + call_.words.size();
      calls_.push_back(std::move(call_));
    }
    call_ = {};
    is_meant_ = has_side_ = has_grade_ = false;
  }

  const Notes& notes_;
  bool keeps_chatter_;
  std::map<std::size_t, std::size_t> starts_;  ///< The written calls by their offsets.
  std::vector<Call> calls_;
  Call call_;
  bool is_meant_ = false, has_side_ = false, has_grade_ = false;
};

std::vector<NoteTerm> unresolved_terms(std::string_view text) {
  return importer::read_note_terms(importer::split_notes(text));
}

}  // namespace

void throw_note_mistake(std::size_t offset, const std::string& why) {
  throw NoteMistake(offset, why);
}

Notes::Notes(std::string text, const std::string& file_name)
    : file(std::move(text)), source(file, file_name) {
  constexpr std::size_t max_mistakes = 12, max_note_bytes = 100'000;
  if (source.text.size() > max_note_bytes)
    throw Error("{}: the notes may be at most 100 KB", file_name);
  // Error recovery: a call with a mistake is blanked out, and the rest are read again.
  std::string readable = source.text;
  while (written.empty() && mistake.empty()) {
    try {
      written = importer::read_notes(readable, throw_note_mistake);
    } catch (const NoteMistake& found) {
      const std::size_t offset = source.begin + found.offset;
      const std::vector<Call> runs = CallSplitter(*this, true).split(unresolved_terms(readable));
      const auto run = std::ranges::upper_bound(runs, offset, {}, &Call::end);
      if (run == runs.end() || run->begin > offset || calls.size() == max_mistakes) {
        mistake = found.what();
      } else {
        readable.replace(run->begin - source.begin, run->words.size(), run->words.size(), ' ');
        calls.emplace_back(*run).mistake = found.what();
      }
    }
  }
  std::vector<NoteTerm> terms = unresolved_terms(readable);
  if (!written.empty()) importer::resolve_note_terms(terms, throw_note_mistake);
  std::ranges::move(CallSplitter(*this, false).split(terms), std::back_inserter(calls));
  std::ranges::sort(calls, {}, &Call::begin);
}

}  // namespace hairpin::editor
