#include <microhttpd.h>

#include "../late_library.h"

#define MICROHTTPD_FUNCTIONS(X)                                                                               \
    X(MHD_start_daemon) X(MHD_quiesce_daemon) X(MHD_get_connection_info) X(MHD_get_connection_values)         \
    X(MHD_create_response_from_buffer) X(MHD_create_response_from_fd_at_offset64) X(MHD_add_response_header)  \
    X(MHD_create_response_from_callback) X(MHD_queue_response) X(MHD_destroy_response) X(MHD_get_reason_phrase_for)
LATE_LIBRARY(Microhttpd, "libmicrohttpd.so.12", MICROHTTPD_FUNCTIONS)

static const long content_reader_failure = MHD_CONTENT_READER_END_WITH_ERROR;

// Swift cannot call variadic functions.

static inline struct MHD_Daemon *start_daemon(struct Microhttpd library, int listener, unsigned connection_limit,
                                              unsigned idle_seconds, size_t header_memory, void *context,
                                              MHD_NotifyConnectionCallback connection_changed,
                                              void *(*request_began)(void *, const char *, struct MHD_Connection *),
                                              MHD_AccessHandlerCallback request_advanced,
                                              MHD_RequestCompletedCallback request_ended) {
    return library.MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, 0, 0, request_advanced, context,
        MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_CONNECTION_LIMIT, connection_limit,
        MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds, MHD_OPTION_CONNECTION_MEMORY_LIMIT, header_memory,
        MHD_OPTION_NOTIFY_CONNECTION, connection_changed, context, MHD_OPTION_URI_LOG_CALLBACK, request_began, context,
        MHD_OPTION_NOTIFY_COMPLETED, request_ended, context, MHD_OPTION_END);
}

static inline int socket_of_connection(struct Microhttpd library, struct MHD_Connection *connection) {
    return library.MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}
