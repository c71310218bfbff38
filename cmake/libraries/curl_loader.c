// Stands in for libcurl in the portable Linux build, and loads the system's copy at run time. The
// game then starts without one: `curl_global_init` and `curl_easy_init` fail, and nothing else is
// called. A function that is not listed here is an error when the game is linked.
#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdarg.h>

static void* library;

static void load(void) {
  library = dlopen("libcurl.so.4", RTLD_NOW);
  if (library == NULL) library = dlopen("libcurl-gnutls.so.4", RTLD_NOW);
}

static void* find(const char* name) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return library == NULL ? NULL : dlsym(library, name);
}

#define REAL(name) ((__typeof__(&name))find(#name))
#define FORWARD(result, name, parameters, arguments, fallback) \
  result(name) parameters { return REAL(name) != NULL ? (REAL(name))arguments : fallback; }
#define FORWARD_VOID(name, parameters, arguments)   \
  void(name) parameters {                           \
    if (REAL(name) != NULL) (REAL(name)) arguments; \
  }

FORWARD(CURLcode, curl_global_init, (long flags), (flags), CURLE_FAILED_INIT)
FORWARD(CURL*, curl_easy_init, (void), (), NULL)
FORWARD_VOID(curl_easy_cleanup, (CURL* curl), (curl))
FORWARD(char*, curl_easy_escape, (CURL* curl, const char* text, int size), (curl, text, size), NULL)
FORWARD_VOID(curl_free, (void* text), (text))
FORWARD(const char*, curl_easy_strerror, (CURLcode code), (code), "libcurl is not installed")
FORWARD(CURLcode, curl_easy_send, (CURL* curl, const void* bytes, size_t size, size_t* sent),
        (curl, bytes, size, sent), CURLE_FAILED_INIT)
FORWARD(CURLcode, curl_easy_recv, (CURL* curl, void* bytes, size_t size, size_t* received),
        (curl, bytes, size, received), CURLE_FAILED_INIT)
FORWARD(CURLM*, curl_multi_init, (void), (), NULL)
FORWARD(CURLMcode, curl_multi_cleanup, (CURLM* multi), (multi), CURLM_INTERNAL_ERROR)
FORWARD(CURLMcode, curl_multi_add_handle, (CURLM* multi, CURL* curl), (multi, curl),
        CURLM_INTERNAL_ERROR)
FORWARD(CURLMcode, curl_multi_remove_handle, (CURLM* multi, CURL* curl), (multi, curl),
        CURLM_INTERNAL_ERROR)
FORWARD(CURLMcode, curl_multi_perform, (CURLM* multi, int* running), (multi, running),
        CURLM_INTERNAL_ERROR)
FORWARD(CURLMcode, curl_multi_poll,
        (CURLM* multi, struct curl_waitfd* extra, unsigned count, int timeout_ms, int* ready),
        (multi, extra, count, timeout_ms, ready), CURLM_INTERNAL_ERROR)
FORWARD(CURLMsg*, curl_multi_info_read, (CURLM* multi, int* queued), (multi, queued), NULL)
FORWARD(const char*, curl_multi_strerror, (CURLMcode code), (code), "libcurl is not installed")

CURLcode(curl_easy_setopt)(CURL* curl, CURLoption option, ...) {
  if (REAL(curl_easy_setopt) == NULL) return CURLE_FAILED_INIT;
  va_list value;
  va_start(value, option);
  // An option's number gives its value's type.
  CURLcode code;
  if (option < CURLOPTTYPE_OBJECTPOINT)
    code = REAL(curl_easy_setopt)(curl, option, va_arg(value, long));
  else if (option >= CURLOPTTYPE_OFF_T && option < CURLOPTTYPE_BLOB)
    code = REAL(curl_easy_setopt)(curl, option, va_arg(value, curl_off_t));
  else
    code = REAL(curl_easy_setopt)(curl, option, va_arg(value, void*));
  va_end(value);
  return code;
}

CURLcode(curl_easy_getinfo)(CURL* curl, CURLINFO info, ...) {
  if (REAL(curl_easy_getinfo) == NULL) return CURLE_FAILED_INIT;
  va_list place;
  va_start(place, info);
  const CURLcode code = REAL(curl_easy_getinfo)(curl, info, va_arg(place, void*));
  va_end(place);
  return code;
}
