import Glibc

/// The files of an older sequence that a new one would not replace. They would later be read back as part of it.
package struct LeftoverFiles: Sendable {
    package static let none = LeftoverFiles(paths: [])

    private let paths: [String]

    private init(paths: [String]) { self.paths = paths }

    /// Throws if there are any and they may not be removed, or if the new files would replace an input.
    ///
    /// - Parameters:
    ///   - pattern: That of the new files, which are numbered from 0.
    ///   - mayRemove: Whether the user has asked for that.
    ///   - count: How many new files there will be. It is asked only if the pattern has files already.
    package init(of pattern: NumberedPath, mayRemove: Bool, count: () throws -> Int) throws {
        let numbers = pattern.existingNumbers()
        let count = try numbers.isEmpty ? 0 : count()
        paths = numbers.filter { $0 >= count }.map { pattern[$0] }
        for number in numbers where number < count { try InputLog.checkReplacing(pattern[number]) }
        try checkThatNoneIsRead()
        guard let first = paths.first, !mayRemove else { return }
        let others = paths.count > 1 ? ", and \(paths.count - 1) more," : ""
        throw CausticError(
            .usage,
            "this older file\(others) would be left after the \(count) new; give --overwrite to remove such files, or choose another name",
            at: first)
    }

    /// Has `commit` put the new files in place, and then removes the old.
    package func remove(after commit: () throws -> Void) throws {
        try checkThatNoneIsRead()
        try commit()
        for path in paths where unlink(path) != 0 && errno != ENOENT {
            throw CausticError.system("cannot remove", at: path)
        }
    }

    /// A scene shows what it reads only as it is drawn, so this is worth asking again before anything is replaced.
    private func checkThatNoneIsRead() throws {
        guard let path = paths.first(where: { InputLog.input(at: $0) != nil }) else { return }
        throw CausticError(
            .usage, "this input would be left as the tail of the new sequence; choose another name or folder", at: path)
    }

}
