import CJXL
import CausticSupport
import Glibc

/// Keeps libjxl's traces off standard error. While it runs, C's `stderr` is a stream that passes on all other text.
enum JPEGXLChatter {
    private struct State {
        var calls = 0
        /// Whichever of the filter and the real stream is not `stderr` now.
        var spare = jxl_open_filter { _, text, count in
            let message = String(decoding: UnsafeRawBufferPointer(start: text, count: count), as: UTF8.self)
            return message.firstRange(of: "lib/jxl/") == nil ? write(STDERR_FILENO, text, count) : count
        }

        mutating func swapStreams() { spare = spare.flatMap(jxl_replace_stderr) }
    }

    private static let state = Locked(State())

    static func silenced<Result>(_ call: () -> Result) -> Result {
        state.withLock { state in
            if state.calls == 0 { state.swapStreams() }
            state.calls += 1
        }
        let result = call()
        state.withLock { state in
            state.calls -= 1
            if state.calls == 0 { state.swapStreams() }
        }
        return result
    }
}
