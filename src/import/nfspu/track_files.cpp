#include "import/nfspu/track_files.h"

#include <algorithm>

#include "formats/nfspu/refpack.h"

namespace hairpin::importer::nfspu {

ModelFile::ModelFile(const formats::GameFile& packed)
    : path(packed.path),
      bytes(formats::nfspu::unpack({packed.bytes, path})),
      tree({bytes, path}),
      articles(formats::nfspu::read_articles(tree)),
      materials(formats::nfspu::read_materials(tree.root)) {}

namespace {

std::size_t batches_in(const formats::nfspu::Article& article) {
  std::size_t batches = 0;
  for (const formats::nfspu::Article::Level& level : article.levels)
    batches += level.batches.size() * article.frames(level);
  return batches;
}

}  // namespace

std::vector<ArticleInstance> place_articles(const ModelFile& track,
                                            const formats::nfspu::SceneFile& scene,
                                            std::span<const formats::nfspu::ObjectType> types) {
  std::map<std::string, const formats::nfspu::ObjectType*> by_tag;
  for (const formats::nfspu::ObjectType& type : types) by_tag.emplace(type.tag, &type);

  std::vector<ArticleInstance> instances;
  const auto add = [&](const formats::nfspu::Article& article,
                       const std::optional<glm::mat4>& transform) {
    formats::nfspu::ObjectType type;
    if (!article.type.empty() && !types.empty())
      type = by_tag.contains(article.type) ? *by_tag[article.type] : types.front();
    const bool solid = article.may_collide() && !type.driven_through && article.keys.empty();
    if (!type.only_in_missions && !article.levels.empty())
      instances.push_back({&article, transform,
                           solid ? type.collision : formats::nfspu::ObjectType::Collision::none});
  };

  std::map<std::string, const formats::nfspu::Article*> prototypes;
  for (const formats::nfspu::Article& article : track.articles) {
    if (article.is_prototype()) {
      prototypes.emplace(article.type, &article);
      continue;
    }
    add(article, article.keys.empty() ? article.transform() : std::nullopt);
  }
  // Elements of an unknown type are skipped. The game draws its first prototype for them, which
  // only exposes an error in the data.
  std::size_t batches = 0;
  for (const formats::nfspu::SceneFile::Element& element : scene.elements) {
    constexpr std::size_t max_batches = 65'536;
    if (!prototypes.contains(element.type)) continue;
    const formats::nfspu::Article& prototype = *prototypes[element.type];
    batches += batches_in(prototype);
    if (batches > max_batches) throw Error("{}: its scenes place too much", track.path);
    add(prototype, element.transform);
  }
  return instances;
}

}  // namespace hairpin::importer::nfspu
