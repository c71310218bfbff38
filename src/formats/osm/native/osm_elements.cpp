// libosmium is slow to compile, so this is the only file that includes it.
#include "formats/osm/native/osm_elements.h"

#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/osm.hpp>

#include <exception>
#include <utility>

#include "core/error.h"

namespace hairpin::formats {
namespace {

class OsmCollector {
 public:
  explicit OsmCollector(std::string file_name) : file_name_(std::move(file_name)) {}

  void add(const osmium::OSMObject& object) {
    constexpr std::size_t max_objects = 24'000'000;
    if (++objects_ > max_objects) refuse_large_map(file_name_, max_objects, "objects");
    if (!object.visible()) return;
    if (object.type() == osmium::item_type::node)
      add_tagged_node(static_cast<const osmium::Node&>(object));
    else if (object.type() == osmium::item_type::way)
      add_way(static_cast<const osmium::Way&>(object));
    else if (object.type() == osmium::item_type::relation)
      add_relation(static_cast<const osmium::Relation&>(object));
  }

  [[nodiscard]] OsmElements take() { return std::move(elements_); }

 private:
  template <class T>
  void append(std::vector<T>& all, const T& one, std::size_t limit, std::string_view things) const {
    if (all.size() == limit) refuse_large_map(file_name_, limit, things);
    all.push_back(one);
  }

  static OsmElements::Range range_from(std::size_t first, const auto& all) {
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(all.size() - first)};
  }

  /// Returns the bytes themselves, because libosmium's iterator overruns a tag that holds a zero.
  static std::string_view packed_tags_of(const osmium::OSMObject& object) {
    const osmium::TagList& tags = object.tags();
    return std::string_view(reinterpret_cast<const char*>(tags.data()), tags.byte_size())
        .substr(sizeof(osmium::TagList));
  }

  OsmElements::Range add_tags(const osmium::OSMObject& object) {
    constexpr std::size_t max_bytes = 200'000'000;
    const std::size_t first = elements_.tags.size();
    elements_.tags += packed_tags_of(object);
    if (elements_.tags.size() > max_bytes) refuse_large_map(file_name_, max_bytes, "bytes of tags");
    return range_from(first, elements_.tags);
  }

  void add_node(std::int64_t id, osmium::Location location) {
    if (location.valid())
      append(elements_.nodes, {id, location.y(), location.x()}, 16'000'000, "nodes");
  }

  void add_tagged_node(const osmium::Node& node) {
    using namespace std::string_view_literals;
    add_node(node.id(), node.location());
    constexpr std::string_view key = "place\0"sv;
    const std::string_view tags = packed_tags_of(node);
    std::size_t at = tags.find(key);
    while (at != std::string_view::npos && at > 0 && tags[at - 1] != '\0')
      at = tags.find(key, at + 1);
    if (at == std::string_view::npos || !node.location().valid()) return;
    const std::string_view value = tags.substr(at + key.size());
    if (const auto size = named<OsmSettlement::Size>(value.substr(0, value.find('\0'))))
      append(elements_.settlements, {{node.location().lat(), node.location().lon()}, *size},
             1'000'000, "settlements");
  }

  void add_way(const osmium::Way& way) {
    const std::size_t first = elements_.way_nodes.size();
    for (const osmium::NodeRef& node : way.nodes()) {
      append(elements_.way_nodes, node.ref(), 24'000'000, "points in ways");
      // Overpass's `out geom` gives the positions here instead of as nodes.
      add_node(node.ref(), node.location());
    }
    append(elements_.ways, {way.id(), range_from(first, elements_.way_nodes), add_tags(way)},
           4'000'000, "ways");
  }

  void add_relation(const osmium::Relation& relation) {
    using namespace std::string_view_literals;
    if (packed_tags_of(relation).find("type\0multipolygon\0"sv) == std::string_view::npos) return;
    const std::size_t first = elements_.members.size();
    for (const osmium::RelationMember& member : relation.members()) {
      if (member.type() == osmium::item_type::way)
        append(elements_.members, {member.ref(), member.role() == "inner"sv}, 4'000'000,
               "members of multipolygons");
    }
    append(elements_.multipolygons,
           {relation.id(), range_from(first, elements_.members), add_tags(relation)}, 1'000'000,
           "multipolygons");
  }

