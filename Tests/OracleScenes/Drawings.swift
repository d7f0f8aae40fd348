import Caustic

/// Shapes, styles, effects, text and canvases.
struct Drawings: View {
    private let colors: [Color] = [.red, .yellow.opacity(0.5), .init(white: 0.2)]
    private let stripes = """
        uniform float width;
        vec4 colorEffect(vec2 position, vec4 color) { return color * step(0.5, fract(position.x / width)); }
        """

    var body: some View {
        LazyVGrid(columns: [GridItem(.adaptive(minimum: 64))]) {
            Group {
                shapes
                styles
                effects
                texts
                canvas
            }.frame(width: 64, height: 48)
        }
        .frame(width: 640)
        .background()
    }

    private var sample: some View {
        LinearGradient(colors: colors, startPoint: .topLeading, endPoint: .bottom).overlay(Text("Ag")).padding(6)
    }

    @ViewBuilder private var shapes: some View {
        Capsule(style: .circular).fill(.green).stroke(.black, lineWidth: 2)
        Ellipse().strokeBorder(.blue, style: StrokeStyle(lineWidth: 4, lineCap: .round, dash: [1, 8], dashPhase: 2))
        Circle().trim(from: 0.1, to: 0.8).stroke(style: .init(lineWidth: 5, lineCap: .square)).foregroundColor(.orange)
        UnevenRoundedRectangle(topLeadingRadius: 20, bottomTrailingRadius: 8).inset(by: 4).rotation(.degrees(10))
            .strokeBorder()
        RoundedRectangle(cornerSize: CGSize(width: 20, height: 8)).scale(x: 0.5, anchor: .leading).offset(x: 5).size(
            width: 50, height: 30)
        Path { path in
            path.move(to: .zero)
            path.addQuadCurve(to: CGPoint(x: 30, y: 10), control: CGPoint(x: 5, y: 30))
            path.addCurve(to: CGPoint(x: 60, y: 40), control1: CGPoint(x: 60, y: 0), control2: CGPoint(x: 30, y: 40))
            path.addArc(
                center: CGPoint(x: 30, y: 30), radius: 12, startAngle: .zero, endAngle: .radians(.pi), clockwise: false)
            path.addRoundedRect(in: CGRect(x: 10, y: 5, width: 30, height: 30), cornerSize: CGSize(width: 4, height: 4))
            path.addEllipse(in: path.boundingRect.insetBy(dx: 20, dy: 12), transform: .init(rotationAngle: 0.1))
        }
        .fill(style: FillStyle(eoFill: true))
    }

    @ViewBuilder private var styles: some View {
        RadialGradient(
            stops: [.init(color: .red, location: 0.2), Gradient.Stop(color: .clear, location: 1)], center: .top,
            startRadius: 2, endRadius: 40)
        AngularGradient(gradient: Gradient(colors: colors), center: UnitPoint(x: 0.3, y: 0.5), angle: .degrees(30))
            .opacity(0.7)
        Rectangle().fill(.ellipticalGradient(colors: colors).opacity(0.8))
        Rectangle().fill(.angularGradient(colors: colors, center: .center, startAngle: .zero, endAngle: .degrees(180)))
        Rectangle().fill(Color(.displayP3, red: 0.2, green: 0.6, blue: 0.3).mix(with: .indigo, by: 0.4).gradient)
        sample.overlay(.thinMaterial, in: .circle)
        HStack {
            Circle().fill(.tint)
            Circle().fill(.secondary)
            Circle().fill(.foreground.tertiary)
        }.foregroundStyle(.teal, .brown).tint(.purple)
        Rectangle().fill(Shader(source: stripes, arguments: ["width": 6])).background(Color("#123"))
    }

    @ViewBuilder private var effects: some View {
        sample.clipShape(.capsule).shadow(color: .blue, radius: 2, x: 1, y: 3)
        sample.cornerRadius(9).rotationEffect(.degrees(20), anchor: .top).scaleEffect(x: 0.8, y: 1.1).opacity(0.6)
        sample.rotation3DEffect(.degrees(40), axis: (x: 0, y: 1, z: 0), perspective: 0.5)
        sample.mask(alignment: .leading) { Circle() }.blur(radius: 1).transformEffect(
            CGAffineTransform(translationX: 3, y: 0).scaledBy(x: 1, y: 0.8))
        sample.saturation(0.5).brightness(0.1).contrast(1.2).hueRotation(.degrees(90)).colorMultiply(.cyan)
        sample.grayscale(0.5).colorInvert().overlay(Color.green.blendMode(.multiply)).compositingGroup().clipped()
        sample.waterEffect(strength: 1)
        sample.effect("pixellate", ["size": 5])
        sample.colorEffect(Shader(source: stripes, arguments: ["width": .float(4)]))
    }

    @ViewBuilder private var texts: some View {
        Text("*a* \(Text("b").foregroundStyle(.red)) \(Image(systemName: "heart.fill")) \("**c**")")
        (Text("a").font(.title2.italic()).underline(color: .red)
            + Text(verbatim: "*b*").fontWeight(.black).baselineOffset(4).strikethrough()).kerning(1)
        Text("several words that wrap and are cut").font(.system(.caption, design: .serif)).lineLimit(2).truncationMode(
            .middle
        ).multilineTextAlignment(.trailing).lineSpacing(3)
        VStack {
            Text("\(3.14159, specifier: "%.2f")")
            Text(0.256, format: .percent.precision(.fractionLength(0)))
        }.monospacedDigit().fontDesign(.rounded).bold()
        Text(Date(timeIntervalSince1970: 1e9), format: .dateTime.day().month(.wide)).textCase(.uppercase)
            .minimumScaleFactor(0.5).font(.custom("Noto Sans", size: 14))
        Label("x", systemImage: "bolt.circle").labelStyle(.iconOnly).imageScale(.large)
        Image(systemName: "star").resizable().scaledToFit().foregroundStyle(
            .linearGradient(colors: colors, startPoint: .leading, endPoint: .trailing))
    }

    private var canvas: some View {
        Canvas { context, size in
            let frame = CGRect(origin: .zero, size: size)
            context.clip(to: Path(roundedRect: frame, cornerRadius: 10))
            context.fill(
                Path(frame),
                with: .linearGradient(
                    Gradient(colors: colors), startPoint: .zero, endPoint: CGPoint(x: size.width, y: 0)))
            var turned = context
            turned.translateBy(x: 20, y: 0)
            turned.rotate(by: .degrees(30))
            turned.opacity = 0.5
            turned.stroke(Circle().path(in: frame), with: .color(.blue), lineWidth: 3)
            context.drawLayer { layer in
                layer.addFilter(.shadow(radius: 2))
                var text = layer.resolve(Text("Hi"))
                text.shading = .color(.white)
                layer.draw(text, at: CGPoint(x: text.measure(in: size).width, y: 20), anchor: .leading)
            }
            context.blendMode = .screen
            if let symbol = context.resolveSymbol(id: 1) {
                context.draw(symbol, in: CGRect(x: 2, y: 2, width: 14, height: 14))
            }
        } symbols: {
            Circle().fill(.green).tag(1)
        }
    }
}
