/// An angle. Since y points down, a positive one turns clockwise.
public struct Angle: Hashable, Comparable, AdditiveArithmetic, Sendable {
    public static let zero = Angle()

    public var radians: Double

    public var degrees: Double {
        get { radians / .pi * 180 }
        set { radians = newValue / 180 * .pi }
    }

    public init() { radians = 0 }
    public init(radians: Double) { self.radians = radians }
    public init(degrees: Double) { radians = degrees / 180 * .pi }

    public static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
    public static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }

    public static func < (left: Angle, right: Angle) -> Bool { left.radians < right.radians }
    public static func + (left: Angle, right: Angle) -> Angle { .radians(left.radians + right.radians) }
    public static func - (left: Angle, right: Angle) -> Angle { .radians(left.radians - right.radians) }
    public static func * (angle: Angle, factor: Double) -> Angle { .radians(angle.radians * factor) }
    public static func / (angle: Angle, divisor: Double) -> Angle { .radians(angle.radians / divisor) }
    public static prefix func - (angle: Angle) -> Angle { .radians(-angle.radians) }
}
