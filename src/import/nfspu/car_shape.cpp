#include "import/nfspu/car_shape.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

#include "import/nfspu/car_pages.h"

namespace hairpin::importer::nfspu {
namespace {

constexpr int driver_option = 9, limbs_option = 43, hands_option = 56;
constexpr std::uint16_t coarsest_level = 7;

std::optional<std::size_t> one_of_four(formats::nfspu::CarRole::Mover mover,
                                       formats::nfspu::CarRole::Mover first) {
  const std::size_t number = index_of(mover) - index_of(first);
  return number < 4 ? std::optional(number) : std::nullopt;
}

/// Returns the article's first level with batches, from `first` to `last`.
const formats::nfspu::Article::Level* level_within(const formats::nfspu::Article& article,
                                                   std::uint16_t first, std::uint16_t last) {
  const auto found = std::ranges::find_if(article.levels, [&](const auto& level) {
    return level.number >= first && level.number <= last && !level.batches.empty();
  });
  return found == article.levels.end() ? nullptr : &*found;
}

bool is_driver_option(int option) {
  return option == driver_option || option == limbs_option || option == hands_option;
}

}  // namespace

bool CarArticle::is_driver() const { return is_driver_option(role().option) || role().is_hand; }

std::optional<std::size_t> CarArticle::wheel() const {
  return one_of_four(role().mover, formats::nfspu::CarRole::Mover::first_wheel);
}

CarShape::CarShape(const ModelFile& file) : file_(&file) {
  constexpr glm::vec3 min_size_m{0.8F, 0.5F, 1.8F}, max_size_m{4, 5, 16};
  if (file.tree.is_track) throw Error("{}: this is a track, not a car", file.path);
  // The file's +x is the car's left.
  to_car[0][0] = -1;
  const content::CellBounds box = body_bounds();
  const glm::vec3 size_m(2 * std::max(-box.low.x, box.high.x), box.high.y, box.high.z - box.low.z);
  if (glm::clamp(size_m, min_size_m, max_size_m) != size_m)
    throw Error("{}: this model does not have the size of a car", file.path);
  half_size_m = size_m / 2.0F;
  to_car[3] = {0, -half_size_m.y, -box.middle().z, 1};
  find_hubs();
}

content::CellBounds CarShape::body_bounds() const {
  const TexturePages pages = usual_pages(*file_);
  content::CellBounds box;
  for (const CarArticle& part : articles({}, finest_level)) {
    for (const formats::nfspu::Batch& batch : part.batches) {
      const auto material = file_->materials.find(batch.material);
      const auto page =
          material == file_->materials.end() ? pages.end() : pages.find(material->second.page);
      if (part.is_driver() || (page != pages.end() && page->second.use == TexturePage::Use::shadow))
        continue;
      for (const formats::nfspu::Batch::Corner& corner : batch.corners)
        box.include(corner.position);
    }
  }
  return box;
}

void CarShape::find_hubs() {
  std::array<std::optional<glm::vec3>, 4> found;
  std::array<content::CellBounds, 4> boxes;
  for (const CarArticle& part : articles({}, finest_level)) {
    const std::optional<std::size_t> wheel = part.wheel();
    if (!wheel) continue;
    boxes[*wheel].include(part.bounds.low);
    boxes[*wheel].include(part.bounds.high);
    if (!found[*wheel]) found[*wheel] = part.pivot;
  }
  std::array<glm::vec3, 4> all{};
  for (std::size_t wheel = 0; wheel < all.size(); ++wheel) {
    const content::CellBounds& box = boxes[wheel];
    if (box.low.x > box.high.x) return;
    const glm::vec3 pivot = found[wheel].value_or(box.middle());
    all[wheel] =
        glm::distance(pivot, box.middle()) < (box.high.y - box.low.y) / 2 ? pivot : box.middle();
  }
  hubs = all;
}

bool CarShape::has_level(std::uint16_t level) const {
  return std::ranges::any_of(file_->articles, [&](const formats::nfspu::Article& article) {
    return level_within(article, level, level) != nullptr;
  });
}

CarArticle CarShape::placed(const formats::nfspu::Article& article,
                            const formats::nfspu::Article::Level& level) const {
  // A driver's first ten frames steer from lock to lock.
  constexpr int steering_frames = 10;
  const std::optional<glm::mat4> own = article.transform(level.number);
  CarArticle part{
      .article = &article, .level = level.number, .transform = to_car * own.value_or(glm::mat4(1))};
  if (own) part.pivot = part.transform[3];
  std::size_t skipped = 0;
  part.batches = article.batches(
      level, part.is_driver() ? std::min(article.frames(level), steering_frames) / 2 : 0, skipped);
  std::erase_if(part.batches, [](const auto& batch) { return batch.corners.empty(); });
  for (formats::nfspu::Batch& batch : part.batches) {
    for (formats::nfspu::Batch::Corner& corner : batch.corners) {
      constexpr float max_reach_m = 100;
      corner.position = glm::clamp(glm::vec3(part.transform * glm::vec4(corner.position, 1)),
                                   -max_reach_m, max_reach_m);
      corner.normal = glm::mat3(part.transform) * corner.normal;
      if (glm::any(glm::isnan(corner.position)))
        throw Error("{}: a part of the car is out of range", file_->path);
      part.bounds.include(corner.position);
    }
  }
  return part;
}

std::vector<CarArticle> CarShape::articles(const CarStyle& style, std::uint16_t level) const {
  for (std::uint16_t step = 0; step <= coarsest_level; ++step) {
    if (has_level(level + step)) {
      level += step;
      break;
    }
    if (step <= level && has_level(level - step)) {
      level -= step;
      break;
    }
  }
  // The game seats a driver when a race begins. Ours is the first that the file has.
  std::map<int, int> first_drivers;
  for (const formats::nfspu::Article& article : file_->articles) {
    if (!is_driver_option(article.role.option)) continue;
    int& first = first_drivers.try_emplace(article.role.option, article.role.value).first->second;
    first = std::min(first, article.role.value);
  }
  std::vector<CarArticle> parts;
  for (const formats::nfspu::Article& article : file_->articles) {
    // The engine draws its own shadow.
    if (one_of_four(article.role.mover, formats::nfspu::CarRole::Mover::first_wheel_shadow))
      continue;
    const int option = article.role.option;
    const bool is_driver = is_driver_option(option);
    if (article.role.value !=
        (is_driver && style[option] == 0 ? first_drivers[option] : style[option]))
      continue;
    const formats::nfspu::Article::Level* found = level_within(article, level, level);
    // The finest level is the garage's, which may have no driver.
    if (found == nullptr && is_driver && level == finest_level)
      found = level_within(article, cabin_level + 1, cabin_level + 1);
    if (found == nullptr) continue;
    if (CarArticle part = placed(article, *found); !part.batches.empty())
      parts.push_back(std::move(part));
  }
  std::ranges::stable_sort(parts, {},
                           [](const CarArticle& part) { return part.role().drawing_order; });
  return parts;
}

}  // namespace hairpin::importer::nfspu
