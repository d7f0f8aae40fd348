import CausticDrawing
import CausticSupport
import CausticViews
import Charts
import Foundation

extension NativeLibrary {
    static func charts(_ key: String) -> Routine? {
        chartData(key) ?? chartAxes(key) ?? chartScales(key) ?? chartBins(key)
    }

    private static func chartData(_ key: String) -> Routine? {
        switch key {
        case "Chart.init(_:content:)": { try $0.chart(of: $0.forEach(id: nil, content: $0.callback(1))) }
        case "Chart.init(_:id:content:)":
            { try $0.chart(of: $0.forEach(id: $0[1, PropertyPath.self], content: $0.callback(2))) }
        case "PlottableValue.value(_:_:)":
            { call in
                guard let bounds = try Interval(call[1], in: call.runtime)?.plottableBounds(in: call.runtime) else {
                    return try call.give(plotting: .single(call[1, ScenePlottable.self].datum))
                }
                return try call.give(plotting: .range(bounds.lower.datum, bounds.upper.datum))
            }
        case "PlottableValue.value(_:_:unit:calendar:)":
            { try $0.give(plotting: .period($0[1, Date.self], $0[2, Calendar.Component.self], $0[3, Calendar?.self])) }
        case "Plottable.primitivePlottable", "PrimitivePlottableProtocol.primitivePlottable":
            { try $0.receiver.declaredType == nil ? $0.receiver : $0.runtime.get("rawValue", of: $0.receiver) }
        case "Plottable.init(primitivePlottable:)", "PrimitivePlottableProtocol.init(primitivePlottable:)":
            { try $0.give($0[0, ScenePlottable.self].value(as: $0.receiver(as: RuntimeType.self), in: $0.runtime)) }
        case "View.chartXSelection(value:)", "View.chartXSelection(range:)", "View.chartYSelection(value:)",
            "View.chartYSelection(range:)", "View.chartAngleSelection(value:)", "View.chartGesture(_:)",
            "ChartContent.accessibilityLabel(_:)", "ChartContent.accessibilityValue(_:)":
            { $0.receiver }
        default: nil
        }
    }

    private static func chartAxes(_ key: String) -> Routine? {
        switch key {
        case "AxisValue.as(_:)":
            { try $0.give($0.receiver(as: AxisValue.self).as(ScenePlottable.self), as: $0[0, RuntimeType.self]) }
        case "AxisValueLabel.init(format:centered:anchor:multiLabelAlignment:collisionResolution:offsetsMarks:orientation:horizontalSpacing:verticalSpacing:)":
            { call in
                let label = try AxisValueLabel<Never>(
                    centered: call[1, Bool?.self], anchor: call[2, UnitPoint?.self],
                    multiLabelAlignment: call[3, Alignment?.self],
                    collisionResolution: call[4, AxisValueLabelCollisionResolution.self],
                    offsetsMarks: call[5, Bool?.self],
                    orientation: call[6, AxisValueLabelOrientation.self], horizontalSpacing: call[7, CGFloat?.self],
                    verticalSpacing: call[8, CGFloat?.self])
                return try call.give(AnyAxisMark(label.formatted(by: call.labelFormat)))
            }
        case "AxisMarks.init(format:preset:position:values:stroke:)":
            { call in
                let values = try call[3].native(AxisMarkValues.self) ?? AxisMarkValues(call[3, [ScenePlottable].self])
                let marks = try AxisMarks(
                    label: AxisValueLabel().formatted(by: call.labelFormat), preset: call[1, AxisMarkPreset.self],
                    position: call[2, AxisMarkPosition.self], values: values, stroke: call[4, StrokeStyle?.self])
                return try call.give(AnyAxisContent(marks))
            }
        case "ChartProxy.value(atX:as:)":
            { try $0.give($0.proxy.value(atX: $0[0, CGFloat.self]), as: $0[1, RuntimeType.self]) }
        case "ChartProxy.value(atY:as:)":
            { try $0.give($0.proxy.value(atY: $0[0, CGFloat.self]), as: $0[1, RuntimeType.self]) }
        case "ChartProxy.positionRange(forX:)":
            { try $0.give($0.proxy.positionRange(forX: $0[0, ScenePlottable.self]).map(PointRange.init)) }
        case "ChartProxy.positionRange(forY:)":
            { try $0.give($0.proxy.positionRange(forY: $0[0, ScenePlottable.self]).map(PointRange.init)) }
        case "ChartProxy.position(for:)":
            { call in
                guard case .tuple(let parts, _) = call[0], parts.count == 2 else {
                    throw call[0].mismatch(expecting: "(x:y:)")
                }
                let values = try parts.map { try call.runtime.require($0, as: ScenePlottable.self) }
                return try call.give(call.proxy.position(for: (values[0], values[1])))
            }
        default: nil
        }
    }

