import CausticSupport
import Foundation

/// Writes one JSON object to a line of standard error.
enum Log {
    private static let order = Lock()
    private static let pauses = Locked<[String: Throttle]>([:])

    static func info(_ event: String, _ fields: [String: JSON] = [:]) { write("info", event, fields) }
    static func warning(_ event: String, _ fields: [String: JSON] = [:]) { write("warning", event, fields) }

    static func error(_ event: String, _ error: any Error, _ fields: [String: JSON] = [:]) {
        write("error", event, fields.merging(["error": .string("\(error)")]) { $1 })
    }

    /// For what goes on failing as long as something is away.
    static func error(_ event: String, _ error: any Error, atMostEvery seconds: Double) {
        pauses.withLock { pauses in
            let pause = pauses[event] ?? Throttle(seconds: seconds, isDueAtOnce: true)
            pauses[event] = pause
            if pause.admits() { self.error(event, error) }
        }
    }

    private static func write(_ level: String, _ event: String, _ fields: [String: JSON]) {
        let entry = fields.merging(["time": JSON(Date.now), "level": .string(level), "event": .string(event)]) { $1 }
        // There is nowhere to report a failure to report.
        guard let line = try? JSON.object(entry).formatted(onOneLine: true) else { return }
        order.withLock { try? Descriptor.write(Array((line + "\n").utf8), to: STDERR_FILENO) }
    }
}
