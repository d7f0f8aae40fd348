import Caustic
import Glibc

/// Results go to standard output, and everything else to standard error.
enum Console {
    /// The line that a terminal shows below the messages, if any.
    private static let statusLine = Locked("")
    private static let clearLine = "\r\u{1b}[K"

    static let isInteractive = isatty(STDERR_FILENO) == 1 && getenv("TERM").map { String(cString: $0) } != "dumb"

    static func print(_ text: String) throws {
        try OutputFile.write([Array((text + "\n").utf8)], to: .standardStream)
    }

    /// A message about a file starts with the file, as editors and compilers expect.
    static func report(_ error: any Error, note: String? = nil) {
        say(((error as? CausticError)?.place == nil ? "caustic: " : "") + "\(error)" + (note.map { "\n" + $0 } ?? ""))
    }

    @Sendable
    static func warn(_ message: String) { say("warning: " + message) }

    static func setStatus(_ text: String) {
        guard isInteractive else { return }
        statusLine.withLock { line in
            if line != text { writeToStandardError(clearLine + text) }
            line = text
        }
    }

    /// Rows with their columns lined up.
    static func table(_ rows: [[String]], indent: Int = 0) -> String {
        let widths = (rows.first ?? []).indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
        return rows.map { row in
            let cells = zip(row, widths).filter { $1 > 0 }.map { $0 + String(repeating: " ", count: $1 - $0.count) }
            let line = String(repeating: " ", count: indent) + cells.joined(separator: "  ")
            return String(line.dropLast(line.reversed().prefix { $0 == " " }.count))
        }.joined(separator: "\n")
    }

    static func say(_ message: String) {
        statusLine.withLock { writeToStandardError(($0.isEmpty ? "" : clearLine) + message + "\n" + $0) }
    }

    private static func writeToStandardError(_ text: String) {
        // There is nowhere to report a failure to report.
        try? Descriptor.write(Array(text.utf8), to: STDERR_FILENO)
    }
}
