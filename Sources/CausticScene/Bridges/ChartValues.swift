import CausticSupport
import CausticViews
import Charts
import Foundation

/// Any value that can be plotted.
struct ScenePlottable: SceneArgument, PrimitivePlottableProtocol {
    static let typeName = "Plottable"

    let _datum: Datum

    init(_ datum: Datum) { _datum = datum }

    /// Data with no declared type is a number if it spells one, and is missing if its cell is empty.
    init?(_ value: Value, in runtime: Runtime) throws {
        let plain = value.plain
        if value.isBlank {
            _datum = .number(.nan)
        } else if let number = plain.asReal {
            _datum = .number(number)
        } else if let name = value.text {
            _datum = .category(String(name))
        } else if let datum = value.native(Date.self)?.datum ?? value.native(Decimal.self)?.datum {
            _datum = datum
        } else if let type = value.declaredType, type.conforms(to: "Plottable") {
            let name = type.property("primitivePlottable", isOwn: true) == nil ? "rawValue" : "primitivePlottable"
            self = try runtime.descending { try runtime.require(runtime.get(name, of: value), as: Self.self) }
        } else {
            return nil
        }
    }

    static func _value(of datum: Datum) -> Self? { Self(datum) }

    /// Nil if the type cannot hold it.
    func value(as type: RuntimeType, in runtime: Runtime) throws -> Value? {
        if type.isDeclaredInCode {
            guard let own = type.members("init(primitivePlottable:)").first, !own.declaration.isNative else {
                return try type.enumCase(rawValue: primitive(in: runtime), in: runtime)
            }
            let wanted = runtime.program.checked.signature(of: own.declaration).parameters[0].type
            return try runtime.descending {
                try value(as: runtime.program.type(wanted), in: runtime).flatMap {
                    try runtime.make(type, "init(primitivePlottable:)", $0).unwrapped
                }
            }
        }
        switch _datum {
        case .number where type.integerFormat != nil:
            return Int(datum: _datum).flatMap { type.number(exactly: Int128($0)) }
        case .number(let number): return type.isDecimal ? Decimal(datum: _datum).map(Value.native) : type.real(number)
        case .date: return try type.name == "Date" ? primitive(in: runtime) : nil
        case .category: return try type.name == "String" ? primitive(in: runtime) : nil
        }
    }

    func primitive(in runtime: Runtime) throws -> Value {
        switch _datum {
        case .number(let number): .real(number)
        case .date(let date): try date.sceneValue(in: runtime)
        case .category(let name): .string(name)
        }
    }
}

extension PlottableValue: SceneArgument, SceneResult, Native where Value == ScenePlottable {
    static var typeName: String { "PlottableValue" }
}

extension Interval {
    /// Nil unless it has both.
    func plottableBounds(in runtime: Runtime) throws -> (lower: ScenePlottable, upper: ScenePlottable)? {
        guard let lower, let upper else { return nil }
        return try (runtime.require(lower, as: ScenePlottable.self), runtime.require(upper, as: ScenePlottable.self))
    }
}

/// Any domain of a scale.
struct SceneDomain: SceneArgument, ScaleDomain {
    static let typeName = "ScaleDomain"

    let _domain: _ScaleDomain

    init?(_ value: Value, in runtime: Runtime) throws {
        if let automatic = value.native(AutomaticScaleDomain.self) {
            _domain = automatic._domain
        } else if let bounds = try Interval(value, in: runtime)?.plottableBounds(in: runtime) {
            _domain = [bounds.lower, bounds.upper]._domain
        } else {
            guard let values = try [ScenePlottable](value, in: runtime) else { return nil }
            _domain = values._domain
        }
    }
}

/// Any range of a scale of positions.
struct ScenePositionRange: SceneArgument, PositionScaleRange {
    static let typeName = "PositionScaleRange"

    private let base: any PositionScaleRange

    init?(_ value: Value, in runtime: Runtime) throws {
        if let dimension = value.native(PlotDimensionScaleRange.self) {
            base = dimension
        } else {
            guard let points = try PointRange(value, in: runtime) else { return nil }
            base = points.range
        }
    }

    func _ends(in length: CGFloat) -> (start: CGFloat, end: CGFloat) { base._ends(in: length) }
}

/// A closed range of lengths.
struct PointRange: Bridged {
    static let typeName = "ClosedRange"

    let range: ClosedRange<CGFloat>

    init(_ range: ClosedRange<CGFloat>) { self.range = range }

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let interval = Interval(value, in: runtime), let lower = interval.lower?.plain.asReal,
            let upper = interval.upper?.plain.asReal, lower <= upper
        else { return nil }
        range = lower...upper
    }

    func sceneValue(in runtime: Runtime) -> Value {
        .range(Interval(lower: .real(range.lowerBound), upper: .real(range.upperBound), isClosed: true))
    }
}

extension MarkDimension {
    /// A literal stays a number until it gets here.
    init?(_ value: Value, in runtime: Runtime) {
        guard let dimension = value.native(Self.self) ?? value.plain.asReal.map({ .fixed($0) }) else { return nil }
        self = dimension
    }
}

extension AnyShapeStyle: CallbackResult {
    init?(_ value: Value, in runtime: Runtime) throws {
        guard let style = try runtime.convert(value, as: SomeStyle.self)?.base else { return nil }
        self.init(style)
    }

    static func standIn(in runtime: Runtime) -> Self { Self(.clear) }
}
