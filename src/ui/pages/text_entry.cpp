#include "ui/pages/pages.h"

namespace hairpin::ui {
namespace {

constexpr std::string_view grid_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
constexpr int grid_columns = 8;

struct TextBuffer {
  std::string text;
  std::size_t max_letters;

  void add(std::string_view typed) {
    for (const char letter : typed) {
      if (static_cast<unsigned char>(letter) >= ' ' && (letter != ' ' || !text.empty()))
        text += letter;
    }
    text.resize(first_code_points(text, max_letters).size());
  }
  /// The on-screen keyboard capitalises only the first letter of each word.
  void pick(char capital) {
    add(std::string(1, text.empty() || text.back() == ' '
                           ? capital
                           : static_cast<char>(std::tolower(capital))));
  }
  void erase() {
    text.resize(
        first_code_points(text, std::max<std::size_t>(count_code_points(text), 1) - 1).size());
  }
};

}  // namespace

void open_text_entry(MenuContext& context, const std::string& title, std::size_t max_letters,
                     std::function<void(const std::string&)> done, std::string_view signs,
                     const std::string& initial) {
  const std::string letters = std::string(grid_letters).append(signs);
  // The space and backspace items come between the letters and OK.
  const std::size_t done_item = letters.size() + 2;
  const auto buffer = std::make_shared<TextBuffer>(TextBuffer{initial, max_letters});
  context.menus.open(
      [&context, title, buffer, letters, done_item, done = std::move(done)](std::size_t) {
        Page page{
            .id = "text", .title = buffer->text + "_", .subtitle = title, .columns = grid_columns};
        page.field = TextField{buffer->text, buffer->max_letters};
        for (const char letter : letters)
          page.add(std::string(1, letter), [buffer, letter] { buffer->pick(letter); });
        page.add("_", [buffer] { buffer->add(" "); }, tr("A space."));
        page.add("«", [buffer] { buffer->erase(); }, tr("Takes the last letter away."));
        page.add(
            tr("OK"),
            [&context, buffer, done] {
              const std::string text =
                  buffer->text.substr(0, buffer->text.find_last_not_of(' ') + 1);
              context.menus.close_page();
              if (!text.empty()) done(text);
            },
            tr("Type it, or pick its letters."));
        page.on_input = [&context, buffer, done_item](const input::DeviceState& devices, auto) {
          if (devices.pressed(input::Key::backspace)) buffer->erase();
          buffer->add(devices.typed);
          if (devices.edited_text) {
            buffer->text.clear();
            buffer->add(*devices.edited_text);
          }
          if (!devices.typed.empty() || devices.edited_text) context.menus.set_focus(done_item);
          return false;
        };
        return page;
      },
      done_item);
}

}  // namespace hairpin::ui
