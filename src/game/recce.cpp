#include "game/recce.h"

#include <algorithm>
#include <utility>

namespace hairpin::game {

Recce::Recce(std::shared_ptr<const content::Stage> stage, NoteStore& store)
    : stage_(std::move(stage)),
      store_(store),
      original_(content::NoteBook::of(stage_->route, stage_->name)),
      book_(store.find(original_.road).value_or(original_)) {}

void Recce::select_at_car() {
  // A driver judges a call once they are in its corner.
  constexpr int still_in_it_m = 40;
  const auto next = std::ranges::lower_bound(book_.calls, car_at_m - still_in_it_m, {},
                                             &content::NoteBook::Call::at_m);
  selected_ = std::min<std::size_t>(next - book_.calls.begin(),
                                    std::max<std::size_t>(book_.calls.size(), 1) - 1);
}

void Recce::commit(content::NoteBook book, std::optional<content::NoteBook::Call> added) {
  std::size_t index = std::min(selected_, std::max<std::size_t>(book.calls.size(), 1) - 1);
  if (added) {
    added->at_m = std::clamp(added->at_m, 0, stage_->route.points.back().at_m.round() - 1);
    added->earlier_m = std::clamp(added->earlier_m, -content::NoteBook::max_later_m,
                                  content::NoteBook::max_earlier_m);
    index = book.insert(*added);
  }
  // Another copy of the game may have changed the notes, and its version then goes to the backups.
  if (const auto stored = store_.find(book.road); stored && stored->calls != book_.calls)
    store_.reset(book.road);
  store_.save(book);
  book_ = std::move(book);
  selected_ = index;
  ++revision_;
}

void Recce::add(const content::NoteBook::Call& call) {
  if (book_.calls.size() >= content::NoteBook::max_calls)
    throw Error("a stage may have {} calls", content::NoteBook::max_calls);
  commit(book_, call);
}

void Recce::replace(const content::NoteBook::Call& call) {
  content::NoteBook book = book_;
  book.calls.erase(book.calls.begin() + static_cast<std::ptrdiff_t>(selected_));
  commit(std::move(book), call);
}

void Recce::remove() {
  content::NoteBook book = book_;
  book.calls.erase(book.calls.begin() + static_cast<std::ptrdiff_t>(selected_));
  commit(std::move(book), std::nullopt);
}

void Recce::reset() {
  store_.reset(book_.road);
  book_ = original_;
  select_at_car();
  ++revision_;
}

}  // namespace hairpin::game
