#include <sqlite3.h>

#include "../late_library.h"

#define SQLITE_FUNCTIONS(X)                                                                                        \
    X(sqlite3_open_v2) X(sqlite3_close_v2) X(sqlite3_errmsg) X(sqlite3_busy_timeout) X(sqlite3_exec)               \
    X(sqlite3_prepare_v2) X(sqlite3_bind_text) X(sqlite3_step) X(sqlite3_column_text) X(sqlite3_finalize)
LATE_LIBRARY(SQLite, "libsqlite3.so.0", SQLITE_FUNCTIONS)

// Swift cannot spell SQLITE_TRANSIENT.
static inline int bind_copy_of_text(struct SQLite library, sqlite3_stmt *statement, int index, const char *text,
                                    int length) {
    return library.sqlite3_bind_text(statement, index, text, length, SQLITE_TRANSIENT);
}
