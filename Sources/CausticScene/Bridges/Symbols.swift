import CausticViews

extension NativeLibrary {
    static func symbols(_ key: String) -> Routine? {
        switch key {
        case "View.symbolEffect(_:options:isActive:)":
            { call in
                try call.modifyView {
                    try $0.playing(
                        call.symbolEffect, options: call[1, SymbolEffectOptions.self], isActive: call[2, Bool.self])
                }
            }
        case "View.symbolEffect(_:options:value:)":
            { call in
                try call.modifyView {
                    try $0.playing(
                        call.symbolEffect, options: call[1, SymbolEffectOptions.self],
                        value: call[2, EquatableValue.self])
                }
            }
        case "ContentTransition.symbolEffect(_:options:)":
            { call in
                try call.give(
                    ContentTransition.replacingSymbols(
                        by: call.symbolEffect, options: call[1, SymbolEffectOptions.self]))
            }
        default: nil
        }
    }
}

extension Call {
    /// The first argument.
    fileprivate var symbolEffect: SymbolEffectConfiguration {
        get throws {
            guard case .native(let effect as any SymbolEffect) = self[0] else {
                throw self[0].mismatch(expecting: "SymbolEffect")
            }
            return effect.configuration
        }
    }
}