  std::string file_name_;
  OsmElements elements_;
  std::size_t objects_ = 0;
};

#ifdef __EMSCRIPTEN__

/// libosmium's reader needs threads, so this runs its parser directly, on unbounded queues.
void collect_osm_objects(std::string_view bytes, OsmEncoding encoding, OsmCollector& collector) {
  namespace io = osmium::io::detail;
  constexpr std::size_t piece_bytes = 1 << 16;
  io::future_string_queue_type input;
  for (std::size_t at = 0; at < bytes.size(); at += piece_bytes)
    io::add_to_queue(input, std::string(bytes.substr(at, piece_bytes)));
  io::add_end_of_data_to_queue(input);

  // The parser wants a pool, but never touches it with this setting. Constructing one would throw.
  setenv("OSMIUM_USE_POOL_THREADS_FOR_PBF_PARSING", "off", 1);
  union Unconstructed {
    Unconstructed() {}
    ~Unconstructed() {}
    osmium::thread::Pool pool;
  } unused;
  io::future_buffer_queue_type output;
  std::promise<osmium::io::Header> header;
  std::atomic<std::size_t> offset = 0;
  io::parser_arguments arguments{unused.pool,
                                 -1,
                                 input,
                                 output,
                                 header,
                                 &offset,
                                 osmium::osm_entity_bits::nwr,
                                 osmium::io::read_meta::no,
                                 osmium::io::buffers_type::any,
                                 false};
  const osmium::io::File file("", encoding == OsmEncoding::pbf ? "pbf" : "osm");
  io::ParserFactory::instance().get_creator_function(file)(arguments)->parse();

  io::queue_wrapper<osmium::memory::Buffer> parsed(output);
  const auto collect = [&collector](const osmium::memory::Buffer& buffer) {
    for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>())
      collector.add(object);
  };
  while (osmium::memory::Buffer buffer = parsed.pop()) {
    while (buffer.has_nested_buffers()) collect(*buffer.get_last_nested());
    collect(buffer);
  }
}

#else

/// Hands libosmium a file in pieces. Given it whole, the PBF parser moves the rest of the file
/// after every block, which takes quadratic time.
class PiecewiseInput final : public osmium::io::Decompressor {
 public:
  /// The kind of compression that this class is registered as. No other is compiled in.
  static constexpr auto compression = osmium::io::file_compression::gzip;

  explicit PiecewiseInput(std::string_view bytes) : rest_(bytes) {}

  std::string read() override {
    std::string piece(rest_.substr(0, 1 << 16));
    rest_.remove_prefix(piece.size());
    return piece;
  }
  void close() override {}

 private:
  std::string_view rest_;
};

void collect_osm_objects(std::string_view bytes, OsmEncoding encoding, OsmCollector& collector) {
  [[maybe_unused]] static const bool is_registered =
      osmium::io::CompressionFactory::instance().register_compression(
          PiecewiseInput::compression, nullptr, nullptr,
          [](const char* data, std::size_t size) { return new PiecewiseInput({data, size}); });
  osmium::io::File file(bytes.data(), bytes.size(), encoding == OsmEncoding::pbf ? "pbf" : "osm");
  file.set_compression(PiecewiseInput::compression);
  // The default pool's threads would live until the program ends.
  osmium::thread::Pool pool(2);
  osmium::io::Reader reader(file, pool, osmium::osm_entity_bits::nwr, osmium::io::read_meta::no);
  while (const osmium::memory::Buffer buffer = reader.read()) {
    for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>())
      collector.add(object);
  }
}

#endif

}  // namespace

void refuse_large_map(const std::string& file_name, std::size_t limit, std::string_view things) {
  throw Error(
      "{}: it has more than {} million {}; cut out the area that you need, as with "
      "`osmium extract`",
      file_name, limit / 1'000'000, things);
}

OsmElements read_osm_elements(std::string_view bytes, OsmEncoding encoding,
                              const std::string& file_name) {
  OsmCollector collector(file_name);
  try {
    collect_osm_objects(bytes, encoding, collector);
  } catch (const Error&) {
    throw;
  } catch (const osmium::xml_error& error) {
    if (error.line == 0)
      throw Error("{}: this is not OpenStreetMap data ({})", file_name, error.what());
    throw Error("{}, line {}: the file is cut short or damaged ({})", file_name, error.line,
                error.error_string);
  } catch (const std::exception& error) {
    const std::string_view cause = error.what();
    throw Error("{}: the file is cut short or damaged ({})", file_name,
                cause.substr(0, cause.find_first_of("\r\n")).substr(0, 100));
  }
  return collector.take();
}

}  // namespace hairpin::formats
