#pragma once

#include <vector>

#include <glm/glm.hpp>

#include "core/mesh_builder.h"
#include "sources/generated/cars/look/livery.h"

// What is bolted to a body. All but the wheels are built in the workshop's space, through the
// builder's frame.

namespace hairpin {

/// Mirrors, flaps, the splitter, the roof vent, the exhaust, the engine and the body's extras.
void add_trim(MeshBuilder& mesh, const BodyShape& body, const Livery& livery);

/// Returns its hinge.
glm::vec3 add_wing(MeshBuilder& mesh, const BodyShape& body, const Livery& livery);

void add_dashboard(MeshBuilder& mesh, const BodyShape& body);
/// The floor, the bulkhead, the cage and the seats.
void add_cabin(MeshBuilder& mesh, const BodyShape& body);

/// `side` is -1 for the driver and 1 for the co-driver.
void add_crew(MeshBuilder& mesh, const BodyShape& body, const Livery& livery, float side);
[[nodiscard]] glm::vec3 head_position(const BodyShape& body, float side);
[[nodiscard]] glm::vec3 eye_position(const BodyShape& body);
/// Those on the right, if it has a pod of them.
[[nodiscard]] std::vector<glm::vec3> spot_lamps(const BodyShape& body);
[[nodiscard]] glm::vec3 exhaust_position(const BodyShape& body);

/// The tyre, then the rim.
[[nodiscard]] Model build_wheel(Rgba rim_colour, int spokes);
[[nodiscard]] Model build_steering_wheel();

inline constexpr float tyre_half_width_m = 0.11F;

}  // namespace hairpin
