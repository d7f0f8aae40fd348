#include <curl/curl.h>

#include "../late_library.h"

#define CURL_FUNCTIONS(X)                                                                                  \
    X(curl_global_init) X(curl_easy_init) X(curl_easy_reset) X(curl_easy_cleanup) X(curl_easy_setopt)      \
    X(curl_easy_perform) X(curl_easy_getinfo) X(curl_easy_header) X(curl_easy_strerror) X(curl_slist_append) \
    X(curl_slist_free_all)
LATE_LIBRARY(Curl, "libcurl.so.4", CURL_FUNCTIONS)

// Swift cannot call variadic functions.

static inline CURLcode set_curl_number(struct Curl library, CURL *handle, CURLoption option, long number) {
    return (library.curl_easy_setopt)(handle, option, number);
}

static inline CURLcode set_curl_pointer(struct Curl library, CURL *handle, CURLoption option, const void *pointer) {
    return (library.curl_easy_setopt)(handle, option, pointer);
}

static inline CURLcode set_curl_callback(struct Curl library, CURL *handle, CURLoption option,
                                         size_t (*callback)(char *, size_t, size_t, void *)) {
    return (library.curl_easy_setopt)(handle, option, callback);
}

static inline CURLcode set_curl_seek_callback(struct Curl library, CURL *handle, curl_seek_callback callback) {
    return (library.curl_easy_setopt)(handle, CURLOPT_SEEKFUNCTION, callback);
}

static inline long curl_response_status(struct Curl library, CURL *handle) {
    long status = 0;
    (library.curl_easy_getinfo)(handle, CURLINFO_RESPONSE_CODE, &status);
    return status;
}
