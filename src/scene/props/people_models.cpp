#include "scene/props/people_models.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/names.h"

namespace hairpin::scene {
namespace {

using content::Arm;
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
  bool swings = true;
};

constexpr ArmKeys kept(Arm arm) { return {arm, arm, arm}; }

constexpr ArmKeys waving{arms::hanging,
                         {{0.6F, 0.6F, -0.3F}, {-0.4F, 1, -0.1F}},
                         {{0.8F, 0.5F, -0.3F}, {0.65F, 1, -0.1F}}};
constexpr ArmKeys punching{
    arms::on_hip, {{0.8F, 0.1F, -0.5F}, {0, 1, -0.1F}}, {{0.35F, 1, -0.2F}, {0.15F, 1, -0.1F}}};
constexpr ArmKeys clapping{arms::hanging,
                           {{0.15F, -1, -0.6F}, {-0.7F, 0.65F, -0.7F}},
                           {{0.25F, -1, -0.5F}, {-0.1F, 0.6F, -0.9F}}};
constexpr Arm holding_phone{{0, -0.1F, -1}, {-0.42F, 0.8F, -0.55F}};
constexpr Arm holding_camera{{0.05F, -1, -0.3F}, {-0.6F, 0.15F, -0.8F}};
constexpr ArmKeys filming{arms::in_pocket, holding_phone, holding_phone};
constexpr ArmKeys aiming{holding_camera, arms::at_face, arms::at_face};
constexpr ArmKeys flying_flag{{{0.2F, -1, -0.2F}, {0.1F, 0.7F, -0.6F}}, waving.from, waving.to};
constexpr ArmKeys pointing{
    arms::hanging, {{1, 0.1F, -0.3F}, {0.3F, 1, -0.2F}}, {{1, 0, -0.3F}, {1, 0.1F, -0.3F}}};

/// The order is that of `Gesture`.
constexpr auto gesture_keys = std::to_array<GestureKeys>({
    {Top::jacket, kept(arms::folded), kept({arms::folded.upper, {-1, 0.02F, -0.36F}}), false},
    {Top::two_tone, kept(arms::in_pocket), waving},
    {Top::tee_shirt, punching, punching},
    {Top::striped, clapping, clapping},
    {Top::jacket, filming, filming, false},
    {Top::two_tone, kept(arms::hanging), flying_flag},
    {Top::two_tone, aiming, aiming, false},
    {Top::striped, kept(arms::on_hip), pointing},
});

/// Frames that look alike share a mesh, and so do neighbouring ones in the distance.
int distinct_frame(Gesture gesture, int frame, bool close_up) {
  if (gesture == Gesture::watch) return 0;
  if (!gesture_keys[index_of(gesture)].swings) frame = std::min(frame, PeopleModels::raised_frame);
  if (close_up) return frame;
  return frame < 2 ? 0 : frame | 1;
}

int variant_of_frame(Gesture gesture, int frame) {
  return static_cast<int>(gesture) * (PeopleModels::last_frame + 1) + frame;
}

int limb_sides(bool close_up) { return close_up ? 7 : 3; }

/// The flag is in its bearer's colours, and trails behind the swing of the pole.
void add_hand_flag(gfx::MeshBuilder& mesh, const Arm& arm, int frame) {
  constexpr int columns = 4;
  const glm::vec3 grip = arm.wrist(1);
  const glm::vec3 up = glm::normalize(glm::normalize(arm.fore) + glm::vec3(0, 1.2F, 0.2F));
  const glm::vec3 out = glm::normalize(glm::cross(up, {0, 0, 1}) - glm::vec3(0, 0.25F, 0));
  for (int band = 0; band < 3; ++band) {
    mesh.pen.colour = band == 1 ? Rgba{130, 130, 130} : Rgba{};
    for (const float way : {1.0F, -1.0F}) {
      mesh.skin(2, columns, [&](int row, int column) {
        const float along = (way > 0 ? column : columns - 1 - column) / (columns - 1.0F);
        return grip + up * (0.75F + 0.18F * (band + row)) + out * (0.8F * along) +
               glm::vec3(0, 0, 0.14F * along * std::sin(6 * along + 1.3F * frame));
      });
    }
  }
  mesh.pen.colour = {60, 60, 60};
  mesh.tube(grip - up * 0.15F, grip + up * 1.32F, 0.012F, 0.012F, 3);
}

void add_held_camera(gfx::MeshBuilder& mesh, Gesture gesture, const Arm& arm) {
  const glm::vec3 middle =
      arm.wrist(1) * glm::vec3(0, 1, 1) + glm::normalize(arm.fore) * glm::vec3(0, 0.08F, 0.08F);
  const glm::vec3 half =
      gesture == Gesture::film ? glm::vec3(0.075F, 0.038F, 0.006F) : glm::vec3(0.07F, 0.05F, 0.04F);
  mesh.pen.colour = {26, 26, 30};
  mesh.box(middle - half, middle + half);
  if (gesture == Gesture::photograph)
    mesh.tube(middle, middle - glm::vec3(0, 0, 0.3F), 0.04F, 0.055F, 8);
}

}  // namespace

