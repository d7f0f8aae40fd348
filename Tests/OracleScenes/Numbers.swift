import Caustic

// The tests both compile and interpret each file of this folder, and compare the results.

enum Numbers {
    static func half(_ value: Double) -> Double { value / 2 }
    static func half(_ value: Int) -> Int { value / 2 }
    static func clamp<Number: Comparable>(_ value: Number, to range: ClosedRange<Number>) -> Number {
        min(max(value, range.lowerBound), range.upperBound)
    }

    static var results: [Any] {
        let (count, ratio, isWide) = (Int("7") ?? 0, 2.5, "wide".count > 3)
        let third: CGFloat = 100 / 3
        let chosen = isWide ? 1 : 0.5
        let named = isWide ? 1 : ratio
        let missing: Double? = nil
        var total = 0.0
        total += 1 / 2
        total *= 3
        var bits = 0xff_00 >> 4 | 0b11 ^ 0o7
        bits &= ~1
        return [
            1 + 2 * 3 - 4 / 2, 7 / 2, 7 % 3, -7 % 3, -7 / 2, 2 << 3 + 1, 1 << 64, 5 >> -1, bits, Int.max &+ 1, 1_000,
            1e3, 1.5e-2,
            ratio * 2, 1 / 2 + ratio, third, chosen, named, missing ?? 3, total, Double(1 / 2), Int(7 / 2 * 2.0),
            Double(count) / 2, Int(-2.9),
            half(ratio), half(count), clamp(count, to: 0...5), clamp(ratio, to: 3...4), 2 * .pi * ratio, -Double.pi / 2,
            Double.infinity,
            abs(-count), abs(-ratio), min(count, 3, 9), max(ratio, 3), pow(ratio, 2), sqrt(16.0), sin(ratio),
            atan2(1, ratio), floor(-ratio), hypot(3.0, 4),
            ratio.rounded(), ratio.rounded(.down), ratio.truncatingRemainder(dividingBy: 1), ratio.squareRoot(),
            (ratio / 0).isFinite,
            count.isMultiple(of: 7), (-count).signum(), count.quotientAndRemainder(dividingBy: 2), Int("12") ?? 0,
            Int("x") ?? -1, Double("1.5") ?? 0,
            Int("ff", radix: 16) ?? 0, count > 3 && ratio < 2 || !isWide, count == 7 ? "a" : count < 7 ? "b" : "c",
            1...9 ~= count, (1, "b") < (1, "c"),
            (Angle.degrees(90) + .degrees(45) * 2).degrees, (-Angle.radians(1)).radians,
            CGRect(x: 1, y: 2, width: count, height: 4).insetBy(dx: 1, dy: 0.5).midX,
            CGPoint(x: 1, y: 0).applying(.init(scaleX: 3, y: 1)).x,
        ]
    }
}
