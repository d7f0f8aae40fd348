import CausticDrawing
import CausticViews
import Foundation

/// What is drawn for one value of an axis: grid lines, ticks and labels.
public protocol AxisMark {
    /// Not for use outside the library.
    var _parts: [_AxisPart] { get }
}

/// One grid line, tick or label. It is not for use outside the library.
public struct _AxisPart {
    enum Kind {
        case gridLine
        case tick(AxisTick.Length)
        case label(AxisLabel)
    }

    let kind: Kind
    /// Whether it lies between its value and the next.
    var isCentered: Bool?
    var stroke: StrokeStyle?
    var style: AnyShapeStyle?
    var font: Font?
    var offset = CGSize.zero
}

extension Never: AxisMark {
    public var _parts: [_AxisPart] { [] }
}

public struct AnyAxisMark: AxisMark {
    public fileprivate(set) var _parts: [_AxisPart]

    public init(_ mark: some AxisMark) { _parts = mark._parts }
    public init(erasing mark: some AxisMark) { self.init(mark) }

    package init(joining marks: [any AxisMark]) { _parts = marks.flatMap { $0._parts } }
}

@resultBuilder
public struct AxisMarkBuilder {
    public static func buildExpression<Content: AxisMark>(_ content: Content) -> Content { content }
    public static func buildBlock(_ parts: any AxisMark...) -> AnyAxisMark { AnyAxisMark(joining: parts) }
    public static func buildIf(_ content: AnyAxisMark?) -> AnyAxisMark { content ?? buildBlock() }
    public static func buildEither(first: AnyAxisMark) -> AnyAxisMark { first }
    public static func buildEither(second: AnyAxisMark) -> AnyAxisMark { second }
}

extension AxisMark {
    public func foregroundStyle(_ style: some ShapeStyle) -> some AxisMark {
        modified { $0.style = $0.style ?? AnyShapeStyle(style) }
    }

    public func font(_ font: Font?) -> some AxisMark { modified { $0.font = $0.font ?? font } }
    public func offset(_ offset: CGSize) -> some AxisMark { self.offset(x: offset.width, y: offset.height) }

    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some AxisMark {
        modified { $0.offset = CGSize(width: $0.offset.width + x, height: $0.offset.height + y) }
    }

    private func modified(_ change: (inout _AxisPart) -> Void) -> AnyAxisMark {
        var mark = AnyAxisMark(self)
        for index in mark._parts.indices { change(&mark._parts[index]) }
        return mark
    }
}

/// A line across the plot.
public struct AxisGridLine: AxisMark {
    public let _parts: [_AxisPart]

    public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
        _parts = [_AxisPart(kind: .gridLine, isCentered: centered, stroke: stroke)]
    }
}

/// A short line outside the plot.
public struct AxisTick: AxisMark {
    public struct Length: Sendable {
        enum Rule {
            case automatic
            /// A standard axis has ticks only where its labels start at them.
            case onlyBesideLabel
            case fixed(CGFloat)
            case label(extra: CGFloat)
            case longestLabel(extra: CGFloat)
        }

        public static let automatic = Self(rule: .automatic)
        /// To the far side of the value's label.
        public static let label = label(extendPastBy: 0)
        public static let longestLabel = longestLabel(extendPastBy: 0)
        static let onlyBesideLabel = Self(rule: .onlyBesideLabel)

        let rule: Rule

        public static func label(extendPastBy: CGFloat = 0) -> Self { Self(rule: .label(extra: extendPastBy)) }

        public static func longestLabel(extendPastBy: CGFloat = 0) -> Self {
            Self(rule: .longestLabel(extra: extendPastBy))
        }
    }

    public let _parts: [_AxisPart]

    public init(centered: Bool? = nil, length: Length = .automatic, stroke: StrokeStyle? = nil) {
        _parts = [_AxisPart(kind: .tick(length), isCentered: centered, stroke: stroke)]
    }

    public init(centered: Bool? = nil, length: CGFloat, stroke: StrokeStyle? = nil) {
        self.init(centered: centered, length: Length(rule: .fixed(length)), stroke: stroke)
    }
}
