import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

private struct ModifiedMarks<Content: ChartContent>: PrimitiveChartContent {
    let content: Content
    let change: (inout MarkAttributes) -> Void

    func collect(into collector: MarkCollector) { collector.collect(content, changing: change) }
}

private struct MaskedMarks<Content: ChartContent, Mask: ChartContent>: PrimitiveChartContent {
    let content: Content
    let mask: Mask

    func collect(into collector: MarkCollector) {
        let marks = collector.separateMarks(of: mask)
        collector.collect(content) { $0.effects.append(.mask(marks)) }
    }
}

extension ChartContent {
    func modified(_ change: @escaping (inout MarkAttributes) -> Void) -> some ChartContent {
        ModifiedMarks(content: self, change: change)
    }

    public func foregroundStyle(_ style: some ShapeStyle) -> some ChartContent {
        modified { $0.style.set(AnyShapeStyle(style)) }
    }

    /// Each value gets a style, an entry in the legend, and a line or an area of its own.
    public func foregroundStyle<D: Plottable>(by value: PlottableValue<D>) -> some ChartContent {
        modified { $0.style.set(by: value) }
    }

    /// Spreads a gradient over the whole plot, and not over each mark.
    public func alignsMarkStylesWithPlotArea(_ aligns: Bool = true) -> some ChartContent {
        modified { $0.alignsStyleWithPlot = aligns }
    }

    /// Puts marks side by side, where they would be stacked. `span` is what they take of their band together.
    public func position<P: Plottable>(by value: PlottableValue<P>, axis: Axis? = nil, span: MarkDimension = .automatic)
        -> some ChartContent
    {
        modified { $0.grouping = MarkAttributes.Grouping(value: value.base.datum, axis: axis, span: span) }
    }

    public func lineStyle(_ style: StrokeStyle) -> some ChartContent { modified { $0.lineStyle.set(style) } }

    public func lineStyle<D: Plottable>(by value: PlottableValue<D>) -> some ChartContent {
        modified { $0.lineStyle.set(by: value) }
    }

    public func interpolationMethod(_ method: InterpolationMethod) -> some ChartContent {
        modified { $0.interpolation = method }
    }

    public func symbol(_ symbol: some ChartSymbolShape) -> some ChartContent {
        modified { $0.symbol.set(.shape(AnyChartSymbolShape(symbol))) }
    }

    public func symbol<D: Plottable>(by value: PlottableValue<D>) -> some ChartContent {
        modified { $0.symbol.set(by: value) }
    }

    public func symbol(@ViewBuilder symbol: () -> some View) -> some ChartContent {
        let view = AnyView(symbol())
        return modified { $0.symbol.set(.view(view)) }
    }

    /// The area that the symbol seems to have, in square points.
    public func symbolSize(_ area: CGFloat) -> some ChartContent { symbolSize(CGSize(ofCircleWithArea: area)) }
    public func symbolSize(_ size: CGSize) -> some ChartContent { modified { $0.symbolSize.set(size) } }

    public func symbolSize<D: Plottable>(by value: PlottableValue<D>) -> some ChartContent {
        modified { $0.symbolSize.set(by: value) }
    }

    public func cornerRadius(_ radius: CGFloat, style: RoundedCornerStyle = .continuous) -> some ChartContent {
        modified {
            $0.cornerRadius = radius.nonNegative
            $0.cornerStyle = style
        }
    }

    /// Marks with a higher index are drawn later.
    public func zIndex(_ value: Double) -> some ChartContent { modified { $0.zIndex = value } }

    public func offset(_ value: CGSize) -> some ChartContent { offset(x: value.width, y: value.height) }

    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
        offset(xStart: x, xEnd: x, yStart: y, yEnd: y)
    }

    public func offset(x: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0) -> some ChartContent {
        offset(xStart: x, xEnd: x, yStart: yStart, yEnd: yEnd)
    }

    public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, y: CGFloat = 0) -> some ChartContent {
        offset(xStart: xStart, xEnd: xEnd, yStart: y, yEnd: y)
    }

    public func offset(xStart: CGFloat = 0, xEnd: CGFloat = 0, yStart: CGFloat = 0, yEnd: CGFloat = 0)
        -> some ChartContent
    {
        modified {
            $0.offsets.xStart += xStart
            $0.offsets.xEnd += xEnd
            $0.offsets.yStart += yStart
            $0.offsets.yEnd += yEnd
        }
    }

    public func opacity(_ value: Double) -> some ChartContent { modified { $0.effects.append(.opacity(value)) } }
    public func blur(radius: CGFloat) -> some ChartContent { modified { $0.effects.append(.blur(radius: radius)) } }

    public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
        -> some ChartContent
    {
        modified { $0.effects.append(.shadow(color, radius: radius, offset: CGSize(width: x, height: y))) }
    }

    /// The shape takes each mark's bounds.
    public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some ChartContent {
        modified { $0.effects.append(.clip(AnyShape(shape), style)) }
    }

    /// The mask's marks use the chart's scales, and have no say in them.
    public func mask<C: ChartContent>(@ChartContentBuilder content: () -> C) -> some ChartContent {
        MaskedMarks(content: self, mask: content())
    }
}

// A picture has no accessibility tree. These let an app's chart compile, and change nothing. A text for each
// mark is slow to format, so none is evaluated.
extension ChartContent {
    public func accessibilityLabel(_ label: @autoclosure () -> Text) -> some ChartContent { self }
    public func accessibilityLabel(_ label: @autoclosure () -> LocalizedStringKey) -> some ChartContent { self }
    @_disfavoredOverload public func accessibilityLabel(_ label: @autoclosure () -> some StringProtocol)
        -> some ChartContent
    { self }
    public func accessibilityValue(_ value: @autoclosure () -> Text) -> some ChartContent { self }
    public func accessibilityValue(_ value: @autoclosure () -> LocalizedStringKey) -> some ChartContent { self }
    @_disfavoredOverload public func accessibilityValue(_ value: @autoclosure () -> some StringProtocol)
        -> some ChartContent
    { self }
    public func accessibilityIdentifier(_ identifier: String) -> some ChartContent { self }
    public func accessibilityHidden(_ hidden: Bool) -> some ChartContent { self }
}

extension View {
    public func accessibilityChartDescriptor<Representable>(_ representable: Representable) -> some View { self }
}
