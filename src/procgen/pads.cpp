#include "procgen/pads.h"

#include <algorithm>
#include <array>
#include <string>

#include "procgen/pad_visuals.h"

namespace hairpin::procgen {
namespace {

struct Pad {
  std::string_view id, name;
  content::Surface surface;
  content::Tyre tyre;
  std::string_view country;
  bool walled = false;
};

constexpr std::array all_pads{
    Pad{"pad-tarmac", "Tarmac pad", content::Surface::tarmac, content::Tyre::dry_tarmac, "italy"},
    Pad{"pad-gravel", "Gravel pad", content::Surface::gravel, content::Tyre::dry_gravel, "finland"},
    Pad{"pad-snow", "Snow pad", content::Surface::snow, content::Tyre::studded, "sweden"},
    Pad{"pad-wall", "Wall pad", content::Surface::tarmac, content::Tyre::dry_tarmac, "italy",
        true}};

constexpr Fixed pad_half_size_m = 9000_fx;
constexpr Fixed pad_wall_ahead_m = 150_fx;
constexpr int pad_length_m = 6000;

/// The route is as wide as the pad, so that a car is never off the road.
content::Route pad_route(content::Surface surface) {
  content::Route route{.length_m = Fixed(pad_length_m), .starts = {content::Start{}}};
  for (int at_m = -60; at_m <= pad_length_m + 200; at_m += 4) {
    route.points.push_back({{0_fx, 0_fx, Fixed(-at_m)}, Fixed(at_m), pad_half_size_m * 2, surface});
  }
  for (int at_m = 1000; at_m <= pad_length_m; at_m += 1000) route.splits_m.emplace_back(at_m);
  return route;
}

}  // namespace

std::vector<content::Listing> pads() {
  std::vector<content::Listing> listings;
  listings.reserve(all_pads.size());
  for (const Pad& pad : all_pads) listings.push_back({std::string(pad.id), std::string(pad.name)});
  return listings;
}

std::optional<content::Stage> build_pad(std::string_view id) {
  const auto pad = std::ranges::find(all_pads, id, &Pad::id);
  if (pad == all_pads.end()) return std::nullopt;
  const Fixed far_m = pad_half_size_m;
  content::Stage stage{.name = std::string(pad->name),
                       .country = content::Country::from_id(pad->country),
                       .conditions = {10_fx, 10_fx},
                       .tyre = pad->tyre,
                       .route = pad_route(pad->surface),
                       .ground{{{{-far_m, 0_fx, far_m}},
                                {{far_m, 0_fx, far_m}},
                                {{far_m, 0_fx, -far_m}},
                                {{-far_m, 0_fx, -far_m}}},
                               {{{0, 1, 2}, pad->surface}, {{0, 2, 3}, pad->surface}}},
                       .make_visuals = pad_visuals};
  if (pad->walled) {
    stage.walls.push_back({.a = {-2000_fx, -pad_wall_ahead_m},
                           .b = {2000_fx, -pad_wall_ahead_m},
                           .normal = {0_fx, 1_fx},
                           .top_m = 4_fx,
                           .two_sided = true,
                           .kind = content::wall_kinds::stone});
  }
  stage.build_indexes();
  return stage;
}

}  // namespace hairpin::procgen
