import FoundationEssentials
import Glibc

/// Why Caustic could not do what it was asked.
public struct CausticError: LocalizedError, Equatable, CustomStringConvertible {
    package enum Kind: Codable, Sendable {
        /// The request is wrong whatever the files hold: an unknown name, a malformed value.
        case usage
        /// A picture or a file is larger than a stated limit.
        case size
        /// Anything else is past a stated limit.
        case limit
        case timeout
        case diskFull
        /// Whoever read the output has had enough.
        case closedPipe
        /// A file, a shader or a device let the job down.
        case failure
    }

    package static let diskFullCodes = [ENOSPC, EDQUOT, EFBIG]

    package let kind: Kind
    /// The file, or `file:line`, that the message is about.
    package fileprivate(set) var place: String?
    package let message: String
    /// Whether it comes from a Vulkan device, so that the processor may yet do the work.
    package var isDeviceFault = false

    /// The cause, after the file that it concerns.
    public var description: String { place.map { "\($0): \(message)" } ?? message }
    public var errorDescription: String? { description }

    package init(_ kind: Kind, _ message: String, at place: String? = nil) {
        self.kind = kind
        self.message = message
        self.place = place
    }

    package static func device(_ message: String, kind: Kind = .failure, at place: String? = nil) -> Self {
        var error = Self(kind, message, at: place)
        error.isDeviceFault = true
        return error
    }

    /// The limit has its unit.
    package static func endlessLoop(limit: String) -> Self {
        Self(.limit, "a loop does not end, or is too long: one pixel is past the limit of \(limit)")
    }

    /// A failed system call, in the C library's words.
    package static func system(_ action: String, code: Int32 = errno, at place: String? = nil) -> Self {
        Self(
            diskFullCodes.contains(code) ? .diskFull : code == EPIPE ? .closedPipe : .failure,
            "\(action): \(String(cString: strerror(code)))", at: place)
    }
}

/// Runs `body`, and attributes to `place` any error that does not yet name its own.
package func blaming<Value>(_ place: String, _ body: () throws -> Value) throws -> Value {
    do {
        return try body()
    } catch {
        throw error.attributed(to: place)
    }
}

extension Error {
    /// The error with `place` in front, unless it names its own.
    package func attributed(to place: String) -> any Error {
        guard var error = self as? CausticError, error.place == nil else { return self }
        error.place = place
        return error
    }
}

/// Receives what a user should know although the job goes on.
package typealias WarningHandler = @Sendable (String) -> Void
