#include "editor/model/document.h"

#include <algorithm>
#include <utility>

#include "editor/model/edits.h"

namespace hairpin::editor {

void Document::select(std::size_t call) {
  selected_ = std::min(call, std::max<std::size_t>(notes().calls.size(), 1) - 1);
}

void Document::show(Revision revision) {
  if (revision.text != text()) survey_ = std::make_shared<const Survey>(std::move(revision.text));
  select(revision.selected);
}

void Document::remember(Revision before) {
  constexpr std::size_t max_history_bytes = 64 << 20;
  if (before.text == text()) return;
  past_.push_back(std::move(before));
  future_.clear();
  while (past_.size() * text().size() > max_history_bytes) past_.pop_front();
}

void Document::apply(Revision next) {
  Revision before{text(), selected_};
  show(std::move(next));
  if (!is_in_gesture()) remember(std::move(before));
}

void Document::insert(std::string_view words) {
  const std::size_t calls_after =
      notes().calls.size() - (selected_call() == nullptr ? 0 : selected_ + 1);
  apply({with_call_after(notes(), selected_, words), selected_});
  select(std::max(notes().calls.size(), calls_after + 1) - calls_after - 1);
}

void Document::reword(std::string_view words) {
  if (words != notes().calls[selected_].words)
    apply({with_call_changed(notes(), selected_, words), selected_});
}

void Document::erase() {
  apply({without_call(notes(), selected_), std::max<std::size_t>(selected_, 1) - 1});
}

void Document::move_to(std::size_t index) {
  apply({with_call_moved(notes(), selected_, index), index});
}

void Document::set_key(std::string_view key, const std::optional<std::string>& value) {
  apply({with_key(notes(), key, value), selected_});
}

void Document::begin_gesture() {
  end_gesture();
  before_gesture_ = {text(), selected_};
}

void Document::end_gesture() {
  if (std::optional<Revision> before = std::exchange(before_gesture_, {}))
    remember(std::move(*before));
}

void Document::travel(std::deque<Revision>& from, std::deque<Revision>& to) {
  end_gesture();
  if (from.empty()) return;
  to.push_back({text(), selected_});
  show(std::move(from.back()));
  from.pop_back();
}

}  // namespace hairpin::editor
