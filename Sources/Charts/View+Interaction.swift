import CausticViews
import Foundation

// A chart that scrolls is drawn where it starts.
extension View {
    public func chartScrollableAxes(_ axes: Axis.Set) -> some View {
        chartSettings {
            $0.axes.x.isScrollable = axes.contains(.horizontal)
            $0.axes.y.isScrollable = axes.contains(.vertical)
        }
    }

    /// In the axis's own units, seconds, or categories.
    public func chartXVisibleDomain<P: Plottable & Numeric>(length: P) -> some View {
        chartSettings { $0.axes.x.visibleLength = length.datum.magnitude }
    }

    public func chartScrollPosition<P: Plottable>(initialX: P) -> some View {
        chartSettings { $0.axes.x.scrollPosition = initialX.datum }
    }

    public func chartScrollPosition<P: Plottable>(x: Binding<P>) -> some View {
        chartScrollPosition(initialX: x.wrappedValue)
    }

    /// In the axis's own units, seconds, or categories.
    public func chartYVisibleDomain<P: Plottable & Numeric>(length: P) -> some View {
        chartSettings { $0.axes.y.visibleLength = length.datum.magnitude }
    }

    public func chartScrollPosition<P: Plottable>(initialY: P) -> some View {
        chartSettings { $0.axes.y.scrollPosition = initialY.datum }
    }

    public func chartScrollPosition<P: Plottable>(y: Binding<P>) -> some View {
        chartScrollPosition(initialY: y.wrappedValue)
    }

    public func chartScrollTargetBehavior(_ behavior: ChartScrollTargetBehavior) -> some View { self }
}

/// Where a chart would come to rest after a swipe. It changes nothing in a picture.
public struct ChartScrollTargetBehavior: Sendable {
    @nonexhaustive public enum MajorAlignment: Sendable {
        case page
        case unit(Double)
        case matching(DateComponents)
    }

    public static let paging = Self()

    public static func valueAligned(unit: Double, majorAlignment: MajorAlignment? = nil) -> Self { Self() }
    public static func valueAligned(matching components: DateComponents, majorAlignment: MajorAlignment? = nil) -> Self
    { Self() }
}

// Nothing is ever selected, so these leave their bindings as they are.
extension View {
    public func chartXSelection<P: Plottable>(value: Binding<P?>) -> some View { self }
    public func chartXSelection<P: Plottable>(range: Binding<ClosedRange<P>?>) -> some View { self }
    public func chartYSelection<P: Plottable>(value: Binding<P?>) -> some View { self }
    public func chartYSelection<P: Plottable>(range: Binding<ClosedRange<P>?>) -> some View { self }
    public func chartAngleSelection<P: Plottable>(value: Binding<P?>) -> some View { self }
    public func chartGesture(_ gesture: @escaping (ChartProxy) -> some Gesture) -> some View { self }
}
