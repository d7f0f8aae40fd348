#include <dav1d/dav1d.h>

#include "../late_library.h"

// The structs change with the major version, so only the library that these headers describe will do.
#define DAV1D_QUOTED(number) #number
#define DAV1D_FILE(version) "libdav1d.so." DAV1D_QUOTED(version)

#define DAV1D_FUNCTIONS(X)                                                                            \
    X(dav1d_default_settings) X(dav1d_open) X(dav1d_close) X(dav1d_data_create) X(dav1d_data_unref) \
    X(dav1d_send_data) X(dav1d_get_picture) X(dav1d_picture_unref)
LATE_LIBRARY(Dav1d, DAV1D_FILE(DAV1D_API_VERSION_MAJOR), DAV1D_FUNCTIONS)
