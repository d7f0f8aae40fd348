import Caustic
import Testing

@Suite struct BadViewTests {
    private static let numbers: [CGFloat] = [
        .nan, .infinity, -.infinity, -1, 0, 1e-300, 1e9, -1e9, 1e300, -1e300, .greatestFiniteMagnitude,
    ]

    private func views(with n: CGFloat) throws -> [any View] {
        let (dot, words, picture) = (Circle().frame(width: 9, height: 9), Text("a b"), Image(try .gradient()))
        let corner = UnitPoint(x: n, y: n)
        let line = Path { $0.addLines([.zero, point(n, n), point(5, n)]) }
        return [
            Color.red.frame(width: n, height: n), Circle().frame(minWidth: n, idealWidth: n, maxWidth: 5, maxHeight: n),
            words.frame(width: n), dot.padding(n), dot.offset(x: n), dot.position(x: n, y: n), dot.scaleEffect(n),
            dot.scaleEffect(2, anchor: corner), dot.rotationEffect(.radians(n)), dot.opacity(n), dot.blur(radius: n),
            dot.rotation3DEffect(.radians(n), axis: (1, n, 0)),
            dot.rotation3DEffect(.degrees(30), axis: (1, 1, 0), anchorZ: n, perspective: n),
            dot.shadow(radius: n), dot.shadow(radius: 1, x: n), dot.cornerRadius(n), dot.border(.red, width: n),
            dot.brightness(n), dot.saturation(n), dot.contrast(n), dot.hueRotation(.radians(n)),
            dot.zIndex(n).layoutPriority(n),
            dot.waterEffect(strength: n), dot.effect("blur", ["radius": n]),
            dot.effect("water", maxSampleOffset: size(n, n)),
            dot.scaleEffect(n).blur(radius: 2), dot.shadow(radius: 2).scaleEffect(n),
            dot.waterEffect().scaleEffect(x: n),
            Color.red.aspectRatio(n, contentMode: .fill), Color(red: n, green: n, blue: n, opacity: n),
            Color(hue: n, saturation: n, brightness: n),
            HStack(spacing: n) {
                dot
                Spacer(minLength: n)
                words
            },
            VStack(alignment: .leading) {
                dot.alignmentGuide(.leading) { _ in n }
                dot
            },
            Grid(horizontalSpacing: n, verticalSpacing: n) {
                GridRow {
                    dot
                    Color.red.frame(width: n)
                }
                Divider()
            },
            LazyVGrid(columns: [GridItem(.adaptive(minimum: n), spacing: n), GridItem(.fixed(n))], spacing: n) {
                dot
                dot
                dot
            },
            LazyVGrid(columns: [GridItem(.adaptive(minimum: 1))]) { dot }.frame(width: n),
            Circle().trim(from: n, to: 0.5), Circle().inset(by: n), Circle().stroke(lineWidth: n).stroke(lineWidth: 1),
            Circle().stroke(.red, style: StrokeStyle(miterLimit: n, dash: [n, 1], dashPhase: n)),
            Circle().stroke(style: StrokeStyle(dash: [n, 1])).clipShape(
                Circle().stroke(style: StrokeStyle(dash: [n, n]))),
            RoundedRectangle(cornerRadius: n), UnevenRoundedRectangle(topLeadingRadius: n), line.stroke(.red),
            line.trim(to: 0.5),
            Path {
                $0.addArc(center: .zero, radius: n, startAngle: .radians(n), endAngle: .degrees(90), clockwise: true)
            },
            Path { $0.addRelativeArc(center: .zero, radius: 5, startAngle: .zero, delta: .radians(n)) },
            LinearGradient(stops: [.init(color: .red, location: n)], startPoint: corner, endPoint: .top),
            RadialGradient(colors: [.red, .blue], center: corner, startRadius: n, endRadius: 4),
            AngularGradient(colors: [.red, .blue], center: .center, startAngle: .radians(n), endAngle: .zero),
            words.font(.system(size: n)), words.tracking(n), words.baselineOffset(n),
            words.underline().lineSpacing(n).frame(width: 5),
            words.minimumScaleFactor(n).frame(width: 5, height: 5), Image(systemName: "star").font(.system(size: n)),
            picture.resizable().frame(width: n),
            picture.resizable(capInsets: EdgeInsets(top: n, leading: n, bottom: 2, trailing: n)),
            Image(try .gradient(), scale: n), Rectangle().fill(.image(picture, scale: n)), picture.scaleEffect(n),
            Rectangle().fill(.thinMaterial).scaleEffect(n),
            Canvas { context, _ in
                context.addFilter(.blur(radius: n))
                context.draw(picture, in: rect(0, 0, n, n))
                context.scaleBy(x: n, y: n)
                context.addFilter(.alphaThreshold(min: n))
                context.stroke(line, with: .color(.red), lineWidth: n)
                context.draw(words, at: point(n, 1))
            },
        ]
    }

