#include <tiffio.h>

#include "../late_library.h"

#define TIFF_FUNCTIONS(X)                                                                                          \
    X(TIFFOpenOptionsAlloc) X(TIFFOpenOptionsFree) X(TIFFOpenOptionsSetErrorHandlerExtR)                           \
    X(TIFFOpenOptionsSetWarningHandlerExtR) X(TIFFClientOpenExt) X(TIFFClose) X(TIFFSetSubDirectory)               \
    X(TIFFCurrentDirOffset) X(TIFFVGetFieldDefaulted) X(TIFFVSetField) X(TIFFIsCODECConfigured) X(TIFFIsTiled)     \
    X(TIFFComputeStrip) X(TIFFComputeTile) X(TIFFReadEncodedStrip) X(TIFFReadEncodedTile) X(TIFFScanlineSize)      \
    X(TIFFReadScanline) X(TIFFReadRGBAStripExt) X(TIFFReadRGBATileExt)
LATE_LIBRARY(LibTIFF, "libtiff.so.6", TIFF_FUNCTIONS)
