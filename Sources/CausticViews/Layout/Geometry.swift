import Foundation

public enum Axis: Int8, CaseIterable, Sendable {
    case horizontal, vertical

    public struct Set: OptionSet, Sendable {
        public static let horizontal = Set(rawValue: 1)
        public static let vertical = Set(rawValue: 2)

        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }

        func contains(axis: Axis) -> Bool { contains(Set(rawValue: 1 << axis.rawValue)) }
    }

    var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

public enum Edge: Int8, CaseIterable, Sendable {
    case top, leading, bottom, trailing

    public struct Set: OptionSet, Sendable {
        public static let top = Set(.top as Edge)
        public static let leading = Set(.leading as Edge)
        public static let bottom = Set(.bottom as Edge)
        public static let trailing = Set(.trailing as Edge)
        public static let horizontal: Set = [.leading, .trailing]
        public static let vertical: Set = [.top, .bottom]
        public static let all: Set = [.horizontal, .vertical]

        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }
        public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }
    }
}

public enum VerticalEdge: CaseIterable, Sendable {
    case top, bottom

    public struct Set: OptionSet, Sendable {
        public static let top = Set(rawValue: 1)
        public static let bottom = Set(rawValue: 2)
        public static let all: Set = [.top, .bottom]

        public let rawValue: Int8

        public init(rawValue: Int8) { self.rawValue = rawValue }
    }
}

public enum HorizontalEdge: CaseIterable, Sendable {
    case leading, trailing
}

public struct EdgeInsets: Equatable, Sendable {
    public var top, leading, bottom, trailing: CGFloat

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }

    public init() { self.init { _ in 0 } }

    package init(each length: (Edge) -> CGFloat) {
        self.init(top: length(.top), leading: length(.leading), bottom: length(.bottom), trailing: length(.trailing))
    }

    package subscript(edge: Edge) -> CGFloat {
        switch edge {
        case .top: top
        case .leading: leading
        case .bottom: bottom
        case .trailing: trailing
        }
    }
}

/// A place in a view, from (0, 0) at its top leading corner to (1, 1) at the opposite one.
public struct UnitPoint: Hashable, Sendable {
    public static let zero = UnitPoint()
    public static let topLeading = UnitPoint(x: 0, y: 0)
    public static let top = UnitPoint(x: 0.5, y: 0)
    public static let topTrailing = UnitPoint(x: 1, y: 0)
    public static let leading = UnitPoint(x: 0, y: 0.5)
    public static let center = UnitPoint(x: 0.5, y: 0.5)
    public static let trailing = UnitPoint(x: 1, y: 0.5)
    public static let bottomLeading = UnitPoint(x: 0, y: 1)
    public static let bottom = UnitPoint(x: 0.5, y: 1)
    public static let bottomTrailing = UnitPoint(x: 1, y: 1)

    public var x, y: CGFloat

    public init(x: CGFloat, y: CGFloat) { (self.x, self.y) = (x, y) }
    public init() { self.init(x: 0, y: 0) }

    func `in`(_ rect: CGRect) -> CGPoint {
        CGPoint(x: rect.origin.x + x * rect.size.width, y: rect.origin.y + y * rect.size.height)
    }
}

extension CGSize {
    init(_ length: CGFloat, along axis: Axis, across: CGFloat) {
        self = axis == .horizontal ? CGSize(width: length, height: across) : CGSize(width: across, height: length)
    }

    subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }
}

extension CGPoint {
    init(_ position: CGFloat, along axis: Axis, across: CGFloat) {
        self.init(CGSize(position, along: axis, across: across))
    }

    subscript(axis: Axis) -> CGFloat { axis == .horizontal ? x : y }
}

extension CGFloat {
    var finite: CGFloat? { isFinite ? self : nil }
}
