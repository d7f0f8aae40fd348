import CausticSupport
import CausticViews
import Foundation

extension Anchor: SceneArgument, SceneResult, Native where Value: Native & Equatable {
    static var typeName: String { "Anchor" }
}

extension Anchor.Source: SceneArgument, SceneResult, Native where Value: Native {
    static var typeName: String { "Anchor.Source" }
}

extension NativeLibrary {
    static func preferences(_ key: String) -> Routine? {
        switch key {
        case "View.preference(key:value:)":
            { call in
                try call.modifyView { [value = call[1]] in try $0.transforming(call.preference) { $0.value = value } }
            }
        case "View.transformPreference(_:_:)":
            { call in
                let transform = try call.callback(1)
                return try call.modifyView { try $0.transforming(call.preference) { transform.perform(changing: &$0) } }
            }
        case "View.anchorPreference(key:value:transform:)":
            { call in
                let transform = try call.callback(2)
                return try call.anchoring { $0 = transform.result($1, as: EquatableValue.self) }
            }
        case "View.transformAnchorPreference(key:value:transform:)":
            { call in
                let transform = try call.callback(2)
                return try call.anchoring { transform.perform(changing: &$0, $1) }
            }
        case "View.onPreferenceChange(_:perform:)":
            { call in
                let action = try call.callback(1)
                return try call.modifyView { try $0.watching(call.preference) { action.perform($0) } }
            }
        case "View.overlayPreferenceValue(_:alignment:_:)": { try $0.decorating(isBehind: false) }
        case "View.backgroundPreferenceValue(_:alignment:_:)": { try $0.decorating(isBehind: true) }
        case "GeometryProxy.subscript(_:)":
            { call in
                let proxy = try call.receiver(as: GeometryProxy.self)
                if let point = call[0].native(Anchor<CGPoint>.self) { return .native(proxy[point]) }
                return .native(proxy[try call[0, Anchor<CGRect>.self]])
            }
        default: nil
        }
    }
}

extension Call {
    /// Its key is the first argument.
    fileprivate var preference: Preference<EquatableValue> {
        get throws {
            let key = try self[0, RuntimeType.self]
            return Preference(id: ObjectIdentifier(key)) { [runtime] in
                EquatableValue(runtime.attempt { try runtime.defaultValue(of: key) } ?? .void, in: runtime)
            } reduce: { [runtime] current, next in
                runtime.attempt {
                    let arguments = [current.value.take(), .function(Closure { _ in next.value })]
                    var call = Call(receiver: .type(key), arguments: arguments, runtime: runtime)
                    _ = try runtime.method("reduce(value:nextValue:)", of: call.receiver)(&call)
                    current.value = call[0]
                }
            }
        }
    }

    /// The second argument is the source of the anchor.
    fileprivate func anchoring(_ change: @escaping (inout EquatableValue, any SceneResult) -> Void) throws -> Value {
        try modifyView { view in
            if let point = self[1].native(Anchor<CGPoint>.Source.self) {
                return view.transforming(try preference, with: point) { change(&$0, $1) }
            }
            return view.transforming(try preference, with: try self[1, Anchor<CGRect>.Source.self]) { change(&$0, $1) }
        }
    }

    fileprivate func decorating(isBehind: Bool) throws -> Value {
        let decoration = try callback(2)
        return try modifyView {
            try $0.decorated(from: preference, isBehind: isBehind, alignment: self[1, Alignment.self]) {
                decoration.result($0, as: ViewBlock.self)
            }
        }
    }
}
