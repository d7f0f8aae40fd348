import CausticSupport
import Foundation

/// A mark's width or height, or a sector's radius. A literal is a fixed number of points.
public struct MarkDimension: Hashable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral, Sendable {
    private enum Rule: Hashable {
        case automatic
        case fixed(CGFloat)
        case ratio(CGFloat)
        case inset(CGFloat)
    }

    public static let automatic = Self(.automatic)

    private let rule: Rule

    public init(floatLiteral value: Double) { rule = .fixed(value) }
    public init(integerLiteral value: Int) { rule = .fixed(CGFloat(value)) }

    private init(_ rule: Rule) { self.rule = rule }

    public static func fixed(_ value: CGFloat) -> Self { Self(.fixed(value)) }
    /// A share of the room that the mark has.
    public static func ratio(_ value: CGFloat) -> Self { Self(.ratio(value)) }
    /// That room, less this many points at each side.
    public static func inset(_ value: CGFloat) -> Self { Self(.inset(value)) }

    /// Nil leaves the length to the mark. A radius has one side to inset.
    func length(in room: CGFloat, sides: CGFloat = 2) -> CGFloat? {
        let length: CGFloat? =
            switch rule {
            case .automatic: nil
            case .fixed(let length): length
            case .ratio(let ratio): room > 0 ? room * ratio : nil
            case .inset(let inset): room > 0 ? room - sides * inset : nil
            }
        return length.flatMap { $0.isFinite ? $0.nonNegative : nil }
    }
}

/// How bars or areas at the same position share it.
@nonexhaustive public enum MarkStackingMethod: Hashable, Sendable {
    /// Each starts where the last one ended. Negative values are stacked below zero.
    case standard
    /// Each stack is scaled to a length of 100.
    case normalized
    /// Each stack is centred on zero.
    case center
    /// Each starts at zero.
    case unstacked
}

/// How a line or an area gets from one point to the next.
public struct InterpolationMethod: Hashable, CustomStringConvertible, Sendable {
    enum Curve: Hashable {
        case linear, monotone
        case cardinal(tension: CGFloat)
        case catmullRom(alpha: CGFloat)
        /// The value changes at this share of the way.
        case step(at: CGFloat)
    }

    public static let linear = Self(curve: .linear)
    /// A smooth curve that never overshoots its points.
    public static let monotone = Self(curve: .monotone)
    public static let cardinal = cardinal(tension: 0)
    public static let catmullRom = catmullRom(alpha: 0.5)
    public static let stepStart = Self(curve: .step(at: 0))
    public static let stepCenter = Self(curve: .step(at: 0.5))
    public static let stepEnd = Self(curve: .step(at: 1))

    let curve: Curve

    public var description: String {
        switch curve {
        case .linear: "linear"
        case .monotone: "monotone"
        case .cardinal: "cardinal"
        case .catmullRom: "catmullRom"
        case .step(let share): share == 0 ? "stepStart" : share == 1 ? "stepEnd" : "stepCenter"
        }
    }

    public static func cardinal(tension: CGFloat) -> Self { Self(curve: .cardinal(tension: tension.saturated)) }
    public static func catmullRom(alpha: CGFloat) -> Self { Self(curve: .catmullRom(alpha: alpha.saturated)) }
}
