#include "procgen/cars/visuals/decals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <string>

#include "core/hash.h"
#include "gfx/colour.h"
#include "procgen/cars/visuals/kit.h"
#include "procgen/cars/visuals/logos.h"

namespace hairpin::procgen {
namespace {

class DecalLayout {
 public:
  DecalLayout(const BodyDesign& body, const BodyOutlines& outlines, const Skin& skin,
              const Livery& livery, std::span<const Marking> pattern)
      : body_(body),
        outlines_(outlines),
        skin_(skin),
        livery_(livery),
        pattern_(pattern),
        era_(TomlValue::from_asset("cars/eras.toml")[body.file["era"].text()]),
        stickers_left_(era_["stickers"].integer()),
        sponsors_(TomlValue::from_asset("cars/liveries.toml")["sponsors"].keys()),
        next_sponsor_(hash_text(livery.sponsor) % 1000 + livery.number) {
    std::erase(sponsors_, livery.sponsor);
  }

  std::vector<Decal> lay_out() && {
    measure_fittings();
    add_sun_strip();
    add_to_side();
    add_to_top();
    add_stickers();
    return std::move(decals_);
  }

 private:
  [[nodiscard]] float belt_m(float z) const { return body_.deck.height_m(body_.half_width_m, z); }
  [[nodiscard]] static glm::ivec2 texels_of(const Decal& decal) { return {decal.size_m * 300.0F}; }

  /// Returns whether an opening in the nose or the tail, such as a lamp, reaches a decal on the
  /// side.
  [[nodiscard]] bool wraps_round_to(const ProjectedOutline& area, const Decal& decal) const {
    if (decal.view != BodyView::side || area.view < BodyView::front ||
        area.outline.high().x < 0.88F * body_.half_width_m)
      return false;
    const glm::vec2 low = decal.middle_m - decal.size_m / 2.0F,
                    high = decal.middle_m + decal.size_m / 2.0F;
    return low.y < area.outline.high().y && high.y > area.outline.low().y &&
           std::min(area.behind_m({0, 0, low.x}), area.behind_m({0, 0, high.x})) < 0;
  }

  [[nodiscard]] bool is_clear(const Decal& decal) const {
    const auto overlaps = [&](const Decal& other) {
      return other.view == decal.view && other.zone == decal.zone &&
             glm::all(glm::lessThan(glm::abs(other.middle_m - decal.middle_m) * 2.0F,
                                    other.size_m + decal.size_m));
    };
    const auto touches = [&](const Marking& marking) {
      if (!marking.is_opening || marking.area.zone == BodyZone::greenhouse) return false;
      if (marking.area.view != decal.view) return wraps_round_to(marking.area, decal);
      for (int sample = 0; sample < 27; ++sample) {
        const glm::ivec2 cell(sample % 9 - 4, sample / 9 - 1);
        const glm::vec2 at = decal.middle_m + decal.size_m * glm::vec2(cell) / glm::vec2(8, 2);
        const glm::vec2 on_right(std::abs(at.x), at.y);
        if (marking.area.outline.is_near(on_right, 0.1F) &&
            marking.area.outline.distance_m(on_right) < marking.margin_m + 0.008F)
          return true;
      }
      return false;
    };
    const float top_m = decal.middle_m.y + decal.size_m.y / 2;
    const float z = decal.view == BodyView::side ? decal.middle_m.x : body_.length_m - 0.1F;
    return (decal.view == BodyView::top || top_m < belt_m(z) - 0.03F) &&
           std::ranges::none_of(decals_, overlaps) && std::ranges::none_of(fittings_, overlaps) &&
           std::ranges::none_of(outlines_.markings, touches) && is_flat(decal) &&
           !spans_flare(decal);
  }

  /// Returns whether a long name would run from a door on to a wheel arch's flare.
  [[nodiscard]] bool spans_flare(const Decal& decal) const {
    constexpr float min_length_m = 0.45F, max_step_m = 0.035F;
    if (decal.view != BodyView::side || decal.size_m.x < min_length_m) return false;
    const glm::vec2 half_m(0.46F * decal.size_m.x, 0);
    const auto front = skin_.point_at(decal.view, decal.middle_m - half_m),
               rear = skin_.point_at(decal.view, decal.middle_m + half_m);
    return front && rear && std::abs(front->position.x - rear->position.x) > max_step_m;
  }

  [[nodiscard]] bool is_flat(const Decal& decal) const {
    constexpr std::array<glm::vec2, 6> samples{
        {{-1, 1}, {1, -1}, {1, 1}, {-1, -1}, {0, 1}, {0, -1}}};
    return std::ranges::all_of(samples, [&](glm::vec2 sample) {
      const auto on = skin_.point_at(decal.view, decal.middle_m + 0.42F * sample * decal.size_m);
      return on && glm::dot(on->normal, towards_viewer(decal.view)) > 0.72F;
    });
  }

