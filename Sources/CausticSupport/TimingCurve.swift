/// A cubic Bézier curve from (0, 0) to (1, 1), which gives progress for a share of the time.
package struct TimingCurve: Hashable, Sendable {
    package enum Name: String, CaseIterable {
        case linear, easeIn, easeOut, easeInOut
    }

    package let first, second: SIMD2<Double>

    package init(_ first: SIMD2<Double>, _ second: SIMD2<Double>) {
        // Time that ran backwards would give two values for one moment.
        (self.first, self.second) = ([min(max(first.x, 0), 1), first.y], [min(max(second.x, 0), 1), second.y])
    }

    package init(_ name: Name) {
        switch name {
        case .linear: self.init([0, 0], [1, 1])
        case .easeIn: self.init([0.42, 0], [1, 1])
        case .easeOut: self.init([0, 0], [0.58, 1])
        case .easeInOut: self.init([0.42, 0], [0.58, 1])
        }
    }

    package func value(at time: Double) -> Double {
        guard time > 0, time < 1 else { return time >= 1 ? 1 : 0 }
        guard first.x != first.y || second.x != second.y else { return time }
        var (low, high) = (0.0, 1.0)
        for _ in 0..<40 {
            let middle = (low + high) / 2
            if point(at: middle).x < time { low = middle } else { high = middle }
        }
        return point(at: (low + high) / 2).y
    }

    private func point(at t: Double) -> SIMD2<Double> {
        let rest = 1 - t
        return first * (3 * rest * rest * t) + second * (3 * rest * t * t) + t * t * t
    }
}
