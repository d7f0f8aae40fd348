import CausticDrawing
import Foundation

/// One line or shape that a recipe draws by itself.
struct Sketch {
    private(set) var path = Path()
    private(set) var isClosed = false
    /// Of the corners between straight lines.
    private var radius: CGFloat = 0
    /// Points that have been read but not drawn, since rounding a corner needs the point after it.
    private var corners: [CGPoint] = []

    /// Semicolons separate them.
    static func list(reading words: inout RecipeWords, until end: String) throws -> [Sketch] {
        var sketches: [Sketch] = []
        repeat {
            var sketch = Sketch()
            while words.first != ";", words.first != end { try sketch.readCommand(from: &words) }
            sketch.drawCorners()
            sketches.append(sketch)
        } while try words.next() != end
        return sketches
    }

    private mutating func readCommand(from words: inout RecipeWords) throws {
        if let word = words.first, Double(word) != nil { return corners.append(try words.point()) }
        let command = try words.next()
        if command == "close" { return close() }
        drawCorners()
        switch command {
        case "round": radius = try words.number()
        case "tip": addArrowhead(ofSize: try words.number())
        case "curve":
            let controls = [try words.point(), try words.point()]
            path.addCurve(to: try words.point(), control1: controls[0], control2: controls[1])
        case "arc":
            path.addRelativeArc(
                center: try words.point(), radius: try words.number(), startAngle: try words.angle(),
                delta: try words.angle())
        case "circle":
            path.addEllipse(in: CGRect(origin: try words.point(), size: .zero).outset(by: try words.number()))
            isClosed = true
        case "oval":
            path.addEllipse(in: try words.rectangle())
            isClosed = true
        case "box":
            path = Path(roundedRect: try words.rectangle(), cornerRadius: try words.number(), style: .circular)
            isClosed = true
        default: throw words.unexpected(command)
        }
    }

    private mutating func close() {
        // Starting in the middle of a side lets the first corner be rounded too.
        if path.isEmpty, let first = corners.first, let last = corners.last {
            let middle = (first + last) * 0.5
            corners = [middle] + corners + [middle]
        }
        drawCorners()
        path.closeSubpath()
        isClosed = true
    }

    private mutating func drawCorners() {
        for (index, corner) in corners.enumerated() {
            if path.isEmpty {
                path.move(to: corner)
            } else if radius > 0, index + 1 < corners.count {
                path.addArc(tangent1End: corner, tangent2End: corners[index + 1], radius: radius)
            } else {
                path.addLine(to: corner)
            }
        }
        corners = []
    }

    private mutating func addArrowhead(ofSize size: CGFloat) {
        // On a curve, the head looks straight if it follows the last stretch instead of the tangent.
        let length = path.elements.count > 2 ? 0.93 : 0.5
        guard let tip = path.currentPoint, let before = path.trimmedPath(from: 0, to: length).currentPoint else {
            return
        }
        let back = (before - tip) * (size / (before - tip).length)
        let side = CGPoint(x: -back.y, y: back.x)
        path.addLines([tip + back + side, tip, tip + back - side])
    }
}

extension RecipeWords {
    /// A centre, and then a size.
    fileprivate mutating func rectangle() throws -> CGRect {
        let center = try point()
        let size = try point()
        return CGRect(origin: center - size * 0.5, size: CGSize(width: size.x, height: size.y))
    }
}
