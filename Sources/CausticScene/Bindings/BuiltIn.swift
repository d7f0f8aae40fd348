import CausticSupport
import CausticViews

/// A function, method, initialiser or property of the library, as a scene sees it.
struct BuiltIn: Sendable {
    typealias Body = @Sendable (_ receiver: inout Value, [Argument?], Interpreter) throws -> Value

    /// The kind of value that has it, or for a static one the type. That of a global function is "".
    let owner: String
    let name: String
    let isStatic: Bool
    /// Nil for a property.
    let parameters: [Parameter]?
    /// The kind of value that it gives.
    let result: String
    var run: Body
    var isMutating = false
    var mayBeNil = false
    /// It has no use for its arguments, so it takes any.
    var ignoresArguments = false
    var setter: (@Sendable (_ receiver: inout Value, Value, Interpreter) throws -> Void)?

    /// The signature is spelt as in Swift's documentation: `frame(width:height:)`, `Font.title`, `Gradient(colors:)`.
    /// Without an owner, it is static.
    init(
        _ signature: String, owner: String? = nil, parameters: [Parameter] = [], result: String = "",
        run: @escaping Body
    ) {
        let text = signature.utf8
        let bracket = text.firstIndex(of: UInt8(ascii: "("))
        let path = text[..<(bracket ?? text.endIndex)]
        let dot = path.lastIndex(of: UInt8(ascii: "."))
        let last = String(Substring(path[(dot.map(path.index(after:)) ?? path.startIndex)...]))
        let isInitializer = owner == nil && bracket != nil && last.first?.isUppercase == true
        self.owner = owner ?? String(Substring(isInitializer ? path : path[..<(dot ?? path.startIndex)]))
        (name, isStatic, self.result, self.run) = (isInitializer ? "init" : last, owner == nil, result, run)
        self.parameters = bracket.map { bracket in
            zip(text[bracket...].dropFirst().dropLast().split(separator: UInt8(ascii: ":")), parameters).map {
                label, parameter in
                var parameter = parameter
                parameter.label = label.elementsEqual("_".utf8) ? nil : String(Substring(label))
                return parameter
            }
        }
    }
}

extension [BuiltIn] {
    /// For those that take far longer than an expression does.
    func costing(steps: Int) -> [BuiltIn] {
        map { builtIn in
            var charged = builtIn
            charged.run = { receiver, arguments, interpreter in
                try interpreter.budget.spend(steps)
                return try builtIn.run(&receiver, arguments, interpreter)
            }
            return charged
        }
    }
}

/// Converts a call's arguments, in order.
final class ArgumentReader {
    private let arguments: [Argument?]
    private let interpreter: Interpreter
    private var position = 0

    init(_ arguments: [Argument?], _ interpreter: Interpreter) {
        (self.arguments, self.interpreter) = (arguments, interpreter)
    }

    func next<Wanted: SceneArgument>(_ type: Wanted.Type) throws -> Wanted {
        defer { position += 1 }
        if position < arguments.count, let argument = arguments[position] {
            guard
                let converted = try interpreter.at(
                    argument.offset, { try interpreter.convert(argument.value, to: type) })
            else {
                throw Mismatch(argument: argument, expected: type.sceneName, position: position)
            }
            return converted
        }
        guard let omitted = type.omitted(in: interpreter) else { throw CausticError("an argument is missing") }
        return omitted
    }

    func receiver<Wanted: SceneArgument>(_ value: Value, as type: Wanted.Type) throws -> Wanted {
        guard let converted = try interpreter.convert(value, to: type) else {
            throw Mismatch(argument: Argument(value: value), expected: type.sceneName)
        }
        return converted
    }
}

@resultBuilder
enum Bindings {
    static func buildExpression(_ one: BuiltIn) -> [BuiltIn] { [one] }
    static func buildExpression(_ several: [BuiltIn]) -> [BuiltIn] { several }
    static func buildArray(_ parts: [[BuiltIn]]) -> [BuiltIn] { parts.flatMap(\.self) }
    static func buildBlock(_ parts: [BuiltIn]...) -> [BuiltIn] { parts.flatMap(\.self) }
}
