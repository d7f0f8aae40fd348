import Caustic

/// The ways in which a scene's own types make views.
struct Composition: View {
    struct Item: Identifiable {
        let id = UUID()
        let name: String
        var tint: Color = .blue
    }

    enum Middle: AlignmentID {
        static func defaultValue(in view: ViewDimensions) -> CGFloat { view.width / 4 }
    }

    let items = [Item(name: "one"), Item(name: "two", tint: .brand)]

    var body: some View {
        VStack(alignment: HorizontalAlignment(Middle.self)) {
            Panel(title: "Generic") {
                ForEach(items) { Text($0.name).foregroundColor($0.tint) }
                if items.count > 5 { Text("never") }
            }
            Pair {
                Text("left").outlined()
            } right: {
                Text("right").modifier(Outlined(color: .green, width: 3))
            }
            SchemeName().environment(\.colorScheme, .dark).when(true) { $0.background(Color(hex: 0x336699)) }
            ForEach(Array(items.enumerated()), id: \.element.id) { index, item in
                let width = 20 * CGFloat(index + 1)
                switch index {
                case 0: Wedge().fill(item.tint).frame(width: width, height: 20)
                default: Wedge().strokeBorder(.brand, lineWidth: 3).frame(width: width, height: 20)
                }
            }
            Label("Styled", systemImage: "star").labelStyle(Backwards())
            Color(hex: "#80ff80").frame(width: 50, height: 10).alignmentGuide(HorizontalAlignment(Middle.self)) {
                $0[.trailing]
            }
            Dice()
        }
    }
}

private struct Panel<Content: View>: View {
    let title: String
    @ViewBuilder let content: Content

    var body: some View {
        VStack(alignment: .leading) {
            Text(title).bold()
            content
        }
    }
}

private struct Pair<Left: View, Right: View>: View {
    private let left: () -> Left
    private let right: Right

    init(@ViewBuilder left: @escaping () -> Left, @ViewBuilder right: () -> Right) {
        self.left = left
        self.right = right()
    }

    var body: some View {
        HStack(content: {
            left()
            right
        })
    }
}

private struct Outlined: ViewModifier {
    var color = Color.red
    var width: CGFloat = 1

    func body(content: Content) -> some View { content.padding(4).border(color, width: width) }
}

private struct Backwards: LabelStyle {
    func makeBody(configuration: Configuration) -> some View {
        HStack {
            configuration.title
            configuration.icon
        }
    }
}

private struct SchemeName: View {
    @Environment(\.colorScheme) private var scheme

    var body: some View { Text(scheme == .dark ? "**dark**" : "light") }
}

private struct Dice: View {
    @Environment(\.random) private var random
    @Environment(\.date) private var date

    var body: some View { Text(verbatim: "\(throwDice()) \(date.timeIntervalSinceReferenceDate)") }

    func throwDice() -> String {
        var generator = random
        return
            "\(Int.random(in: 1...600, using: &generator)) \(Double.random(in: 0..<1, using: &generator)) \([1, 2, 3].shuffled(using: &generator))"
    }
}

private struct Wedge: InsettableShape {
    var amount = 0.0

    func path(in outer: CGRect) -> Path {
        let rect = outer.insetBy(dx: amount, dy: amount)
        var path = Path()
        path.move(to: CGPoint(x: rect.midX, y: rect.minY))
        path.addLine(to: .init(x: rect.maxX, y: rect.maxY))
        path.addLine(to: CGPoint(x: rect.minX, y: rect.maxY))
        path.closeSubpath()
        return path
    }

    func inset(by more: CGFloat) -> some InsettableShape {
        var wedge = self
        wedge.amount += more
        return wedge
    }
}

extension View {
    fileprivate func outlined() -> some View { modifier(Outlined()) }

    @ViewBuilder fileprivate func when<Changed: View>(_ condition: Bool, _ change: (Self) -> Changed) -> some View {
        if condition { change(self) } else { self }
    }
}

extension ShapeStyle where Self == Color {
    fileprivate static var brand: Color { Color(hue: 0.8, saturation: 0.7, brightness: 0.9) }
}

extension Color {
    fileprivate init(hex: UInt, opacity: Double = 1) {
        self.init(
            .sRGB, red: Double(hex >> 16 & 0xff) / 255, green: Double(hex >> 8 & 0xff) / 255,
            blue: Double(hex & 0xff) / 255, opacity: opacity)
    }

    fileprivate init(hex: String) {
        var number: UInt64 = 0
        _ = Scanner(string: hex.trimmingCharacters(in: CharacterSet.alphanumerics.inverted)).scanHexInt64(&number)
        self.init(hex: UInt(number))
    }
}
