#include <qrencode.h>

#include "../late_library.h"

#define QRENCODE_FUNCTIONS(X) X(QRcode_encodeString) X(QRcode_encodeData) X(QRcode_free)
LATE_LIBRARY(LibQRencode, "libqrencode.so.4", QRENCODE_FUNCTIONS)
