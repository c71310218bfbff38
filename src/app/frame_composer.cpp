#include "app/frame_composer.h"

#include <algorithm>

#include "app/screens/editor_screen.h"
#include "ui/hud/hud.h"
#include "ui/hud/split_screen.h"
#include "ui/menu/page_drawing.h"

namespace hairpin::app {

ui::Painter FrameComposer::begin_top_layer(std::size_t views) {
  lists_.resize(std::max(lists_.size(), views + 1));
  gfx::DrawList& list = lists_[views];
  list.clear();
  list.viewport = viewport;
  ui::Painter painter(font_.get(), list);
  painter.presentation = context_.menu.classic_presentation();
  return painter;
}

std::span<const gfx::DrawList> FrameComposer::compose(Screen& screen, bool shows_menus) {
  const ui::MenuContext& menu = context_.menu;
  const ui::SplitLayout layout = menu.settings.split_layout;
  const std::size_t views = screen.hides_world() ? 0 : context_.presenter.views();
  lists_.resize(std::max(lists_.size(), views + 1));
  context_.presenter.fit_cockpits(menu.settings, menu.input);
  if (views > 0) context_.presenter.compose({viewport.width, viewport.height}, layout, lists_);
  for (std::size_t view = 0; view < views; ++view)
    screen.draw_in_world(lists_[view], static_cast<int>(view));
  const bool is_driving = views > 0 && !shows_menus && screen.is_driven();
  for (std::size_t view = 0; view < views && !shows_menus; ++view) {
    const ui::Painter unscaled(font_.get(), lists_[view],
                               ui::hud_scale(views, layout, lists_[view].viewport));
    ui::Painter painter =
        unscaled.enlarged(is_driving ? ui::chosen_hud_scale(menu.settings, unscaled.size()) : 1);
    painter.presentation = menu.classic_presentation();
    screen.draw_overlay(painter, static_cast<int>(view));
    if (is_driving && view == 0)
      ui::draw_captions(painter, context_.audio_system.captions().lines(menu.settings.captions));
    // A notice is laid out with one view's HUD, so that it also avoids that HUD on a split screen.
    if (is_driving && view + 1 == views)
      menu.notices.draw(painter, ui::Notices::Placement::below_hud);
  }

  ui::Painter painter = begin_top_layer(views);
  if (screen.hides_world()) screen.draw_overlay(painter, 0);
  if (views > 1) ui::draw_between_views(painter, views, menu.settings, context_.presenter.source());
  if (shows_menus) menu.menus.draw(painter, viewport);
  if (const auto* editor = dynamic_cast<const EditorScreen*>(&screen);
      editor != nullptr && !shows_menus) {
    editor->draw_notices(painter);
  } else if (!is_driving) {
    draw_notices(painter);
  }
  return std::span(lists_).first(views + 1);
}

std::span<const gfx::DrawList> FrameComposer::compose_loading(
    std::string_view name, float fraction, std::span<const std::string> credits) {
  ui::Painter painter = begin_top_layer(0);
  ui::draw_loading(painter, name, fraction, credits);
  draw_notices(painter);
  return std::span(lists_).first(1);
}

void FrameComposer::draw_notices(ui::Painter& painter) const {
  const ui::MenuContext& menu = context_.menu;
  const ui::Layout layout(viewport, {}, menu.menus.touch_scale);
  if (layout.is_touch) {
    ui::Painter enlarged = painter.enlarged(layout.enlarged);
    menu.notices.draw(enlarged, layout.beside);
  } else {
    menu.notices.draw(painter);
  }
}

void FrameComposer::make_room_for_card(bool shows_menus, double fraction) const {
  const ui::Menus& menus = context_.menu.menus;
  const ui::Layout layout(viewport, {}, menus.touch_scale);
  const ui::Box room{layout.beside.low * layout.enlarged, layout.beside.size * layout.enlarged};
  context_.presenter.touch_room = layout.is_touch ? std::optional(room) : std::nullopt;
  const glm::vec2 taken =
      shows_menus ? ui::space_taken_by(menus.page().card, layout.beside) * layout.enlarged
                  : glm::vec2();
  glm::vec2& card_units = context_.presenter.card_units;
  card_units = glm::mix(card_units, taken, static_cast<float>(fraction));
}

}  // namespace hairpin::app
