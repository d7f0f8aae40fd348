import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    static func containers(_ key: String) -> Routine? {
        switch key {
        case "ForEach.init(_:content:)": { try $0.give(SomeView($0.forEach(id: nil, content: $0.callback(1)))) }
        case "ForEach.init(_:id:content:)":
            { try $0.give(SomeView($0.forEach(id: $0[1, PropertyPath.self], content: $0.callback(2)))) }
        case "TimelineView.init(_:content:)":
            { call in
                let content = try call.callback(1)
                return try call.give(
                    SomeView(call[0, SceneSchedule.self].timeline { content.result($0, as: ViewBlock.self) }))
            }
        case "View.modifier(_:)":
            { call in try call.modifyView { DeclaredView(modifier: call[0], around: $0, in: call.runtime) } }
        case "ModifiedContent.init(content:modifier:)":
            { try $0.give(SomeView(DeclaredView(modifier: $0[1], around: $0[0, SomeView.self].base, in: $0.runtime))) }
        case "GeometryEffect.ignoredByLayout()": { $0.receiver }
        case "View.layoutValue(key:value:)":
            { call in
                let key = ObjectIdentifier(try call[0, RuntimeType.self])
                return try call.modifyView { [value = call[1]] in
                    $0.transformLayoutValue(key: SceneLayoutValues.self) { $0[key] = value }
                }
            }
        case "LayoutSubview.subscript(_:)":
            { call in
                let key = try call[0, RuntimeType.self]
                return try call.receiver(as: LayoutSubview.self)[SceneLayoutValues.self][ObjectIdentifier(key)]
                    ?? call.runtime.defaultValue(of: key)
            }
        case "HorizontalAlignment.init(_:)": { call in try call.alignment(HorizontalAlignment.init) }
        case "VerticalAlignment.init(_:)": { call in try call.alignment(VerticalAlignment.init) }
        default: nil
        }
    }
}

/// One element of a `ForEach`.
struct SceneRow: Identifiable {
    let id: HashableValue
    let element: Value
}

private enum SceneLayoutValues: LayoutValueKey {
    static var defaultValue: [ObjectIdentifier: SceneValue] { [:] }
}

extension Call {
    /// Without a key path, an element is known by its `id` if it has one, and otherwise by its position.
    func forEach(id path: PropertyPath?, content: Callback) throws -> some View {
        let binding = self[0].native(SceneBinding.self)
        var data = binding?.wrappedValue ?? self[0]
        if data.isOpen { data = try runtime.conform(data, to: runtime.program.type(named: "Array").type) }
        let isRange = Interval(data, in: runtime) != nil
        if isRange, try IndexedCollection(data, in: runtime).count > ViewLimits.views { throw ViewLimits.tooManyViews }
        let identify = { [runtime] (element: Value) throws in
            try (path?.get(element) ?? (isRange ? nil : runtime.identifier(of: element))).map {
                try HashableValue($0, in: runtime)
            }
        }
        let rows = try runtime.elements(of: data).enumerated().map { position, element in
            let id = try identify(element)
            let bound = binding.map { runtime.binding(to: element, in: $0, at: position) { try identify($0) == id } }
            return SceneRow(
                id: try id ?? HashableValue(.int(position), in: runtime), element: bound.map(Value.native) ?? element)
        }
        return ForEach(rows) { content.result($0.element, as: ViewBlock.self) }
    }

    /// The first argument is a type that conforms to `AlignmentID`.
    fileprivate func alignment<Guide: Native>(
        _ make: (ObjectIdentifier, @escaping @Sendable (ViewDimensions) -> CGFloat) -> Guide
    ) throws
        -> Value
    {
        // Views are laid out on the thread that runs the scene.
        nonisolated(unsafe) let type = try self[0, RuntimeType.self]
        nonisolated(unsafe) let runtime = runtime
        return .native(
            make(ObjectIdentifier(type)) { dimensions in
                runtime.attempt {
                    try runtime.require(
                        runtime.call("defaultValue(in:)", on: .type(type), .native(dimensions)), as: CGFloat.self)
                } ?? 0
            })
    }
}

extension Runtime {
    func identifier(of element: Value) throws -> Value? {
        if case .dictionary(let table) = element { return try data.value(named: "id", in: table) }
        return try type(of: element).property("id")?.get(element, [], self)
    }

    /// It follows its element to another position. One whose element has gone keeps the last value that it had.
    fileprivate func binding(
        to element: Value, in array: SceneBinding, at first: Int, isIt: @escaping (Value) throws -> Bool
    )
        -> SceneBinding
    {
        func position(in whole: Value) throws -> Int? {
            let all = try elements(of: whole)
            return try first < all.count && isIt(all[first]) ? first : all.firstIndex(where: isIt)
        }
        return array.part(
            key: .list([.int(first), (try? identifier(of: element).map(fingerprint)) ?? .int(0)]), in: self
        ) { whole in
            try position(in: whole).map(whole.arrayElement) ?? element
        } set: { [self] whole, new in
            if let index = try position(in: whole) { try setElement(new, at: index, of: &whole) }
        }
    }
}

/// Any gesture.
struct SceneGesture: Native, Gesture {
    static let typeName = "Gesture"

    let _recognizer: _GestureRecognizer<SceneValue>

    var mayHoldOthers: Bool { true }

    init(_ gesture: some Gesture) {
        _recognizer = gesture._recognizer.map {
            $0 as? SceneValue ?? ($0 as? any Native).map(SceneValue.native) ?? .void
        }
    }

    init(_ value: SceneValue, in runtime: Runtime) {
        if case .native(let gesture as any Gesture) = value {
            self.init(gesture)
        } else {
            self.init(nil as TapGesture?)
        }
    }
}

/// Any schedule. The library treats a periodic one by itself, so it is asked for its own view.
struct SceneSchedule: Native {
    static let typeName = "TimelineSchedule"

    let timeline: (_ content: @escaping (TimelineViewDefaultContext) -> ViewBlock) -> any View

    init(_ schedule: some TimelineSchedule) { timeline = { TimelineView(schedule, content: $0) } }

    init?(_ value: Value, in runtime: Runtime) throws {
        switch value {
        case .native(let schedule as SceneSchedule): self = schedule
        case .native(let periodic as PeriodicTimelineSchedule): self.init(periodic)
        case .record: throw CausticError.unsupported("a TimelineSchedule of your own")
        default: return nil
        }
    }
}
