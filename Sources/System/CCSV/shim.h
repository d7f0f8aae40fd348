#include <csv.h>

#include "../late_library.h"

#define CSV_FUNCTIONS(X) \
    X(csv_init) X(csv_free) X(csv_set_delim) X(csv_set_opts) X(csv_set_blk_size) X(csv_parse) X(csv_fini)
LATE_LIBRARY(LibCSV, "libcsv.so.3", CSV_FUNCTIONS)
