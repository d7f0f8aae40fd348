import Foundation

/// Defines an alignment of your own.
public protocol AlignmentID: SendableMetatype {
    static func defaultValue(in context: ViewDimensions) -> CGFloat
}

public struct HorizontalAlignment: Equatable, Sendable {
    public static let leading = Self(rule: .fraction(0))
    public static let center = Self(rule: .fraction(0.5))
    public static let trailing = Self(rule: .fraction(1))

    let guide: Guide

    public init(_ id: any AlignmentID.Type) { self.init(id: ObjectIdentifier(id)) { id.defaultValue(in: $0) } }

    package init(id: ObjectIdentifier, defaultValue: @escaping @Sendable (ViewDimensions) -> CGFloat) {
        self.init(rule: .custom(Guide.Definition(id: id, defaultValue: defaultValue)))
    }

    init(rule: Guide.Rule) { guide = Guide(axis: .horizontal, rule: rule) }
}

public struct VerticalAlignment: Equatable, Sendable {
    public static let top = Self(rule: .fraction(0))
    public static let center = Self(rule: .fraction(0.5))
    public static let bottom = Self(rule: .fraction(1))
    public static let firstTextBaseline = Self(rule: .firstBaseline)
    public static let lastTextBaseline = Self(rule: .lastBaseline)

    let guide: Guide

    public init(_ id: any AlignmentID.Type) { self.init(id: ObjectIdentifier(id)) { id.defaultValue(in: $0) } }

    package init(id: ObjectIdentifier, defaultValue: @escaping @Sendable (ViewDimensions) -> CGFloat) {
        self.init(rule: .custom(Guide.Definition(id: id, defaultValue: defaultValue)))
    }

    init(rule: Guide.Rule) { guide = Guide(axis: .vertical, rule: rule) }
}

public struct Alignment: Equatable, Sendable {
    public static let topLeading = Self(horizontal: .leading, vertical: .top)
    public static let top = Self(horizontal: .center, vertical: .top)
    public static let topTrailing = Self(horizontal: .trailing, vertical: .top)
    public static let leading = Self(horizontal: .leading, vertical: .center)
    public static let center = Self(horizontal: .center, vertical: .center)
    public static let trailing = Self(horizontal: .trailing, vertical: .center)
    public static let bottomLeading = Self(horizontal: .leading, vertical: .bottom)
    public static let bottom = Self(horizontal: .center, vertical: .bottom)
    public static let bottomTrailing = Self(horizontal: .trailing, vertical: .bottom)
    public static let leadingFirstTextBaseline = Self(horizontal: .leading, vertical: .firstTextBaseline)
    public static let centerFirstTextBaseline = Self(horizontal: .center, vertical: .firstTextBaseline)
    public static let trailingFirstTextBaseline = Self(horizontal: .trailing, vertical: .firstTextBaseline)
    public static let leadingLastTextBaseline = Self(horizontal: .leading, vertical: .lastTextBaseline)
    public static let centerLastTextBaseline = Self(horizontal: .center, vertical: .lastTextBaseline)
    public static let trailingLastTextBaseline = Self(horizontal: .trailing, vertical: .lastTextBaseline)

    public var horizontal: HorizontalAlignment
    public var vertical: VerticalAlignment

    public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
    }
}

/// A view's size and the places of its guides.
public struct ViewDimensions {
    let size: CGSize
    /// Without one, every guide is in its default place.
    var owner: (node: Node, proposal: ProposedViewSize)?
    var definitionsUnderWay: [ObjectIdentifier] = []

    public var width: CGFloat { size.width }
    public var height: CGFloat { size.height }

    public subscript(alignment: HorizontalAlignment) -> CGFloat { self[guide: alignment.guide] }
    public subscript(alignment: VerticalAlignment) -> CGFloat { self[guide: alignment.guide] }
    public subscript(explicit alignment: HorizontalAlignment) -> CGFloat? { explicit(alignment.guide) }
    public subscript(explicit alignment: VerticalAlignment) -> CGFloat? { explicit(alignment.guide) }

    subscript(guide guide: Guide) -> CGFloat { explicit(guide) ?? guide.defaultValue(in: self) }
    @_disfavoredOverload subscript(alignment: Alignment) -> CGPoint {
        CGPoint(x: self[alignment.horizontal], y: self[alignment.vertical])
    }

    private func explicit(_ guide: Guide) -> CGFloat? { owner.flatMap { $0.node.guide(guide, for: $0.proposal) } }
}