  void measure_fittings() {
    const CarStyle style{{0.01F, 1, 1, true}};
    for (const TomlValue& fitting : body_.file.items_of("fittings")) {
      if (!fitting.has("on")) continue;
      const auto view = fitting["on"].choice<BodyView>();
      ModelBuilder model(style);
      add_shape(model, fitting);
      glm::vec2 half_m(0);
      model.edit([&](gfx::Vertex& vertex) {
        half_m = glm::max(half_m, glm::abs(seen_from(view, vertex.position)));
      });
      const glm::vec2 place = read_mm(fitting["place"]);
      fittings_.push_back({view, place, 2.0F * half_m});
      if (view != BodyView::side) fittings_.push_back({view, {-place.x, place.y}, 2.0F * half_m});
    }
  }

  /// Adds a decal as near to its place and size as there is room, or returns null.
  Decal* place(const Decal& wanted) {
    for (const float scale : {1.0F, 0.85F, 0.7F, 0.55F}) {
      // A smaller decal on the side may also keep to either end of its place.
      const float slack_m = wanted.view == BodyView::side ? (1 - scale) * wanted.size_m.x / 2 : 0;
      for (const float along : {0.0F, -1.0F, 1.0F}) {
        for (const float shift_m : {0.0F, 0.025F, -0.025F, 0.06F, -0.06F, 0.1F, -0.1F}) {
          Decal decal = wanted;
          decal.size_m *= scale;
          decal.middle_m += glm::vec2(along * slack_m, shift_m);
          if (is_clear(decal)) return &decals_.emplace_back(decal);
        }
        if (slack_m == 0) break;
      }
    }
    return nullptr;
  }

  /// Returns the colour of the pattern that covers the most of a decal's place.
  [[nodiscard]] Rgba paint_under(const Decal& decal) const {
    std::vector<Rgba> paints;
    for (int sample = -3; sample <= 3; ++sample) {
      const auto on = skin_.point_at(
          decal.view, decal.middle_m + glm::vec2(0.14F * sample * decal.size_m.x, 0));
      Rgba& paint = paints.emplace_back(livery_.colours[0]);
      for (const Marking& layer : pattern_) {
        if (on && layer.area.applies_to(decal.zone, on->normal) &&
            layer.area.outline.distance_m(seen_from(layer.area.view, on->position)) <
                layer.margin_m)
          paint = layer.colour;
      }
    }
    return std::ranges::max(paints, {},
                            [&](Rgba paint) { return std::ranges::count(paints, paint); });
  }

  /// Adds lettering that is cut out of vinyl. It has a keyline, which shows where it crosses a
  /// stripe.
  void add_lettering(const Decal& wanted, const std::function<gfx::Image(glm::ivec2, Rgba)>& draw) {
    Decal* decal = place(wanted);
    if (decal == nullptr) return;
    const Rgba paint = paint_under(*decal), team = livery_.colours[1];
    const float contrast =
        std::abs(glm::dot(gfx::to_rgb(team) - gfx::to_rgb(paint), {0.3F, 0.59F, 0.11F}));
    decal->image =
        with_keyline(draw(texels_of(*decal), contrast > 0.42F ? team : legible_on(paint)), paint);
  }

  void add_name(const Decal& wanted, std::string_view sponsor) {
    add_lettering(wanted, [&](glm::ivec2 size, Rgba ink) { return draw_logo(sponsor, size, ink); });
  }

  const std::string& next_sponsor() { return sponsors_[next_sponsor_++ % sponsors_.size()]; }

  void add_sun_strip() {
    const Outline& screen = outlines_.windows.front().second.outline;
    const float height_m = body_.windscreen.top_m - 0.018F;
    if (height_m < 0.04F) return;
    const float half_m = body_.greenhouse_top[2].point.y - 0.035F;
    Decal strip{BodyView::front,
                {0, screen.high().y + height_m / 2},
                {2 * half_m, height_m},
                BodyZone::greenhouse};
    strip.droop_m = screen.distance_m({0.75F * half_m, screen.high().y}) / (0.75F * 0.75F);
    // The windscreen's rake stretches the strip, so it is drawn at its true height.
    const glm::ivec2 size(texels_of(strip).x, texels_of(strip).y * 7 / 4);
    strip.image =
        draw_logo(livery_.sponsor, size, legible_on(livery_.colours[1]), livery_.colours[1]);
    decals_.push_back(std::move(strip));
  }

