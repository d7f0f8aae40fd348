import CausticDialects
import CausticEffects
import CausticViews
import Foundation

extension Library {
    @Bindings static var shaders: [BuiltIn] {
        modifier("waterEffect(speed:strength:frequency:)") {
            (view, speed: Double?, strength: Double?, frequency: Double?) in
            view.waterEffect(speed: speed ?? 0.5, strength: strength ?? 0.5, frequency: frequency ?? 10)
        }
        modifier("effect(_:_:maxSampleOffset:isEnabled:)") {
            (view, name: String, arguments: ShaderArguments?, reach: CGSize?, isOn: Bool?) in
            view.effect(name, arguments?.values ?? [:], maxSampleOffset: reach ?? .zero, isEnabled: isOn ?? true)
        }
        modifier("effect(_:maxSampleOffset:isEnabled:)") { (view, shader: Shader, reach: CGSize?, isOn: Bool?) in
            view.effect(shader, maxSampleOffset: reach ?? .zero, isEnabled: isOn ?? true)
        }
        modifier("colorEffect(_:isEnabled:)") { (view, shader: Shader, isOn: Bool?) in
            view.colorEffect(shader, isEnabled: isOn ?? true)
        }
        modifier("distortionEffect(_:maxSampleOffset:isEnabled:)") {
            (view, shader: Shader, reach: CGSize, isOn: Bool?) in
            view.distortionEffect(shader, maxSampleOffset: reach, isEnabled: isOn ?? true)
        }
        modifier("layerEffect(_:maxSampleOffset:isEnabled:)") { (view, shader: Shader, reach: CGSize, isOn: Bool?) in
            view.layerEffect(shader, maxSampleOffset: reach, isEnabled: isOn ?? true)
        }

        function("Shader(named:arguments:)") { (name: String, arguments: ShaderArguments?) in
            Shader(named: name, arguments: arguments?.values ?? [:])
        }
        function("Shader(file:arguments:)") { (path: String, arguments: ShaderArguments?) in
            Shader(file: path, arguments: arguments?.values ?? [:])
        }
        function("Shader(source:arguments:)") { (text: String, arguments: ShaderArguments?, interpreter: Interpreter) in
            Shader(interpreter.origin(ofShader: text), arguments: arguments?.values ?? [:])
        }
        fields(["edge": \Shader.edge])
        fields(["filter": \Shader.filter])
        cases(of: EdgeMode.self)
        cases(of: SampleFilter.self)

        function("Shader.Argument.float(_:)") { (x: Double) in Shader.Argument.float(x) }
        function("Shader.Argument.float2(_:_:)") { (x: Double, y: Double) in Shader.Argument.float2(x, y) }
        function("Shader.Argument.float2(_:)") { (point: CGPoint) in point.shaderArgument }
        function("Shader.Argument.float2(_:)") { (size: CGSize) in size.shaderArgument }
        function("Shader.Argument.float3(_:_:_:)") { (x: Double, y: Double, z: Double) in
            Shader.Argument.float3(x, y, z)
        }
        function("Shader.Argument.float4(_:_:_:_:)") { (x: Double, y: Double, z: Double, w: Double) in
            Shader.Argument.float4(x, y, z, w)
        }
        function("Shader.Argument.floatArray(_:)") { (numbers: [Double]) in numbers.shaderArgument }
        function("Shader.Argument.color(_:)") { (color: Color) in color.shaderArgument }
        function("Shader.Argument.colorArray(_:)") { (colors: [Color]) in colors.shaderArgument }
    }
}

private struct ShaderArguments: SceneArgument {
    static let sceneName = "[String: any ShaderValue]"

    private(set) var values: [String: any ShaderValue] = [:]

    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard case .dictionary(let table) = value else { return nil }
        for (key, value) in table.entries {
            values[try interpreter.require(key, as: String.self)] = try interpreter.shaderArgument(value)
        }
    }
}

extension Interpreter {
    /// Errors in a shader that is one literal are told in the scene's own lines.
    fileprivate func origin(ofShader text: String) -> Shader.Origin {
        guard let (file, line) = program.file.originsOfStrings[text] else { return .source(text) }
        return .source(String(repeating: "\n", count: line - 1) + text, name: file)
    }

    fileprivate func shaderArgument(_ value: Value) throws -> Shader.Argument {
        switch value.plain {
        case .int(let integer): return integer.shaderArgument
        case .number(let number): return number.real.shaderArgument
        case .real(let real): return real.shaderArgument
        case .bool(let flag): return flag.shaderArgument
        case .string(let text): return text.shaderArgument
        case .array(let elements):
            return try elements.map { element in try descending { try shaderArgument(element) } }.shaderArgument
        case .native(let native as any ShaderValue): return native.shaderArgument
        default:
            return try (cast(value, to: .named("Color")) ?? cast(value, to: .real)).flatMap {
                $0.isNull ? nil : try shaderArgument($0)
            } ?? require(value, as: Shader.Argument.self)
        }
    }
}
