import CausticDialects
import CausticDrawing
import CausticViews
import Foundation

extension Library {
    private typealias Shading = GraphicsContext.Shading
    private typealias Filter = GraphicsContext.Filter

    @Bindings static var canvas: [BuiltIn] {
        view("Canvas(opaque:rendersAsynchronously:renderer:symbols:)") {
            (isOpaque: Bool?, _: Bool?, renderer: Callback, symbols: ViewBlock?) in
            Canvas(opaque: isOpaque ?? false) { context, size in
                renderer.attempt { try $0.update(&context, .native(size)) }
            } symbols: {
                symbols
            }
        }
        fields(["opacity": \GraphicsContext.opacity])
        fields(["blendMode": \GraphicsContext.blendMode])
        fields(["transform": \GraphicsContext.transform])
        member("environment") { (context: GraphicsContext) in context.environment }
        member("clipBoundingRect") { (context: GraphicsContext) in context.clipBoundingRect }
        mutator("translateBy(x:y:)") { (context: inout GraphicsContext, x: CGFloat, y: CGFloat) in
            context.translateBy(x: x, y: y)
        }
        mutator("scaleBy(x:y:)") { (context: inout GraphicsContext, x: CGFloat, y: CGFloat) in
            context.scaleBy(x: x, y: y)
        }
        mutator("rotate(by:)") { (context: inout GraphicsContext, angle: Angle) in context.rotate(by: angle) }
        mutator("concatenate(_:)") { (context: inout GraphicsContext, matrix: CGAffineTransform) in
            context.concatenate(matrix)
        }
        mutator("addFilter(_:)") { (context: inout GraphicsContext, filter: Filter) in context.addFilter(filter) }
        mutator("clip(to:style:options:)") {
            (context: inout GraphicsContext, path: Path, style: FillStyle?, options: GraphicsContext.ClipOptions?) in
            context.clip(to: path, style: style ?? FillStyle(), options: options ?? [])
        }
        mutator("clipToLayer(opacity:options:content:)") {
            (context: inout GraphicsContext, opacity: Double?, options: GraphicsContext.ClipOptions?, content: Callback)
            in try context.clipToLayer(opacity: opacity ?? 1, options: options ?? []) { try content.update(&$0) }
        }
        command("drawLayer(content:)") { (context: GraphicsContext, content: Callback) in
            try context.drawLayer { try content.update(&$0) }
        }
        command("fill(_:with:style:)") { (context: GraphicsContext, path: Path, shading: Shading, style: FillStyle?) in
            context.fill(path, with: shading, style: style ?? FillStyle())
        }
        command("stroke(_:with:lineWidth:)") {
            (context: GraphicsContext, path: Path, shading: Shading, width: CGFloat?) in
            context.stroke(path, with: shading, lineWidth: width ?? 1)
        }
        command("stroke(_:with:style:)") {
            (context: GraphicsContext, path: Path, shading: Shading, style: StrokeStyle) in
            context.stroke(path, with: shading, style: style)
        }
        drawing(Text.self, at: GraphicsContext.draw, in: GraphicsContext.draw)
        drawing(Image.self, at: GraphicsContext.draw, in: GraphicsContext.draw)
        drawing(GraphicsContext.ResolvedText.self, at: GraphicsContext.draw, in: GraphicsContext.draw)
        drawing(GraphicsContext.ResolvedImage.self, at: GraphicsContext.draw, in: GraphicsContext.draw)
        drawing(GraphicsContext.ResolvedSymbol.self, at: GraphicsContext.draw, in: GraphicsContext.draw)
        constants(of: GraphicsContext.ClipOptions.self, ["inverse": .inverse])

        member("resolve(_:)") { (context: GraphicsContext, text: Text) in context.resolve(text) }
        member("resolve(_:)") { (context: GraphicsContext, image: Image) in context.resolve(image) }
        member("resolve(_:)") { (context: GraphicsContext, shading: Shading) in context.resolve(shading) }
        member("resolveSymbol(id:)") { (context: GraphicsContext, id: Fingerprint) in context.resolveSymbol(id: id) }
        member("measure(in:)") { (text: GraphicsContext.ResolvedText, size: CGSize) in text.measure(in: size) }
        member("firstBaseline(in:)") { (text: GraphicsContext.ResolvedText, size: CGSize) in
            text.firstBaseline(in: size)
        }
        member("lastBaseline(in:)") { (text: GraphicsContext.ResolvedText, size: CGSize) in text.lastBaseline(in: size)
        }
        fields(["shading": \GraphicsContext.ResolvedText.shading])
        fields(["shading": \GraphicsContext.ResolvedImage.shading])
        member("size") { (image: GraphicsContext.ResolvedImage) in image.size }
        member("baseline") { (image: GraphicsContext.ResolvedImage) in image.baseline }
        member("size") { (symbol: GraphicsContext.ResolvedSymbol) in symbol.size }

        constants(of: Shading.self, ["foreground": .foreground])
        function("GraphicsContext.Shading.color(_:)") { (color: Color) in Shading.color(color) }
        function("GraphicsContext.Shading.color(_:red:green:blue:opacity:)") {
            (space: Color.RGBColorSpace?, red: Double, green: Double, blue: Double, opacity: Double?) in
            Shading.color(space ?? .sRGB, red: red, green: green, blue: blue, opacity: opacity ?? 1)
        }
        function("GraphicsContext.Shading.color(_:white:opacity:)") {
            (space: Color.RGBColorSpace?, white: Double, opacity: Double?) in
            Shading.color(space ?? .sRGB, white: white, opacity: opacity ?? 1)
        }
        function("GraphicsContext.Shading.style(_:)") { (paint: SceneStyle) in Shading.style(paint.style) }
        function("GraphicsContext.Shading.shader(_:bounds:)") { (shader: Shader, bounds: CGRect?) in
            Shading.shader(shader, bounds: bounds ?? .zero)
        }
        function("GraphicsContext.Shading.linearGradient(_:startPoint:endPoint:)") {
            (gradient: Gradient, start: CGPoint, end: CGPoint) in
            Shading.linearGradient(gradient, startPoint: start, endPoint: end)
        }
        function("GraphicsContext.Shading.radialGradient(_:center:startRadius:endRadius:)") {
            (gradient: Gradient, center: CGPoint, start: CGFloat, end: CGFloat) in
            Shading.radialGradient(gradient, center: center, startRadius: start, endRadius: end)
        }
        function("GraphicsContext.Shading.conicGradient(_:center:angle:)") {
            (gradient: Gradient, center: CGPoint, angle: Angle?) in
            Shading.conicGradient(gradient, center: center, angle: angle ?? .zero)
        }
        function("GraphicsContext.Shading.tiledImage(_:origin:scale:)") {
            (image: Image, origin: CGPoint?, scale: CGFloat?) in
            Shading.tiledImage(image, origin: origin ?? .zero, scale: scale ?? 1)
        }

        constants(of: Filter.self, ["luminanceToAlpha": .luminanceToAlpha])
        constants(of: GraphicsContext.BlurOptions.self, ["opaque": .opaque])
        function("GraphicsContext.Filter.blur(radius:options:)") {
            (radius: CGFloat, options: GraphicsContext.BlurOptions?) in
            Filter.blur(radius: radius, options: options ?? [])
        }
        function("GraphicsContext.Filter.shadow(color:radius:x:y:)") {
            (color: Color?, radius: CGFloat, x: CGFloat?, y: CGFloat?) in
            Filter.shadow(color: color ?? .shadow, radius: radius, x: x ?? 0, y: y ?? 0)
        }
        function("GraphicsContext.Filter.alphaThreshold(min:max:color:)") {
            (least: Double, most: Double?, color: Color?) in
            Filter.alphaThreshold(min: least, max: most ?? 1, color: color ?? .black)
        }
        function("GraphicsContext.Filter.colorMultiply(_:)") { (color: Color) in Filter.colorMultiply(color) }
        function("GraphicsContext.Filter.colorMatrix(_:)") { (matrix: ColorMatrix) in Filter.colorMatrix(matrix) }
        function("GraphicsContext.Filter.saturation(_:)") { (amount: Double) in Filter.saturation(amount) }
        function("GraphicsContext.Filter.grayscale(_:)") { (amount: Double) in Filter.grayscale(amount) }
        function("GraphicsContext.Filter.brightness(_:)") { (amount: Double) in Filter.brightness(amount) }
        function("GraphicsContext.Filter.contrast(_:)") { (amount: Double) in Filter.contrast(amount) }
        function("GraphicsContext.Filter.hueRotation(_:)") { (angle: Angle) in Filter.hueRotation(angle) }
        function("GraphicsContext.Filter.colorInvert(_:)") { (amount: Double?) in Filter.colorInvert(amount ?? 1) }
        function("GraphicsContext.Filter.colorShader(_:)") { (shader: Shader) in Filter.colorShader(shader) }
        function("GraphicsContext.Filter.distortionShader(_:maxSampleOffset:)") { (shader: Shader, reach: CGSize) in
            Filter.distortionShader(shader, maxSampleOffset: reach)
        }
        function("GraphicsContext.Filter.layerShader(_:maxSampleOffset:)") { (shader: Shader, reach: CGSize) in
            Filter.layerShader(shader, maxSampleOffset: reach)
        }
        function("ColorMatrix()") { ColorMatrix() }
        fields([
            "r1": \ColorMatrix.r1, "r2": \.r2, "r3": \.r3, "r4": \.r4, "r5": \.r5, "g1": \.g1, "g2": \.g2, "g3": \.g3,
            "g4": \.g4, "g5": \.g5,
        ])
        fields([
            "b1": \ColorMatrix.b1, "b2": \.b2, "b3": \.b3, "b4": \.b4, "b5": \.b5, "a1": \.a1, "a2": \.a2, "a3": \.a3,
            "a4": \.a4, "a5": \.a5,
        ])
    }

    @Bindings private static func drawing<Thing: SceneArgument>(
        _: Thing.Type, at placed: @escaping @Sendable (GraphicsContext) -> (Thing, CGPoint, UnitPoint) -> Void,
        in fitted: @escaping @Sendable (GraphicsContext) -> (Thing, CGRect) -> Void
    ) -> [BuiltIn] {
        command("draw(_:at:anchor:)") { (context: GraphicsContext, thing: Thing, point: CGPoint, anchor: UnitPoint?) in
            placed(context)(thing, point, anchor ?? .center)
        }
        command("draw(_:in:)") { (context: GraphicsContext, thing: Thing, rect: CGRect) in fitted(context)(thing, rect)
        }
    }
}
