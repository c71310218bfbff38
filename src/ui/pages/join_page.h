#pragma once

#include <functional>

#include "ui/menu_context.h"

namespace hairpin::ui {

/// Opens the page on which each of `players` presses a button to claim a device. If there is a
/// `start`, it is called once the page has closed with everyone seated.
void open_join_page(MenuContext& context, std::size_t players,
                    const std::function<void()>& start = {});
/// Adds an item that opens that page, if there are several players.
void add_join_item(MenuContext& context, Page& page, std::size_t players);

}  // namespace hairpin::ui
