import CausticViews
import Foundation

extension View {
    public func chartSymbolScale<Value: Plottable, S: ChartSymbolShape>(_ mapping: KeyValuePairs<Value, S>) -> some View
    {
        chartSymbolScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    public func chartSymbolScale(domain: some ScaleDomain) -> some View {
        chartSettings {
            $0.symbol.domain = domain._domain
        }
    }

    public func chartSymbolScale<S: ChartSymbolShape>(range: [S]) -> some View {
        let looks = range.map { MarkAttributes.Symbol.shape(AnyChartSymbolShape($0)) }
        return chartSettings {
            $0.symbol.range = .list(looks)
        }
    }

    public func chartSymbolScale<S: ChartSymbolShape>(domain: some ScaleDomain, range: [S]) -> some View {
        chartSymbolScale(domain: domain).chartSymbolScale(range: range)
    }

    public func chartSymbolScale<Value: Plottable, S: ChartSymbolShape>(mapping: @escaping (Value) -> S) -> some View {
        chartSettings { settings in
            settings.symbol.range = .mapping { datum in
                Value(datum: datum).map { MarkAttributes.Symbol.shape(AnyChartSymbolShape(mapping($0))) }
            }
        }
    }

    public func chartSymbolScale<Value: Plottable, S: ChartSymbolShape>(
        domain: [Value], mapping: @escaping (Value) -> S
    ) -> some View {
        chartSymbolScale(domain: domain).chartSymbolScale(mapping: mapping)
    }
}

// Sizes are areas, in square points.
extension View {
    public func chartSymbolSizeScale<Value: Plottable>(_ mapping: KeyValuePairs<Value, CGFloat>) -> some View {
        chartSymbolSizeScale(domain: mapping.map(\.key), range: mapping.map(\.value))
    }

    public func chartSymbolSizeScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View {
        chartSettings {
            $0.symbolSize.domain = domain._domain
            $0.symbolSize.type = type ?? $0.symbolSize.type
        }
    }

    public func chartSymbolSizeScale(range: [CGFloat], type: ScaleType? = nil) -> some View {
        let looks = range.map { CGSize(ofCircleWithArea: $0) }
        return chartSettings {
            $0.symbolSize.range = .list(looks)
            $0.symbolSize.type = type ?? $0.symbolSize.type
        }
    }

    public func chartSymbolSizeScale(domain: some ScaleDomain, range: [CGFloat], type: ScaleType? = nil) -> some View {
        chartSymbolSizeScale(domain: domain).chartSymbolSizeScale(range: range, type: type)
    }

    public func chartSymbolSizeScale<Value: Plottable>(mapping: @escaping (Value) -> CGFloat) -> some View {
        chartSettings { settings in
            settings.symbolSize.range = .mapping { datum in
                Value(datum: datum).map { CGSize(ofCircleWithArea: mapping($0)) }
            }
        }
    }

    public func chartSymbolSizeScale<Value: Plottable>(domain: [Value], mapping: @escaping (Value) -> CGFloat)
        -> some View
    {
        chartSymbolSizeScale(domain: domain).chartSymbolSizeScale(mapping: mapping)
    }

    public func chartSymbolSizeScale(range: ClosedRange<CGFloat>, type: ScaleType? = nil) -> some View {
        chartSettings {
            $0.symbolSize.range = .continuous {
                CGSize(ofCircleWithArea: range.lowerBound + $0 * (range.upperBound - range.lowerBound))
            }
            $0.symbolSize.type = type ?? $0.symbolSize.type
        }
    }

    public func chartSymbolSizeScale(domain: some ScaleDomain, range: ClosedRange<CGFloat>, type: ScaleType? = nil)
        -> some View
    {
        chartSymbolSizeScale(domain: domain).chartSymbolSizeScale(range: range, type: type)
    }
}
