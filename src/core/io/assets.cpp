#include "core/io/assets.h"

#include "core/error.h"

namespace hairpin {

const Asset& find_asset(std::string_view name) {
  for (const Asset& asset : all_assets()) {
    if (asset.name == name) return asset;
  }
  throw Error("assets/{}: not built into this program", name);
}

}  // namespace hairpin
