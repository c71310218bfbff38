#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/console.h"
#include "formats/file_info.h"

namespace hairpin::app {
namespace {

std::string counts_text(const formats::FileInfo& contents) {
  std::string text;
  for (const auto& [what, count] : contents.counts) text += fmt::format("  {} {}", what, count);
  return text;
}

Json contents_as_json(const formats::FileInfo& contents) {
  Json json{{"name", contents.name},
            {"format", contents.format.empty() ? "unknown" : contents.format}};
  for (const auto& [what, count] : contents.counts) json[what] = count;
  if (!contents.fault.empty()) json["fault"] = contents.fault;
  return json;
}

}  // namespace

int run_inspect(const Options& options) {
  const formats::FileContainer bundle(options.file);
  std::vector<formats::FileInfo> members;
  bundle.for_each_member(
      [&](const std::string& name, const ByteReader& file) {
        members.push_back(bundle.has_folders() ? formats::identify_packed_file(name, file)
                                               : formats::identify_file(name, file));
        members.back().counts["bytes"] = file.size();
      },
      [&](const std::string& why) { members.push_back({.fault = why}); });

  formats::FileInfo whole{
      options.file, std::string(bundle.format()), {{"members", members.size()}}};
  if (whole.format.empty()) {
    whole = members.front();
    members.clear();
    if (!whole.fault.empty()) throw Error("{}", whole.fault);
  }
  Json listed = Json::array();
  for (const formats::FileInfo& member : members) {
    listed.push_back(contents_as_json(member));
    for (const char* what : {"images", "sounds", "triangles", "materials", "placements"}) {
      if (member.counts.contains(what)) whole.counts[what] += member.counts.at(what);
    }
  }

  if (options.json) {
    Json json = contents_as_json(whole);
    if (!members.empty()) json["contents"] = listed;
    print_json(json);
  } else {
    fmt::print("{}: {}{}\n", printable(whole.name), whole.format, counts_text(whole));
    for (const formats::FileInfo& member : members)
      fmt::print("  {:<24} {:<18}{}{}\n", printable(member.name), member.format,
                 counts_text(member), member.fault.empty() ? "" : "  DAMAGED");
  }
  const auto damaged = std::ranges::find_if(
      members, [](const formats::FileInfo& member) { return !member.fault.empty(); });
  if (damaged != members.end()) throw Error("{}", damaged->fault);
  return 0;
}

}  // namespace hairpin::app
