#include <nlohmann/json.hpp>

#include <set>

#include "app/commands.h"
#include "app/console.h"
#include "core/files.h"
#include "export/picture.h"

#include "formats/contents.h"

namespace hairpin {
namespace {

/// Writes files inside one folder, whatever they are called.
class Outbox {
 public:
  Outbox(std::filesystem::path folder, std::filesystem::path input)
      : folder_(std::move(folder)), input_(std::move(input)) {}

  void write(const std::string& name, bool has_folders, std::string_view bytes) {
    std::filesystem::path path = folder_;
    for (const std::filesystem::path& piece :
         std::filesystem::path(has_folders ? name : plain_name(name))) {
      std::error_code problem;
      if (std::filesystem::create_directories(path, problem); problem)
        throw Error("{}: cannot be written: {}", path.string(), problem.message());
      path /= plain_name(piece.string());
      refuse_link(path);
    }
    while (!written.insert(path.string()).second)
      refuse_link(path.replace_extension("2" + path.extension().string()));
    std::error_code absent;
    if (std::filesystem::equivalent(path, input_, absent))
      throw UsageError("{}: this would overwrite the file that is being read", path.string());
    write_file(path, bytes);
  }

  std::set<std::string> written;

 private:
  static void refuse_link(const std::filesystem::path& path) {
    if (std::error_code absent; std::filesystem::is_symlink(path, absent))
      throw Error("{}: this is a link, which could lead out of the folder", path.string());
  }

  static std::string plain_name(const std::string& name) {
    std::string plain = printable(name);
    std::ranges::replace_if(
        plain, [](char letter) { return letter == '/' || letter == '\\' || letter == ':'; }, '_');
    return plain.empty() || plain.starts_with('.') ? "_" + plain : plain;
  }

  std::filesystem::path folder_, input_;
};

}  // namespace

int run_extract(const Options& options) {
  const Bundle bundle(options.file);
  Outbox outbox(options.output, options.file);
  int status = 0;
  const auto skip = [&status](const std::string& why) {
    tell_user(why);
    status = 1;
  };
  bundle.for_each_member(
      [&](const std::string& name, const ByteReader& file) {
        const Contents contents = bundle.has_folders() ? Contents() : contents_of(name, file);
        const std::string stem = name.substr(0, name.rfind('.'));
        if (!contents.fault.empty()) tell_user(contents.fault + "; it is written as it is");
        if (contents.counts.contains("images")) {
          for (const auto& [title, picture] : pictures_in(name, file))
            outbox.write(title + ".png", false, encode_png(picture));
        }
        // A model is more than its pictures.
        if (!contents.counts.contains("images") || contents.counts.contains("triangles")) {
          outbox.write(contents.format == "wav" ? stem + ".wav" : name, bundle.has_folders(),
                       file.bytes());
        }
      },
      skip);
  if (options.json) {
    print_json({{"files", outbox.written}});
  } else {
    fmt::print("Files written to {}: {}\n", printable(options.output), outbox.written.size());
  }
  return status;
}

}  // namespace hairpin
