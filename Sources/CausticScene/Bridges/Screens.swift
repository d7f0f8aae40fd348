import CausticControls
import CausticViews

extension NativeLibrary {
    static func lists(_ key: String) -> Routine? {
        switch key {
        case "List.init(_:rowContent:)": { try $0.list(id: nil, selection: .nil) }
        case "List.init(_:id:rowContent:)": { try $0.list(id: $0[1, PropertyPath.self], selection: .nil) }
        case "List.init(_:selection:rowContent:)": { try $0.list(id: nil, selection: $0[1]) }
        case "List.init(_:id:selection:rowContent:)": { try $0.list(id: $0[1, PropertyPath.self], selection: $0[2]) }
        case "List.init(_:children:rowContent:)":
            { call in
                let outline = try call.outline()
                return try call.give(SomeView(List { outline }))
            }
        case "OutlineGroup.init(_:children:content:)": { try $0.give(SomeView($0.outline())) }
        // Their actions never run, so no offsets are needed.
        case "View.onDelete(perform:)":
            { call in try call.modifyView { $0.onDelete(perform: call[0].isNull ? nil : { _ in }) } }
        case "View.onMove(perform:)":
            { call in try call.modifyView { $0.onMove(perform: call[0].isNull ? nil : { _, _ in }) } }
        default: nil
        }
    }

    static func navigation(_ key: String) -> Routine? {
        switch key {
        case "View.navigationDestination(for:destination:)":
            { call in
                let type = try call[0, RuntimeType.self]
                let page = try call.callback(1)
                return try call.modifyView { [runtime = call.runtime] in
                    $0.navigationDestination { element in
                        let value = runtime.attempt { try runtime.cast(element.sceneValue(in: runtime), to: type.type) }
                        return value.flatMap(\.self).map { AnyView(page.result($0, as: ViewBlock.self)) }
                    }
                }
            }
        case "View.toolbar(_:for:)", "View.toolbarVisibility(_:for:)":
            { call in try call.modifyEachBar { try $0.toolbar(call[0, Visibility.self], for: $1) } }
        case "View.toolbarBackground(_:for:)", "View.toolbarBackgroundVisibility(_:for:)":
            { call in
                try call.modifyEachBar { view, bar in
                    if let visibility = call[0].native(Visibility.self) {
                        return view.toolbarBackground(visibility, for: bar)
                    }
                    return view.toolbarBackground(try call[0, SomeStyle.self].base, for: bar)
                }
            }
        case "View.toolbarColorScheme(_:for:)":
            { call in try call.modifyEachBar { try $0.toolbarColorScheme(call[0, ColorScheme?.self], for: $1) } }
        default: nil
        }
    }
}

extension Call {
    /// The data comes first, and the rows last.
    fileprivate func list(id: PropertyPath?, selection: Value) throws -> Value {
        let rows = try forEach(id: id, content: callback(arguments.count - 1))
        if case .set? = selection.native(SceneBinding.self)?.wrappedValue {
            let several = try runtime.require(selection, as: TypedBinding<Set<HashableValue>>.self)
            return try give(SomeView(List(selection: several.base) { rows }))
        }
        let one = try runtime.require(selection, as: TypedBinding<HashableValue?>?.self)
        return try give(SomeView(List(selection: one?.base) { rows }))
    }

    fileprivate func outline() throws -> some View {
        let path = try self[1, PropertyPath.self]
        let row = try callback(2)
        return OutlineGroup(try self[0, [IdentifiableValue].self]) { [runtime] element in
            runtime.attempt { try runtime.require(path.get(element.value), as: [IdentifiableValue]?.self) }.flatMap(
                \.self)
        } content: {
            row.result($0, as: ViewBlock.self)
        }
    }

    /// The last argument is variadic, and an array cannot be passed on as one.
    fileprivate func modifyEachBar(_ modify: (any View, ToolbarPlacement) throws -> any View) throws -> Value {
        let bars = try self[1, [ToolbarPlacement].self]
        return try modifyView { try (bars.isEmpty ? [.automatic] : bars).reduce($0, modify) }
    }
}
