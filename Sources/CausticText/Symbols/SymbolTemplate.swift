import CausticDrawing
import CausticSupport
import Foundation

/// An app's own symbol, as the SVG template of an asset catalogue has it.
struct SymbolTemplate {
    struct Layer {
        /// In ems, at the medium scale.
        let path: Path
        let level: Int
    }

    private static let weights = [
        "Ultralight", "Thin", "Light", "Regular", "Medium", "Semibold", "Bold", "Heavy", "Black",
    ]
    /// A template is drawn at 100 points, in up to three scales.
    private static let scales: KeyValuePairs<String, CGFloat> = ["M": 0.01, "S": 0.01 / 0.783, "L": 0.01 / 1.29]

    let layers: [Layer]

    /// Takes the variant that is nearest to a weight from 100 to 900.
    init(svg: String, weight: Int) throws {
        let nearest = Self.weights.enumerated().sorted {
            abs($0.offset + 1 - weight / 100) < abs($1.offset + 1 - weight / 100)
        }
        for (_, name) in nearest {
            for (scale, factor) in Self.scales {
                guard let start = svg.firstRange(of: "<g id=\"\(name)-\(scale)\"") else { continue }
                let rest = svg[start.upperBound...]
                let tags = rest[..<(rest.firstRange(of: "</g>")?.lowerBound ?? rest.endIndex)].split(separator: "<")
                layers = try tags.filter { $0.hasPrefix("path") }.map { tag in
                    let classes = Self.attribute("class", of: tag)
                    return Layer(
                        path: try Path(svgData: Self.attribute("d", of: tag)).applying(
                            CGAffineTransform(scale: factor)),
                        level: classes.contains(":tertiary") ? 2 : classes.contains(":secondary") ? 1 : 0)
                }
                if layers.isEmpty { throw CausticError(.failure, "the symbol's variant \(name)-\(scale) has no paths") }
                return
            }
        }
        throw CausticError(.failure, "the symbol's template has no variant, such as Regular-M")
    }

    private static func attribute(_ name: String, of tag: Substring) -> Substring {
        tag.firstRange(of: " \(name)=\"").map { tag[$0.upperBound...].prefix { $0 != "\"" } } ?? ""
    }
}

extension Path {
    /// Reads the commands that outlines are exported with: all but arcs and smooth quadratic curves.
    fileprivate init(svgData: Substring) throws {
        self.init()
        let scanner = Scanner(string: String(svgData))
        scanner.charactersToBeSkipped = .whitespacesAndNewlines.union([","])
        var command: Character = "M"
        /// What a smooth curve's first control point is.
        var reflection: CGPoint?
        func number() throws -> CGFloat {
            guard let value = scanner.scanDouble(), abs(value) < 1e6 else {
                throw CausticError(.failure, "the symbol's path lacks a number after '\(command)'")
            }
            return value
        }
        while !scanner.isAtEnd {
            let position = scanner.currentIndex
            if let letter = scanner.scanCharacter(), letter.isLetter {
                command = letter
            } else {
                scanner.currentIndex = position
            }
            let current = currentPoint ?? .zero
            let origin = command.isLowercase ? current : .zero
            func point() throws -> CGPoint { origin + CGPoint(x: try number(), y: try number()) }
            let smoothControl = reflection.take() ?? current
            switch command.uppercased() {
            case "M":
                move(to: try point())
                command = command.isLowercase ? "l" : "L"
            case "L": addLine(to: try point())
            case "H": addLine(to: CGPoint(x: origin.x + (try number()), y: current.y))
            case "V": addLine(to: CGPoint(x: current.x, y: origin.y + (try number())))
            case "Q":
                let control = try point()
                addQuadCurve(to: try point(), control: control)
            case "C", "S":
                let first = command.uppercased() == "C" ? try point() : smoothControl
                let second = try point()
                let end = try point()
                addCurve(to: end, control1: first, control2: second)
                reflection = end * 2 - second
            case "Z":
                closeSubpath()
                command = "M"
            default: throw CausticError(.failure, "the command '\(command)' in a symbol's path is unsupported")
            }
        }
    }
}
