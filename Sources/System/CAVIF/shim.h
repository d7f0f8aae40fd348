#include <avif/avif.h>

#include "../late_library.h"

// The structs changed in version 1, so only the library that this header describes will do.
#if AVIF_VERSION_MAJOR == 0
#define AVIF_SONAME 15
#define AVIF_FILE "libavif.so.15"
#else
#define AVIF_SONAME 16
#define AVIF_FILE "libavif.so.16"
#endif

#define AVIF_FUNCTIONS(X)                                                                                         \
    X(avifImageCreate) X(avifImageDestroy) X(avifImageSetMetadataExif) X(avifImageSetMetadataXMP)                 \
    X(avifRGBImageSetDefaults) X(avifImageRGBToYUV) X(avifEncoderCreate) X(avifEncoderDestroy) X(avifEncoderWrite) \
    X(avifRWDataFree) X(avifResultToString)
LATE_LIBRARY(LibAVIF, AVIF_FILE, AVIF_FUNCTIONS)

// These two have a result only from version 1 on, and Swift cannot tell the versions apart.
static inline void set_avif_metadata(struct LibAVIF library, avifImage *image, const uint8_t *exif, size_t exif_size,
                                     const uint8_t *xmp, size_t xmp_size) {
    if (exif_size) (void)library.avifImageSetMetadataExif(image, exif, exif_size);
    if (xmp_size) (void)library.avifImageSetMetadataXMP(image, xmp, xmp_size);
}
