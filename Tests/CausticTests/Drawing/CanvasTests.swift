import Caustic
import Testing

@Suite struct CanvasTests {
    private let square = Path(rect(0, 0, 10, 10))

    private func canvas(_ draw: @escaping (inout GraphicsContext) -> Void) throws -> Bitmap {
        try Canvas { context, _ in draw(&context) }.frame(width: 60, height: 40).drawn()
    }

    @Test func aGradientRepeatsMirrorsOrMixesInLinearLight() throws {
        let levels: [(GraphicsContext.GradientOptions, (Double) -> Double)] = [
            (.repeat, { $0 - $0.rounded(.down) }), (.mirror, { acos(cos($0 * .pi)) / .pi }),
            (.linearColor, { $0 > 0 ? 1.055 * pow(min($0, 1), 1 / 2.4) - 0.055 : 0 }),
        ]
        for (options, level) in levels {
            let shading = GraphicsContext.Shading.linearGradient(
                Gradient(colors: [.black, .white]), startPoint: point(40, 0), endPoint: point(60, 0), options: options)
            let picture = try Canvas { context, size in context.fill(Path(CGRect(size: size)), with: shading) }.drawn(
                100, 2)
            for x in stride(from: 2, to: 100, by: 3) {
                let grey = level((Double(x) + 0.5 - 40) / 20)
                #expect(picture.has([grey, grey, grey, 1], at: x, 0))
            }
        }
    }

    @Test func itIsClippedToItsFrame() throws {
        let view = Canvas { context, size in context.fill(Path(rect(-5, -5, size.width, 100)), with: .color(.red)) }
        #expect(try view.padding(10).drawn(60, 40).bounds() == rect(10, 10, 35, 20))
    }

    @Test func aCopyHasItsOwnState() throws {
        let picture = try canvas { context in
            var moved = context
            moved.translateBy(x: 40, y: 10)
            moved.rotate(by: .degrees(90))
            moved.scaleBy(x: 2, y: 1)
            moved.fill(square, with: .color(.pureRed))
            context.opacity = 0.6
            context.fill(square, with: .color(.pureBlue))
        }
        #expect(picture.bounds(channel: 0) == rect(30, 10, 10, 20) && picture.has([0, 0, 0.6, 0.6], at: 5, 5))
    }

    @Test func aClipStaysWhereItWasSet() throws {
        for (options, area) in [(GraphicsContext.ClipOptions(), 40.0), (.inverse, 60)] {
            let picture = try canvas { context in
                context.translateBy(x: 20, y: 0)
                context.clip(to: square, options: options)
                context.translateBy(x: 6, y: 0)
                context.fill(square, with: .foreground)
            }
            #expect(picture.coverage == area)
        }
    }

    @Test func aLayerFadesAsOneAndKeepsItsBlendsInside() throws {
        let picture = try canvas { context in
            context.fill(Path(rect(0, 0, 5, 10)), with: .color(.pureGreen))
            context.opacity = 0.5
            context.drawLayer { layer in
                layer.fill(square, with: .color(.pureRed))
                layer.fill(square, with: .color(.pureBlue))
                layer.blendMode = .clear
                layer.fill(Path(rect(0, 0, 5, 10)), with: .color(.black))
            }
        }
        #expect(picture.has([0, 0, 0.5, 0.5], at: 7, 5) && picture.has([0, 1, 0, 1], at: 2, 5))
    }

    @Test func theLastFilterActsFirst() throws {
        let picture = try canvas { context in
            context.addFilter(.alphaThreshold(min: 0.5, color: .pureRed))
            context.addFilter(.blur(radius: 4))
            context.drawLayer {
                $0.fill(Path { $0.addRects([rect(9, 10, 20, 20), rect(31, 10, 20, 20)]) }, with: .color(.black))
            }
        }
        #expect(picture.has([1, 0, 0, 1], at: 30, 20) && picture.has(.zero, at: 9, 10))
    }

    @Test func aShadowFilter() throws {
        let picture = try canvas { context in
            context.addFilter(.shadow(color: .pureBlue, radius: 0, x: 20))
            context.scaleBy(x: 2, y: 2)
            context.fill(square, with: .color(.pureRed))
        }
        #expect(picture.bounds(channel: 2) == rect(20, 0, 20, 20))
    }

    @Test func gradientsAreInTheContextsPoints() throws {
        let shading = GraphicsContext.Shading.linearGradient(
            Gradient(colors: [.black, .white]), startPoint: point(0.5, 0), endPoint: point(50.5, 0))
        #expect(try canvas { $0.fill(Path(rect(20, 0, 20, 5)), with: shading) }.has([0.6, 0.6, 0.6, 1], at: 30, 2))
    }

    @Test func textAndPicturesAreDrawnAsViewsAre() throws {
        let text = try canvas { context in
            var resolved = context.resolve(Text("Hi"))
            resolved.shading = .color(.blue)
            context.draw(resolved, at: point(30, 20))
        }
        #expect(try text.distance(to: Text("Hi").foregroundStyle(.blue).drawn(60, 40)) == 0)
        let image = Image(try .gradient())
        #expect(
            try canvas { $0.draw(image, in: rect(0, 0, 60, 40)) }.distance(to: image.resizable().drawn(60, 40)) == 0)
    }

    @Test func symbolsAreFoundByTag() throws {
        let view = Canvas { context, _ in
            #expect(context.resolveSymbol(id: "none") == nil)
            if let symbol = context.resolveSymbol(id: 6) {
                context.draw(symbol, at: point(20, 20), anchor: .bottomTrailing)
            }
            if let symbol = context.resolveSymbol(id: "bar") { context.draw(symbol, in: rect(30, 0, 8, 4)) }
        } symbols: {
            ForEach([4, 6], id: \.self) { Color.pureRed.frame(width: CGFloat($0), height: 2) }
            Color.pureBlue.tag("bar")
        }
        let picture = try view.drawn(60, 40)
        #expect(picture.bounds(channel: 0) == rect(14, 18, 6, 2) && picture.bounds(channel: 2) == rect(30, 0, 8, 4))
    }
}
