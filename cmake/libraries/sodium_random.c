// Stands in for libsodium's random numbers under Emscripten, whose own version calls JavaScript. The
// gasm runtime has none, but both it and the browser provide `getentropy`.
#include <stdlib.h>
#include <unistd.h>

void randombytes_stir(void) {}

void randombytes_buf(void* bytes, size_t size) {
  const size_t most_at_once = 256;
  for (size_t at = 0; at < size; at += most_at_once) {
    if (getentropy((char*)bytes + at, size - at < most_at_once ? size - at : most_at_once) != 0)
      abort();
  }
}
