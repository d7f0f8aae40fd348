import Caustic
import Testing

/// What holds for every built-in effect.
struct LibraryTests {
    private static let transitions = EffectLoader.builtInNames.filter { name in
        (try? EffectLoader().effect(for: Shader(named: name)).category) == "Transition"
    }

    private let folder: TemporaryFolder
    /// A card with edges, a highlight and a green, on a clear ground.
    private let picture: Bitmap

    init() throws {
        (folder, picture) = try (TemporaryFolder(), Self.card(hiding: [0, 1, 0, 0]))
        try folder.write(Bitmap.gradient(width: 160, height: 90).encoded(as: .png), to: "image")
        try folder.write("LUT_1D_SIZE 2\n1 1 1\n0 0 0\n".utf8, to: "lut")
    }

    private static func card(hiding hidden: SIMD4<Double>) throws -> Bitmap {
        try Bitmap(width: 160, height: 90, alpha: .straight) { x, y in
            guard x >= 24, (12..<78).contains(y) else { return hidden }
            if y < 30 { return x < 60 ? [0.9, 0.9, 0.85, 1] : [Double(x - 60) / 100, 0.9, 0.15, 1] }
            return [Double(x) / 160, (x / 12 + y / 12) % 2 == 0 ? 0.2 : 0.55, Double(y) / 90, 1]
        }
    }

    private func parameters(of name: String) throws -> [Parameter] {
        try EffectLoader().effect(for: Shader(named: name)).parameters
    }

    private func shader(_ name: String, _ arguments: [String: any ShaderValue] = [:]) throws -> Shader {
        let required = try parameters(of: name).filter(\.isRequired).map {
            ($0.name, folder[$0.kind.rawValue] as any ShaderValue)
        }
        return Shader(named: name, arguments: arguments.merging(required) { given, _ in given })
    }

    @Test(arguments: EffectLoader.builtInNames)
    func theBackEndsAgreeAndHiddenColourStaysHidden(name: String) throws {
        let (cpu, vulkan) = try (
            TestBackend.cpu.render(shader(name), on: picture, at: 0.7),
            TestBackend.vulkan.render(shader(name), on: picture, at: 0.7)
        )
        let places = (0..<160 * 90).map { (x: $0 % 160, y: $0 / 160) }
        #expect(places.count { !cpu.has(vulkan[$0.x, $0.y], at: $0.x, $0.y, within: 2) } <= places.count / 200)
        #expect(places.allSatisfy { cpu[$0.x, $0.y].max() <= cpu[$0.x, $0.y].w + 0.002 })
        // Corrections start from neutral, so that setting one parameter changes one thing.
        let change = try cpu.distance(to: picture.premultiplied())
        #expect(["levels", "whitebalance"].contains(name) ? change < 0.1 : change > 10)
        #expect(
            try TestBackend.cpu.render(shader(name), on: Self.card(hiding: [1, 0, 1, 0]), at: 0.7).distance(to: cpu)
                == 0)
    }

    @Test(arguments: EffectLoader.builtInNames)
    func eachParameterIsDescribedAndChangesThePicture(name: String) throws {
        let standard = try TestBackend.cpu.render(shader(name), on: picture, at: 0.7)
        for parameter in try parameters(of: name) {
            #expect(parameter.description?.isEmpty == false)
            guard let value = parameter.defaultValue else {
                #expect([.image, .lut].contains(parameter.kind))
                continue
            }
            let others: [[Double]] =
                switch parameter.kind {
                case .bool: [[1 - value[0]]]
                case .color: [[0.9, 0.1, 0.7, 1]]
                default:
                    try [0.3, 0.8].map { share in
                        try zip(#require(parameter.suggestedMinimum), #require(parameter.suggestedMaximum)).map {
                            $0 + ($1 - $0) * share
                        }.map { parameter.kind == .int ? $0.rounded() : $0 }
                    }
                }
            let changes = try others.map {
                try TestBackend.cpu.render(shader(name, [parameter.name: $0]), on: picture, at: 0.7).distance(
                    to: standard)
            }
            #expect(changes.contains { $0 > 2 }, "\(name): \(parameter.name)")
        }
    }

    @Test(arguments: transitions, TestBackend.allCases)
    func aTransitionStartsAndEndsOnItsPictures(name: String, backend: TestBackend) throws {
        #expect(
            try backend.render(shader(name, ["progress": 0]), on: picture).distance(to: picture.premultiplied()) <= 1)
        #expect(
            try backend.render(shader(name, ["progress": 1]), on: picture).distance(
                to: .gradient(width: 160, height: 90)) <= 1)
    }
}
