#pragma once

#include "sim/vehicle/classic/wheel_contacts.h"

namespace hairpin::sim {

// A bank is any ground that is steeper than a road: a ditch's side, a berm, a snow bank or a
// hillside. Ground following alone would carry a car up one, or round one, at no cost.

/// A wheel that meets a bank more slowly than this just rolls up it.
inline constexpr Fixed absorbed_blow_m_per_s = 2.5_fx;

/// Returns how much ground with this `normal` is a bank, from 0 for any road to 1.
[[nodiscard]] Fixed bank_steepness(Vec3 normal);

/// Slows a car whose wheels are on a bank, and damages one that has run into it hard. `contacts`
/// are those from before the body is lifted clear of the ground.
void drive_on_banks(const ClassicStep& step, const WheelContacts& contacts);

/// Damages a car whose wheel, at `point`, strikes a bank of `surface` at `m_per_s`.
void apply_bank_damage(const CarStep& step, Vec3 point, Vec3 normal, content::Surface surface,
                       Fixed m_per_s);

}  // namespace hairpin::sim
