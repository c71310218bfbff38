#include "app/photo/photo_settings.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "ui/localisation.h"

namespace hairpin::app {
namespace {

constexpr auto focal_lengths_mm =
    std::to_array<float>({14, 18, 21, 24, 28, 35, 42, 50, 60, 70, 85, 105, 135, 170, 200, 300});
/// Each list runs from the least blur to the most.
constexpr auto f_numbers = std::to_array<float>({0, 16, 11, 8, 5.6F, 4, 2.8F, 2, 1.4F, 1, 0.7F});
constexpr auto shutters_per_s = std::to_array<float>({0, 500, 250, 125, 60, 30, 15});
constexpr auto photo_sizes = std::to_array<glm::ivec2>({{1280, 720},
                                                        {1920, 1080},
                                                        {2560, 1440},
                                                        {3840, 2160},
                                                        {3840, 1600},
                                                        {2160, 2160},
                                                        {2160, 3840}});

float stepped_through(std::span<const float> values, float value, int direction) {
  const std::ptrdiff_t index = std::ranges::find(values, value) - values.begin();
  return values[std::clamp<std::ptrdiff_t>(index + direction, 0, std::ssize(values) - 1)];
}

/// Returns the height on the sensor's plane that a view covers.
float view_height_mm(float picture_aspect, float view_aspect) {
  constexpr float long_side_mm = 36;
  return long_side_mm / std::max(picture_aspect, 1.0F) *
         std::max(picture_aspect / view_aspect, 1.0F);
}

}  // namespace

glm::ivec2 PhotoSettings::size() const { return photo_sizes[size_index]; }

float PhotoSettings::vertical_fov_rad(float view_aspect) const {
  return 2 * std::atan(view_height_mm(aspect(), view_aspect) / 2 / focal_length_mm);
}

gfx::Lens PhotoSettings::lens(float view_aspect, float subject_depth_m) const {
  // More than this would need more taps than the gather has.
  constexpr float max_radius_mm = 0.45F;
  const float height_mm = view_height_mm(aspect(), view_aspect);
  const float distance_m = focus_m.value_or(subject_depth_m);
  // The thin lens equation gives the diameter of the circle of confusion at infinity.
  const float diameter_mm = f_number == 0 ? 0
                                          : focal_length_mm * focal_length_mm /
                                                (f_number * (distance_m * 1000 - focal_length_mm));
  return {distance_m, diameter_mm / 2 / height_mm, max_radius_mm / height_mm,
          shutter_per_s == 0 ? 0 : 1 / shutter_per_s, exposure_stops};
}

void PhotoSettings::zoom(int direction) {
  focal_length_mm = stepped_through(focal_lengths_mm, focal_length_mm, direction);
}

void PhotoSettings::add_lens_items(ui::Page& page, float subject_depth_m, bool can_blur) {
  using ui::tr;
  page.add(
      tr("Focal length"), fmt::format("{:g} mm", focal_length_mm),
      [this](int direction) { zoom(direction); },
      tr("A longer lens has a narrower view, and blurs more."));
  const std::size_t first_blur = page.items.size();
  const float distance_m = focus_m.value_or(subject_depth_m);
  page.add(
      tr("Focus"), focus_m ? fmt::format("{:.1f} m", distance_m) : tr("Car, {:.1f} m", distance_m),
      [this, distance_m](int direction) {
        constexpr float stride = 1.08F;
        focus_m =
            std::clamp(direction > 0 ? distance_m * stride : distance_m / stride, 0.5F, 500.0F);
      },
      tr("Change it to focus by hand."));
  page.add(
      tr("Autofocus"), focus_m ? tr("Off") : tr("On"),
      [this, distance_m](int) { focus_m = focus_m ? std::nullopt : std::optional(distance_m); },
      tr("Keeps the car sharp."));
  page.add(
      tr("Aperture"), f_number == 0 ? tr("All sharp") : fmt::format("f/{:g}", f_number),
      [this](int direction) { f_number = stepped_through(f_numbers, f_number, direction); },
      tr("A lower number blurs more of what is out of focus."));
  page.add(
      tr("Motion blur"), shutter_per_s == 0 ? tr("Off") : fmt::format("1/{:g} s", shutter_per_s),
      [this](int direction) {
        shutter_per_s = stepped_through(shutters_per_s, shutter_per_s, direction);
      },
      tr("The camera follows the car, so the world streaks past it."));
  if (can_blur) return;
  for (ui::Item& item : std::span(page.items).subspan(first_blur))
    item = {.label = item.label,
            .value = "–",
            .help = tr("It needs medium or high quality, under Options, Video."),
            .dimmed = true};
}

void PhotoSettings::add_picture_items(ui::Page& page, float own_hour) {
  using ui::tr;
  constexpr int day_min = 24 * 60, stride_min = 15;
  const int minutes = static_cast<int>(std::lround(hour.value_or(own_hour) * 60)) % day_min;
  page.add(
      tr("Hour"), fmt::format("{:02}:{:02}", minutes / 60, minutes % 60),
      [this, minutes](int direction) {
        const int next_min = (minutes / stride_min + direction) * stride_min;
        hour = static_cast<float>((next_min + day_min) % day_min) / 60;
      },
      tr("It changes only the picture, and not the race."));
  page.add(tr("Exposure"), fmt::format("{:+.2f} EV", exposure_stops), [this](int direction) {
    exposure_stops = std::clamp(exposure_stops + 0.25F * direction, -2.0F, 2.0F);
  });
  page.add(
      tr("Size"), fmt::format("{} × {}", size().x, size().y),
      [this](int direction) {
        size_index = ui::cycled(static_cast<int>(size_index), direction, 0, photo_sizes.size() - 1);
      },
      tr("In pixels, whatever the size of the window."));
}

}  // namespace hairpin::app
