import CausticDrawing
import Foundation

public struct Rectangle: InsettableShape, Sendable {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(rect) }
    public func inset(by amount: CGFloat) -> some InsettableShape { Inset(amount) { _ in self } }
}

public struct RoundedRectangle: InsettableShape, Sendable {
    public var cornerSize: CGSize
    public var style: RoundedCornerStyle

    public var animatableData: CGSize.AnimatableData {
        get { cornerSize.animatableData }
        set { cornerSize.animatableData = newValue }
    }

    public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
        self.cornerSize = cornerSize
        self.style = style
    }

    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
        self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
    }

    public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerSize: cornerSize, style: style) }

    public func inset(by amount: CGFloat) -> some InsettableShape {
        Inset(amount) {
            Self(cornerSize: CGSize(width: cornerSize.width - $0, height: cornerSize.height - $0), style: style)
        }
    }
}

public struct UnevenRoundedRectangle: InsettableShape, Sendable {
    public var cornerRadii: RectangleCornerRadii
    public var style: RoundedCornerStyle

    public var animatableData: RectangleCornerRadii.AnimatableData {
        get { cornerRadii.animatableData }
        set { cornerRadii.animatableData = newValue }
    }

    public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
        self.cornerRadii = cornerRadii
        self.style = style
    }

    public init(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) {
        cornerRadii = RectangleCornerRadii(
            topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius, bottomTrailing: bottomTrailingRadius,
            topTrailing: topTrailingRadius)
        self.style = style
    }

    public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerRadii: cornerRadii, style: style) }

    public func inset(by amount: CGFloat) -> some InsettableShape {
        Inset(amount) {
            Self(
                topLeadingRadius: cornerRadii.topLeading - $0, bottomLeadingRadius: cornerRadii.bottomLeading - $0,
                bottomTrailingRadius: cornerRadii.bottomTrailing - $0, topTrailingRadius: cornerRadii.topTrailing - $0,
                style: style)
        }
    }
}

public struct Capsule: InsettableShape, Sendable {
    public var style: RoundedCornerStyle

    public init(style: RoundedCornerStyle = .continuous) {
        self.style = style
    }

    public func path(in rect: CGRect) -> Path { Path(roundedRect: rect, cornerRadius: .infinity, style: style) }
    public func inset(by amount: CGFloat) -> some InsettableShape { Inset(amount) { _ in self } }
}

public struct Ellipse: InsettableShape, Sendable {
    public init() {}

    public func path(in rect: CGRect) -> Path { Path(ellipseIn: rect) }
    public func inset(by amount: CGFloat) -> some InsettableShape { Inset(amount) { _ in self } }
}

public struct Circle: InsettableShape, Sendable {
    public init() {}

    public func path(in rect: CGRect) -> Path {
        let side = min(rect.width, rect.height)
        return Path(ellipseIn: CGRect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side))
    }

    /// The largest square that fits the sides that are proposed.
    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
        let side = min(proposal.width ?? proposal.height ?? 10, proposal.height ?? proposal.width ?? 10)
        return CGSize(width: side, height: side)
    }

    public func inset(by amount: CGFloat) -> some InsettableShape { Inset(amount) { _ in self } }
}

private struct Inset: InsettableShape, DerivedShape {
    private var amount: CGFloat
    /// The shape with its corners made tighter by an inset.
    private let tightened: (CGFloat) -> any Shape

    var base: any Shape { tightened(amount) }

    var animatableData: CGFloat {
        get { amount }
        set { amount = newValue }
    }

    init(_ amount: CGFloat, tightened: @escaping (CGFloat) -> any Shape) {
        self.amount = amount
        self.tightened = tightened
    }

    /// An inset past the middle leaves a line.
    func path(in rect: CGRect) -> Path {
        let (x, y) = (min(amount, rect.width / 2), min(amount, rect.height / 2))
        return base.path(
            in: CGRect(x: rect.minX + x, y: rect.minY + y, width: rect.width - 2 * x, height: rect.height - 2 * y))
    }

    func inset(by more: CGFloat) -> Inset { Inset(amount + more, tightened: tightened) }
}

extension Shape where Self == Rectangle {
    public static var rect: Self { Self() }
}

extension Shape where Self == RoundedRectangle {
    public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerRadius: cornerRadius, style: style)
    }
    public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerSize: cornerSize, style: style)
    }
}

extension Shape where Self == UnevenRoundedRectangle {
    public static func rect(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) -> Self {
        Self(cornerRadii: cornerRadii, style: style)
    }

    public static func rect(
        topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0,
        topTrailingRadius: CGFloat = 0, style: RoundedCornerStyle = .continuous
    ) -> Self {
        Self(
            topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
            bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style)
    }
}

extension Shape where Self == Capsule {
    public static var capsule: Self { Self() }

    public static func capsule(style: RoundedCornerStyle) -> Self { Self(style: style) }
}

extension Shape where Self == Ellipse {
    public static var ellipse: Self { Self() }
}

extension Shape where Self == Circle {
    public static var circle: Self { Self() }
}