  void add_to_side() {
    const bool is_round = era_["roundels"].boolean();
    const float door_m = outlines_.door_m.x;
    const float room_m = belt_m(door_m + 0.3F) - body_.floor_m;
    const float height_m = std::min(0.35F, 0.56F * room_m);
    const glm::vec2 size_m(height_m * (is_round ? 1 : 1.15F), height_m);
    const float middle_m = body_.floor_m + 0.57F * room_m;
    if (Decal* panel = place({BodyView::side, {door_m + 0.05F + size_m.x / 2, middle_m}, size_m}))
      panel->image = draw_number_panel(livery_.number, texels_of(*panel), is_round);
    const float from_m = door_m + 0.11F + size_m.x;
    const float to_m =
        body_.axles_m.y - 0.8F * body_.arch_radius_m - read_mm(body_.file, "arch_trim", 0);
    add_name({BodyView::side, {(from_m + to_m) / 2, middle_m + 0.06F}, {to_m - from_m, 0.19F}},
             livery_.sponsor);
    add_name({BodyView::side, {(from_m + to_m) / 2 - 0.1F, middle_m - 0.11F}, {0.55F, 0.08F}},
             next_sponsor());
  }

  void add_to_top() {
    const float screen_m = body_.greenhouse_base.front().point.x;
    add_name({BodyView::top, {0, 0.74F * screen_m}, {0.95F, 0.19F}}, livery_.sponsor);
    if (Decal* plate = place({BodyView::top, {0, 0.2F + 0.14F * screen_m}, {0.4F, 0.16F}}))
      plate->image = draw_rally_plate(livery_.number, texels_of(*plate));
    const glm::vec2 roof_m(body_.greenhouse_top.front().point.x,
                           body_.greenhouse_top.back().point.x);
    add_lettering({BodyView::top,
                   {0, std::lerp(roof_m.x, roof_m.y, 0.62F)},
                   {0.7F, 0.3F * (roof_m.y - roof_m.x)},
                   BodyZone::greenhouse},
                  [&](glm::ivec2 size, Rgba ink) {
                    return draw_fitted(std::to_string(livery_.number), size, ink);
                  });
    add_name({BodyView::rear, {0, belt_m(body_.length_m - 0.2F) - 0.09F}, {0.7F, 0.11F}},
             livery_.sponsor);
  }

  void add_stickers() {
    const glm::vec2 size_m(0.27F, 0.068F);
    const float over_arch_m = body_.wheel_radius_m + body_.arch_radius_m + 0.085F;
    const float sill_m = body_.floor_m + 0.06F,
                bumper_m = read_mm(body_.file["bumpers"]).y - 0.075F;
    const std::vector<Decal> places{
        {BodyView::side, {body_.axles_m.y, over_arch_m + 0.02F}, size_m * 1.5F},
        {BodyView::side, {body_.axles_m.x + 0.3F, over_arch_m - 0.02F}, size_m},
        {BodyView::rear, {-0.46F, bumper_m}, size_m},
        {BodyView::rear, {0.46F, bumper_m}, size_m},
        {BodyView::side, {outlines_.door_m.x + 0.25F, sill_m}, size_m},
        {BodyView::side, {outlines_.door_m.x + 0.57F, sill_m}, size_m},
        {BodyView::side, {outlines_.door_m.x + 0.89F, sill_m}, size_m},
        {BodyView::side, {body_.axles_m.x - body_.arch_radius_m - 0.17F, 0.46F}, size_m * 0.85F},
        {BodyView::side, {body_.axles_m.y + body_.arch_radius_m + 0.16F, bumper_m}, size_m * 0.85F},
        {BodyView::top, {-0.42F, 0.5F}, size_m},
        {BodyView::top, {0.42F, 0.5F}, size_m}};
    for (std::size_t at = 0; at < places.size() && stickers_left_ > 0; ++at, --stickers_left_) {
      // Large logos are cut out of vinyl, and small ones are printed on stickers.
      if (at == 0 || places[at].view == BodyView::top) {
        add_name(places[at], next_sponsor());
      } else if (Decal* decal = place(places[at])) {
        decal->image = draw_sticker(next_sponsor(), texels_of(*decal));
      }
    }
  }

  const BodyDesign& body_;
  const BodyOutlines& outlines_;
  const Skin& skin_;
  const Livery& livery_;
  std::span<const Marking> pattern_;
  TomlValue era_;
  int stickers_left_;
  std::vector<std::string> sponsors_;
  std::size_t next_sponsor_;
  std::vector<Decal> decals_;
  std::vector<Decal> fittings_;  ///< These have no image, and only take up room.
};

}  // namespace

std::vector<Decal> lay_out_decals(const BodyDesign& body, const BodyOutlines& outlines,
                                  const Skin& skin, const Livery& livery,
                                  std::span<const Marking> pattern) {
  if (livery.number == 0) return {};
  return DecalLayout(body, outlines, skin, livery, pattern).lay_out();
}

}  // namespace hairpin::procgen
