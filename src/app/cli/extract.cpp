#include <nlohmann/json.hpp>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "app/cli/commands.h"
#include "app/cli/output_file.h"
#include "app/console.h"
#include "core/io/files.h"
#include "export/encoders.h"
#include "formats/charset.h"
#include "formats/file_info.h"

namespace hairpin::app {
namespace {

/// Chooses each member's path inside one folder, whatever the member is called.
class MemberPaths {
 public:
  explicit MemberPaths(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::filesystem::path add(const std::string& name, bool has_folders) {
    std::filesystem::path path = folder_;
    for (const std::filesystem::path& piece :
         std::filesystem::path(has_folders ? name : plain_name(name))) {
      if (files.contains(path.string()) ||
          (std::filesystem::exists(path) && !std::filesystem::is_directory(path)))
        throw Error("{}: this is a file, where a folder is needed", path.string());
      folders_.insert(path.string());
      path /= plain_name(piece.string());
      refuse_link(path);
    }
    while (folders_.contains(path.string()) || !files.insert(path.string()).second)
      refuse_link(path.replace_extension("2" + path.extension().string()));
    return path;
  }

  std::set<std::string> files;

 private:
  static void refuse_link(const std::filesystem::path& path) {
    if (std::error_code absent; std::filesystem::is_symlink(path, absent))
      throw Error("{}: this is a link, which could lead out of the folder", path.string());
  }

  /// Returns a name that is an ordinary file's on every system.
  static std::string plain_name(const std::string& name) {
    std::string plain = formats::to_utf8(printable(name), "UTF-8");
    std::ranges::replace_if(
        plain,
        [](char letter) {
          return std::string_view(R"(/\:<>"|?*)").find(letter) != std::string::npos;
        },
        '_');
    return plain.empty() || plain.starts_with('.') || is_windows_device(plain) ? "_" + plain
                                                                               : plain;
  }

  static bool is_windows_device(const std::string& name) {
    const std::string stem = lower_case(name.substr(0, name.find('.')));
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                         stem[3] >= '1' && stem[3] <= '9';
    return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
  }

  std::filesystem::path folder_;
  std::set<std::string> folders_;
};

/// Makes a file's bytes. Encoding a picture is slow, so it waits until they are needed.
using MakeBytes = std::function<std::string()>;
using VisitExtracted = std::function<void(const std::filesystem::path&, const MakeBytes&)>;

/// Visits every file that the bundle gives, and returns their paths.
std::set<std::string> for_each_extracted(const formats::FileContainer& bundle,
                                         const std::string& folder, const VisitExtracted& visit,
                                         const LogSink& warn, const LogSink& skip) {
  MemberPaths paths(folder);
  bundle.for_each_member(
      [&](const std::string& name, const ByteReader& file) {
        const formats::FileInfo contents =
            bundle.has_folders() ? formats::FileInfo() : formats::identify_file(name, file);
        const std::string stem = name.substr(0, name.rfind('.'));
        if (!contents.fault.empty()) warn(contents.fault + "; it is written as it is");
        if (contents.counts.contains("images")) {
          for (const auto& picture : formats::images_in(name, file))
            visit(paths.add(picture.first + ".png", false),
                  [&] { return exporter::encode_png(picture.second); });
        }
        // A model is also written whole, because its textures are only part of it.
        if (!contents.counts.contains("images") || contents.counts.contains("triangles")) {
          visit(paths.add(contents.format == "wav" ? stem + ".wav" : name, bundle.has_folders()),
                [&] { return std::string(file.bytes()); });
        }
      },
      skip);
  return std::move(paths.files);
}

/// Checks every file before any is written, so that a refusal leaves the folder as it was. Returns
/// the files that are already up to date.
std::set<std::filesystem::path> check_extraction(const formats::FileContainer& bundle,
                                                 const Options& options) {
  std::set<std::filesystem::path> unchanged;
  std::vector<std::string> changed;
  const auto check = [&](const std::filesystem::path& path, const MakeBytes& make_bytes) {
    if (std::filesystem::exists(path)) {
      if (!std::filesystem::is_regular_file(path))
        throw Error("{}: this is a folder or a device, where a file is needed", path.string());
      refuse_to_replace_input(path);
      const std::string bytes = make_bytes();
      if (first_bytes_of(path, bytes.size() + 1) == bytes) {
        unchanged.insert(path);
        return;
      }
      changed.push_back(path.string());
    }
    if (std::filesystem::exists(path.parent_path())) static_cast<void>(platform::WriteTarget(path));
  };
  const LogSink quiet = [](const std::string&) {};
  for_each_extracted(bundle, options.output, check, quiet, quiet);
  if (!changed.empty() && !options.force)
    throw Error(
        "{}: this would overwrite a file that has been changed{}; choose another folder, or add "
        "--force",
        changed.front(),
        changed.size() > 1 ? fmt::format(", and {} more", changed.size() - 1) : "");
  return unchanged;
}

}  // namespace

int run_extract(const Options& options) {
  const formats::FileContainer bundle(options.file);
  const std::set<std::filesystem::path> unchanged = check_extraction(bundle, options);
  const auto write = [&](const std::filesystem::path& path, const MakeBytes& make_bytes) {
    if (unchanged.contains(path)) return;
    std::error_code problem;
    if (std::filesystem::create_directories(path.parent_path(), problem); problem)
      throw Error("{}: cannot be written: {}", path.parent_path().string(), problem.message());
    platform::AtomicFile file{platform::WriteTarget(path)};
    file.append(make_bytes());
    file.commit();
  };
  int status = 0;
  const auto skip = [&status](const std::string& why) {
    log_to_user(why);
    status = 1;
  };
  const std::set<std::string> files =
      for_each_extracted(bundle, options.output, write, log_to_user, skip);
  if (options.json) {
    print_json({{"files", files}});
  } else {
    fmt::print("Files written to {}: {}\n", printable(options.output), files.size());
  }
  return status;
}

}  // namespace hairpin::app
