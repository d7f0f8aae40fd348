#include <libde265/de265.h>

#include "../late_library.h"

#define DE265_FUNCTIONS(X)                                                                                     \
    X(de265_init) X(de265_new_decoder) X(de265_free_decoder) X(de265_start_worker_threads)                     \
    X(de265_set_parameter_bool) X(de265_push_NAL) X(de265_flush_data) X(de265_decode) X(de265_get_warning)     \
    X(de265_peek_next_picture) X(de265_get_chroma_format) X(de265_get_bits_per_pixel) X(de265_get_image_width) \
    X(de265_get_image_height) X(de265_get_image_plane) X(de265_set_image_plane)                                \
    X(de265_set_image_allocation_functions)
LATE_LIBRARY(De265, "libde265.so.0", DE265_FUNCTIONS)
