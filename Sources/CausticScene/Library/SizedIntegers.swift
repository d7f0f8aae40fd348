import CausticViews

extension Library {
    @Bindings static var sizedIntegers: [BuiltIn] {
        for format in SizedInteger.Format.all {
            let name = format.name
            function("\(name)()") { format.truncating(0) }
            function("\(name)(_:)") { (integer: AnyInteger) in try format.exactly(integer.value) }
            function("\(name)(_:)") { (real: Double) in
                try format.exactly(Int128(exactly: real.rounded(.towardZero)) ?? .max)
            }
            function("\(name)(_:radix:)") { (text: String, radix: Int?) in
                Int128(text, radix: try checked(radix: radix)).flatMap { try? format.exactly($0) }
            }
            function("\(name)(clamping:)") { (integer: AnyInteger) in
                format.truncating(min(max(integer.value, format.range.lowerBound), format.range.upperBound))
            }
            for label in ["truncatingIfNeeded", "bitPattern"] {
                function("\(name)(\(label):)") { (integer: AnyInteger) in format.truncating(integer.value) }
            }
            function("\(name).min") { format.truncating(format.range.lowerBound) }
            function("\(name).max") { format.truncating(format.range.upperBound) }
        }
        for label in ["truncatingIfNeeded", "bitPattern"] {
            function("Int(\(label):)") { (integer: AnyInteger) in Int(truncatingIfNeeded: integer.value) }
        }
    }
}

struct AnyInteger: SceneArgument {
    static let sceneName = "Int"

    let value: Int128

    init?(_ value: Value, in interpreter: Interpreter) throws {
        guard let integer = try value.wideInteger() else { return nil }
        self.value = integer
    }
}
