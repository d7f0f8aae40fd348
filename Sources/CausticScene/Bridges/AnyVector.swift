import CausticViews

/// A vector of any type. Zero has none yet, and one of another type counts as zero.
struct AnyVector: VectorArithmetic, Native {
    static let typeName = "_AnyVector"
    static var zero: AnyVector { AnyVector(nil) }

    private var base: (any VectorArithmetic)?

    var magnitudeSquared: Double { base?.magnitudeSquared ?? 0 }

    init(_ base: (any VectorArithmetic)?) { self.base = base }

    func unwrapped<Vector: VectorArithmetic>() -> Vector { base as? Vector ?? .zero }

    mutating func scale(by factor: Double) { base?.scale(by: factor) }

    static func + (left: Self, right: Self) -> Self {
        func sum(_ own: some VectorArithmetic) -> AnyVector { AnyVector(own + right.unwrapped()) }
        guard let own = left.base else { return right }
        return sum(own)
    }

    static func - (left: Self, right: Self) -> Self { left + right.scaled(by: -1) }
    static func == (left: Self, right: Self) -> Bool { (left - right).magnitudeSquared == 0 }
}

extension NativeLibrary {
    static func anyVectors(_ key: String) -> Routine? {
        switch key {
        case "_AnyVector.zero": { _ in .native(AnyVector.zero) }
        case "_AnyVector.magnitudeSquared": { .real(try $0.receiver(as: AnyVector.self).magnitudeSquared) }
        case "_AnyVector.scale(by:)":
            { call in try call.changeReceiver(as: AnyVector.self) { try $1.give($0.scale(by: $1[0, Double.self])) } }
        case "_AnyVector.+(_:_:)": { try $0.give($0[0, AnyVector.self] + $0[1, AnyVector.self]) }
        case "_AnyVector.-(_:_:)": { try $0.give($0[0, AnyVector.self] - $0[1, AnyVector.self]) }
        default: nil
        }
    }
}
