import CausticDrawing
import CausticViews
import Foundation

extension Library {
    @Bindings static var shapes: [BuiltIn] {
        for name in ["Rectangle()", "Shape.rect"] { function(name) { SceneShape(Rectangle()) } }
        for name in ["Circle()", "Shape.circle"] { function(name) { SceneShape(Circle()) } }
        for name in ["Ellipse()", "Shape.ellipse"] { function(name) { SceneShape(Ellipse()) } }
        for name in ["Capsule(style:)", "Shape.capsule(style:)", "Shape.capsule"] {
            function(name) { (style: RoundedCornerStyle?) in SceneShape(Capsule(style: style ?? .continuous)) }
        }
        for name in ["RoundedRectangle", "Shape.rect"] {
            function("\(name)(cornerRadius:style:)") { (radius: CGFloat, style: RoundedCornerStyle?) in
                SceneShape(RoundedRectangle(cornerRadius: radius, style: style ?? .continuous))
            }
            function("\(name)(cornerSize:style:)") { (size: CGSize, style: RoundedCornerStyle?) in
                SceneShape(RoundedRectangle(cornerSize: size, style: style ?? .continuous))
            }
        }
        for name in ["UnevenRoundedRectangle", "Shape.rect"] {
            function("\(name)(cornerRadii:style:)") { (radii: RectangleCornerRadii, style: RoundedCornerStyle?) in
                SceneShape(UnevenRoundedRectangle(cornerRadii: radii, style: style ?? .continuous))
            }
            function("\(name)(topLeadingRadius:bottomLeadingRadius:bottomTrailingRadius:topTrailingRadius:style:)") {
                (first: CGFloat?, second: CGFloat?, third: CGFloat?, fourth: CGFloat?, style: RoundedCornerStyle?) in
                SceneShape(
                    UnevenRoundedRectangle(
                        topLeadingRadius: first ?? 0, bottomLeadingRadius: second ?? 0,
                        bottomTrailingRadius: third ?? 0, topTrailingRadius: fourth ?? 0, style: style ?? .continuous))
            }
        }
        function("AnyShape(_:)") { (shape: SceneShape) in shape }
        function("RectangleCornerRadii(topLeading:bottomLeading:bottomTrailing:topTrailing:)") {
            (first: CGFloat?, second: CGFloat?, third: CGFloat?, fourth: CGFloat?) in
            RectangleCornerRadii(
                topLeading: first ?? 0, bottomLeading: second ?? 0, bottomTrailing: third ?? 0, topTrailing: fourth ?? 0
            )
        }
        constants(of: RoundedCornerStyle.self, ["circular": .circular, "continuous": .continuous])

        member("fill(_:style:)") { (shape: SceneShape, paint: SceneStyle?, style: FillStyle?) in
            shape.fill(paint.orForeground, style: style ?? FillStyle())
        }
        member("stroke(lineWidth:)") { (shape: SceneShape, width: CGFloat?) in
            SceneShape(shape.stroke(lineWidth: width ?? 1))
        }
        member("stroke(style:)") { (shape: SceneShape, style: StrokeStyle) in SceneShape(shape.stroke(style: style)) }
        member("stroke(_:lineWidth:antialiased:)") {
            (shape: SceneShape, paint: SceneStyle, width: CGFloat?, isSmooth: Bool?) in
            shape.stroke(paint.style, lineWidth: width ?? 1, antialiased: isSmooth ?? true)
        }
        member("stroke(_:style:antialiased:)") {
            (shape: SceneShape, paint: SceneStyle, style: StrokeStyle, isSmooth: Bool?) in
            shape.stroke(paint.style, style: style, antialiased: isSmooth ?? true)
        }
        member("strokeBorder(_:lineWidth:antialiased:)") {
            (shape: SceneShape, paint: SceneStyle?, width: CGFloat?, isSmooth: Bool?) in
            try shape.insettable().strokeBorder(
                paint.orForeground, lineWidth: width ?? 1, antialiased: isSmooth ?? true)
        }
        member("strokeBorder(_:style:antialiased:)") {
            (shape: SceneShape, paint: SceneStyle?, style: StrokeStyle, isSmooth: Bool?) in
            try shape.insettable().strokeBorder(paint.orForeground, style: style, antialiased: isSmooth ?? true)
        }
        member("fill(_:style:)") { (view: SceneShapeView, paint: SceneStyle?, style: FillStyle?) in
            view.fill(paint.orForeground, style: style ?? FillStyle())
        }
        member("stroke(_:lineWidth:antialiased:)") {
            (view: SceneShapeView, paint: SceneStyle, width: CGFloat?, isSmooth: Bool?) in
            view.stroke(paint.style, lineWidth: width ?? 1, antialiased: isSmooth ?? true)
        }
        member("stroke(_:style:antialiased:)") {
            (view: SceneShapeView, paint: SceneStyle, style: StrokeStyle, isSmooth: Bool?) in
            view.stroke(paint.style, style: style, antialiased: isSmooth ?? true)
        }
        member("strokeBorder(_:lineWidth:antialiased:)") {
            (view: SceneShapeView, paint: SceneStyle?, width: CGFloat?, isSmooth: Bool?) in
            try view.insettable().strokeBorder(paint.orForeground, lineWidth: width ?? 1, antialiased: isSmooth ?? true)
        }
        member("strokeBorder(_:style:antialiased:)") {
            (view: SceneShapeView, paint: SceneStyle?, style: StrokeStyle, isSmooth: Bool?) in
            try view.insettable().strokeBorder(paint.orForeground, style: style, antialiased: isSmooth ?? true)
        }

        member("path(in:)") { (shape: SceneShape, rect: CGRect) in shape.path(in: rect) }
        member("inset(by:)") { (shape: SceneShape, amount: CGFloat) in try shape.insettable().inset(by: amount) }
        member("trim(from:to:)") { (shape: SceneShape, start: CGFloat?, end: CGFloat?) in
            SceneShape(shape.trim(from: start ?? 0, to: end ?? 1))
        }
        member("size(width:height:)") { (shape: SceneShape, width: CGFloat, height: CGFloat) in
            SceneShape(shape.size(width: width, height: height))
        }
        member("size(_:)") { (shape: SceneShape, size: CGSize) in SceneShape(shape.size(size)) }
        member("transform(_:)") { (shape: SceneShape, transform: CGAffineTransform) in
            shape.transformed { $0.transform(transform) }
        }
        member("offset(x:y:)") { (shape: SceneShape, x: CGFloat?, y: CGFloat?) in
            shape.transformed { $0.offset(x: x ?? 0, y: y ?? 0) }
        }
        member("offset(_:)") { (shape: SceneShape, offset: CGSize) in shape.transformed { $0.offset(offset) } }
        member("offset(_:)") { (shape: SceneShape, offset: CGPoint) in shape.transformed { $0.offset(offset) } }
        member("scale(_:anchor:)") { (shape: SceneShape, scale: CGFloat, anchor: UnitPoint?) in
            shape.transformed { $0.scale(scale, anchor: anchor ?? .center) }
        }
        member("scale(x:y:anchor:)") { (shape: SceneShape, x: CGFloat?, y: CGFloat?, anchor: UnitPoint?) in
            shape.transformed { $0.scale(x: x ?? 1, y: y ?? 1, anchor: anchor ?? .center) }
        }
        member("rotation(_:anchor:)") { (shape: SceneShape, angle: Angle, anchor: UnitPoint?) in
            shape.transformed { $0.rotation(angle, anchor: anchor ?? .center) }
        }

        function("StrokeStyle(lineWidth:lineCap:lineJoin:miterLimit:dash:dashPhase:)") {
            (width: CGFloat?, cap: CGLineCap?, join: CGLineJoin?, limit: CGFloat?, dash: [CGFloat]?, phase: CGFloat?) in
            StrokeStyle(
                lineWidth: width ?? 1, lineCap: cap ?? .butt, lineJoin: join ?? .miter, miterLimit: limit ?? 10,
                dash: dash ?? [], dashPhase: phase ?? 0)
        }
        fields(["lineWidth": \StrokeStyle.lineWidth, "miterLimit": \.miterLimit, "dashPhase": \.dashPhase])
        fields(["lineCap": \StrokeStyle.lineCap])
        fields(["lineJoin": \StrokeStyle.lineJoin])
        fields(["dash": \StrokeStyle.dash])
        function("FillStyle(eoFill:antialiased:)") { (isEvenOdd: Bool?, isSmooth: Bool?) in
            FillStyle(eoFill: isEvenOdd ?? false, antialiased: isSmooth ?? true)
        }
        constants(of: CGLineCap.self, ["butt": .butt, "round": .round, "square": .square])
        constants(of: CGLineJoin.self, ["miter": .miter, "round": .round, "bevel": .bevel])
    }
}

extension SceneStyle? {
    fileprivate var orForeground: AnyShapeStyle { self?.erased ?? AnyShapeStyle(.foreground) }
}

extension SceneShapeView {
    fileprivate func insettable() throws -> Self {
        _ = try shape.insettable()
        return self
    }
}
