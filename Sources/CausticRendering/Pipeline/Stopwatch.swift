import CausticImage
import CausticSupport

/// Times one stage of a still. The stage works while its result is read, except for the time in which it reads its input.
package struct Stopwatch: Sendable {
    private let name: StageName
    private let report: Pipeline.Report?

    /// With nothing to report to, it does nothing.
    package init(_ name: StageName, report: Pipeline.Report?) {
        self.name = name
        self.report = report
    }

    package func time<Value>(_ work: () throws -> Value) rethrows -> Value { try time(work, sign: 1) }

    func including(_ result: Deferred<Raster>) -> Deferred<Raster> { watching(result, sign: 1) }
    func excluding(_ input: Deferred<Raster>) -> Deferred<Raster> { watching(input, sign: -1) }
    func excluding(_ input: Strips) -> Strips { watching(input, sign: -1) }

    private func watching(_ picture: Deferred<Raster>, sign: Double) -> Deferred<Raster> {
        guard report != nil else { return picture }
        return Deferred {
            let raster = try time(picture.value, sign: sign)
            guard case .strips(let strips) = raster else { return raster }
            return .strips(watching(strips, sign: sign))
        }
    }

    private func watching(_ strips: Strips, sign: Double) -> Strips {
        report == nil ? strips : strips.wrappingReads { try time($0, sign: sign) }
    }

    private func time<Value>(_ work: () throws -> Value, sign: Double) rethrows -> Value {
        guard let report else { return try work() }
        let start = ContinuousClock.now
        defer { report(name, sign * start.secondsAgo) }
        return try work()
    }
}
