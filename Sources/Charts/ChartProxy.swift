import CausticViews
import Foundation

/// A chart's scales, for views that are put over it or behind it. Positions count from the plot's top leading corner.
public struct ChartProxy {
    public let plotAreaFrame: Anchor<CGRect>
    public let plotSize: CGSize
    let model: ChartModel

    public var plotFrame: Anchor<CGRect>? { plotAreaFrame }
    public var plotContainerFrame: Anchor<CGRect>? { plotAreaFrame }
    public var plotAreaSize: CGSize { plotSize }

    /// Nil for a value that has no place on the axis. A category is in the middle of its band.
    public func position<P: Plottable>(forX value: P) -> CGFloat? {
        band(of: value, along: .horizontal).map { CGFloat($0.middle) }
    }
    public func position<P: Plottable>(forY value: P) -> CGFloat? {
        band(of: value, along: .vertical).map { CGFloat($0.middle) }
    }

    public func position<X: Plottable, Y: Plottable>(for point: (x: X, y: Y)) -> CGPoint? {
        guard let x = position(forX: point.x), let y = position(forY: point.y) else { return nil }
        return CGPoint(x: x, y: y)
    }

    public func positionRange<P: Plottable>(forX value: P) -> ClosedRange<CGFloat>? {
        band(of: value, along: .horizontal).map { CGFloat($0.lower)...CGFloat($0.upper) }
    }

    public func positionRange<P: Plottable>(forY value: P) -> ClosedRange<CGFloat>? {
        band(of: value, along: .vertical).map { CGFloat($0.lower)...CGFloat($0.upper) }
    }

    public func value<P: Plottable>(atX position: CGFloat, as type: P.Type = P.self) -> P? {
        datum(at: position, along: .horizontal).flatMap(P.init(datum:))
    }

    public func value<P: Plottable>(atY position: CGFloat, as type: P.Type = P.self) -> P? {
        datum(at: position, along: .vertical).flatMap(P.init(datum:))
    }

    public func value<X: Plottable, Y: Plottable>(at position: CGPoint, as type: (X, Y).Type = (X, Y).self) -> (X, Y)? {
        guard let x: X = value(atX: position.x), let y: Y = value(atY: position.y) else { return nil }
        return (x, y)
    }

    private func band(of value: some Plottable, along axis: Axis) -> Band? {
        guard let scale = model.axes[axis]?.scale else { return nil }
        let band = scale.positions(
            of: scale.coordinates.band(of: .single(value.datum)), in: plotSize.length(along: axis))
        return band.isFinite ? band : nil
    }

    private func datum(at position: CGFloat, along axis: Axis) -> Datum? {
        guard let scale = model.axes[axis]?.scale else { return nil }
        return scale.coordinates.datum(at: scale.coordinate(at: position, in: plotSize.length(along: axis)))
    }
}

enum ChartProxyKey: PreferenceKey {
    static var defaultValue: ChartProxy? { nil }

    static func reduce(value: inout ChartProxy?, nextValue: () -> ChartProxy?) { value = value ?? nextValue() }
}

extension View {
    public func chartOverlay<V: View>(alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> V)
        -> some View
    {
        overlayPreferenceValue(ChartProxyKey.self, alignment: alignment) { $0.map(content) }
    }

    public func chartBackground<V: View>(
        alignment: Alignment = .center, @ViewBuilder content: @escaping (ChartProxy) -> V
    ) -> some View {
        backgroundPreferenceValue(ChartProxyKey.self, alignment: alignment) { $0.map(content) }
    }

    /// Changes the plot alone, as with a background or a frame.
    public func chartPlotStyle<Content: View>(@ViewBuilder content: @escaping (ChartPlotContent) -> Content)
        -> some View
    {
        chartSettings { $0.plotStyle = { AnyView(content($0)) } }
    }
}
