import CausticDrawing
import CausticSupport
import CausticViews
import Charts
import Foundation

/// Any content of a chart: a mark, a block, a `ForEach`, or a type that the scene declares.
struct SceneMarks: Native, CallbackResult, PrimitiveChartContent {
    private enum Storage {
        case native(any ChartContent)
        case scene(Value, Runtime)
    }

    static let typeName = "ChartContent"

    private let content: Storage

    var mayHoldOthers: Bool { true }

    init(_ content: some ChartContent) { self.content = .native(content) }

    init?(_ value: Value, in runtime: Runtime) {
        guard !value.isOpen else { return nil }
        content = .scene(value, runtime)
    }

    static func standIn(in runtime: Runtime) -> Self { Self(Plot {}) }

    func collect(into collector: MarkCollector) {
        switch content {
        case .native(let content): content._collect(into: collector)
        case .scene(let value, let runtime): runtime.attempt(on: value) { try runtime.collect(value, into: collector) }
        }
    }
}

extension Runtime {
    fileprivate func collect(_ value: Value, into collector: MarkCollector) throws {
        func add(_ part: Value, as key: some Hashable) throws {
            collector.collect(try require(part, as: SceneMarks.self), as: key)
        }
        if let block = value.native(ViewBlock.self) {
            for element in block.elements { try add(element.value, as: element.key) }
        } else if let marks = value.native(SceneMarks.self) {
            marks.collect(into: collector)
        } else if case .native(let mark as any ChartContent) = value {
            mark._collect(into: collector)
        } else if case .view(let loop as ForEach<[SceneRow], HashableValue, ViewBlock>) = value {
            for row in loop.data where collector.mayContinue() { try add(.native(loop.content(row)), as: row.id) }
        } else if value.declaredType?.conforms(to: "ChartContent") == true {
            var context = collector.contextForProperties()
            try add(get("body", of: prepare(value, in: &context).shown), as: 0)
        } else {
            throw value.mismatch(expecting: SceneMarks.typeName)
        }
    }
}

extension Value {
    /// The library's values that a builder has collected. Nil if any is of another type.
    fileprivate func parts<Part>(as type: Part.Type) -> [Part]? {
        let values = native(ViewBlock.self)?.values ?? [self]
        let parts = values.compactMap { if case .native(let part as Part) = $0 { part } else { nil } }
        return parts.count == values.count ? parts : nil
    }
}

extension AnyAxisContent: CallbackResult {
    init?(_ value: Value, in runtime: Runtime) {
        guard let parts = value.parts(as: (any AxisContent).self) else { return nil }
        self.init(joining: parts)
    }

    static func standIn(in runtime: Runtime) -> Self { Self(joining: []) }
}

extension AnyAxisMark: CallbackResult {
    init?(_ value: Value, in runtime: Runtime) {
        guard let parts = value.parts(as: (any AxisMark).self) else { return nil }
        self.init(joining: parts)
    }

    static func standIn(in runtime: Runtime) -> Self { Self(joining: []) }
}

extension AnyChartSymbolShape: CallbackResult {
    init?(_ value: Value, in runtime: Runtime) throws {
        guard let shape = SceneShape(value, in: runtime) else { return nil }
        if let symbol = shape.base as? any ChartSymbolShape {
            self.init(symbol)
        } else {
            let frame = try runtime.require(runtime.get("perceptualUnitRect", of: value), as: CGRect.self)
            self.init(DeclaredSymbol(shape: shape, perceptualUnitRect: frame))
        }
    }

    static func standIn(in runtime: Runtime) -> Self { Self(Circle()) }
}

private struct DeclaredSymbol: ChartSymbolShape {
    let shape: SceneShape
    let perceptualUnitRect: CGRect

    func path(in rect: CGRect) -> Path { shape.path(in: rect) }
}

extension StrokeStyle: CallbackResult {
    static func standIn(in runtime: Runtime) -> Self { Self() }
}
