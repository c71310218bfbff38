#include "club/native/page_files.h"

#include <zlib.h>

#include "core/error.h"
#include "core/hash.h"
#include "core/io/files.h"

namespace hairpin::club {
namespace {

/// Returns nothing for a kind of file that the game has none of, such as a database.
const char* content_type_of(const std::filesystem::path& file) {
  static const std::map<std::string, const char*> types{
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css"},
      {".js", "text/javascript"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".wasm", "application/wasm"},
      {".bin", "application/octet-stream"},
      {".data", "application/octet-stream"},
      {".ogg", "audio/ogg"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"}};
  if (file.filename() == "copyright") return types.at(".txt");
  const auto found = types.find(file.extension().string());
  return found == types.end() ? nullptr : found->second;
}

/// Tells the game that the site it came from is a club, which it then offers to join.
void mark_as_clubs_page(std::string& html) {
  if (const std::size_t at = html.find("</head>"); at != std::string::npos)
    html.insert(at, R"(<meta name="hairpin-club" />)");
}

std::string gzipped(std::string bytes) {
  constexpr int gzip_window_bits = 15 + 16, memory_level = 9;
  z_stream stream{};
  deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window_bits, memory_level,
               Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

PageFiles::PageFiles(const std::filesystem::path& folder) {
  constexpr int ok = 200;
  std::size_t total_bytes = 0;
  std::error_code problem;
  if (!std::filesystem::is_regular_file(folder / "index.html", problem))
    throw Error("{}: the browser's game is not there; `./run web` builds it", folder.string());
  for (const auto& entry : std::filesystem::recursive_directory_iterator(
           folder, std::filesystem::directory_options::skip_permission_denied)) {
    const char* const type = content_type_of(entry.path());
    if (type == nullptr || !entry.is_regular_file()) continue;
    std::string bytes = read_file(entry.path());
    if (entry.path().filename() == "index.html") mark_as_clubs_page(bytes);
    total_bytes += bytes.size();
    if (total_bytes > max_file_bytes)
      throw Error("{}: it holds more than the browser's game", folder.string());
    File file{
        {ok, type, bytes}, {ok, type, gzipped(bytes)}, fmt::format("W/\"{:x}\"", hash_text(bytes))};
    file.plain.headers = file.compressed.headers = {
        {"ETag", file.etag}, {"Cache-Control", "no-cache"}, {"Vary", "Accept-Encoding"}};
    file.compressed.headers.emplace_back("Content-Encoding", "gzip");
    files_.emplace('/' + entry.path().lexically_relative(folder).generic_string(), std::move(file));
  }
}

std::optional<net::ServerResponse> PageFiles::answer(const net::ServerRequest& request) const {
  constexpr int not_modified = 304;
  const auto found = files_.find(request.path == "/" ? "/index.html" : request.path);
  if (found == files_.end() || request.is_post) return std::nullopt;
  const File& file = found->second;
  if (request.if_none_match != file.etag)
    return request.accepts_gzip ? file.compressed : file.plain;
  net::ServerResponse unchanged(not_modified, file.plain.content_type, {});
  unchanged.headers = file.plain.headers;
  return unchanged;
}

}  // namespace hairpin::club
