#pragma once

#include <glm/vec4.hpp>
#include <nlohmann/json_fwd.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/error.h"
#include "formats/gltf/gltf_file.h"

// A glTF 2.0 file's JSON and binary data. A value that is missing or of the wrong type throws the
// JSON library's exception, which `read_gltf` turns into an Error.
namespace hairpin::formats::gltf {

using Json = nlohmann::json;
/// An accessor's elements. Components that its type lacks are 1.
using Elements = std::vector<glm::dvec4>;

/// Returns an optional object or array, which reads as empty if it is absent.
[[nodiscard]] const Json& member(const Json& object, const char* key);
[[nodiscard]] const Json& extension(const Json& object, const char* name);
/// Returns an optional array of up to four numbers.
[[nodiscard]] glm::dvec4 vector_at(const Json& object, const char* key, glm::dvec4 otherwise);

/// Returns the component value that stands for 1. It is 1 itself unless the accessor is normalised.
[[nodiscard]] double full_scale(const Json& accessor);
[[nodiscard]] inline double normalised(double component, double one) {
  return one == 1 ? component : std::max(component / one, -1.0);
}

class Document {
 public:
  /// Borrows `beside`, through which it reads every file.
  Document(std::string name, const ReadBeside& beside);
  ~Document();

  [[nodiscard]] const Json& root() const { return *root_; }
  /// Returns an item of a top-level array, such as "nodes".
  [[nodiscard]] const Json& item(const char* array, const Json& index) const;
  /// Returns a count, an offset or an index, which is 0 if it is absent.
  [[nodiscard]] std::size_t size_at(const Json& object, const char* key) const;
  [[nodiscard]] std::size_t size_of(const Json& number) const;

  /// Returns the bytes of a data URI, or of the file beside the model that a URI names.
  [[nodiscard]] std::string read_uri(const std::string& uri);
  /// Returns a buffer view's bytes, decompressed if necessary. They live as long as the document.
  [[nodiscard]] std::string_view view(const Json& index);
  /// Decodes an accessor. A matrix takes four elements, one for each column.
  [[nodiscard]] Elements accessor(const Json& index);

  /// Counts work and memory against a budget, because a small file can ask for any amount of them.
  void charge(std::size_t elements);

  [[noreturn]] void fail(std::string_view why) const { throw Error("{}: {}", name_, why); }
  [[noreturn]] void fail_damaged(std::string_view why) const {
    throw Error("{}: this glTF model is damaged: {}", name_, why);
  }

 private:
  std::string read_side_file(const std::string& path);
  std::string_view split_glb(std::string_view bytes);
  void check_support() const;
  std::string_view buffer_range(const Json& range);
  std::string decode_meshopt(const Json& compressed);
  Elements read_elements(const Json& source, const Json& accessor, std::size_t count,
                         std::size_t columns, std::size_t rows);

  std::string name_;
  const ReadBeside& beside_;
  std::unique_ptr<Json> root_;
  std::string binary_chunk_;
  std::map<std::size_t, std::string> buffers_, decoded_views_;
  std::size_t file_bytes_ = 0, elements_ = 0;
};

}  // namespace hairpin::formats::gltf
