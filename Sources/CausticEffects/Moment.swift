import CausticSupport
import FoundationEssentials

/// When a frame is.
package struct Moment: Sendable {
    package static let standardRate = 30.0
    package static let rates = 0.001...1000.0
    /// How many frames a shader that feeds back may run to reach a moment.
    package static let longestHistory = 100_000

    package let time: Double
    package let frameRate: Double
    /// Counted from the time 0.
    package var frame: Int
    /// How far a parameter has run from its first value to its last. Nil in a still.
    package var phase: Double?
    /// How many frames are known to follow.
    package var framesLeft = 0

    /// The clock starts with the year 2001, as a view's does.
    func date(firstMonth: Int) -> [Double] {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        let seconds = min(max(time, -1e10), 1e10)
        let parts = calendar.dateComponents([.year, .month, .day], from: Date(timeIntervalSinceReferenceDate: seconds))
        return [parts.year ?? 0, (parts.month ?? 1) - 1 + firstMonth, parts.day ?? 1].map(Double.init) + [
            seconds - (seconds / 86_400).rounded(.down) * 86_400
        ]
    }

    package init(time: Double, frameRate: Double = standardRate) {
        (self.time, self.frameRate) = (time, frameRate)
        frame = Int(Double.minimum(Double.maximum((time * frameRate).rounded(), 0), Double(Int32.max)))
    }

    /// An earlier frame of the same animation.
    package func rewound(toFrame frame: Int) -> Moment {
        var moment = Moment(time: Double(frame) / frameRate, frameRate: frameRate)
        moment.phase = phase
        moment.framesLeft = framesLeft + self.frame - frame
        return moment
    }
}

extension Moment {
    package func checkHistory() throws {
        guard frame > Self.longestHistory else { return }
        throw CausticError(
            .limit,
            "the shader feeds back, and frame \(frame) is past the limit of \(Self.longestHistory) frames before it")
    }
}
