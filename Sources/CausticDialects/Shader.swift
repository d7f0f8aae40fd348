import CausticEffects
import CausticImage
import CausticSupport

/// A fragment shader, with values for its parameters. It is read and compiled when it is first applied.
public struct Shader: Sendable {
    /// A value for a parameter. Literals spell most: `0.5`, `true`, `[1, 2]`, or a string as the command line
    /// takes it, such as `"#ff8800"` or the path of a picture.
    public struct Argument: Sendable {
        package let value: CausticEffects.Argument

        public static func float(_ number: some BinaryFloatingPoint) -> Self { Self(value: .numbers([Double(number)])) }
        public static func floatArray(_ numbers: [Double]) -> Self { Self(value: .numbers(numbers)) }
        public static func bool(_ isOn: Bool) -> Self { Self(value: .flag(isOn)) }
        public static func image(_ bitmap: Bitmap) -> Self { Self(value: .picture(bitmap)) }
    }

    package enum Origin: Sendable {
        case builtIn(String)
        case file(String)
        case source(String)
    }

    package let origin: Origin
    package var arguments: [(name: String, value: CausticEffects.Argument)]
    package var dialect: Dialect?

    /// What the shader sees outside a picture. Nil means what the shader's own host does.
    public var edge: EdgeMode?
    /// What the shader sees between the centres of pixels.
    public var filter = SampleFilter.linear

    /// One of the built-in effects, which `caustic effects` lists.
    public init(named name: String, arguments: [String: Argument] = [:]) {
        self.init(.builtIn(name), arguments: arguments)
    }

    public init(file path: String, arguments: [String: Argument] = [:]) {
        self.init(.file(path), arguments: arguments)
    }

    public init(source: String, arguments: [String: Argument] = [:]) {
        self.init(.source(source), arguments: arguments)
    }

    package init(_ origin: Origin, arguments: [String: Argument] = [:]) {
        self.origin = origin
        self.arguments = arguments.sorted { $0.key < $1.key }.map { ($0.key, $0.value.value) }
    }
}

extension Shader.Argument: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral, ExpressibleByBooleanLiteral,
    ExpressibleByArrayLiteral, ExpressibleByStringInterpolation
{
    public init(integerLiteral number: Int) { self = .float(Double(number)) }
    public init(floatLiteral number: Double) { self = .float(number) }
    public init(booleanLiteral isOn: Bool) { self = .bool(isOn) }
    public init(arrayLiteral numbers: Double...) { self = .floatArray(numbers) }
    public init(stringLiteral text: String) { self.init(value: .text(text)) }
}
