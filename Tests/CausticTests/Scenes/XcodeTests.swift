import Caustic
import Testing

struct XcodeTests {
    @Test func shapesAreMadeFromThePathsOfUIKitAndCoreGraphics() throws {
        let scene = try interpreted(
            """
            struct Outline: Shape {
                func path(in rect: CGRect) -> Path {
                    let card = UIBezierPath(
                        roundedRect: CGRect(x: 0, y: 0, width: 40, height: 40), byRoundingCorners: [.topLeft, .bottomRight],
                        cornerRadii: CGSize(width: 10, height: 10))
                    let fan = UIBezierPath(
                        arcCenter: CGPoint(x: 50, y: 0), radius: 20, startAngle: 0, endAngle: .pi / 2, clockwise: true)
                    fan.addLine(to: CGPoint(x: 50, y: 0))
                    card.append(fan)
                    let whole = CGMutablePath()
                    whole.addPath(card.cgPath)
                    whole.addPath(CGPath(ellipseIn: CGRect(x: 80, y: 0, width: 20, height: 30), transform: nil))
                    return Path(whole)
                }
            }
            Outline().frame(width: 100, height: 40)
            """)
        let expected = Path {
            $0.addRoundedRect(
                in: rect(0, 0, 40, 40), cornerRadii: RectangleCornerRadii(topLeading: 10, bottomTrailing: 10))
            $0.move(to: point(70, 0))
            $0.addRelativeArc(center: point(50, 0), radius: 20, startAngle: .zero, delta: .degrees(90))
            $0.addLine(to: point(50, 0))
            $0.addEllipse(in: rect(80, 0, 20, 30))
        }
        #expect(try scene.distance(to: expected.drawn(100, 40)) == 0)
    }

    @Test(arguments: [
        ("Color(.systemGray6)", "#f2f2f7"), ("Color(uiColor: .systemGray6).colorScheme(.dark)", "#1c1c1e"),
        ("Color(.red)", "#ff0000"),
        ("Color(Color.red)", "#ff3b30"), ("Color(#colorLiteral(red: 0, green: 1, blue: 1, alpha: 1))", "#00ffff"),
        ("Color(UIColor.separator.withAlphaComponent(1))", "#3c3c43"),
    ])
    func platformColours(source: String, expected: String) throws {
        #expect(try interpreted(source).distance(to: Color(expected).drawn()) == 0)
    }

    @Test func aPreviewsFixedLayoutIsItsSize() throws {
        let picture = try interpreted("Circle().previewLayout(.fixed(width: 30, height: 20)).previewDevice(\"Any\")")
        #expect(picture.size == PixelSize(width: 30, height: 20))
    }

    @Test func theScreenNeedsACanvas() throws {
        #expect(
            try failure { try interpreted("Circle().frame(width: UIScreen.main.bounds.width)") }.message.contains(
                "give the picture a size"))
    }

    @Test func aContainerIsTheProposal() throws {
        let columns = try Color.red.containerRelativeFrame(.horizontal, count: 4, span: 2, spacing: 10).drawn(
            offer(230, 40))
        #expect(columns.size == PixelSize(width: 110, height: 40))
        let half = try Color.red.containerRelativeFrame([.horizontal, .vertical]) { length, _ in length / 2 }.drawn(
            offer(60, nil))
        #expect(half.size == PixelSize(width: 30, height: 10))
    }
}
