#include "ui/menu/menus.h"

#include "ui/menu/page_drawing.h"

namespace hairpin::ui {
namespace {

constexpr float transition_s = 0.14F;

/// Returns the first visible item, scrolling from `first` only enough to show the focus.
std::size_t scrolled_to(std::size_t first, std::size_t focus, const Page& page,
                        const Layout& layout) {
  const std::size_t shown = std::min(layout.max_items(), page.items.size());
  return std::min(
      std::clamp(first, std::max(focus + 1, shown) - shown, focus + (shown == 0 ? 1 : 0)),
      page.items.size() - shown);
}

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

input::MenuRequest Menus::with_pointer(input::MenuRequest request, const Page& page,
                                       const Layout& layout, const input::Pointer& pointer) {
  Opened& top = stack_.back();
  if (pointer.scrolled != 0)
    top.focus = std::clamp<std::ptrdiff_t>(
        static_cast<std::ptrdiff_t>(top.focus) + pointer.scrolled, 0, std::ssize(page.items) - 1);
  if (!pointer.moved && !pointer.clicked) return request;
  request.back = request.back || (pointer.clicked && page.offers_back &&
                                  layout.back_button().contains(pointer.place));
  for (std::size_t shown = 0;
       shown < std::min(layout.max_items(), page.items.size() - top.first_shown); ++shown) {
    const Box box = layout.item(shown);
    if (!box.contains(pointer.place)) continue;
    top.focus = top.first_shown + shown;
    if (!pointer.clicked) break;
    request.right = page.items[top.focus].adjust ? arrow_at(box, pointer.place) : 0;
    request.confirm = request.right == 0;
  }
  return request;
}

void Menus::move_focus(const input::MenuRequest& request, const Page& page, const Layout& layout) {
  Opened& top = stack_.back();
  const int last = static_cast<int>(page.items.size()) - 1;
  const int focus =
      cycled(static_cast<int>(top.focus),
             request.down * page.columns + (page.columns > 1 ? request.right : 0), 0, last);
  top.focus = std::clamp(focus + request.pages * static_cast<int>(layout.max_items()), 0, last);
  top.first_shown = scrolled_to(top.first_shown, top.focus, page, layout);
}

Menus::Sound Menus::update(const input::DeviceState& devices, const input::MenuRequest& request,
                           const gfx::Viewport& picture, std::chrono::nanoseconds elapsed) {
  shown_s_ += std::chrono::duration<float>(elapsed).count();
  // These are copies, because an item's action may change the stack.
  const PageMaker maker = stack_.back().maker;
  const Page page = maker(focus());
  if (page.on_input && page.on_input(devices, elapsed)) return Sound::none;

  const Layout layout(Painter::size_of(picture), page);
  input::Pointer pointer = devices.pointer;
  pointer.place /= Painter::pixels_per_unit(picture);
  assert(!page.items.empty());
  const std::size_t before = stack_.back().focus = std::min(focus(), page.items.size() - 1);
  stack_.back().first_shown = scrolled_to(stack_.back().first_shown, before, page, layout);
  if (page.click_beside && pointer.clicked && layout.beside_column().contains(pointer.place)) {
    page.click_beside(pointer.place, layout.beside_column());
    return Sound::toggle;
  }
  const input::MenuRequest asked = with_pointer(request, page, layout, pointer);
  move_focus(asked, page, layout);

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

void Menus::draw(Painter& painter) const {
  const Page shown = page();
  const Layout layout(painter.size(), shown);
  const std::size_t focused = std::min(focus(), shown.items.size() - 1);
  draw_page(painter, shown, layout, focused,
            scrolled_to(stack_.back().first_shown, focused, shown, layout),
            glm::smoothstep(-transition_s, transition_s, shown_s_));
}

}  // namespace hairpin::ui
