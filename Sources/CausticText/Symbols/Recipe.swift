import CausticDrawing
import CausticSupport
import Foundation

/// How a symbol is put together from parts. "The table" in `docs/symbols.md` describes the notation.
///
/// Lengths are in hundredths of an em, from the middle of the symbol, with y pointing down.
struct Recipe {
    enum Source {
        case phosphor(String)
        case material(String)
        case characters(String)
        /// Lines of the font's weight. The closed ones are filled in the filled variant.
        case lines([Sketch])
        case areas([Sketch])
        case symbol(String)
        /// The symbol that a suffix, such as `.circle`, is added to.
        case stem
    }

    /// How a part joins those before it.
    enum Operation: String {
        case add = "+"
        case remove = "-"
        /// Clears a gap around itself.
        case overlay = "&"
        /// Is added to the outlined variant, and cut out of the filled one.
        case inlay = "^"
    }

    struct Part {
        let operation: Operation
        let source: Source
        /// Nil follows the variant.
        var isFilled: Bool?
        /// Whether the variant that an icon's font lacks is made from the other.
        var isDerived = false
        var weight: CGFloat = 1
        var dash: [CGFloat] = []
        /// The length that it is scaled to, about its own centre.
        var fit: CGFloat?
        var transform = CGAffineTransform.identity
        /// Where it goes in the bounds of the parts before it, from -1 to 1 each way.
        var corner: CGPoint?
        var level: Int?
        var step: Int?
        var color: Symbol.Color?
    }

    private(set) var parts: [Part] = []

    init(_ text: Substring) throws {
        var words = RecipeWords(text)
        var operation = Operation.add
        while true {
            var part = Part(operation: operation, source: try Source(reading: &words))
            while let word = words.first, Operation(rawValue: word) == nil { try part.readModifier(from: &words) }
            parts.append(part)
            guard words.first != nil, let next = Operation(rawValue: try words.next()) else { return }
            operation = next
        }
    }
}

extension Recipe.Source {
    fileprivate init(reading words: inout RecipeWords) throws {
        let word = try words.next()
        self =
            switch word {
            case "*": .stem
            case "[": .lines(try Sketch.list(reading: &words, until: "]"))
            case "{": .areas(try Sketch.list(reading: &words, until: "}"))
            case _ where word.hasPrefix("ph:"): .phosphor(String(word.dropFirst(3)))
            case _ where word.hasPrefix("md:"): .material(String(word.dropFirst(3)))
            case _ where word.hasPrefix("\""): .characters(String(word.dropFirst().dropLast()))
            default: .symbol(word)
            }
    }
}

extension Recipe.Part {
    fileprivate mutating func readModifier(from words: inout RecipeWords) throws {
        let word = try words.next()
        switch word {
        case "solid": isFilled = true
        case "hollow": isFilled = false
        case "derived": isDerived = true
        case "weight": weight = try words.number()
        case "dash": dash = [try words.number(), try words.number()]
        case "fit": fit = try words.number()
        case "scale": append(CGAffineTransform(scale: try words.number()))
        case "turn": append(CGAffineTransform(rotationAngle: try words.angle().radians))
        case "mirror": append(CGAffineTransform(scaleX: -1, y: 1))
        case "flip": append(CGAffineTransform(scaleX: 1, y: -1))
        case "at": append(CGAffineTransform(translation: try words.point()))
        case "corner": corner = try words.point()
        case "level": level = Int(try words.number()) - 1
        case "step": step = Int(try words.number())
        default:
            guard let named = Symbol.Color(rawValue: word) else { throw words.unexpected(word) }
            color = named
        }
    }

    private mutating func append(_ next: CGAffineTransform) { transform = transform.concatenating(next) }
}

/// The words of a recipe that are still to be read. A bracket or a semicolon is a word by itself.
struct RecipeWords {
    private let text: Substring
    private var words: ArraySlice<String>

    var first: String? { words.first }

    init(_ text: Substring) {
        self.text = text
        let spaced = text.map { "[]{};".contains($0) ? " \($0) " : String($0) }.joined()
        words = spaced.split { $0 == " " || $0 == "," }.map(String.init)[...]
    }

    mutating func next() throws -> String {
        guard let word = words.popFirst() else { throw unexpected("end") }
        return word
    }

    mutating func number() throws -> CGFloat {
        let word = try next()
        guard let number = Double(word) else { throw unexpected(word) }
        return number
    }

    mutating func point() throws -> CGPoint { CGPoint(x: try number(), y: try number()) }
    mutating func angle() throws -> Angle { .degrees(try number()) }

    func unexpected(_ word: String) -> CausticError {
        CausticError(.failure, "the symbol's recipe '\(text)' has an unexpected '\(word)'")
    }
}
