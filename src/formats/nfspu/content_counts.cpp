#include "formats/nfspu/content_counts.h"

#include "formats/nfspu/image_archive.h"
#include "formats/nfspu/materials.h"
#include "formats/nfspu/road_graph.h"

namespace hairpin::formats::nfspu {
namespace {

std::size_t triangles_in_all(std::span<const Chunk> batches) {
  std::size_t triangles = 0;
  for (const Chunk& batch : batches) triangles += triangles_in(batch);
  return triangles;
}

void count_track(const ChunkTree& tree, std::span<const Article> articles, Counts& counts) {
  for (const char* name : article_bundle_names) counts[name] = 0;
  for (const Article& article : articles) {
    ++counts[article_bundle_names[index_of(article.bundle())]];
    counts["prototypes"] += article.is_prototype() ? 1 : 0;
    counts["animated_prototypes"] +=
        article.is_prototype() && article.bundle() == ArticleBundle::animated ? 1 : 0;
    counts["triangles_lod0"] +=
        article.levels.empty() ? 0 : triangles_in_all(article.levels.front().batches);
  }
  const std::vector<Slice> slices = read_slices(tree.root);
  const std::vector<std::size_t> runs = read_runs(tree.root, slices.size());
  counts.insert({{"slices", slices.size()},
                 {"runs", runs.size()},
                 {"junctions", RoadGraph(slices, runs).junctions},
                 {"visibility_walls", read_visibility_walls(tree.root).size()},
                 {"camera_moves", read_camera_moves(tree.root).size()}});
}

}  // namespace

Counts count_contents(const ChunkTree& tree) {
  const std::vector<Article> articles = read_articles(tree);
  Counts counts{{"articles", articles.size()},
                {"root_items", tree.root.chunks.size()},
                {"materials", read_materials(tree.root).size()},
                {"render_methods", tree.root.all("RMth").size()}};
  for (const ChunkList& article : tree.articles)
    counts["triangles"] += triangles_in_all(article.all("pr"));
  for (const Chunk& archive : tree.root.all("sf"))
    counts["images"] += read_image_archive(archive.data).size();
  if (tree.is_track) count_track(tree, articles, counts);
  return counts;
}

}  // namespace hairpin::formats::nfspu
