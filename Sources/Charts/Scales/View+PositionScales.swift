import CausticViews

extension View {
    public func chartXScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        chartXScale(type: type).chartSettings { $0.axes.x.domain = domain._domain }
    }

    public func chartXScale(range: some PositionScaleRange, type: ScaleType? = nil) -> some View {
        chartXScale(type: type).chartSettings { $0.axes.x.range = range }
    }

    public func chartXScale(domain: some ScaleDomain, range: some PositionScaleRange, type: ScaleType? = nil)
        -> some View
    {
        chartXScale(domain: domain).chartXScale(range: range, type: type)
    }

    public func chartXScale(type: ScaleType? = nil) -> some View {
        chartSettings { $0.axes.x.type = type ?? $0.axes.x.type }
    }

    public func chartYScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        chartYScale(type: type).chartSettings { $0.axes.y.domain = domain._domain }
    }

    public func chartYScale(range: some PositionScaleRange, type: ScaleType? = nil) -> some View {
        chartYScale(type: type).chartSettings { $0.axes.y.range = range }
    }

    public func chartYScale(domain: some ScaleDomain, range: some PositionScaleRange, type: ScaleType? = nil)
        -> some View
    {
        chartYScale(domain: domain).chartYScale(range: range, type: type)
    }

    public func chartYScale(type: ScaleType? = nil) -> some View {
        chartSettings { $0.axes.y.type = type ?? $0.axes.y.type }
    }
}
