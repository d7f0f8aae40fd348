import CausticEffects
import CausticImage

/// What a shader's parameter can be given: a number, an array of numbers, a boolean, a bitmap, a colour, a point or
/// a size, or a string as the command line takes it, such as `"#ff8800"` or the path of a picture.
public protocol ShaderValue: Sendable {
    /// A type of your own can give `.float(…)`, or the argument of another value.
    var shaderArgument: Shader.Argument { get }
}

extension Shader {
    /// A value for a parameter, with its type spelt as SwiftUI spells it: `.float(2)`, `.float2(x, y)`.
    public struct Argument: ShaderValue {
        package let value: CausticEffects.Argument

        public var shaderArgument: Argument { self }

        package init(_ value: CausticEffects.Argument) {
            self.value = value
        }
    }
}

extension ShaderValue where Self == Shader.Argument {
    public static func float(_ x: some BinaryFloatingPoint) -> Self { .floatArray([x]) }
    public static func float2<Number: BinaryFloatingPoint>(_ x: Number, _ y: Number) -> Self { .floatArray([x, y]) }

    public static func float3<Number: BinaryFloatingPoint>(_ x: Number, _ y: Number, _ z: Number) -> Self {
        .floatArray([x, y, z])
    }

    public static func float4<Number: BinaryFloatingPoint>(_ x: Number, _ y: Number, _ z: Number, _ w: Number) -> Self {
        .floatArray([x, y, z, w])
    }

    public static func floatArray(_ numbers: [some BinaryFloatingPoint]) -> Self {
        Self(.numbers(numbers.map { Double($0) }))
    }

    public static func image(_ bitmap: Bitmap) -> Self { bitmap.shaderArgument }
}

extension Double: ShaderValue {
    public var shaderArgument: Shader.Argument { .float(self) }
}

extension Float: ShaderValue {
    public var shaderArgument: Shader.Argument { .float(self) }
}

extension Int: ShaderValue {
    public var shaderArgument: Shader.Argument { .float(Double(self)) }
}

extension Bool: ShaderValue {
    public var shaderArgument: Shader.Argument { Shader.Argument(.flag(self)) }
}

extension String: ShaderValue {
    public var shaderArgument: Shader.Argument { Shader.Argument(.text(self)) }
}

extension Bitmap: ShaderValue {
    public var shaderArgument: Shader.Argument { Shader.Argument(.picture(self)) }
}

/// The numbers of each element in turn, so that an array of points or colours fills an array of vectors.
extension Array: ShaderValue where Element: ShaderValue {
    public var shaderArgument: Shader.Argument {
        var elements: [CausticEffects.Argument] = []
        for element in self {
            switch element.shaderArgument.value.parsed {
            case .flag(let isOn): elements.append(.numbers([isOn ? 1 : 0]))
            case .array(let inner): elements += inner
            case .numbers(let numbers): elements.append(.numbers(numbers))
            case .color(let color, let dark): elements.append(.color(color, inDarkScheme: dark))
            case let other: return Shader.Argument(.text("an array with \(other)"))
            }
        }
        return Shader.Argument(CausticEffects.Argument(elements: elements))
    }
}
