#pragma once

#include "ui/painter.h"
#include "ui/settings.h"
#include "view/car_view.h"

namespace hairpin {

/// The revs, the gear and the speed, at the bottom right.
void draw_gauges(Painter& painter, const CarView& car, RevCounter counter, Units units);

}  // namespace hairpin
