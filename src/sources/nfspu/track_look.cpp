#include "sources/nfspu/track_look.h"

#include <algorithm>

#include "core/floats.h"
#include "formats/nfspu/road_records.h"
#include "sources/mirror.h"
#include "sources/nfspu/paints.h"

namespace hairpin::nfspu {
namespace {

/// A track has no cells, because all of it is set pieces.
class TrackLook : public StageLook {
 public:
  TrackLook(const ModelFile& track, std::span<const Fixture> fixtures,
            std::vector<NamedImage> images, const Stage& stage)
      : path_(track.path) {
    constexpr float visibility_m = 1800;
    Paints paints(track, std::move(images));
    for (const Fixture& fixture : fixtures) {
      const bool flies_off =
          fixture.obstacle && fixture.collision == ObjectType::Collision::flies_off;
      flies_off ? add_movable(fixture, stage.obstacles[*fixture.obstacle], paints)
                : add_set_piece(fixture, paints);
      charge(fixture.article->glows.size() + fixture.article->keys.size());
      for (const glm::vec3 glow : fixture.article->glows)
        surroundings_.street_lamps.push_back(mirrored(fixture.placed(glow)));
    }
    for (const auto& [a, b] : read_visibility_walls(track.tree.root))
      surroundings_.occluders.push_back({{a.x, -a.z}, {b.x, -b.z}, a.y != 0});
    surroundings_.sky = sky_of(stage.country);
    surroundings_.sky.visibility_m = visibility_m;
    surroundings_.noon_heading_rad = to_radians(stage.route.starts.front().heading) + 2;
  }

  [[nodiscard]] const Surroundings& surroundings() const override { return surroundings_; }
  [[nodiscard]] std::span<const CellBounds> cells() const override { return {}; }
  [[nodiscard]] float cell_range_m() const override { return 0; }
  [[nodiscard]] CellLook build(std::size_t /*cell*/, Detail /*detail*/) const override {
    return {};
  }

  std::size_t skipped_batches = 0;

 private:
  /// Instancing and animation multiply a file's geometry, so the file's own limits do not bound
  /// this.
  void charge(std::size_t corners) {
    constexpr std::size_t most_corners = 6'000'000;
    corners_ += corners;
    if (corners_ > most_corners) throw Error("{}: it has too much to draw", path_);
  }
  std::vector<Batch> visible_batches(const Fixture& fixture, const Article::Level& level,
                                     int frame) {
    std::vector<Batch> batches = fixture.article->batches(level, frame, skipped_batches);
    std::erase_if(batches, [&](const Batch& batch) {
      return batch.corners.empty() || (batch.pass == Batch::Pass::none && fixture.is_land());
    });
    std::ranges::stable_sort(
        batches, {}, [](const Batch& batch) { return std::pair(batch.pass, batch.priority); });
    return batches;
  }

  std::vector<Model> frames_of(const Fixture& fixture, const Article::Level& level,
                               const glm::mat4& placing, Paints& paints) {
    const int shapes = fixture.article->frames(level);
    std::vector<Batch> batches = visible_batches(fixture, level, 0);
    int count = shapes;
    for (const Batch& batch : batches) count = std::max(count, paints.frames_of(batch));

    std::vector<Model> frames(count);
    for (int frame = 0; frame < count; ++frame) {
      if (frame > 0 && shapes > 1) batches = visible_batches(fixture, level, frame % shapes);
      for (const Batch& batch : batches) {
        const bool is_still = frame > 0 && shapes == 1 && paints.frames_of(batch) == 1;
        charge(is_still ? 1 : batch.corners.size());
        frames[frame].push_back(is_still ? frames.front()[frames[frame].size()]
                                         : paints.part_of(batch, placing, frame));
      }
    }
    return frames;
  }

  void add_set_piece(const Fixture& fixture, Paints& paints) {
    const Article& article = *fixture.article;
    SetPiece piece{.name = article.name,
                   .base = mirrored(fixture.placing.value_or(glm::mat4(1))),
                   .distant = article.is_mid_ground()};
    for (const Article::Level& level : article.levels)
      piece.levels.push_back({frames_of(fixture, level, glm::mat4(1), paints),
                              std::min(level.reach_m, article.reach_m())});
    if (piece.levels.front().frames.front().empty()) return;

    // The last two keys repeat the first two.
    for (const MotionKey& key :
         std::span(article.keys)
             .first(article.keys.size() > 2 ? article.keys.size() - 2 : article.keys.size()))
      piece.keys.push_back(
          {glm::quat(key.turn.w, -mirrored(glm::vec3(key.turn.x, key.turn.y, key.turn.z))),
           mirrored(key.position), key.scale});
    piece.measure();
    if (fixture.is_land())
      std::ranges::copy(piece.levels.front().frames.front(),
                        std::back_inserter(surroundings_.overview));
    surroundings_.set_pieces.push_back(std::move(piece));
  }

  void add_movable(const Fixture& fixture, const Obstacle& obstacle, Paints& paints) {
    constexpr float reach_m = 400;
    glm::mat4 placing = fixture.placing.value_or(glm::mat4(1));
    placing[3] -= glm::vec4(to_float(mirrored(obstacle.foot)), 0);
    Prop prop{.levels{
        {frames_of(fixture, fixture.article->levels.front(), placing, paints).front(), reach_m}}};
    for (const Part& part : prop.levels.front().model) prop.enclose(*part.mesh);
    surroundings_.movables.push_back({*fixture.obstacle,
                                      std::make_shared<const Prop>(std::move(prop)),
                                      {.position = to_float(obstacle.foot)}});
  }

  std::string path_;
  std::size_t corners_ = 0;
  Surroundings surroundings_;
};

}  // namespace

std::unique_ptr<StageLook> dress_track(const ModelFile& track, std::span<const Fixture> fixtures,
                                       std::vector<NamedImage> images, const Stage& stage,
                                       const Tell& warn) {
  auto look = std::make_unique<TrackLook>(track, fixtures, std::move(images), stage);
  if (look->skipped_batches > 0)
    warn(fmt::format("{}: {} of its batches are damaged, and are not drawn", track.path,
                     look->skipped_batches));
  return look;
}

}  // namespace hairpin::nfspu
