#include "app/commands.h"
namespace hairpin {
int run_host(const Options&) { return 0; }
int run_join(const Options&) { return 0; }
}  // namespace hairpin
