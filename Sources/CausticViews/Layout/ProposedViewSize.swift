import Foundation

/// What a parent offers. Nil asks for the ideal length, 0 for the least and infinity for the most.
public struct ProposedViewSize: Hashable, Sendable {
    /// An optional length in half the room. Every node keeps proposals, and compares them for each measurement.
    private struct Length: Hashable {
        /// A NaN that no arithmetic gives.
        private static let unspecified = UInt.max

        private let bits: UInt

        var value: CGFloat? { bits == Self.unspecified ? nil : CGFloat(bitPattern: bits) }

        /// Adding zero makes the two zeros one.
        init(_ value: CGFloat?) { bits = value.map { ($0 + 0).bitPattern } ?? Self.unspecified }
    }

    public static let zero = ProposedViewSize(width: 0, height: 0)
    public static let unspecified = ProposedViewSize(width: nil, height: nil)
    public static let infinity = ProposedViewSize(width: .infinity, height: .infinity)

    private var horizontal: Length
    private var vertical: Length

    public var width: CGFloat? {
        get { horizontal.value }
        set { horizontal = Length(newValue) }
    }

    public var height: CGFloat? {
        get { vertical.value }
        set { vertical = Length(newValue) }
    }

    var sanitized: Self { Self(width: width?.nonNegative, height: height?.nonNegative) }

    public init(width: CGFloat?, height: CGFloat?) {
        horizontal = Length(width)
        vertical = Length(height)
    }

    public init(_ size: CGSize) { self.init(width: size.width, height: size.height) }

    init(_ length: CGFloat?, along axis: Axis, across: CGFloat?) {
        self = axis == .horizontal ? Self(width: length, height: across) : Self(width: across, height: length)
    }

    subscript(axis: Axis) -> CGFloat? { axis == .horizontal ? width : height }

    public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
        CGSize(width: width ?? size.width, height: height ?? size.height)
    }
}
