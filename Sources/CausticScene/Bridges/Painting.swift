import CausticControls
import CausticDialects
import CausticDrawing
import CausticImage
import CausticSupport
import CausticViews
import Foundation

extension NativeLibrary {
    static func painting(_ key: String) -> Routine? {
        switch key {
        case "Color.init(_:)":
            { call in
                if let resolved = call[0].native(Color.Resolved.self) { return .native(Color(resolved)) }
                if let color = call[0].native(UIColor.self) { return .native(Color(color)) }
                let name = try call[0, String.self]

                if let asset = try call.runtime.assetColor(named: name) { return .native(asset) }
                _ = try RGBA(parsing: name)
                return .native(Color(name))
            }
        case "Color.accentColor": { .native($0.runtime.accentColor ?? .accentColor) }
        case "_assetColor(named:)": { try $0.give($0.runtime.assetColor(named: $0[0, String.self])) }
        case "_pictureSize(named:)": { try $0.give($0.runtime.context.sizeOfPicture(named: $0[0, String.self])) }
        case "Path.strokedPath(_:)":
            { try $0.give($0.receiver(as: Path.self).outline(strokedWith: $0[0, StrokeStyle.self])) }
        case "View.rotation3DEffect(_:axis:anchor:anchorZ:perspective:)":
            { call in
                guard case .tuple(let parts, _) = call[1], parts.count == 3 else {
                    throw call[1].mismatch(expecting: "(x:y:z:)")
                }
                let axis = try parts.map { try call.runtime.require($0, as: CGFloat.self) }
                return try call.modifyView {
                    try $0.rotation3DEffect(
                        call[0, Angle.self], axis: (axis[0], axis[1], axis[2]), anchor: call[2, UnitPoint.self],
                        anchorZ: call[3, CGFloat.self], perspective: call[4, CGFloat.self])
                }
            }
        case "Shader.init(source:arguments:)":
            {
                try $0.give(
                    Shader($0.runtime.origin(ofShader: $0[0, String.self]), arguments: $0[1, ShaderArguments.self].base)
                )
            }
        case "Array.shaderArgument", "ShaderValue.shaderArgument":
            { .native(try $0.runtime.shaderArgument($0.receiver)) }
        default: drawing(key)
        }
    }
}

struct ShaderArguments: SceneArgument {
    static let typeName = "Dictionary"

    private(set) var base: [String: any ShaderValue] = [:]

    init?(_ value: Value, in runtime: Runtime) throws {
        guard case .dictionary(let table) = value else { return nil }
        for (key, value) in table.entries {
            base[try runtime.require(key, as: String.self)] = try runtime.shaderArgument(value)
        }
    }
}

extension Runtime {
    /// That of the project's catalogue. Xcode starts a project with one that is empty.
    var accentColor: Color? { try? assetColor(named: "AccentColor") }

    fileprivate func assetColor(named name: String) throws -> Color? {
        guard let catalog = context.rendering.settings.resources.project?.assets else { return nil }
        return try Color(asset: name, in: catalog) {
            // The accent colour is looked up here too, and must not lead to itself.
            $0 == "accentColor"
                ? .accentColor : try require(get($0, of: .type(program.type(named: "Color"))), as: Color.self)
        }
    }

    /// Errors in a shader that is one literal are told in the scene's own lines.
    fileprivate func origin(ofShader text: String) -> Shader.Origin {
        guard let span = names.literals[text] else { return .source(text) }
        let isMultiline = span.file.bytes[span.offset...].drop { $0 == UInt8(ascii: "#") }.starts(with: "\"\"\"".utf8)
        return .source(String(repeating: "\n", count: span.line - (isMultiline ? 0 : 1)) + text, name: span.file.name)
    }

    fileprivate func shaderArgument(_ value: Value) throws -> Shader.Argument {
        switch value.plain {
        case .int(let integer): return integer.shaderArgument
        case .bool(let flag): return flag.shaderArgument
        case .string(let text): return text.shaderArgument
        case .array(let elements):
            return try elements.map { element in try descending { try shaderArgument(element) } }.shaderArgument
        case .native(let native as any ShaderValue): return native.shaderArgument
        case .record: return try require(descending { try get("shaderArgument", of: value) }, as: Shader.Argument.self)
        case let other: return try other.asReal?.shaderArgument ?? require(value, as: Shader.Argument.self)
        }
    }
}
