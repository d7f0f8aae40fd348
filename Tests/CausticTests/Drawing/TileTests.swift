import Caustic
import Testing

@Suite struct TileTests {
    /// Some of each kind of item, of which a few move.
    private func scatter(seed: UInt64, at time: Double) -> some View {
        var random = SeededGenerator(seed: seed)
        let items = (0..<14).map { _ -> AnyView in
            let speed = random.pick(from: [0, 0, 0, 0, 0, 37.3, -81] as [Double])
            let color = Color(
                hue: .random(in: 0...1, using: &random), saturation: 1, brightness: 1,
                opacity: Bool.random(using: &random) ? 1 : 0.6)
            let shapes: [any View] = [
                Circle().fill(color.gradient), RoundedRectangle(cornerRadius: 12).fill(color),
                Text("Tile").foregroundStyle(color),
                Capsule().stroke(color, lineWidth: 3),
                Rectangle().fill(color).rotationEffect(.degrees(20 + speed * time)),
            ]
            let kind = random.pick(from: shapes)
            let shape = AnyView(kind).frame(width: .random(in: 8...150, using: &random), height: 50)
            let effects: [any View] = [
                shape, shape, shape.shadow(radius: 4), shape.blur(radius: 11), shape.blendMode(.difference),
                shape.clipShape(Ellipse()), shape.mask(Circle()), shape.blendMode(.plusDarker),
                shape.opacity(abs(speed) * time > 30 ? 0 : 0.5),
            ]
            let effect = random.pick(from: effects)
            let x = Double.random(in: 0...700, using: &random) + speed * time
            return AnyView(AnyView(effect).position(x: x, y: .random(in: 0...300, using: &random)))
        }
        return ZStack { ForEach(items.indices, id: \.self) { items[$0] } }.frame(width: 700, height: 300)
    }

    @Test(arguments: 0..<12 as Range<UInt64>) func repaintingWhatChangedGivesTheWholePicture(seed: UInt64) throws {
        let renderer = ImageRenderer(
            content: TimelineView(.animation) { scatter(seed: seed, at: $0.date.timeIntervalSinceReferenceDate) })
        renderer.backend = .cpu
        for time in [0, 0.25, 0.5, 1] {
            #expect(try renderer.bitmap(at: time) == scatter(seed: seed, at: time).drawn())
        }
    }

    /// The same outline, made of its elements, goes to Cairo.
    @Test(arguments: 0..<30 as Range<UInt64>) func aStandardShapeCoversWhatItsOutlineDoes(seed: UInt64) throws {
        var random = SeededGenerator(seed: seed)
        func number(upTo limit: CGFloat) -> CGFloat { .random(in: 0.2...limit, using: &random) }
        let frame = rect(480 + number(upTo: 30), 40 + number(upTo: 20), number(upTo: 40), number(upTo: 40))
        let square = CGRect(origin: frame.origin, size: size(frame.width, frame.width))
        let shapes = [
            Path(frame), Path(ellipseIn: square),
            Path(roundedRect: frame, cornerRadius: number(upTo: 12), style: .circular),
        ]
        let shape = random.pick(from: shapes)
        let direct = try shape.drawn(560, 110)
        #expect(try direct.distance(to: Path { $0.addPath(shape) }.drawn(560, 110)) <= 32)
        if shape == shapes[1] {
            #expect(abs(direct.coverage - .pi * frame.width * frame.width / 4) < 0.6 + 0.002 * direct.coverage)
        }
    }

    @Test func aMaterialKeepsItsBlurUnderAMask() throws {
        let stripes = HStack(spacing: 0) { ForEach(0..<10) { $0.isMultiple(of: 2) ? Color.black : .white } }
        let glass = Rectangle().fill(.ultraThinMaterial)
        let plain = try stripes.overlay { glass }.drawn(60, 20)
        #expect(try stripes.overlay { glass.mask(Rectangle()) }.drawn(60, 20).distance(to: plain) <= 1)
    }
}
