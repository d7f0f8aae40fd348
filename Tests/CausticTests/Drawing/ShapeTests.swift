import Caustic
import Testing

@Suite struct ShapeTests {
    private func covers(_ view: some View, _ area: Double) throws -> Bool {
        abs(try view.frame(width: 100, height: 60).drawn(140, 100).coverage / area - 1) < 0.01
    }

    @Test func shapesCoverTheirAreas() throws {
        #expect(try covers(Rectangle(), 6000))
        #expect(try covers(Circle(), .pi * 900))
        #expect(try covers(Ellipse(), .pi * 1500))
        #expect(try covers(Capsule(), .pi * 900 + 2400))
        #expect(try covers(RoundedRectangle(cornerRadius: 20, style: .circular), 6000 - (4 - .pi) * 400))
        #expect(try covers(UnevenRoundedRectangle(topLeadingRadius: 30, style: .circular), 6000 - (4 - .pi) * 225))
    }

    @Test func aStrokeIsCentredAndABorderIsInside() throws {
        #expect(
            try Rectangle().stroke(.red, lineWidth: 10).frame(width: 40, height: 40).drawn(60, 60).bounds()
                == rect(5, 5, 50, 50))
        #expect(
            try Color.clear.border(.red, width: 10).frame(width: 40, height: 40).drawn(60, 60).bounds()
                == rect(10, 10, 40, 40))
        #expect(try covers(Circle().strokeBorder(lineWidth: 10), .pi * (900 - 400)))
        #expect(try covers(Circle().inset(by: 5).inset(by: 5), .pi * 400))
        #expect(try covers(Color.clear.border(.red, width: 30), 6000))
    }

    @Test func aStrokesOutlineCoversWhatTheStrokeDoes() throws {
        let zigzag = Path { $0.addLines([point(10, 10), point(50, 50), point(60, 10), point(90, 40)]) }
        for (cap, join) in zip([CGLineCap.butt, .round, .square], [CGLineJoin.miter, .round, .bevel]) {
            for dash in [[], [12, 9]] as [[CGFloat]] {
                let style = StrokeStyle(lineWidth: 6, lineCap: cap, lineJoin: join, dash: dash, dashPhase: 3)
                #expect(
                    try zigzag.strokedPath(style).drawn(100, 70).distance(
                        to: zigzag.stroke(style: style).drawn(100, 70)) < 40)
            }
        }
    }

    @Test func theOutlineOfACurveIsItsStroke() throws {
        let curve = Path {
            $0.move(to: point(10, 60))
            $0.addCurve(to: point(90, 50), control1: point(120, -30), control2: point(-20, 0))
        }
        for dash in [[], [7, 9]] as [[CGFloat]] {
            let style = StrokeStyle(lineWidth: 4, lineCap: .round, dash: dash)
            let outlined = try curve.strokedPath(style).drawn(100, 70).coverage
            #expect(try abs(outlined / curve.stroke(style: style).drawn(100, 70).coverage - 1) < 0.01)
        }
    }

    @Test(arguments: [(CGLineCap.butt, [1, 3], 0.25), (.round, [0, 8], .pi / 8)] as [(CGLineCap, [CGFloat], Double)])
    func aStrokeOfVeryManyDashesCoversItsShare(cap: CGLineCap, dash: [CGFloat], share: Double) throws {
        let line = Path { $0.addLines([point(-120_004, 5), point(120_000, 5)]) }
        let drawn = try line.stroke(style: StrokeStyle(lineWidth: 4, lineCap: cap, dash: dash)).drawn(80, 10)
        #expect(abs(drawn.coverage / (80 * 4 * share) - 1) < 0.06)
    }

    @Test func aPathPastTheLimitOfEdgesIsAnError() throws {
        let zigzag = Path { $0.addLines((0..<60_000).map { point(Double($0 % 2) * 9, Double($0 % 7)) }) }
        let stroke = zigzag.stroke(style: StrokeStyle(lineWidth: 4000, lineJoin: .round))
        #expect(try failure { try stroke.drawn(10, 10) }.message.contains("limit of 8000000 edges"))
    }

    @Test func anOutlineGrowsOnlyWithItsDashes() throws {
        let circle = Path(ellipseIn: CGRect(x: 0, y: 0, width: 2000, height: 2000))
        let outline = circle.strokedPath(StrokeStyle(lineWidth: 10, lineCap: .round, dash: [1, 1]))
        // A body and two discs for each.
        #expect((3000..<3200).contains(outline.elements.count / 17))
    }

    @Test func anOutlinePastTheLimitIsAnError() throws {
        let line = Path { $0.addLines([point(0, 5), point(900_000, 5)]) }
        let dashed = line.stroke(style: StrokeStyle(lineWidth: 4, lineCap: .round, dash: [0.5, 0.5])).offset(x: 1)
        #expect(try failure { try dashed.drawn(10, 10) }.message.contains("limit of 4000000 elements"))
        let fine = line.stroke(style: StrokeStyle(dash: [0.01])).offset(x: 1)
        #expect(try failure { try fine.drawn(10, 10) }.message.contains("limit of 1000000 dashes"))
    }

    @Test func dashesAndTrimming() throws {
        let line = Path { $0.addLines([point(0, 5), point(100, 5)]) }
        #expect(try line.stroke(style: StrokeStyle(lineWidth: 2, dash: [6, 4])).drawn(100, 10).coverage == 120)
        #expect(try line.trim(from: 0.25, to: 0.5).stroke(lineWidth: 2).drawn(100, 10).bounds() == rect(25, 4, 25, 2))
        // A circle starts at its right and runs clockwise.
        #expect(try Circle().trim(to: 0.25).stroke(lineWidth: 2).drawn(100, 100).bounds().origin == point(50, 50))
    }

    @Test func aFillAndAStrokeChain() throws {
        let picture = try Rectangle().fill(.pureRed).strokeBorder(.pureBlue, lineWidth: 2).drawn(10, 10)
        #expect(picture.bounds(channel: 0) == rect(2, 2, 6, 6) && picture.bounds(channel: 2) == rect(0, 0, 10, 10))
    }

    @Test func theFillRuleDecidesHoles() throws {
        let nested = Path { $0.addRects([rect(0, 0, 10, 10), rect(2, 2, 4, 4)]) }
        #expect(try nested.drawn(10, 10).coverage == 100)
        #expect(try nested.fill(style: FillStyle(eoFill: true)).drawn(10, 10).coverage == 84)
        #expect(
            nested.contains(point(3, 3)) && !nested.contains(point(3, 3), eoFill: true)
                && !nested.contains(point(11, 3)))
    }

    @Test func anArcRunsAsInSwiftUI() {
        func arc(clockwise: Bool) -> CGRect {
            Path {
                $0.addArc(center: .zero, radius: 10, startAngle: .zero, endAngle: .degrees(90), clockwise: clockwise)
            }.boundingRect
        }
        #expect(arc(clockwise: false).isClose(to: rect(0, 0, 10, 10), within: 0.01))
        #expect(arc(clockwise: true).isClose(to: rect(-10, -10, 20, 20), within: 0.01))
    }

    @Test func shapesAreMirroredRightToLeft() throws {
        let view = Path(rect(0, 0, 3, 10)).environment(\.layoutDirection, .rightToLeft)
        #expect(try view.drawn(10, 10).bounds() == rect(7, 0, 3, 10))
    }

    @Test func aShapeFarLargerThanThePictureStillCoversIt() throws {
        #expect(try Circle().frame(width: 1e9, height: 1e9).drawn(20, 20).coverage == 400)
    }

    @Test func randomTrimsMeetAndTransformsInvert() throws {
        var random = SeededGenerator(seed: 2)
        func number() -> CGFloat { .random(in: -100...100, using: &random) }
        for _ in 0..<100 {
            let curve = Path {
                $0.move(to: point(number(), number()))
                $0.addCurve(
                    to: point(number(), number()), control1: point(number(), number()),
                    control2: point(number(), number()))
                $0.addLine(to: point(number(), number()))
            }
            let cut = CGFloat.random(in: 0.1...0.9, using: &random)
            let halves = curve.trimmedPath(from: 0, to: cut).boundingRect.union(
                curve.trimmedPath(from: cut, to: 1).boundingRect)
            #expect(halves.isClose(to: curve.boundingRect, within: 1e-3))
            let transform = CGAffineTransform(rotationAngle: number()).translatedBy(x: number(), y: number()).scaledBy(
                x: 2, y: -3)
            #expect(
                curve.applying(transform).applying(transform.inverted()).boundingRect.isClose(to: curve.boundingRect))
        }
    }

    @Test(arguments: [20, 22, 39, 40, 500]) func aThickBorderIsADisc(width: CGFloat) throws {
        #expect(abs(try Circle().strokeBorder(lineWidth: width).drawn(40, 40).coverage - .pi * 400) < 10)
    }

    @Test func aLineWiderThanItsLoopLeavesNoHole() throws {
        let picture = try Circle().stroke(lineWidth: 20).frame(width: 10, height: 10).drawn(40, 40)
        #expect(abs(picture.coverage - .pi * 225) < 5)
    }

    @Test func aTurnedShapeTakesABorder() throws {
        #expect(
            abs(try Rectangle().rotation(.degrees(90)).strokeBorder(lineWidth: 2).drawn(10, 10).coverage - 64) < 0.1)
    }
}
