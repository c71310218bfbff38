#include "ui/menu/menus.h"

#include "ui/menu/page_drawing.h"

namespace hairpin::ui {
namespace {

constexpr float transition_s = 0.14F;

}  // namespace

void Menus::open(PageMaker maker, std::size_t focus) {
  stack_.push_back({std::move(maker), focus});
  shown_s_ = 0;
}

void Menus::open_alone(PageMaker maker, std::size_t focus) {
  close_all();
  open(std::move(maker), focus);
}

void Menus::close_page() {
  stack_.pop_back();
  shown_s_ = 0;
}

void Menus::set_focus(std::size_t focus) {
  stack_.back().focus = focus;
  stack_.back().follows_focus = true;
}

Layout Menus::layout(const Page& page, const gfx::Viewport& picture) const {
  const Opened& top = stack_.back();
  Layout layout(picture, page, touch_scale);
  layout.scroll = top.follows_focus
                      ? layout.revealing(std::min(top.focus, page.items.size() - 1), top.scroll)
                      : layout.clamped(top.scroll);
  return layout;
}

input::MenuRequest Menus::with_pointer(input::MenuRequest request, const Page& page,
                                       const Layout& layout, const input::Pointer& pointer) {
  Opened& top = stack_.back();
  if (pointer.scrolled != 0)
    set_focus(std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(top.focus) + pointer.scrolled,
                                         0, std::ssize(page.items) - 1));
  if (pointer.dragged != 0) {
    top.scroll += pointer.dragged / layout.row_height;
    top.follows_focus = false;
  }
  if (!pointer.moved && !pointer.clicked) return request;
  if (pointer.clicked && page.offers_back && layout.back_button.contains(pointer.place))
    request.back = true;
  if (!layout.rows.contains(pointer.place)) return request;
  for (std::size_t index = 0; index < page.items.size(); ++index) {
    const Box box = layout.item(index);
    if (!box.contains(pointer.place)) continue;
    top.focus = index;
    // A row that is half hidden must not move under the finger.
    if (layout.is_touch) top.follows_focus = false;
    if (!pointer.clicked) break;
    request.right = page.items[top.focus].adjust ? arrow_at(box, pointer.place) : 0;
    request.confirm = request.right == 0;
  }
  return request;
}

void Menus::move_focus(const input::MenuRequest& request, const Page& page, const Layout& layout) {
  const int step = request.down * page.columns + (page.columns > 1 ? request.right : 0);
  if (step == 0 && request.pages == 0) return;
  const int last = static_cast<int>(page.items.size()) - 1;
  const int shown_items = static_cast<int>(layout.shown_rows) * page.columns;
  set_focus(std::clamp(
      cycled(static_cast<int>(focus()), step, 0, last) + request.pages * shown_items, 0, last));
}

Menus::Sound Menus::update(const input::DeviceState& devices, const input::MenuRequest& request,
                           const gfx::Viewport& picture, std::chrono::nanoseconds elapsed) {
  shown_s_ += std::chrono::duration<float>(elapsed).count();
  // These are copies, because an item's action may change the stack.
  const PageMaker maker = stack_.back().maker;
  const Page page = maker(focus());
  if (page.on_input && page.on_input(devices, elapsed)) return Sound::none;

  assert(!page.items.empty());
  const std::size_t before = stack_.back().focus = std::min(focus(), page.items.size() - 1);
  const Layout shown = layout(page, picture);
  stack_.back().scroll = shown.scroll;
  input::Pointer pointer = devices.pointer;
  pointer.place /= shown.pixels_per_unit;
  pointer.dragged /= shown.pixels_per_unit;
  if (page.click_beside && pointer.clicked && shown.beside.contains(pointer.place)) {
    page.click_beside(pointer.place, shown.beside);
    return Sound::toggle;
  }
  const input::MenuRequest asked = with_pointer(request, page, shown, pointer);
  move_focus(asked, page, shown);

  const Item& item = page.items[focus()];
  if (asked.back) {
    page.back ? page.back() : close_page();
    return Sound::back;
  }
  if (asked.confirm && item.choose) {
    item.choose();
    return Sound::choose;
  }
  if (item.adjust && (asked.right != 0 || asked.confirm)) {
    item.adjust(asked.confirm ? 1 : asked.right);
    return Sound::toggle;
  }
  if (focus() != before) return Sound::move;
  return asked.confirm && item.dimmed ? Sound::error : Sound::none;
}

void Menus::draw(Painter& painter, const gfx::Viewport& picture) const {
  const Page shown = page();
  const Layout placed = layout(shown, picture);
  Painter enlarged = painter.enlarged(placed.enlarged);
  draw_page(enlarged, shown, placed, std::min(focus(), shown.items.size() - 1),
            glm::smoothstep(-transition_s, transition_s, shown_s_));
}

}  // namespace hairpin::ui
