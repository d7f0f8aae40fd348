import CausticCodecs
import CausticDialects
import CausticDrawing
import CausticEffects
import Foundation

extension View {
    /// Ripples the view. `speed` and `strength` look best from 0 to 1, and `frequency` from 5 to 25.
    public func waterEffect(speed: Double = 0.5, strength: Double = 0.5, frequency: Double = 10) -> some View {
        effect("water", ["speed": speed, "strength": strength, "frequency": frequency])
    }

    /// Passes the view through one of the built-in effects. Lengths are in points.
    public func effect(
        _ name: String, _ arguments: [String: any ShaderValue] = [:], maxSampleOffset: CGSize = .zero,
        isEnabled: Bool = true
    )
        -> some View
    {
        effect(Shader(named: name, arguments: arguments), maxSampleOffset: maxSampleOffset, isEnabled: isEnabled)
    }

    /// Passes the view through a shader of any dialect, which takes it for its picture.
    ///
    /// - Parameters:
    ///   - shader: It sees clear outside the view, unless its `edge` says otherwise.
    ///   - maxSampleOffset: How far the shaded area reaches past the view on each side.
    ///   - isEnabled: Otherwise the view is drawn as it is.
    public func effect(_ shader: Shader, maxSampleOffset: CGSize = .zero, isEnabled: Bool = true) -> some View {
        groupEffect { context in
            ShaderLayer(effect: isEnabled ? try context.configuredEffect(for: shader) : nil)
        } _: { shown, frame, _ in
            shown.effect.map { .shading(with: $0, frame: frame, margin: maxSampleOffset) }
        }
    }

    /// The shader defines `vec4 colorEffect(vec2 position, vec4 color)`.
    public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some View {
        effect(shader.entering(at: .colorEffect), isEnabled: isEnabled)
    }

    /// The shader defines `vec2 distortionEffect(vec2 position)`, which returns the position to read from.
    public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
        effect(shader.entering(at: .distortionEffect), maxSampleOffset: maxSampleOffset, isEnabled: isEnabled)
    }

    /// The shader defines `vec4 layerEffect(vec2 position)`, and reads the view with `sampleLayer(position)`.
    public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
        effect(shader.entering(at: .layerEffect), maxSampleOffset: maxSampleOffset, isEnabled: isEnabled)
    }
}

/// As a style, a shader takes plain white for its picture.
extension Shader: ShapeStyle {
    public func _resolve(in context: _ViewContext) throws -> _ResolvedStyle {
        ResolvedStyle(.shader(try context.configuredEffect(for: self)))
    }

    func entering(at entry: ViewEntry) -> Shader {
        var shader = self
        shader.entry = entry
        return shader
    }
}

private struct ShaderLayer: Interpolable {
    /// Nil while it is turned off.
    var effect: ConfiguredEffect?

    var animatableData: NumberVector {
        get { effect?.animatableData ?? .zero }
        set { effect?.animatableData = newValue }
    }

    func canMove(from other: ShaderLayer) -> Bool { animatableData.canMove(from: other.animatableData) }
}

extension LayerShader {
    package init(_ effect: ConfiguredEffect) { self.init(effect, readsClock: effect.changes(inAnimation: false)) }
}

extension GroupEffect {
    static func shading(with effect: ConfiguredEffect, frame: CGRect, margin: CGSize) -> GroupEffect {
        let margin = CGSize(
            width: margin.width.finite?.nonNegative ?? 0, height: margin.height.finite?.nonNegative ?? 0)
        return .shader(LayerShader(effect), frame: frame, margin: margin)
    }
}

extension Context {
    func configuredEffect(for shader: Shader) throws -> ConfiguredEffect {
        var shader = shader
        if environment.colorScheme == .dark { shader.arguments = shader.arguments.map { ($0, $1.inDarkScheme) } }
        if case .file(let name) = shader.origin { try rendering.settings.resources.checkConfinement(of: name) }
        return try rendering.settings.effects.configuredEffect(for: shader, edge: \.ofView) { name in
            // The pictures that a shader names itself lie within its own folder.
            let isArgument = shader.arguments.contains { if case .text(name) = $0.value { true } else { false } }
            let content = try picture(named: name, isTrusted: !isArgument).content
            let settings = rendering.settings
            return .still(StillPicture(try content.bitmap(limit: settings.limit, deadline: settings.deadline)))
        }
    }
}

extension CGFloat: ShaderValue {
    public var shaderArgument: Shader.Argument { .float(self) }
}

/// In radians.
extension Angle: ShaderValue {
    public var shaderArgument: Shader.Argument { .float(radians) }
}

extension CGPoint: ShaderValue {
    public var shaderArgument: Shader.Argument { .float2(x, y) }
}

extension CGSize: ShaderValue {
    public var shaderArgument: Shader.Argument { .float2(width, height) }
}

extension ShaderValue where Self == Shader.Argument {
    public static func float2(_ point: CGPoint) -> Self { point.shaderArgument }
    public static func float2(_ size: CGSize) -> Self { size.shaderArgument }
    public static func color(_ color: Color) -> Self { color.shaderArgument }
    public static func colorArray(_ colors: [Color]) -> Self { colors.shaderArgument }
}
