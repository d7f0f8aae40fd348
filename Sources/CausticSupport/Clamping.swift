extension Comparable {
    @inlinable package func clamped(to range: ClosedRange<Self>) -> Self {
        min(max(self, range.lowerBound), range.upperBound)
    }
}

extension BinaryFloatingPoint {
    /// Within 0...1, where NaN counts as 0.
    @inlinable package var saturated: Self { self > 0 ? min(self, 1) : 0 }
    /// At least 0, where NaN counts as 0.
    @inlinable package var nonNegative: Self { self > 0 ? self : 0 }
}
