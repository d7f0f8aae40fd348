import CausticEffects
import CausticImage
import CausticShaders
import CausticSupport

/// How fast the device draws one kind of pass, from which follows how many of its rows may go into a submission.
final class PassTiming: Sendable {
    /// What passes of about one speed have in common.
    struct Key: Hashable {
        private let program: Program
        private let areaMagnitude: Int
        /// To a factor of two. A parameter such as a radius may decide how long a loop runs.
        private let parameterMagnitudes: [Int]

        init<Texture>(_ pass: Pass<Texture>) {
            program = pass.program
            areaMagnitude = pass.size.area.leadingZeroBitCount
            let parameters = program.mayLoopForLong ? program.uniforms : []
            parameterMagnitudes = parameters.filter { !pass.outlook.clockUniforms.contains($0.name) }
                .flatMap { uniform in
                    uniform.offsets.map { offset in
                        let bits = pass.uniforms.withUnsafeBytes { $0.load(fromByteOffset: offset, as: UInt32.self) }
                        // A fraction is no count, and one that runs from 0 would pass through many magnitudes.
                        return uniform.scalar == .float
                            ? max(Float(bitPattern: bits).exponent, -8) : bits.leadingZeroBitCount
                    }
                }
        }
    }

    /// The seconds that a pixel took in the slowest band. A fast band proves little, since it may be only the sky.
    private struct Rates {
        var lastPass: Double
        var thisPass = 0.0
        var pixelsInThisPass = 0
    }

    /// In operations a second: those of a small integrated GPU. It holds until a whole pass has been timed.
    private static let assumedSpeed = 2e10
    /// A loop may run far longer than it looks, so the bands of its first pass are no larger than this.
    private static let mostUntimedLoopPixels = Double(1 << 17)

    private let area: Int
    private let rates: Locked<Rates>

    init(for program: Program, area: Int) {
        self.area = area
        let guess = program.typicalWork / Self.assumedSpeed
        let cautious = Recorder.secondsPerSubmission / Self.mostUntimedLoopPixels
        rates = Locked(Rates(lastPass: min(program.mayLoopForLong ? max(guess, cautious) : guess, 1)))
    }

    /// The band that starts at a row, and how long it is likely to take. What is left is cut into even bands, each a
    /// whole number of work groups high.
    func band(from first: Int, of size: PixelSize) -> (rows: Range<Int>, seconds: Double) {
        let secondsPerRow = rates.withLock { max($0.lastPass, $0.thisPass) } * Double(size.width)
        let rowsLeft = size.height - first
        let bandsLeft = max((Double(rowsLeft) * secondsPerRow / Recorder.secondsPerSubmission).rounded(.up), 1)
        let unit = DeviceShader.group.height
        let height = min(Int((Double(rowsLeft) / bandsLeft).rounded(.up)).dividedRoundingUp(by: unit) * unit, rowsLeft)
        return (first..<first + height, Double(height) * secondsPerRow)
    }

    func note(seconds: Double, forPixels count: Int) {
        rates.withLock { rates in
            rates.thisPass = max(rates.thisPass, seconds / Double(count))
            rates.pixelsInThisPass += count
            if rates.pixelsInThisPass >= area { rates = Rates(lastPass: rates.thisPass) }
        }
    }
}
