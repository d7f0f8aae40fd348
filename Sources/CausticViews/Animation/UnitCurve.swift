import CausticSupport

/// Progress from 0 to 1 over a time from 0 to 1.
public struct UnitCurve: Hashable, Sendable {
    public static let linear = Self(curve: TimingCurve(.linear))
    public static let easeIn = Self(curve: TimingCurve(.easeIn))
    public static let easeOut = Self(curve: TimingCurve(.easeOut))
    public static let easeInOut = Self(curve: TimingCurve(.easeInOut))

    private let curve: TimingCurve

    public static func bezier(startControlPoint first: UnitPoint, endControlPoint second: UnitPoint) -> Self {
        func point(_ point: UnitPoint) -> SIMD2<Double> {
            SIMD2(Double(point.x.finite ?? 0), Double(point.y.finite ?? 0))
        }
        return Self(curve: TimingCurve(point(first), point(second)))
    }

    public func value(at progress: Double) -> Double { curve.value(at: progress) }

    public func velocity(at progress: Double) -> Double {
        let (before, after) = (max(progress.saturated - 1e-5, 0), min(progress.saturated + 1e-5, 1))
        return (value(at: after) - value(at: before)) / (after - before)
    }
}
