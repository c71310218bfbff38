#include <algorithm>

#include "club/client.h"
#include "core/io/file_stem.h"
#include "ui/pages/pages.h"
#include "ui/pages/share_pages.h"

namespace hairpin::ui {
namespace {

/// Most chat programs take a message of this length.
constexpr std::size_t chat_message_letters = 4000;

struct ShareState {
  PackedShare packed;
  std::string done;                ///< It says what the last action did.
  std::function<void()> set_time;  ///< If it is set, it is offered while there is no ghost.
};

/// Returns the address of a page that plays the game, or nothing if none is known.
std::string playable_address(const MenuContext& context) {
  if (!context.page_address.empty() || context.club == nullptr) return context.page_address;
  return context.club->address();
}

void copy_share(MenuContext& context, ShareState& state, const std::string& code, bool as_link) {
  // The code follows a #, so that it is never sent to the page's server.
  context.copy_text(as_link ? fmt::format("{}/#{}", playable_address(context), code) : code);
  state.done = as_link ? tr("The link is copied. Paste it to a friend, who only has to open it.")
                       : tr("The code is copied. Paste it to a friend, who copies it and presses "
                            "Ctrl+V in their game.");
}

void give_share_file(MenuContext& context, ShareState& state) {
  context.attempt([&] {
    state.done = give_file(context, state.packed.name, ".hairpin-share", state.packed.file) + " " +
                 tr("Send it to a friend, who drops it on their game.");
  });
}

Card share_card(const ShareState& state) {
  const PackedShare& packed = state.packed;
  Card card{.heading = packed.name, .text = state.done};
  std::string ghost = tr("None");
  if (packed.run) {
    const std::optional<int> time_cs = packed.run->runs.front().finish_cs();
    ghost = fmt::format("{}  {}", time_cs ? time_text(*time_cs) : tr("Not finished"),
                        packed.run->setup.entries.front().driver);
  }
  card.facts = {{tr("Ghost"), ghost},
                {tr("Pace notes"), packed.has_notes ? tr("Yours") : tr("The stage's own")}};
  constexpr std::size_t readable_letters = 48;
  if (!packed.stage_code.empty() && packed.stage_code.size() <= readable_letters)
    card.facts.emplace_back(tr("Stage's code"), packed.stage_code);
  return card;
}

Page share_page(MenuContext& context, const std::shared_ptr<ShareState>& state) {
  const PackedShare& packed = state->packed;
  Page page{"share", tr("Share"), packed.name, {}, share_card(*state)};
  if (state->set_time && !packed.run) {
    page.add(tr("Set a time for a ghost"), state->set_time,
             tr("Finish a time trial, and share it from the results."));
    page.card.text += " " + tr("It has no ghost until you drive this road from start to finish.");
  }
  const auto add_code = [&](const std::string& label, const std::string& code, bool as_link,
                            const std::string& help) {
    if (code.empty() || !context.copy_text || (as_link && playable_address(context).empty()))
      return;
    page.add(
            label,
            [&context, state, &code, as_link] { copy_share(context, *state, code, as_link); },
            code.size() > chat_message_letters
                ? tr("It is too long for many chat programs. A file is safer.")
                : help)
        .value = tr("{} letters", code.size());
  };
  const std::string& best = packed.full_code.empty() ? packed.stage_code : packed.full_code;
  const bool has_more = packed.run || packed.has_notes;
  const std::string everything = tr("The stage, with the ghost and the notes that are listed.");
  const std::string only_stage = tr("Only the stage, with no ghost.");
  add_code(tr("Copy a link"), best, true, packed.full_code.empty() ? only_stage : everything);
  add_code(tr("Copy the code"), has_more ? packed.full_code : packed.stage_code, false, everything);
  if (has_more) add_code(tr("Copy the stage alone"), packed.stage_code, false, only_stage);
  page.add(
      context.in_browser() ? tr("Download a file") : tr("Save a file"),
      [&context, state] { give_share_file(context, *state); }, everything);
  add_folder_item(context, page, "shared");
  page.add(tr("Done"), [&context] { context.menus.close_page(); });
  return page;
}

void open_share(MenuContext& context, const ShareOffer& offer,
                const std::function<void()>& set_time = {}) {
  context.attempt([&] {
    const auto state =
        std::make_shared<ShareState>(ShareState{context.shares->pack(offer), {}, set_time});
    const PackedShare& packed = state->packed;
    const std::string& code = packed.run || packed.has_notes ? packed.full_code : packed.stage_code;
    if (context.copy_text && !code.empty() && code.size() <= chat_message_letters) {
      copy_share(context, *state, code, context.in_browser());
    } else {
      give_share_file(context, *state);
    }
    context.menus.open([&context, state](std::size_t) { return share_page(context, state); });
  });
}

std::shared_ptr<const game::Replay> own_best_run(MenuContext& context, const std::string& stage) {
  const std::string driver = context.session.profile().name;
  std::vector<game::Record> own = context.session.save_data.records->stages;
  std::erase_if(own, [&](const game::Record& record) {
    return record.stage != stage || record.driver != driver || record.has_older_rules() ||
           record.handling != context.session.handling() || record.replay.empty();
  });
  if (own.empty()) return nullptr;
  // An edited stage has records from its earlier roads. Only then is it worth loading.
  if (std::ranges::count(own, own.front().drive_hash, &game::Record::drive_hash) <
      std::ssize(own)) {
    const std::uint64_t road =
        context.session.content_index.provider.load_stage(stage).drive_hash();
    std::erase_if(own, [road](const game::Record& record) { return record.drive_hash != road; });
  }
  const auto best = std::ranges::min_element(own, {}, &game::Record::time_cs);
  return best == own.end() ? nullptr : context.session.save_data.replay(best->replay);
}

}  // namespace

void share_stage(MenuContext& context, const std::string& stage_id) {
  ShareOffer offer{.stage = stage_id};
  context.attempt([&] { offer.run = own_best_run(context, stage_id); });
  open_share(context, offer);
}

void share_run(MenuContext& context, const std::shared_ptr<const game::Replay>& run) {
  open_share(context, {.run = run});
}

void open_stages_to_share(MenuContext& context, const std::vector<std::string>& ids) {
  context.menus.open([&context, ids](std::size_t focus) {
    Page page{"stages-to-share", tr("Share"), tr("Choose the stage")};
    for (const std::string& id : ids)
      page.add(context.session.content_index.stage_name(id),
               [&context, id] { share_stage(context, id); });
    page.card = stage_card(context, ids[focus]);
    return page;
  });
}

void share_edited_stage(MenuContext& context, const std::string& stage_id,
                        const std::shared_ptr<const game::Replay>& test_run,
                        const std::function<void()>& set_time) {
  ShareOffer offer{.stage = stage_id};
  context.attempt([&] { offer.run = own_best_run(context, stage_id); });
  if (test_run && (!offer.run || offer.run->drive_hash != test_run->drive_hash ||
                   test_run->runs.front().finish_cs() < offer.run->runs.front().finish_cs()))
    offer.run = test_run;
  open_share(context, offer, set_time);
}

std::string give_file(MenuContext& context, const std::string& title, std::string_view extension,
                      const std::string& bytes) {
  const std::string stem = safe_file_stem(title);
  if (!context.in_browser())
    return tr("It is saved as {}.", context.shares->save(stem, extension, bytes));
  const std::string name = stem + std::string(extension);
  context.download(name, bytes);
  return tr("It is downloaded as {}.", name);
}

void add_folder_item(MenuContext& context, Page& page, const std::string& folder) {
  if (!context.open_folder) return;
  // A folder is made only when its first file is written.
  page.add(
      tr("Open the folder"),
      [&context, folder] {
        const std::string path =
            context.storage.path_of(context.storage.list_below(folder).empty() ? "" : folder);
        context.notices.show(context.open_folder(path) ? tr("Opening {}", path)
                                                       : tr("The folder is {}", path));
      },
      tr("Shows these files in your file manager."));
}

}  // namespace hairpin::ui
