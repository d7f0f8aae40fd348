import CausticText

/// Forms of a symbol that a view asks for, as `.fill` does of `heart` to get `heart.fill`.
public struct SymbolVariants: Hashable, Sendable {
    public static let none = SymbolVariants()
    public static let circle = none.circle
    public static let square = none.square
    public static let rectangle = none.rectangle
    public static let fill = none.fill
    public static let slash = none.slash

    private(set) var variant = Symbol.Variant()

    public var circle: SymbolVariants { with { $0.enclosure = "circle" } }
    public var square: SymbolVariants { with { $0.enclosure = "square" } }
    public var rectangle: SymbolVariants { with { $0.enclosure = "rectangle" } }
    public var fill: SymbolVariants { with { $0.isFilled = true } }
    public var slash: SymbolVariants { with { $0.isSlashed = true } }

    public func contains(_ other: SymbolVariants) -> Bool { adding(other) == self }

    fileprivate func adding(_ other: SymbolVariants) -> SymbolVariants {
        with {
            $0.isFilled = $0.isFilled || other.variant.isFilled
            $0.isSlashed = $0.isSlashed || other.variant.isSlashed
            $0.enclosure = other.variant.enclosure ?? $0.enclosure
        }
    }

    private func with(_ change: (inout Symbol.Variant) -> Void) -> SymbolVariants {
        var changed = self
        change(&changed.variant)
        return changed
    }
}

/// How the layers of a symbol are coloured.
public struct SymbolRenderingMode: Sendable {
    enum Kind {
        case monochrome, hierarchical, palette, multicolor
    }

    /// All in the foreground style.
    public static let monochrome = SymbolRenderingMode(kind: .monochrome)
    /// Each level fainter than the one before.
    public static let hierarchical = SymbolRenderingMode(kind: .hierarchical)
    /// Each level in one of the styles that `foregroundStyle` was given.
    public static let palette = SymbolRenderingMode(kind: .palette)
    /// In the symbol's own colours, where it has any.
    public static let multicolor = SymbolRenderingMode(kind: .multicolor)

    let kind: Kind
}

/// Everything in the environment that bears only on symbols.
struct SymbolEnvironment: EnvironmentKey {
    static let defaultValue = SymbolEnvironment()

    var variants = SymbolVariants.none
    var renderingMode: SymbolRenderingMode?
    var effects: [PlayingSymbolEffect] = []
}

extension EnvironmentValues {
    var symbols: SymbolEnvironment {
        get { self[SymbolEnvironment.self] }
        set { self[SymbolEnvironment.self] = newValue }
    }

    public var symbolVariants: SymbolVariants {
        get { symbols.variants }
        set { symbols.variants = newValue }
    }

    public var symbolRenderingMode: SymbolRenderingMode? {
        get { symbols.renderingMode }
        set { symbols.renderingMode = newValue }
    }
}

extension View {
    /// Adds to the variants that are inherited. A symbol that lacks a variant is drawn without it.
    public func symbolVariant(_ variant: SymbolVariants) -> some View {
        withEnvironment { $0.symbolVariants = $0.symbolVariants.adding(variant) }
    }

    /// With nil, a symbol is monochrome, unless `foregroundStyle` has given it a palette.
    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
        withEnvironment { $0.symbolRenderingMode = mode }
    }
}