    @Test(arguments: numbers) func anyNumberGivesAPictureOrAnError(number: CGFloat) throws {
        for (index, view) in try views(with: number).enumerated() {
            do {
                #expect(try view.drawn(40, 30).size == PixelSize(width: 40, height: 30))
            } catch let error as CausticError {
                let causes = ["limit", "finite", "scale", "takes", "must"]
                #expect(causes.contains(where: error.message.contains), "view \(index): \(error)")
            }
        }
    }

    @Test func aPictureOfNoSizeOrTooLargeIsRefused() throws {
        #expect(
            try failure { try EmptyView().drawn() }.message
                == "the view measures 0 by 0 points, so there is nothing to draw")
        #expect(try failure { try Color.red.drawn(.infinity) }.kind == .size)
        #expect(try failure { try Color.red.drawn(1e9, 1e9) }.kind == .size)
        #expect(try failure { try Color.red.drawn(scale: .nan) }.message.contains("scale"))
        #expect(try failure { try Color.red.drawn(at: .infinity) }.message.contains("time"))
    }

    @Test func whatIsMissingIsNamed() throws {
        #expect(try failure { try Image("nowhere").drawn() }.message.hasPrefix("there is no picture 'nowhere'"))
        #expect(try failure { try Image(data: Data([1, 2, 3])).drawn() }.description.contains("the picture"))
        #expect(try failure { try Image(systemName: "haert").drawn() }.message.hasSuffix("did you mean 'heart'?"))
        #expect(
            try failure { try Text("a").font(.custom("Intre", size: 9)).drawn() }.message
                == "there is no font 'Intre'; did you mean 'Inter'?")
        #expect(try failure { try Color("blu").opacity(0.5).drawn() }.message.contains("did you mean 'blue'?"))
        #expect(try failure { try Color.red.effect("watr").drawn() }.message.contains("'water'"))
    }

    @Test func endlessViewsMeetALimit() throws {
        struct Endless: View {
            var body: some View { VStack { AnyView(Endless()) } }
        }
        struct EndlessOverlay: View {
            var body: some View { Color.red.overlay { AnyView(EndlessOverlay()) } }
        }
        struct EndlessStyle: ShapeStyle {
            func resolve(in environment: EnvironmentValues) -> AnyShapeStyle { AnyShapeStyle(self) }
        }
        let views: [any View] = [
            Endless(), EndlessOverlay(), Circle().fill(EndlessStyle()), ForEach(0..<2_000_000_000) { _ in Circle() },
        ]
        for view in views { #expect(try failure { try view.drawn() }.kind == .limit) }
    }

    @Test func aLayoutsNonsenseIsHarmless() throws {
        struct Nonsense: Layout {
            func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
                size(.nan, -4)
            }
            func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
                subviews[0].place(at: point(.nan, 0), proposal: offer(.nan, .infinity))
            }
        }
        #expect(try Nonsense { Text("a") }.measured() == .zero)
        #expect(try Nonsense { Text("a") }.drawn(9, 9).coverage == 0)
    }

    @Test func aCanvasPaysForWhatItsSymbolsAndClipsHold() throws {
        struct Fractal: View {
            let depth: Int

            var body: some View {
                Canvas { context, size in
                    guard let symbol = context.resolveSymbol(id: 0) else {
                        return context.fill(Path(CGRect(origin: .zero, size: size)), with: .foreground)
                    }
                    for _ in 0..<4 { context.draw(symbol, at: point(5, 5)) }
                } symbols: {
                    if depth > 0 { Fractal(depth: depth - 1).tag(0) }
                }
            }
        }
        #expect(try failure { try Fractal(depth: 20).drawn() }.kind == .limit)
        let clipped = Canvas { context, _ in for _ in 0..<2000 { context.clip(to: Path(rect(0, 0, 5, 5))) } }
        #expect(try failure { try clipped.drawn() }.message.contains("clips and filters"))
    }

    @Test func aShaderLeavesOutWhatIsFarOutOfSight() throws {
        let view = Color.pureRed.overlay { Color.pureGreen.offset(x: 40_000) }.waterEffect(strength: 0)
        #expect(try view.drawn(20, 20).has([1, 0, 0, 1], at: 10, 10))
    }

    @Test func anAlignmentMayAskForItself() throws {
        enum Circular: AlignmentID {
            static func defaultValue(in view: ViewDimensions) -> CGFloat { view[HorizontalAlignment(Self.self)] + 1 }
        }
        #expect(try VStack(alignment: HorizontalAlignment(Circular.self)) { box(5, 5) }.measured() == size(5, 5))
    }
}
