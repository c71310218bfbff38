#include "import/nfspu/track_visuals.h"

#include <algorithm>

#include "core/math/floats.h"
#include "formats/nfspu/road_records.h"
#include "import/mirror.h"
#include "import/nfspu/material_cache.h"

namespace hairpin::importer::nfspu {
namespace {

/// A track has no cells, because all of it is set pieces.
class TrackVisuals : public content::StageVisuals {
 public:
  TrackVisuals(const ModelFile& track, std::span<const ArticleInstance> instances,
               std::vector<formats::nfspu::NamedImage> images, const TrackSky& sky,
               const content::Stage& stage)
      : path_(track.path) {
    constexpr float visibility_m = 1800;
    MaterialCache materials(track, std::move(images));
    for (const ArticleInstance& instance : instances) {
      const bool flies_off = instance.obstacle &&
                             instance.collision == formats::nfspu::ObjectType::Collision::flies_off;
      flies_off ? add_movable(instance, stage.obstacles[*instance.obstacle], materials)
                : add_set_piece(instance, materials);
      spend_budget(instance.article->glows.size() + instance.article->keys.size());
      for (const glm::vec3 glow : instance.article->glows)
        surroundings_.street_lamps.push_back(mirrored(instance.placed(glow)));
    }
    for (const auto& [a, b] : formats::nfspu::read_visibility_walls(track.tree.root))
      surroundings_.occluders.push_back({{a.x, -a.z}, {b.x, -b.z}, a.y != 0});
    surroundings_.sky = content::sky_of(stage.country);
    surroundings_.sky.visibility_m = visibility_m;
    sky.add_horizon(stage.conditions.start_hour, surroundings_);
    surroundings_.noon_heading_rad = to_radians(stage.route.starts.front().heading) + 2;
  }

  [[nodiscard]] const content::Surroundings& surroundings() const override { return surroundings_; }
  [[nodiscard]] std::span<const content::CellBounds> cells() const override { return {}; }
  [[nodiscard]] float cell_range_m() const override { return 0; }
  [[nodiscard]] content::CellVisuals build(std::size_t /*cell*/,
                                           content::Detail /*detail*/) const override {
    return {};
  }

  std::size_t skipped_batches = 0;

 private:
  /// Instancing and animation multiply a file's geometry, so the file's own limits do not bound
  /// this.
  void spend_budget(std::size_t corners) {
    constexpr std::size_t max_corners = 6'000'000;
    corners_ += corners;
    if (corners_ > max_corners) throw Error("{}: it has too much to draw", path_);
  }
  std::vector<formats::nfspu::Batch> visible_batches(const ArticleInstance& instance,
                                                     const formats::nfspu::Article::Level& level,
                                                     int frame) {
    std::vector<formats::nfspu::Batch> batches =
        instance.article->batches(level, frame, skipped_batches);
    std::erase_if(batches, [&](const formats::nfspu::Batch& batch) {
      return batch.corners.empty() ||
             (batch.pass == formats::nfspu::Batch::Pass::none && instance.is_land());
    });
    std::ranges::stable_sort(batches, {}, [](const formats::nfspu::Batch& batch) {
      return std::pair(batch.pass, batch.priority);
    });
    return batches;
  }

  std::vector<gfx::Model> frames_of(const ArticleInstance& instance,
                                    const formats::nfspu::Article::Level& level,
                                    const glm::mat4& transform, MaterialCache& materials) {
    const int shapes = instance.article->frames(level);
    std::vector<formats::nfspu::Batch> batches = visible_batches(instance, level, 0);
    int count = shapes;
    for (const formats::nfspu::Batch& batch : batches)
      count = std::max(count, materials.frames_of(batch));

    std::vector<gfx::Model> frames(count);
    for (int frame = 0; frame < count; ++frame) {
      if (frame > 0 && shapes > 1) batches = visible_batches(instance, level, frame % shapes);
      for (const formats::nfspu::Batch& batch : batches) {
        const bool is_still = frame > 0 && shapes == 1 && materials.frames_of(batch) == 1;
        spend_budget(is_still ? 1 : batch.corners.size());
        frames[frame].push_back(is_still ? frames.front()[frames[frame].size()]
                                         : materials.part_of(batch, transform, frame));
      }
    }
    return frames;
  }

  void add_set_piece(const ArticleInstance& instance, MaterialCache& materials) {
    const formats::nfspu::Article& article = *instance.article;
    content::SetPiece piece{.name = article.name,
                            .base = mirrored(instance.transform.value_or(glm::mat4(1))),
                            .distant = article.is_mid_ground()};
    for (const formats::nfspu::Article::Level& level : article.levels)
      piece.levels.push_back({frames_of(instance, level, glm::mat4(1), materials),
                              std::min(level.range_m, article.range_m())});
    if (piece.levels.front().frames.front().empty()) return;

    // The last two keys repeat the first two.
    for (const formats::nfspu::Keyframe& key :
         std::span(article.keys)
             .first(article.keys.size() > 2 ? article.keys.size() - 2 : article.keys.size()))
      piece.keys.push_back(
          {glm::quat(key.turn.w, -mirrored(glm::vec3(key.turn.x, key.turn.y, key.turn.z))),
           mirrored(key.position), key.scale});
    piece.measure();
    if (instance.is_land())
      std::ranges::copy(piece.levels.front().frames.front(),
                        std::back_inserter(surroundings_.overview));
    surroundings_.set_pieces.push_back(std::move(piece));
  }

  void add_movable(const ArticleInstance& instance, const content::Obstacle& obstacle,
                   MaterialCache& materials) {
    constexpr float range_m = 400;
    glm::mat4 transform = instance.transform.value_or(glm::mat4(1));
    transform[3] -= glm::vec4(to_float(mirrored(obstacle.foot)), 0);
    content::Prop prop{.levels{
        {frames_of(instance, instance.article->levels.front(), transform, materials).front(),
         range_m}}};
    for (const gfx::Part& part : prop.levels.front().model) prop.enclose(*part.mesh);
    surroundings_.movables.push_back({*instance.obstacle,
                                      std::make_shared<const content::Prop>(std::move(prop)),
                                      {.position = to_float(obstacle.foot)}});
  }

  std::string path_;
  std::size_t corners_ = 0;
  content::Surroundings surroundings_;
};

}  // namespace

std::unique_ptr<content::StageVisuals> import_track_look(
    const ModelFile& track, std::span<const ArticleInstance> instances,
    std::vector<formats::nfspu::NamedImage> images, const TrackSky& sky,
    const content::Stage& stage, const LogSink& warn) {
  auto visuals = std::make_unique<TrackVisuals>(track, instances, std::move(images), sky, stage);
  if (visuals->skipped_batches > 0)
    warn(fmt::format("{}: {} of its batches are damaged, and are not drawn", track.path,
                     visuals->skipped_batches));
  return visuals;
}

}  // namespace hairpin::importer::nfspu
