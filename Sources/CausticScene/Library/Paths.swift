import CausticDrawing
import CausticViews
import Foundation

extension Library {
    @Bindings static var paths: [BuiltIn] {
        function("Path()") { Path() }
        function("Path(_:)") { (build: Callback) in
            var path = Path()
            try build.update(&path)
            return path
        }
        function("Path(_:)") { (rect: CGRect) in Path(rect) }
        function("Path(ellipseIn:)") { (rect: CGRect) in Path(ellipseIn: rect) }
        function("Path(roundedRect:cornerRadius:style:)") {
            (rect: CGRect, radius: CGFloat, style: RoundedCornerStyle?) in
            Path(roundedRect: rect, cornerRadius: radius, style: style ?? .continuous)
        }
        function("Path(roundedRect:cornerSize:style:)") { (rect: CGRect, size: CGSize, style: RoundedCornerStyle?) in
            Path(roundedRect: rect, cornerSize: size, style: style ?? .continuous)
        }
        function("Path(roundedRect:cornerRadii:style:)") {
            (rect: CGRect, radii: RectangleCornerRadii, style: RoundedCornerStyle?) in
            Path(roundedRect: rect, cornerRadii: radii, style: style ?? .continuous)
        }

        mutator("move(to:)") { (path: inout Path, point: CGPoint) in path.move(to: point) }
        mutator("addLine(to:)") { (path: inout Path, point: CGPoint) in path.addLine(to: point) }
        mutator("addLines(_:)") { (path: inout Path, points: [CGPoint]) in path.addLines(points) }
        mutator("addQuadCurve(to:control:)") { (path: inout Path, end: CGPoint, control: CGPoint) in
            path.addQuadCurve(to: end, control: control)
        }
        mutator("addCurve(to:control1:control2:)") {
            (path: inout Path, end: CGPoint, first: CGPoint, second: CGPoint) in
            path.addCurve(to: end, control1: first, control2: second)
        }
        mutator("closeSubpath()") { (path: inout Path) in path.closeSubpath() }
        mutator("addPath(_:transform:)") { (path: inout Path, other: Path, transform: CGAffineTransform?) in
            path.addPath(other, transform: transform ?? .identity)
        }
        mutator("addRect(_:transform:)") { (path: inout Path, rect: CGRect, transform: CGAffineTransform?) in
            path.addRect(rect, transform: transform ?? .identity)
        }
        mutator("addRects(_:transform:)") { (path: inout Path, rects: [CGRect], transform: CGAffineTransform?) in
            path.addRects(rects, transform: transform ?? .identity)
        }
        mutator("addEllipse(in:transform:)") { (path: inout Path, rect: CGRect, transform: CGAffineTransform?) in
            path.addEllipse(in: rect, transform: transform ?? .identity)
        }
        mutator("addRoundedRect(in:cornerSize:style:transform:)") {
            (path: inout Path, rect: CGRect, size: CGSize, style: RoundedCornerStyle?, transform: CGAffineTransform?) in
            path.addRoundedRect(
                in: rect, cornerSize: size, style: style ?? .continuous, transform: transform ?? .identity)
        }
        mutator("addRoundedRect(in:cornerRadii:style:transform:)") {
            (
                path: inout Path, rect: CGRect, radii: RectangleCornerRadii, style: RoundedCornerStyle?,
                transform: CGAffineTransform?
            ) in
            path.addRoundedRect(
                in: rect, cornerRadii: radii, style: style ?? .continuous, transform: transform ?? .identity)
        }
        mutator("addArc(center:radius:startAngle:endAngle:clockwise:transform:)") {
            (
                path: inout Path, center: CGPoint, radius: CGFloat, start: Angle, end: Angle, isClockwise: Bool,
                transform: CGAffineTransform?
            ) in
            path.addArc(
                center: center, radius: radius, startAngle: start, endAngle: end, clockwise: isClockwise,
                transform: transform ?? .identity)
        }
        mutator("addArc(tangent1End:tangent2End:radius:transform:)") {
            (path: inout Path, corner: CGPoint, next: CGPoint, radius: CGFloat, transform: CGAffineTransform?) in
            path.addArc(tangent1End: corner, tangent2End: next, radius: radius, transform: transform ?? .identity)
        }
        mutator("addRelativeArc(center:radius:startAngle:delta:transform:)") {
            (
                path: inout Path, center: CGPoint, radius: CGFloat, start: Angle, delta: Angle,
                transform: CGAffineTransform?
            ) in
            path.addRelativeArc(
                center: center, radius: radius, startAngle: start, delta: delta, transform: transform ?? .identity)
        }

        member("isEmpty") { (path: Path) in path.isEmpty }
        member("currentPoint") { (path: Path) in path.currentPoint }
        member("boundingRect") { (path: Path) in path.boundingRect }
        member("contains(_:eoFill:)") { (path: Path, point: CGPoint, isEvenOdd: Bool?) in
            path.contains(point, eoFill: isEvenOdd ?? false)
        }
        member("applying(_:)") { (path: Path, transform: CGAffineTransform) in path.applying(transform) }
        member("offsetBy(dx:dy:)") { (path: Path, x: CGFloat, y: CGFloat) in path.offsetBy(dx: x, dy: y) }
        member("trimmedPath(from:to:)") { (path: Path, start: CGFloat, end: CGFloat) in
            path.trimmedPath(from: start, to: end)
        }
        member("strokedPath(_:)") { (path: Path, style: StrokeStyle, interpreter: Interpreter) in
            let outline = try path.outline(strokedWith: style)
            try interpreter.budget.allocate(outline.storage.size)
            return outline
        }
    }
}
