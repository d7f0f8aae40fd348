import CausticDrawing
import CausticSupport
import CausticViews
import Foundation

/// A shape that can stand for a point.
public protocol ChartSymbolShape: Shape {
    /// The frame in which it looks as large as a circle does in the unit square.
    var perceptualUnitRect: CGRect { get }
}

extension CGRect {
    fileprivate static let unit = CGRect(x: 0, y: 0, width: 1, height: 1)
}

extension CGSize {
    init(ofCircleWithArea area: CGFloat) {
        let diameter = 2 * (area.nonNegative / .pi).squareRoot()
        self.init(width: diameter, height: diameter)
    }
}

extension Circle: ChartSymbolShape {
    public var perceptualUnitRect: CGRect { .unit }
}

extension ChartSymbolShape {
    /// The symbol's outline. A line does not show through it. A circle that is drawn as a view keeps its own border.
    @_disfavoredOverload
    public func strokeBorder(lineWidth: CGFloat = 1) -> some ChartSymbolShape {
        strokeBorder(style: StrokeStyle(lineWidth: lineWidth))
    }

    @_disfavoredOverload
    public func strokeBorder(style: StrokeStyle) -> some ChartSymbolShape { AnyChartSymbolShape(self, border: style) }
}

public struct AnyChartSymbolShape: ChartSymbolShape {
    private let base: any ChartSymbolShape
    let border: StrokeStyle?

    public var perceptualUnitRect: CGRect { base.perceptualUnitRect }

    public init(_ shape: some ChartSymbolShape) {
        self = (shape as? Self) ?? Self(shape, border: nil)
    }

    fileprivate init(_ shape: some ChartSymbolShape, border: StrokeStyle?) {
        base = shape
        self.border = border
    }

    public func path(in rect: CGRect) -> Path { border.map(outline(in: rect).strokedPath) ?? outline(in: rect) }

    /// For a border, the middle of its line.
    func outline(in rect: CGRect) -> Path {
        let inset = min((border?.lineWidth ?? 0).nonNegative / 2, rect.width / 2, rect.height / 2)
        return base.path(in: rect.insetBy(dx: inset, dy: inset))
    }

    /// Where it is drawn to look as large as a circle in the rectangle.
    func frame(matching rect: CGRect) -> CGRect {
        let unit = perceptualUnitRect
        return CGRect(
            x: rect.minX + unit.minX * rect.width, y: rect.minY + unit.minY * rect.height,
            width: unit.width * rect.width, height: unit.height * rect.height)
    }
}

/// The symbols that `symbol(by:)` chooses from.
public struct BasicChartSymbolShape: ChartSymbolShape {
    fileprivate enum Form {
        case circle
        case polygon(sides: Int, turn: CGFloat = 0)
        case star(arms: Int, armWidth: CGFloat, turn: CGFloat = 0)
    }

    static var all: [Self] { [.circle, .square, .triangle, .diamond, .pentagon, .plus, .cross, .asterisk] }

    fileprivate let form: Form
    /// Of the circle through its corners.
    fileprivate var diameter: CGFloat = 1

    public var perceptualUnitRect: CGRect { CGRect.unit.insetBy(dx: (1 - diameter) / 2, dy: (1 - diameter) / 2) }

    public func path(in rect: CGRect) -> Path {
        guard !corners.isEmpty else { return Path(ellipseIn: rect) }
        return Path { path in
            path.addLines(
                corners.map { CGPoint(x: rect.midX + $0.x * rect.width / 2, y: rect.midY + $0.y * rect.height / 2) })
            path.closeSubpath()
        }
    }

    /// Around the origin, with a radius of 1.
    private var corners: [CGPoint] {
        func repeated(_ points: [CGPoint], count: Int, turn: CGFloat) -> [CGPoint] {
            (0..<count).flatMap { index in
                let rotation = CGAffineTransform(rotationAngle: 2 * .pi * (CGFloat(index) / CGFloat(count) + turn))
                return points.map { $0.applying(rotation) }
            }
        }
        switch form {
        case .circle: return []
        case .polygon(let sides, let turn): return repeated([CGPoint(x: 0, y: -1)], count: sides, turn: turn)
        case .star(let arms, let width, let turn):
            let notch = CGPoint(x: width / 2, y: -width / 2 / tan(.pi / CGFloat(arms)))
            let arm = [CGPoint(x: -width / 2, y: -1), CGPoint(x: width / 2, y: -1), notch]
            return repeated(arm, count: arms, turn: turn)
        }
    }
}

extension ChartSymbolShape where Self == BasicChartSymbolShape {
    public static var circle: BasicChartSymbolShape { Self(form: .circle) }
    public static var square: BasicChartSymbolShape { Self(form: .polygon(sides: 4, turn: 0.125), diameter: 1.25) }
    public static var triangle: BasicChartSymbolShape { Self(form: .polygon(sides: 3), diameter: 1.4) }
    public static var diamond: BasicChartSymbolShape { Self(form: .polygon(sides: 4), diameter: 1.25) }
    public static var pentagon: BasicChartSymbolShape { Self(form: .polygon(sides: 5), diameter: 1.15) }
    public static var plus: BasicChartSymbolShape { Self(form: .star(arms: 4, armWidth: 0.7), diameter: 1.15) }
    public static var asterisk: BasicChartSymbolShape { Self(form: .star(arms: 6, armWidth: 0.45), diameter: 1.15) }

    public static var cross: BasicChartSymbolShape {
        Self(form: .star(arms: 4, armWidth: 0.7, turn: 0.125), diameter: 1.15)
    }
}
