#pragma once

#include <ostream>

#include "core/math/to_fixed.h"
#include "core/math/vector.h"

// These printers make a failed check show numbers instead of bytes.

namespace hairpin {

inline std::ostream& operator<<(std::ostream& out, Fixed value) { return out << to_double(value); }
inline std::ostream& operator<<(std::ostream& out, Angle angle) {
  return out << angle.degrees() << "°";
}
inline std::ostream& operator<<(std::ostream& out, Vec2 a) {
  return out << '(' << a.x << ", " << a.z << ')';
}
inline std::ostream& operator<<(std::ostream& out, Vec3 a) {
  return out << '(' << a.x << ", " << a.y << ", " << a.z << ')';
}

}  // namespace hairpin
