#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "content/stage/note_book.h"
#include "content/stage/stage.h"
#include "game/save/note_store.h"

namespace hairpin::game {

/// The state of a recce, which its screen and its pages share. Every change is saved at once.
class Recce {
 public:
  static constexpr int speed_limit_km_per_h = 70;  ///< It is as the speedometer shows it.

  /// Borrows the store.
  Recce(std::shared_ptr<const content::Stage> stage, NoteStore& store);

  int car_at_m = 0;
  bool limits_speed = true;
  /// If it is set, the screen puts the car on the approach to this place, and clears it.
  std::optional<int> approach_m;
  bool is_at_finish = false;

  [[nodiscard]] const content::Stage& stage() const { return *stage_; }
  [[nodiscard]] const content::NoteBook& book() const { return book_; }
  /// It grows with every change.
  [[nodiscard]] int revision() const { return revision_; }
  [[nodiscard]] bool is_changed() const { return book_.calls != original_.calls; }

  [[nodiscard]] std::size_t selected() const { return selected_; }
  /// Returns null if there are no calls.
  [[nodiscard]] const content::NoteBook::Call* selected_call() const {
    return selected_ < book_.calls.size() ? &book_.calls[selected_] : nullptr;
  }
  void select(std::size_t index) { selected_ = index; }
  /// Selects the call whose place the car is in, or else the next one.
  void select_at_car();

  // These throw an Error, and change nothing, if the notes cannot be saved. The first two select
  // their call, and keep it on the stage. The second and third need a selected call.
  void add(const content::NoteBook::Call& call);
  void replace(const content::NoteBook::Call& call);
  void remove();
  void reset();

 private:
  void commit(content::NoteBook book, std::optional<content::NoteBook::Call> added);

  std::shared_ptr<const content::Stage> stage_;
  NoteStore& store_;
  content::NoteBook original_, book_;
  std::size_t selected_ = 0;
  int revision_ = 0;
};

}  // namespace hairpin::game
