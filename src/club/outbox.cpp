#include "club/outbox.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"

namespace hairpin::club {
namespace {

constexpr const char* outbox_folder = "club/outbox";
constexpr const char* outbox_extension = ".run";

}  // namespace

Outbox::Outbox(Storage& storage) : storage_(storage) { refresh(); }

void Outbox::refresh() {
  files_ = storage_.list(outbox_folder);
  std::erase_if(files_, [](const std::string& file) { return !file.ends_with(outbox_extension); });
}

void Outbox::add(std::uint64_t board, int time_cs, std::string_view signed_run) {
  // The names sort by board and then by time.
  const std::string prefix = fmt::format("{}/{:016x}-", outbox_folder, board);
  const std::string name = fmt::format("{}{:07}{}", prefix, time_cs, outbox_extension);
  refresh();
  const auto rival = std::ranges::find_if(files_, [&](const std::string& file) {
    return board != event_board && file.starts_with(prefix);
  });
  if (rival != files_.end() && *rival <= name) return;
  storage_.replace(name, signed_run);
  if (rival != files_.end()) storage_.remove(*rival);
  refresh();
}

std::optional<Outbox::Item> Outbox::next() {
  refresh();
  if (files_.empty()) return std::nullopt;
  auto file =
      std::ranges::find_if(files_, [this](const auto& name) { return !tried_.contains(name); });
  if (file == files_.end()) {
    tried_.clear();
    file = files_.begin();
  }
  tried_.insert(*file);
  std::optional<std::string> bytes = storage_.read(*file);
  if (!bytes) return std::nullopt;
  return Item{*file, std::move(*bytes)};
}

void Outbox::remove(const std::string& file) {
  storage_.remove(file);
  tried_.erase(file);
  refresh();
}

void Outbox::clear() {
  for (const std::string& file : files_) storage_.remove(file);
  refresh();
}

}  // namespace hairpin::club
