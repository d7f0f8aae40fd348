import CausticDrawing
import CausticViews

extension View {
    public func chartForegroundStyleScale<Value: Plottable, S: ShapeStyle>(_ mapping: KeyValuePairs<Value, S>)
        -> some View
    {
        chartForegroundStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    public func chartForegroundStyleScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        chartSettings {
            $0.style.domain = domain._domain
            $0.style.type = type ?? $0.style.type
        }
    }

    public func chartForegroundStyleScale<S: ShapeStyle>(range: [S], type: ScaleType? = nil) -> some View {
        let looks = range.map { AnyShapeStyle($0) }
        return chartSettings {
            $0.style.range = .list(looks)
            $0.style.type = type ?? $0.style.type
        }
    }

    public func chartForegroundStyleScale<S: ShapeStyle>(domain: some ScaleDomain, range: [S], type: ScaleType? = nil)
        -> some View
    {
        chartForegroundStyleScale(domain: domain).chartForegroundStyleScale(range: range, type: type)
    }

    public func chartForegroundStyleScale<Value: Plottable, S: ShapeStyle>(mapping: @escaping (Value) -> S) -> some View
    {
        chartSettings { settings in
            settings.style.range = .mapping { datum in Value(datum: datum).map { AnyShapeStyle(mapping($0)) } }
        }
    }

    public func chartForegroundStyleScale<Value: Plottable, S: ShapeStyle>(
        domain: [Value], mapping: @escaping (Value) -> S
    ) -> some View {
        chartForegroundStyleScale(domain: domain).chartForegroundStyleScale(mapping: mapping)
    }

    /// Numbers and dates are spread over the gradient, and categories are spaced evenly on it.
    public func chartForegroundStyleScale(range: Gradient, type: ScaleType? = nil) -> some View {
        chartSettings {
            $0.style.range = .continuous { AnyShapeStyle(range.color(at: $0)) }
            $0.style.type = type ?? $0.style.type
        }
    }

    public func chartForegroundStyleScale(domain: some ScaleDomain, range: Gradient, type: ScaleType? = nil)
        -> some View
    {
        chartForegroundStyleScale(domain: domain).chartForegroundStyleScale(range: range, type: type)
    }
}

extension View {
    public func chartLineStyleScale<Value: Plottable>(_ mapping: KeyValuePairs<Value, StrokeStyle>) -> some View {
        chartLineStyleScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    public func chartLineStyleScale(domain: some ScaleDomain) -> some View {
        chartSettings {
            $0.lineStyle.domain = domain._domain
        }
    }

    public func chartLineStyleScale(range: [StrokeStyle]) -> some View {
        chartSettings { $0.lineStyle.range = .list(range) }
    }

    public func chartLineStyleScale(domain: some ScaleDomain, range: [StrokeStyle]) -> some View {
        chartLineStyleScale(domain: domain).chartLineStyleScale(range: range)
    }

    public func chartLineStyleScale<Value: Plottable>(mapping: @escaping (Value) -> StrokeStyle) -> some View {
        chartSettings { settings in
            settings.lineStyle.range = .mapping { datum in Value(datum: datum).map(mapping) }
        }
    }

    public func chartLineStyleScale<Value: Plottable>(domain: [Value], mapping: @escaping (Value) -> StrokeStyle)
        -> some View
    {
        chartLineStyleScale(domain: domain).chartLineStyleScale(mapping: mapping)
    }
}
