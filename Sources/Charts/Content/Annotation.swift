import CausticViews
import Foundation

/// The side of a mark, or of a chart, on which something goes.
public struct AnnotationPosition: Hashable, Sendable {
    public static let automatic = Self(horizontal: 0, vertical: -1, isAutomatic: true)
    public static let overlay = Self(horizontal: 0, vertical: 0)
    public static let top = Self(horizontal: 0, vertical: -1)
    public static let bottom = Self(horizontal: 0, vertical: 1)
    public static let leading = Self(horizontal: -1, vertical: 0)
    public static let trailing = Self(horizontal: 1, vertical: 0)
    public static let topLeading = Self(horizontal: -1, vertical: -1)
    public static let topTrailing = Self(horizontal: 1, vertical: -1)
    public static let bottomLeading = Self(horizontal: -1, vertical: 1)
    public static let bottomTrailing = Self(horizontal: 1, vertical: 1)

    /// Each is -1 for before the target, 0 for over it and 1 for after it.
    let horizontal: Int
    let vertical: Int
    private var isAutomatic = false

    private init(horizontal: Int, vertical: Int, isAutomatic: Bool = false) {
        self.horizontal = horizontal
        self.vertical = vertical
        self.isAutomatic = isAutomatic
    }

    func or(_ fallback: Self) -> Self { isAutomatic ? fallback : self }
}

public struct AnnotationContext {
    /// That of the mark.
    public let targetSize: CGSize
}

/// What is done with an annotation that sticks out.
public struct AnnotationOverflowResolution: Sendable {
    @nonexhaustive public enum Boundary: Sendable {
        case automatic, chart, plot
    }

    public struct Strategy: Sendable {
        public static let automatic = Self(boundary: nil)
        public static let disabled = Self(boundary: nil)
        public static let fit = Self(boundary: .chart)

        let boundary: Boundary?

        /// Moves the annotation until it is inside.
        public static func fit(to boundary: Boundary) -> Self { Self(boundary: boundary) }
    }

    public static let automatic = Self()

    let x: Strategy
    let y: Strategy

    public init(x: Strategy = .automatic, y: Strategy = .automatic) {
        self.x = x
        self.y = y
    }
}

struct Annotation {
    let position: AnnotationPosition
    let alignment: Alignment
    let spacing: CGFloat?
    let overflow: AnnotationOverflowResolution
    let content: (AnnotationContext) -> AnyView
}

extension ChartContent {
    /// Puts a view beside each mark, or over it.
    public func annotation<C: View>(
        position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
        overflowResolution: AnnotationOverflowResolution = .automatic, @ViewBuilder content: () -> C
    ) -> some ChartContent {
        let view = content()
        return annotation(
            position: position, alignment: alignment, spacing: spacing, overflowResolution: overflowResolution
        ) { _ in view }
    }

    public func annotation<C: View>(
        position: AnnotationPosition = .automatic, alignment: Alignment = .center, spacing: CGFloat? = nil,
        overflowResolution: AnnotationOverflowResolution = .automatic,
        @ViewBuilder content: @escaping (AnnotationContext) -> C
    ) -> some ChartContent {
        let annotation = Annotation(
            position: position, alignment: alignment, spacing: spacing, overflow: overflowResolution
        ) { AnyView(content($0)) }
        return modified { $0.annotations.append(annotation) }
    }
}
