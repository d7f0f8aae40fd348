#include <jxl/decode.h>
#include <jxl/encode.h>
#include <jxl/version.h>

#include "../late_library.h"
#include "chatter.h"

#define JXL_FUNCTIONS(X)                                                                                             \
    X(JxlDecoderCreate) X(JxlDecoderDestroy) X(JxlDecoderSetParallelRunner) X(JxlDecoderSubscribeEvents)             \
    X(JxlDecoderSetKeepOrientation) X(JxlDecoderSetUnpremultiplyAlpha) X(JxlDecoderSetInput)                         \
    X(JxlDecoderProcessInput) X(JxlDecoderGetBasicInfo) X(JxlDecoderGetExtraChannelInfo)                             \
    X(JxlDecoderGetColorAsEncodedProfile) X(JxlDecoderGetICCProfileSize) X(JxlDecoderGetColorAsICCProfile)           \
    X(JxlDecoderSetPreferredColorProfile) X(JxlDecoderGetFrameHeader) X(JxlDecoderSkipFrames)                        \
    X(JxlDecoderSetImageOutBuffer) X(JxlDecoderSetExtraChannelBuffer) X(JxlDecoderSetDecompressBoxes)                \
    X(JxlDecoderGetBoxType) X(JxlDecoderSetBoxBuffer) X(JxlDecoderReleaseBoxBuffer) X(JxlColorEncodingSetToSRGB)     \
    X(JxlEncoderCreate) X(JxlEncoderDestroy) X(JxlEncoderSetParallelRunner) X(JxlEncoderGetError)                    \
    X(JxlEncoderInitBasicInfo) X(JxlEncoderSetBasicInfo) X(JxlEncoderSetColorEncoding) X(JxlEncoderUseBoxes)         \
    X(JxlEncoderAddBox) X(JxlEncoderFrameSettingsCreate) X(JxlEncoderFrameSettingsSetOption)                         \
    X(JxlEncoderSetFrameLossless) X(JxlEncoderSetFrameDistance) X(JxlEncoderAddImageFrame) X(JxlEncoderCloseInput)   \
    X(JxlEncoderProcessOutput)

// The library's file is named after the version of its headers.
#define JXL_QUOTED(text) #text
#define JXL_FILE(major, minor) "libjxl.so." JXL_QUOTED(major) "." JXL_QUOTED(minor)
LATE_LIBRARY(LibJXL, JXL_FILE(JPEGXL_MAJOR_VERSION, JPEGXL_MINOR_VERSION), JXL_FUNCTIONS)

// Before version 0.9, these three took a pixel format that they did not use.
#if JPEGXL_MAJOR_VERSION == 0 && JPEGXL_MINOR_VERSION < 9
#define JXL_COLOR_QUERY(decoder, target) decoder, 0, target
#else
#define JXL_COLOR_QUERY(decoder, target) decoder, target
#endif

static inline JxlDecoderStatus jxl_get_color_encoding(struct LibJXL library, const JxlDecoder *decoder,
                                                      JxlColorProfileTarget target, JxlColorEncoding *encoding) {
    return library.JxlDecoderGetColorAsEncodedProfile(JXL_COLOR_QUERY(decoder, target), encoding);
}

static inline JxlDecoderStatus jxl_get_profile_size(struct LibJXL library, const JxlDecoder *decoder, size_t *size) {
    return library.JxlDecoderGetICCProfileSize(JXL_COLOR_QUERY(decoder, JXL_COLOR_PROFILE_TARGET_DATA), size);
}

static inline JxlDecoderStatus jxl_get_profile(struct LibJXL library, const JxlDecoder *decoder, uint8_t *profile,
                                               size_t size) {
    return library.JxlDecoderGetColorAsICCProfile(JXL_COLOR_QUERY(decoder, JXL_COLOR_PROFILE_TARGET_DATA), profile,
                                                  size);
}
