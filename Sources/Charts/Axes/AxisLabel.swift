import CausticViews
import Foundation

/// An `AxisValueLabel` without its type.
struct AxisLabel {
    enum Content {
        case view(AnyView)
        /// In the axis's own format.
        case value
        case formatted((Datum) -> Text?)
    }

    var content: Content
    let anchor: UnitPoint?
    let alignment: Alignment?
    let collisions: AxisValueLabelCollisionResolution
    let offsetsMarks: Bool?
    let orientation: AxisValueLabelOrientation
    let horizontalSpacing: CGFloat?
    let verticalSpacing: CGFloat?
}

@nonexhaustive public enum AxisValueLabelOrientation: Sendable {
    case automatic, horizontal
    /// It reads downwards.
    case vertical
    case verticalReversed
}

/// What is done with labels that would overlap.
public struct AxisValueLabelCollisionResolution: Sendable {
    enum Method {
        case automatic, greedy, truncate, disabled
    }

    /// Categories are wrapped or truncated while they can still be read. Otherwise every second label is shown, or
    /// every third, and so on.
    public static let automatic = Self(method: .automatic)
    public static let greedy = greedy()
    public static let truncate = Self(method: .truncate)
    public static let disabled = Self(method: .disabled)

    let method: Method
    var priority = 0.0
    var minimumSpacing: CGFloat?

    /// Shows each label that still fits, from those of the highest priority.
    public static func greedy(priority: Double = 0, minimumSpacing: CGFloat? = nil) -> Self {
        Self(method: .greedy, priority: priority.isNaN ? 0 : priority, minimumSpacing: minimumSpacing)
    }
}
