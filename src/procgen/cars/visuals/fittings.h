#pragma once

#include <vector>

#include <glm/glm.hpp>

#include "gfx/mesh_builder.h"
#include "procgen/cars/visuals/livery.h"

// The parts that are fitted to a car's body. All but the wheels are built in body space, and
// transformed by the builder's frame.

namespace hairpin::procgen {

/// Adds the mirrors, mud flaps, splitter, roof vent, exhaust, engine and the body's extras.
void add_trim(gfx::MeshBuilder& mesh, const BodyShape& body, const Livery& livery);

/// Returns the position of the wing's hinge.
glm::vec3 add_wing(gfx::MeshBuilder& mesh, const BodyShape& body, const Livery& livery);

void add_dashboard(gfx::MeshBuilder& mesh, const BodyShape& body);
/// Adds the floor, the bulkhead, the roll cage and the seats.
void add_cabin(gfx::MeshBuilder& mesh, const BodyShape& body);

/// `side` is -1 for the driver and 1 for the co-driver.
void add_crew(gfx::MeshBuilder& mesh, const BodyShape& body, const Livery& livery, float side);
[[nodiscard]] glm::vec3 head_position(const BodyShape& body, float side);
[[nodiscard]] glm::vec3 eye_position(const BodyShape& body);
/// Returns the positions of the right-hand spot lamps, if the body has a lamp pod.
[[nodiscard]] std::vector<glm::vec3> spot_lamps(const BodyShape& body);
[[nodiscard]] glm::vec3 exhaust_position(const BodyShape& body);

/// Returns two parts: the tyre and then the rim.
[[nodiscard]] gfx::Model build_wheel(Rgba rim_colour, int spokes);
[[nodiscard]] gfx::Model build_steering_wheel();
[[nodiscard]] gfx::Model build_hands();

inline constexpr float tyre_half_width_m = 0.11F;

}  // namespace hairpin::procgen
