import Caustic
import Testing

@Suite struct StyleTests {
    private func pixel(_ style: some ShapeStyle, in scheme: ColorScheme = .light) throws -> SIMD4<Int> {
        SIMD4(try Rectangle().fill(style).colorScheme(scheme).drawn()[0, 0] * 255, rounding: .toNearestOrEven)
    }

    @Test func standardColoursMatchTheCommandsNames() throws {
        let colors: [String: Color] = [
            "red": .red, "orange": .orange, "yellow": .yellow, "green": .green, "mint": .mint, "teal": .teal,
            "cyan": .cyan,
            "blue": .blue, "indigo": .indigo, "purple": .purple, "pink": .pink, "brown": .brown, "gray": .gray,
            "primary": .primary, "secondary": .secondary,
        ]
        for (name, color) in colors { #expect(try pixel(color) == pixel(Color(name))) }
        #expect(try pixel(.blue) == [0, 122, 255, 255] && pixel(.blue, in: .dark) == [10, 132, 255, 255])
        #expect(try pixel(.secondary) == [36, 36, 40, 153])
    }

    @Test func coloursAreMadeInManyWays() throws {
        #expect(try pixel(Color(hue: 1.0 / 3, saturation: 0.5, brightness: 0.8)) == [102, 204, 102, 255])
        #expect(try pixel(Color(hue: -0.5, saturation: 1, brightness: 1)) == [0, 255, 255, 255])
        #expect(try pixel(Color(.sRGBLinear, white: 0.2)) == [124, 124, 124, 255])
        #expect(try pixel(Color(.displayP3, red: 0.9175, green: 0.2003, blue: 0.1386)) == [255, 0, 0, 255])
        #expect(try pixel(Color.black.mix(with: .white, by: 0.2)) == [51, 51, 51, 255])
        #expect(Color("Primary") == .primary && Color("red") == .red)
        #expect(try pixel(Color("#f008").opacity(0.5)) == [68, 0, 0, 68])
    }

    @Test func gradientsFollowTheirFormulas() throws {
        func gray(_ value: Double) -> SIMD4<Double> { SIMD4(SIMD3(repeating: min(1, max(0, value))), 1) }
        let colors = [Color.black, .white]
        let linear = try LinearGradient(colors: colors, startPoint: .leading, endPoint: .trailing).drawn(64, 8)
        #expect(linear.distance { x, _ in gray((Double(x) + 0.5) / 64) } <= 1.5)
        let radial = try RadialGradient(colors: colors, center: .topLeading, startRadius: 10, endRadius: 40).drawn(
            50, 50)
        #expect(radial.distance { gray((hypot(Double($0) + 0.5, Double($1) + 0.5) - 10) / 30) } <= 1.5)
        let elliptical = try EllipticalGradient(colors: colors).drawn(80, 20)
        #expect(elliptical.distance { gray(hypot((Double($0) - 39.5) / 40, (Double($1) - 9.5) / 10)) } <= 1.5)
        let angular = try AngularGradient(colors: colors, center: .center).drawn(40, 40)
        #expect(
            angular.distance {
                gray((atan2(Double($1) - 19.5, Double($0) - 19.5) / (2 * .pi) + 1).truncatingRemainder(dividingBy: 1))
            } <= 1.5)
    }

    @Test func aGradientToClearDoesNotDarken() throws {
        #expect(
            try LinearGradient(colors: [.white, .clear], startPoint: .leading, endPoint: .trailing).drawn(5, 1).has(
                [0.5, 0.5, 0.5, 0.5], at: 2, 0))
    }

    @Test func theForegroundIsInheritedInLevels() throws {
        #expect(
            try Rectangle().foregroundStyle(.pureRed).foregroundStyle(.pureBlue).drawn().has([1, 0, 0, 1], at: 0, 0))
        #expect(
            try Rectangle().foregroundStyle(.secondary).foregroundStyle(.pureBlue).drawn().has(
                [0, 0, 0.5, 0.5], at: 0, 0))
        #expect(
            try Rectangle().fill(.secondary).foregroundStyle(.pureBlue, .pureRed).drawn().has([1, 0, 0, 1], at: 0, 0))
        #expect(try Rectangle().fill(.tint).tint(.pureGreen).drawn().has([0, 1, 0, 1], at: 0, 0))
    }

    @Test func aStyleOfYourOwnResolves() throws {
        struct Ink: ShapeStyle {
            func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
                environment.colorScheme == .dark ? Color.pureRed : .pureBlue
            }
        }
        #expect(try pixel(Ink(), in: .dark) == [255, 0, 0, 255] && pixel(Ink()) == [0, 0, 255, 255])
    }

    @Test func aMaterialBlursWhatIsBehindIt() throws {
        let picture = try HStack(spacing: 0) {
            Color.black
            Color.white
        }.overlay(.ultraThinMaterial).drawn(200, 20)
        #expect(abs(picture[99, 10].x - picture[100, 10].x) < 0.03 && picture[199, 10].x - picture[0, 10].x > 0.6)
    }
}
