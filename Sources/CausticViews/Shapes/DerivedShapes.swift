/// A shape made from another, whose size it keeps.
protocol DerivedShape: Shape {
    var base: any Shape { get }
}

extension DerivedShape {
    var layoutDirectionBehavior: LayoutDirectionBehavior { base.layoutDirectionBehavior }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { base.sizeThatFits(proposal) }
}

struct StrokedShape: DerivedShape {
    let base: any Shape
    let style: StrokeStyle

    func path(in rect: CGRect) -> Path { base.path(in: rect).strokedPath(style) }
}

private struct ChangedShape: DerivedShape {
    let base: any Shape
    let change: (any Shape, CGRect) -> Path

    func path(in rect: CGRect) -> Path { change(base, rect) }
}

extension Shape {
    public func stroke(style: StrokeStyle) -> some Shape { StrokedShape(base: self, style: style) }
    public func stroke(lineWidth: CGFloat = 1) -> some Shape { stroke(style: StrokeStyle(lineWidth: lineWidth)) }

    /// The part of the outline between two fractions of its length.
    public func trim(from start: CGFloat = 0, to end: CGFloat = 1) -> some Shape {
        ChangedShape(base: self) { $0.path(in: $1).trimmedPath(from: start, to: end) }
    }

    public func size(_ size: CGSize) -> some Shape {
        ChangedShape(base: self) { $0.path(in: CGRect(origin: $1.origin, size: size)) }
    }

    public func size(width: CGFloat, height: CGFloat) -> some Shape { size(CGSize(width: width, height: height)) }

    public func transform(_ transform: CGAffineTransform) -> some Shape { transformed(by: transform, about: .zero) }
    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some Shape {
        transform(CGAffineTransform(translationX: x, y: y))
    }
    public func offset(_ offset: CGSize) -> some Shape { self.offset(x: offset.width, y: offset.height) }
    public func scale(_ scale: CGFloat, anchor: UnitPoint = .center) -> some Shape {
        self.scale(x: scale, y: scale, anchor: anchor)
    }

    public func scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some Shape {
        transformed(by: CGAffineTransform(scaleX: x, y: y), about: anchor)
    }

    public func rotation(_ angle: Angle, anchor: UnitPoint = .center) -> some Shape {
        transformed(by: CGAffineTransform(rotationAngle: angle.radians), about: anchor)
    }

    private func transformed(by transform: CGAffineTransform, about anchor: UnitPoint) -> some Shape {
        ChangedShape(base: self) { $0.path(in: $1).applying(transform.about(anchor.in($1))) }
    }
}
