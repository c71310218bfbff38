#include "ui/school/verdict.h"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "content/car/classic/classic_spec.h"
#include "core/math/floats.h"
#include "ui/hud/hud.h"
#include "ui/text_format.h"

namespace hairpin::ui {
namespace {

/// Returns a call without its distance and advice, such as "TWO LEFT". In small letters, "the one
/// left" would not read as a bend.
std::string short_call_text(const content::PaceNote& call) {
  std::string text =
      call.side == content::Side::none
          ? content::text_of({.size = call.size, .feature = call.feature})
          : content::text_of({.square = call.square, .grade = call.grade, .side = call.side});
  std::ranges::transform(text, text.begin(),
                         [](char letter) { return static_cast<char>(std::toupper(letter)); });
  return text;
}

/// A pupil can act only on what the speedometer shows, and the classic one reads high.
std::string dial_speed_text(float m_per_s, content::Handling handling, Units units) {
  const bool is_classic = handling == content::Handling::classic;
  const double km_per_h =
      m_per_s * 3.6 * (is_classic ? to_double(content::classic_speedometer_scale) : 1);
  return fmt::format("{:.0f} {}", units == Units::metric ? km_per_h : km_per_h / km_per_mile,
                     speed_unit(units));
}

std::string driving_fault_text(const game::DrivingFault& fault, content::Handling handling,
                               Units units) {
  using enum game::DrivingFault::Kind;
  const auto speed = [=](float m_per_s) { return dial_speed_text(m_per_s, handling, units); };
  const std::string call = short_call_text(fault.call);
  const std::string lost = fmt::format("{:.1f}", fault.lost_s);
  const auto amount = std::lround(fault.amount);
  switch (fault.kind) {
    case crashed_without_braking:
      return tr("You never braked for the {}, and arrived at {} where {} is enough.", call,
                speed(fault.amount), speed(fault.wanted));
    case crashed_braking_late:
      return tr("You braked {} m too late for the {}, and could not make the turn.", amount, call);
    case crashed_too_fast:
      return tr("You were still doing {} at the {}, so slow down to about {}.", speed(fault.amount),
                call, speed(fault.wanted));
    case spun: return tr("You spun near the {}, so steer less and straighten up sooner.", call);
    case hit: return tr("You hit something near the {}, so keep further from the edge.", call);
    case left_road:
      return tr("You left the road near the {}, so look ahead and steer in good time.", call);
    case recovered: return tr("You needed a recovery near the {}, which cost a penalty.", call);
    case no_braking: return tr("You never braked for the {}, so brake before you turn in.", call);
    case missed_apex:
      return tr("You stayed {} m from the inside of the {}, so aim closer to its apex.", amount,
                call);
    case no_slide:
      return fault.amount < fault.wanted
                 ? tr("The car never slid in the {}, so turn in harder, with a dab of the brake.",
                      call)
                 : tr("Your slide in the {} ended too soon, so keep steering and use the throttle.",
                      call);
    case no_handbrake: return tr("You never used the handbrake in the {}.", call);
    case handbrake_without_turning:
      return tr(
          "The tail did not swing in the {}, so steer in first and hold the handbrake longer.",
          call);
    case no_flick:
      return tr("You did not swing the car away from the {} before you turned in.", call);
    case flick_without_slide:
      return tr("The tail did not swing back for the {}, so steer in harder after the flick.",
                call);
    case no_flight: return tr("You were too slow to take off at the {}.", call);
    case braked_in_air:
      return tr("You braked in the air over the {}, so wait until you have landed.", call);
    case steered_in_air:
      return tr("You steered in the air over the {}, so line the car up before it.", call);
    case slid: return tr("You slid {}° sideways in the {}, so steer more gently.", amount, call);
    case late_start: return tr("You lost {} s off the line, so hold the throttle before GO.", lost);
    case braked_early:
      return tr("You braked {} m too early for the {}, and lost {} s there.", amount, call, lost);
    case braked_late:
      return tr("You braked {} m too late for the {}, and lost {} s there.", amount, call, lost);
    case slow_in_bend:
      return tr("You slowed to {} in the {}, which can be taken at {}.", speed(fault.amount), call,
                speed(fault.wanted));
    case lifted:
      return tr("You were off the throttle for too long around the {}, and lost {} s there.", call,
                lost);
    case lost_time: break;
  }
  return tr("You made no big mistake, but the instructor gained {} s around the {}.", lost, call);
}

}  // namespace

std::string verdict_text(const game::LessonCourse& course, const game::LessonGrade& grade,
                         Units units) {
  if (!course.lesson().has_medals && grade.was_clean && grade.time_cs)
    return tr("That was a clean run, so you are ready for the first lesson.");
  if (grade.fault) return driving_fault_text(*grade.fault, course.handling(), units);
  return grade.time_cs ? tr("Nothing went wrong, and you were at least as fast as the instructor.")
                       : tr("You did not reach the finish.");
}

}  // namespace hairpin::ui