    private static func chartScales(_ key: String) -> Routine? {
        switch key {
        case "View._chartForegroundStyleScale(of:mapping:)":
            { call in
                try call.modifyView { try $0.chartForegroundStyleScale(mapping: call.mapping(to: AnyShapeStyle.self)) }
            }
        case "View._chartLineStyleScale(of:mapping:)":
            { call in try call.modifyView { try $0.chartLineStyleScale(mapping: call.mapping(to: StrokeStyle.self)) } }
        case "View._chartSymbolScale(of:mapping:)":
            { call in
                try call.modifyView { try $0.chartSymbolScale(mapping: call.mapping(to: AnyChartSymbolShape.self)) }
            }
        case "View._chartSymbolSizeScale(of:mapping:)":
            { call in try call.modifyView { try $0.chartSymbolSizeScale(mapping: call.mapping(to: CGFloat.self)) } }
        case "View.chartSymbolSizeScale(range:type:)":
            { call in try call.modifyView { try call.scalingSymbols(of: $0, toArgument: 0) } }
        case "View.chartSymbolSizeScale(domain:range:type:)":
            { call in
                try call.modifyView {
                    try call.scalingSymbols(
                        of: $0.chartSymbolSizeScale(domain: call[0, SceneDomain.self]), toArgument: 1)
                }
            }
        case "View.chartXVisibleDomain(length:)":
            { call in try call.modifyView { try $0.chartXVisibleDomain(length: call[0, Double.self]) } }
        case "View.chartYVisibleDomain(length:)":
            { call in try call.modifyView { try $0.chartYVisibleDomain(length: call[0, Double.self]) } }
        case "View.chartScrollPosition(x:)":
            { call in try call.modifyView { try $0.chartScrollPosition(initialX: call.boundPlottable) } }
        case "View.chartScrollPosition(y:)":
            { call in try call.modifyView { try $0.chartScrollPosition(initialY: call.boundPlottable) } }
        default: nil
        }
    }
}

extension Call {
    fileprivate var proxy: ChartProxy { get throws { try receiver(as: ChartProxy.self) } }

    /// The first argument is a binding.
    fileprivate var boundPlottable: ScenePlottable {
        get throws { try runtime.require(runtime.get("wrappedValue", of: self[0]), as: ScenePlottable.self) }
    }

    /// The first argument is a format.
    fileprivate var labelFormat: (Datum) -> Text? {
        { [style = self[0], runtime] datum in
            let takesDates = style.native(Date.FormatStyle.self) != nil
            let takesNumbers = style.native(NumberFormatStyle.self) != nil
            guard Date(datum: datum) != nil || !takesDates, Double(datum: datum) != nil || !takesNumbers else {
                return nil
            }
            return runtime.attempt {
                try Call(arguments: [ScenePlottable(datum).primitive(in: runtime), style], runtime: runtime)
                    .interpolatedText(label: "format")
            }
        }
    }

    fileprivate func chart(of loop: some View) throws -> Value {
        let marks = try runtime.require(.view(loop), as: SceneMarks.self)
        return try give(SomeView(Chart { marks }))
    }

    fileprivate func give(plotting value: PlotValue) throws -> Value { try give(PlottableValue<ScenePlottable>(value)) }

    fileprivate func give(_ plottable: ScenePlottable?, as type: RuntimeType) throws -> Value {
        try give(plottable?.value(as: type, in: runtime))
    }

    /// The arguments are a type, and a closure that takes its values.
    fileprivate func mapping<Look: CallbackResult>(to look: Look.Type) throws -> (ScenePlottable) -> Look {
        let type = try self[0, RuntimeType.self]
        let mapping = try callback(1)
        return { [runtime] plottable in
            let value = runtime.attempt { try plottable.value(as: type, in: runtime) }.flatMap(\.self)
            return value.map { mapping.result($0, as: look) } ?? .standIn(in: runtime)
        }
    }

    /// That argument is a range or an array of areas, and the next is the scale's type.
    fileprivate func scalingSymbols(of view: any View, toArgument index: Int) throws -> any View {
        let type = try self[index + 1, ScaleType?.self]
        if let areas = try PointRange(self[index], in: runtime) {
            return view.chartSymbolSizeScale(range: areas.range, type: type)
        }
        return try view.chartSymbolSizeScale(range: self[index, [CGFloat].self], type: type)
    }
}
