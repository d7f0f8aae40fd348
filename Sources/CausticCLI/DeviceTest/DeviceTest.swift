import Caustic

/// Holds a device against the CPU back end.
package struct DeviceTest {
    package struct Outcome {
        static let heading = line("CASE", "RESULT", "DEVICE MS", "CPU MS", "")

        package let name: String
        /// Why it does not agree.
        package var fault: String?
        var deviceSeconds: Double?
        var processorSeconds: Double?

        package var agrees: Bool { fault == nil }

        var line: String {
            let times = [deviceSeconds, processorSeconds].map { $0.map { String(format: "%.2f", $0 * 1000) } ?? "-" }
            return Self.line(name, agrees ? "agrees" : "FAILS", times[0], times[1], fault ?? "")
        }

        var json: JSON {
            .object([
                "name": .string(name), "agrees": .bool(agrees), "fault": JSON(fault),
                "deviceSeconds": deviceSeconds.map(JSON.number) ?? .null,
                "cpuSeconds": processorSeconds.map(JSON.number) ?? .null,
            ])
        }

        /// The columns are fixed, since each line is printed as soon as it is known.
        private static func line(_ cells: String...) -> String {
            let padded = zip(cells, [34, 8, 11, 9, 0]).map { $0 + repeatElement(" ", count: max($1 - $0.count, 0)) }
            return padded.joined().trimmingCharacters(in: .whitespaces)
        }
    }

    private static let secondsForCase = 60.0

    private let device: any Backend

    package init(device: any Backend) { self.device = device }

    /// An error is the case's fault, and leaves the others to be tried.
    package func run(_ testCase: DeviceTestCase) -> Outcome {
        var outcome = Outcome(name: testCase.name)
        do {
            let effect = try EffectLoader().configuredEffect(for: testCase.shader)
            let expected = try draw(effect, for: testCase, on: Backends.cpu)
            outcome.processorSeconds = expected.seconds
            let drawn = try draw(effect, for: testCase, on: device)
            outcome.deviceSeconds = drawn.seconds

            let area = expected.picture.size.area
            let wrong = try drawn.picture.pixelCount(differingFrom: expected.picture, byMoreThan: testCase.tolerance)
            if Double(wrong) > Double(area) * testCase.shareOfOutliers {
                outcome.fault = "\(wrong) of \(area) pixels differ"
            }
        } catch {
            outcome.fault = "\(error)"
        }
        return outcome
    }

    /// The time is that of a second run, with the picture's way to the device and back, but with no compiling.
    private func draw(_ effect: ConfiguredEffect, for testCase: DeviceTestCase, on backend: any Backend) throws -> (
        picture: Bitmap, seconds: Double
    ) {
        let chain = backend.chain([effect], limit: .standard)
        let deadline = Deadline(seconds: Self.secondsForCase)
        let backdrop: Backdrop =
            try testCase.isVideo ? .planes(YCbCrPlanes(testCase.picture)) : .picture(testCase.picture)
        func frame() throws -> Frame {
            let result = try chain.playback(deadline: deadline).begin(backdrop, at: Moment(time: 0.7))
            guard testCase.isVideo else { return Frame(try result.bitmap()) }
            let frame = try result.videoFrame()
            return Frame(try frame.standardPlanes ?? YCbCrPlanes(frame.bitmap()))
        }
        _ = try frame()
        let start = ContinuousClock.now
        let result = try frame()
        let seconds = start.secondsAgo
        return (try result.bitmap(), seconds)
    }
}
