import CSQLite
import CausticSupport
import Foundation

/// One connection to SQLite, for one thread at a time.
final class Database {
    private static let loaded = Result {
        try LateLibrary(SQLite(), opening: open_SQLite, from: "libsqlite3-0, version 3.40 or later")
    }

    private let library: SQLite
    private let path: String
    private var handle: OpaquePointer?

    init(path: String) throws {
        (library, self.path) = (try Self.loaded.get().functions, path)
        try check(library.sqlite3_open_v2(path, &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nil))
        // An operator may be taking a backup.
        _ = library.sqlite3_busy_timeout(handle, 10_000)
    }

    deinit { _ = library.sqlite3_close_v2(handle) }

    func execute(script: String) throws { try check(library.sqlite3_exec(handle, script, nil, nil, nil)) }

    /// The first column of each row. Values are bound as text, which a column of integers converts.
    @discardableResult
    func query(_ sql: String, _ values: [String] = []) throws -> [String] {
        var statement: OpaquePointer?
        defer { _ = library.sqlite3_finalize(statement) }
        try check(library.sqlite3_prepare_v2(handle, sql, -1, &statement, nil))
        for (index, value) in values.enumerated() {
            try check(bind_copy_of_text(library, statement, Int32(index + 1), value, Int32(value.utf8.count)))
        }
        var rows: [String] = []
        while try check(library.sqlite3_step(statement)) == SQLITE_ROW {
            rows.append(library.sqlite3_column_text(statement, 0).map { String(cString: $0) } ?? "")
        }
        return rows
    }

    @discardableResult
    private func check(_ status: Int32) throws -> Int32 {
        guard ![SQLITE_OK, SQLITE_ROW, SQLITE_DONE].contains(status) else { return status }
        let isFull = status == SQLITE_FULL || status == SQLITE_IOERR && CausticError.diskFullCodes.contains(errno)
        let message = library.sqlite3_errmsg(handle).map { String(cString: $0) } ?? "error \(status)"
        throw CausticError(
            isFull ? .diskFull : .failure, message, at: path
        )
    }
}
