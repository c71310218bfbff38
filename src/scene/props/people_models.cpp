#include "scene/props/people_models.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/names.h"
#include "gfx/painting.h"

namespace hairpin::scene {
namespace {

using content::Arm;
using content::FigureDetail;
using content::Top;
namespace arms = content::arms;

/// One arm at rest, and at each end of its swing.
struct ArmKeys {
  Arm rest, from, to;

  [[nodiscard]] Arm at(int frame) const {
    constexpr float raised = PeopleModels::raised_frame, last = PeopleModels::last_frame;
    return frame < PeopleModels::raised_frame
               ? rest.towards(from, frame / raised)
               : from.towards(to, (frame - raised) / (last - raised));
  }
};

struct GestureKeys {
  Top top;
  ArmKeys left, right;
  std::array<glm::vec3, 3> bends_rad;  ///< The chest's, at rest and at each end of the swing.
  bool swings = true;

  [[nodiscard]] content::Pose at(int frame) const {
    constexpr float raised = PeopleModels::raised_frame, last = PeopleModels::last_frame;
    return {
        .left = left.at(frame),
        .right = right.at(frame),
        .bend_rad = frame < PeopleModels::raised_frame
                        ? glm::mix(bends_rad[0], bends_rad[1], frame / raised)
                        : glm::mix(bends_rad[1], bends_rad[2], (frame - raised) / (last - raised))};
  }
};

constexpr ArmKeys kept(Arm arm) { return {arm, arm, arm}; }

constexpr ArmKeys waving{arms::hanging,
                         {{0.7F, 0.3F, -0.55F}, {-0.3F, 1, -0.2F}, 0},
                         {{0.8F, 0.25F, -0.55F}, {0.45F, 1, -0.2F}, 0}};
constexpr ArmKeys punching{arms::on_hip,
                           {{0.7F, -0.1F, -0.7F}, {-0.1F, 1, -0.1F}, 1},
                           {{0.4F, 0.9F, -0.45F}, {0.05F, 1, -0.2F}, 1}};
constexpr ArmKeys clenching{arms::hanging,
                            {{0.45F, -1, -0.3F}, {-0.1F, 0.7F, -0.8F}, 1},
                            {{0.6F, -0.5F, -0.6F}, {-0.1F, 1, -0.3F}, 1}};
constexpr ArmKeys clapping{arms::hanging,
                           {{0.1F, -1, -0.5F}, {-0.62F, 0.55F, -0.7F}, 0.1F},
                           {{0.2F, -1, -0.4F}, {-0.25F, 0.5F, -0.9F}, 0.1F}};
constexpr Arm holding_phone{{0.05F, -0.45F, -1}, {-0.4F, 0.9F, -0.5F}, 0.6F};
constexpr Arm holding_camera{{0.05F, -1, -0.3F}, {-0.6F, 0.15F, -0.8F}};
constexpr ArmKeys filming{arms::in_pocket, holding_phone, holding_phone};
constexpr ArmKeys aiming{holding_camera, arms::at_face, arms::at_face};
constexpr ArmKeys flying_flag{{{0.2F, -1, -0.2F}, {0.1F, 0.7F, -0.6F}}, waving.from, waving.to};
constexpr ArmKeys pointing{
    arms::hanging, {{1, 0.1F, -0.3F}, {0.3F, 1, -0.2F}}, {{1, 0, -0.3F}, {1, 0.1F, -0.3F}}};

/// The order is that of `Gesture`.
constexpr auto gesture_keys = std::to_array<GestureKeys>({
    {Top::quilted,
     kept(arms::folded),
     kept({arms::folded.upper, {-1, 0.02F, -0.4F}, 1}),
     {{{0.08F, 0.2F, -0.08F}}},
     false},
    {Top::two_tone,
     kept(arms::in_pocket),
     waving,
     {{{-0.1F, -0.15F, 0.06F}, {-0.12F, 0.2F, 0.26F}, {-0.06F, 0.05F, 0.06F}}}},
    {Top::tee_shirt,
     punching,
     clenching,
     {{{0, 0.2F, 0.1F}, {-0.34F, -0.25F, 0}, {0.1F, -0.1F, -0.2F}}}},
    {Top::jacket,
     clapping,
     clapping,
     {{{-0.2F, 0, -0.12F}, {-0.3F, 0.15F, -0.06F}, {-0.2F, 0.1F, -0.02F}}}},
    {Top::striped, filming, filming, {{{-0.08F, -0.2F, 0.1F}, {0.1F, 0.1F, 0.17F}}}, false},
    {Top::two_tone,
     kept(arms::hanging),
     flying_flag,
     {{{0, 0.15F, -0.06F}, {-0.05F, 0.25F, 0.24F}, {-0.12F, -0.1F, -0.14F}}}},
    {Top::two_tone, aiming, aiming, {{{-0.1F, 0, 0}, {-0.3F, 0, 0}}}, false},
    {Top::striped,
     kept(arms::on_hip),
     pointing,
     {{{0.04F, 0.1F, 0.07F}, {-0.14F, 0.25F, 0.16F}, {-0.2F, -0.2F, -0.14F}}}},
});

/// Frames that look alike share a mesh, and so do neighbouring ones in the distance.
int distinct_frame(Gesture gesture, int frame, FigureDetail detail) {
  if (gesture == Gesture::watch) return 0;
  if (!gesture_keys[index_of(gesture)].swings) frame = std::min(frame, PeopleModels::raised_frame);
  if (detail == FigureDetail::near) return frame;
  return frame < 2 ? 0 : frame | 1;
}

int variant_of_frame(Gesture gesture, int frame) {
  return static_cast<int>(gesture) * (PeopleModels::last_frame + 1) + frame;
}

/// The flag is in its bearer's colours, and trails behind the swing of the pole.
void add_hand_flag(gfx::MeshBuilder& mesh, const content::Pose& pose, int frame, int columns) {
  const std::size_t first = mesh.vertices().size();
  const glm::vec3 grip = pose.hand(1);
  const glm::vec3 up = glm::normalize(glm::normalize(pose.right.fore) + glm::vec3(0, 1.2F, 0.2F));
  const glm::vec3 out = glm::normalize(glm::cross(up, {0, 0, 1}) - glm::vec3(0, 0.25F, 0));
  for (int band = 0; band < 3; ++band) {
    mesh.pen.colour = band == 1 ? Rgba{130, 130, 130} : Rgba{};
    for (const float way : {1.0F, -1.0F}) {
      mesh.skin(2, columns, [&](int row, int column) {
        const float along = (way > 0 ? column : columns - 1 - column) / (columns - 1.0F);
        return grip + up * (0.75F + 0.18F * (band + row)) + out * (0.8F * along) +
               glm::vec3(0, 0.04F, 0.12F) * along *
                   std::sin(9 * along + 0.8F * (band + row) + 1.3F * frame);
      });
    }
  }
  mesh.pen.colour = {60, 60, 60};
  mesh.tube(grip - up * 0.15F, grip + up * 1.32F, 0.012F, 0.012F, 3);
  // It takes a plain texel of its bearer's coat.
  for (gfx::Vertex& vertex : mesh.vertices().subspan(first)) vertex.uv = {0.45F, 0.26F};
}

void add_held_camera(gfx::MeshBuilder& mesh, Gesture gesture, const content::Pose& pose) {
  const glm::vec3 middle = (pose.hand(-1) + pose.hand(1)) / 2.0F;
  const glm::vec3 half =
      gesture == Gesture::film ? glm::vec3(0.075F, 0.038F, 0.006F) : glm::vec3(0.07F, 0.05F, 0.04F);
  mesh.pen.colour = {26, 26, 30};
  mesh.box(middle - half, middle + half);
  if (gesture == Gesture::photograph)
    mesh.tube(middle, middle - glm::vec3(0, 0, 0.3F), 0.04F, 0.055F, 8);
}

}  // namespace

std::shared_ptr<const gfx::Image> PeopleModels::texture(Piece piece, int design) {
  std::shared_ptr<const gfx::Image>& kept = textures_[{piece, design}];
  if (kept) return kept;
  switch (piece) {
    case Piece::legs: kept = gfx::as_texture(content::paint_trousers(128)); break;
    case Piece::top:
      kept = gfx::as_texture(content::paint_top(static_cast<Top>(design), 256));
      break;
    case Piece::head:
      kept = gfx::as_texture(content::paint_visage(static_cast<content::Visage>(design)));
      break;
    case Piece::headwear:
      kept = gfx::as_texture(content::paint_headwear(static_cast<content::Headwear>(design)));
      break;
    case Piece::hands: break;
  }
  return kept;
}

const PeopleModels::Level& PeopleModels::cached(Piece piece, int variant, int design, Detail detail,
                                                const auto& build) {
  const auto [entry, is_new] = built_.try_emplace({piece, variant, detail});
  if (is_new) {
    const bool is_plain = detail == Detail::distant;
    gfx::MeshBuilder mesh{};
    // A plain figure has the mean shade of the textures.
    if (is_plain) mesh.pen.colour = {212, 212, 212};
    build(mesh);
    entry->second.model = {
        mesh.take({.texture = is_plain ? nullptr : texture(piece, design), .roughness = 0.85F})};
  }
  return entry->second;
}

const PeopleModels::Level& PeopleModels::legs(int stride, int stance, Detail detail) {
  constexpr std::array<content::Stance, stances> standing{
      content::stances::on_left, content::stances::on_right, content::stances::astride,
      content::stances::kneeling};
  if (stride != 0 || (detail == Detail::distant && stance != kneeling)) stance = 0;
  return cached(Piece::legs, stride * stances + stance, 0, detail, [&](gfx::MeshBuilder& mesh) {
    const content::Stance running =
        content::Stance::striding(static_cast<float>(stride) / strides, 0.22F);
    content::add_legs(mesh, {.stance = stride == 0 ? standing[stance] : running}, detail);
  });
}

const PeopleModels::Level& PeopleModels::top(Gesture gesture, int frame, Detail detail) {
  frame = distinct_frame(gesture, frame, detail);
  const GestureKeys& keys = gesture_keys[index_of(gesture)];
  return cached(Piece::top, variant_of_frame(gesture, frame), static_cast<int>(keys.top), detail,
                [&](gfx::MeshBuilder& mesh) {
                  content::add_top(mesh, keys.top, keys.at(frame), detail);
                  if (gesture == Gesture::flag)
                    add_hand_flag(mesh, keys.at(frame), frame,
                                  content::for_detail(detail, {4, 8, 14, 14}));
                });
}

const PeopleModels::Level& PeopleModels::hands(Gesture gesture, int frame, Detail detail) {
  frame = distinct_frame(gesture, frame, detail);
  return cached(Piece::hands, variant_of_frame(gesture, frame), 0, detail,
                [&](gfx::MeshBuilder& mesh) {
                  const GestureKeys& keys = gesture_keys[index_of(gesture)];
                  content::add_hands(mesh, keys.top, keys.at(frame), detail);
                  if (gesture == Gesture::photograph || (gesture == Gesture::film && frame > 0))
                    add_held_camera(mesh, gesture, keys.at(frame));
                });
}

const PeopleModels::Level& PeopleModels::head(content::Visage visage, Detail detail) {
  const int design = detail == Detail::distant ? 0 : static_cast<int>(visage);
  return cached(Piece::head, design, design, detail,
                [&](gfx::MeshBuilder& mesh) { content::add_head(mesh, detail); });
}

const PeopleModels::Level& PeopleModels::headwear(content::Headwear headwear, Detail detail) {
  if (detail == Detail::distant) headwear = content::Headwear::short_hair;
  const auto design = static_cast<int>(headwear);
  return cached(Piece::headwear, design, design, detail,
                [&](gfx::MeshBuilder& mesh) { content::add_headwear(mesh, headwear, detail); });
}

glm::vec3 PeopleModels::neck_shift(Gesture gesture, int frame, Detail detail) {
  static const auto shifts = [] {
    constexpr glm::vec4 neck(0, 1.53F, 0, 1);
    std::array<glm::vec3, gesture_keys.size() * (last_frame + 1)> all{};
    for (std::size_t index = 0; index < all.size(); ++index) {
      const GestureKeys& keys = gesture_keys[index / (last_frame + 1)];
      all[index] =
          glm::vec3(keys.at(static_cast<int>(index % (last_frame + 1))).head() * neck - neck);
    }
    return all;
  }();
  return shifts[variant_of_frame(gesture, distinct_frame(gesture, frame, detail))];
}

bool PeopleModels::has_bare_arms(Gesture gesture) {
  return gesture_keys[index_of(gesture)].top == Top::tee_shirt;
}

}  // namespace hairpin::scene