const PeopleModels::Level& PeopleModels::cached(Piece piece, int variant, bool close_up,
                                                const auto& build) {
  const auto [entry, is_new] = built_.try_emplace({piece, variant, close_up});
  if (is_new) {
    gfx::MeshBuilder mesh{};
    build(mesh);
    entry->second.model = {mesh.take({.roughness = 0.9F})};
  }
  return entry->second;
}

const PeopleModels::Level& PeopleModels::legs(int stride, bool close_up) {
  return cached(Piece::legs, stride, close_up, [&](gfx::MeshBuilder& mesh) {
    content::add_legs(mesh, static_cast<float>(stride) / strides, limb_sides(close_up));
  });
}

const PeopleModels::Level& PeopleModels::top(Gesture gesture, int frame, bool close_up) {
  frame = distinct_frame(gesture, frame, close_up);
  return cached(Piece::top, variant_of_frame(gesture, frame), close_up,
                [&](gfx::MeshBuilder& mesh) {
                  const GestureKeys& keys = gesture_keys[index_of(gesture)];
                  content::add_top(mesh, keys.top, keys.left.at(frame), keys.right.at(frame),
                                   limb_sides(close_up));
                  if (gesture == Gesture::flag) add_hand_flag(mesh, keys.right.at(frame), frame);
                });
}

const PeopleModels::Level& PeopleModels::hands(Gesture gesture, int frame) {
  frame = distinct_frame(gesture, frame, true);
  return cached(Piece::hands, variant_of_frame(gesture, frame), true, [&](gfx::MeshBuilder& mesh) {
    const GestureKeys& keys = gesture_keys[index_of(gesture)];
    content::add_hands(mesh, keys.top, keys.left.at(frame), keys.right.at(frame), limb_sides(true));
    if (gesture == Gesture::photograph || (gesture == Gesture::film && frame > 0))
      add_held_camera(mesh, gesture, keys.right.at(frame));
  });
}

const PeopleModels::Level& PeopleModels::head(bool close_up) {
  return cached(Piece::head, 0, close_up,
                [&](gfx::MeshBuilder& mesh) { content::add_head(mesh, limb_sides(close_up)); });
}

const PeopleModels::Level& PeopleModels::headwear(content::Headwear headwear, bool close_up) {
  if (!close_up) headwear = content::Headwear::short_hair;
  return cached(Piece::headwear, static_cast<int>(headwear), close_up, [&](gfx::MeshBuilder& mesh) {
    content::add_headwear(mesh, headwear, limb_sides(close_up));
  });
}

bool PeopleModels::has_bare_arms(Gesture gesture) {
  return gesture_keys[index_of(gesture)].top == Top::tee_shirt;
}

}  // namespace hairpin::scene
