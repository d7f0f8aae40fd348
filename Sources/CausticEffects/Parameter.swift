import CausticImage
import CausticSupport

/// Something about an effect that its user may set.
package struct Parameter: Sendable {
    package enum Kind: String, Sendable {
        case float, int, bool, vec2, vec3, vec4, color, image, lut

        /// How many numbers make one value.
        package var components: Int {
            switch self {
            case .float, .int, .bool: 1
            case .vec2: 2
            case .vec3: 3
            case .vec4, .color: 4
            case .image, .lut: 0
            }
        }
    }

    /// What stands for a picture that is not given.
    package enum Fallback: Sendable {
        /// The one that the effect is applied to, which may stand for a file that is missing.
        case picture(inPlaceOf: String? = nil)
        case stock(StockPicture)
        case file(String, isUpsideDown: Bool = false)
        /// One that the shader names, and that is not there.
        case missingFile(String)
    }

    package let name: String
    /// The name in the source, which the parameter answers to as well.
    package let uniformName: String
    package let kind: Kind
    /// How many values it holds: the length of an array, or the columns of a matrix.
    package var count = 1
    /// Where only whole numbers will do, those that fit.
    package var wholeNumbers: ClosedRange<Double>?
    /// Another name that it answers to.
    package var alias: String?
    package var label: String?
    package var description: String?
    /// Named values, for a menu. Others are accepted.
    package var choices: [(label: String, value: Double)] = []
    package var fallback: Fallback?
    /// False for what a host would supply, which few users set.
    package var isListed = true
    /// Colours have straight alpha here.
    package var defaultValue: [Double]?
    /// What a slider should offer. Other values are accepted.
    package var suggestedMinimum: [Double]?
    package var suggestedMaximum: [Double]?
    package var isRequired = false
    /// Whether the user gives points, of which the shader receives pixels.
    package var isLength = false

    package init(name: String, uniformName: String, kind: Kind) {
        self.name = name
        self.uniformName = uniformName
        self.kind = kind
        if kind == .int { wholeNumbers = Double(Int32.min)...Double(Int32.max) }
    }

    /// The numbers that the shader receives for an argument.
    package func numbers(for argument: Argument, withStraightAlpha isStraight: Bool = false) throws -> [Double] {
        func parts(of color: RGBA) -> [Double] { (isStraight ? color.straight : color.premultiplied).scalars }
        if case .text(let text) = argument, Double(text) == nil,
            let choice = choices.first(where: { $0.label.lowercased() == text.lowercased() })
        {
            return [choice.value]
        }
        let numbers =
            switch (argument.parsed, kind) {
            case (.numbers(let numbers), .color) where numbers.count == 3: numbers + [1]
            case (.numbers(let numbers), .color) where numbers.count == 4: parts(of: RGBA(straight: SIMD4(numbers)))
            case (.numbers(let numbers), _): numbers
            case (.flag(let isOn), .bool), (.flag(let isOn), .int), (.flag(let isOn), .float): [isOn ? 1.0 : 0]
            case (.color(let color, _), .color), (.color(let color, _), .vec4): parts(of: color)
            case (.color(let color, _), .vec3): Array(color.straight.scalars.prefix(3))
            case (.array(let elements), _):
                elements.flatMap { element -> [Double] in
                    switch element {
                    case .color(let color, _):
                        kind == .vec3 ? Array(color.straight.scalars.prefix(3)) : parts(of: color)
                    case .numbers(let numbers): numbers
                    default: []
                    }
                }
            case (.text(let text), .color): parts(of: try RGBA(parsing: text))
            default: [Double]()
            }
        guard numbers.count == kind.components * count, numbers.allSatisfy(accepts) else {
            throw rejection(of: argument)
        }
        return numbers
    }

    package func rejection(of argument: Argument) -> CausticError {
        let number = wholeNumbers == nil ? "number" : "whole number"
        let expected =
            switch (kind, kind.components * count) {
            case (.image, _): "a picture"
            case (.lut, _): "a .cube table"
            case _ where !choices.isEmpty: "a \(number), or \(choices.map { "'\($0.label)'" }.listed(with: "or"))"
            case (.color, _): "a colour such as #ff8800, or its 3 or 4 numbers from 0 to 1"
            case (.bool, 1): "true or false"
            case (_, 1): "a \(number)"
            case (_, let total): "\(total) \(number)s with commas between"
            }
        return CausticError(.usage, "the parameter '\(name)' takes \(expected), not \(argument)")
    }

    private func accepts(_ number: Double) -> Bool {
        if kind == .bool { return number == 0 || number == 1 }
        if kind == .color { return (0...1).contains(number) }
        guard let wholeNumbers else { return Float(number).isFinite }
        return number == number.rounded() && wholeNumbers.contains(number)
    }
}

extension SIMD4 {
    fileprivate var scalars: [Scalar] { [x, y, z, w] }
}
