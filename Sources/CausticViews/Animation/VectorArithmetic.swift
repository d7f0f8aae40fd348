import CausticImage
import Foundation

/// A value that an animation can move through.
public protocol VectorArithmetic: AdditiveArithmetic {
    mutating func scale(by factor: Double)
    var magnitudeSquared: Double { get }
}

extension VectorArithmetic {
    public func scaled(by factor: Double) -> Self {
        var result = self
        result.scale(by: factor)
        return result
    }

    public func interpolated(towards other: Self, amount: Double) -> Self { self + (other - self).scaled(by: amount) }
    public mutating func interpolate(towards other: Self, amount: Double) {
        self = interpolated(towards: other, amount: amount)
    }
}

extension VectorArithmetic where Self: BinaryFloatingPoint {
    public var magnitudeSquared: Double { Double(self) * Double(self) }

    public mutating func scale(by factor: Double) { self *= Self(factor) }
}

extension Double: VectorArithmetic {}
extension Float: VectorArithmetic {}
extension CGFloat: VectorArithmetic {}

public struct AnimatablePair<First: VectorArithmetic, Second: VectorArithmetic>: VectorArithmetic {
    public static var zero: Self { Self(.zero, .zero) }

    public var first: First
    public var second: Second

    public var magnitudeSquared: Double { first.magnitudeSquared + second.magnitudeSquared }

    public init(_ first: First, _ second: Second) { (self.first, self.second) = (first, second) }

    public static func + (left: Self, right: Self) -> Self {
        Self(left.first + right.first, left.second + right.second)
    }
    public static func - (left: Self, right: Self) -> Self {
        Self(left.first - right.first, left.second - right.second)
    }

    public mutating func scale(by factor: Double) {
        first.scale(by: factor)
        second.scale(by: factor)
    }
}

extension AnimatablePair: Sendable where First: Sendable, Second: Sendable {}

/// The data of what has nothing to animate.
public struct EmptyAnimatableData: VectorArithmetic, Sendable {
    public static let zero = Self()

    public var magnitudeSquared: Double { 0 }

    public init() {}

    public static func + (left: Self, right: Self) -> Self { left }
    public static func - (left: Self, right: Self) -> Self { left }

    public mutating func scale(by factor: Double) {}
}

/// Any count of numbers. The shorter of two goes on with zeros.
package struct NumberVector: VectorArithmetic, Animatable {
    package typealias AnimatableData = Self

    package static var zero: Self { Self([]) }

    package var numbers: [Double]

    package var magnitudeSquared: Double { numbers.reduce(0) { $0 + $1 * $1 } }

    package init(_ numbers: [Double]) { self.numbers = numbers }

    package subscript(index: Int) -> Double { index < numbers.count ? numbers[index] : 0 }

    package static func + (left: Self, right: Self) -> Self { left.combined(with: right, +) }
    package static func - (left: Self, right: Self) -> Self { left.combined(with: right, -) }

    package mutating func scale(by factor: Double) { numbers = numbers.map { $0 * factor } }

    private func combined(with other: Self, _ combine: (Double, Double) -> Double) -> Self {
        Self((0..<max(numbers.count, other.numbers.count)).map { combine(self[$0], other[$0]) })
    }
}

/// Premultiplied, so that nothing of a clear colour's own red, green and blue shows on the way.
struct ColorVector: VectorArithmetic {
    static let zero = Self(samples: .zero)

    private var samples: SIMD4<Double>

    var magnitudeSquared: Double { (samples * samples).sum() }

    var color: RGBA {
        let straight = samples / samples.w
        return RGBA(straight: [straight.x.saturated, straight.y.saturated, straight.z.saturated, samples.w.saturated])
    }

    static func + (left: Self, right: Self) -> Self { Self(samples: left.samples + right.samples) }
    static func - (left: Self, right: Self) -> Self { Self(samples: left.samples - right.samples) }

    mutating func scale(by factor: Double) { samples *= factor }
}

extension ColorVector {
    init(_ color: RGBA) { self.init(samples: color.premultiplied) }
}

extension RGBA: Interpolable {
    var animatableData: ColorVector {
        get { ColorVector(self) }
        set { self = newValue.color }
    }
}
