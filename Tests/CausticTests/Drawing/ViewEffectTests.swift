import Caustic
import Testing

@Suite struct ViewEffectTests {
    private static let backends = [BackendChoice.cpu, .vulkan]

    @Test func aTransformOfSpaceIsProjected() {
        var eye = CATransform3DIdentity
        eye.m34 = -1 / 200
        let whole = CATransform3DTranslate(
            CATransform3DScale(CATransform3DRotate(eye, .pi / 6, 0, 2, 0), 2, 3, 1), 5, 0, 0)
        let flat = ProjectionTransform(whole)
        // The point (45, 10) is moved and scaled to (100, 30), and then turned 50 points away from the eye.
        func weighted(_ x: Double, _ y: Double, _ constant: Double) -> Double { 45 * x + 10 * y + constant }
        let depth = weighted(flat.m13, flat.m23, flat.m33)
        let seen = [weighted(flat.m11, flat.m21, flat.m31) / depth, weighted(flat.m12, flat.m22, flat.m32) / depth]
        let nearness = 200.0 / 250
        let across = 100 * cos(Double.pi / 6)
        #expect(seen.isClose(to: [across * nearness, 30 * nearness]))
        #expect(ProjectionTransform(CATransform3DMakeRotation(1, 0, 0, 0)).isIdentity)
    }

    @Test(arguments: [(3.0, 1.0), (3, 2), (30, 1)]) func aBlurIsAGaussianInPoints(radius: Double, scale: Double) throws
    {
        let half = HStack(spacing: 0) {
            Color.black
            Color.clear
        }.frame(width: 600, height: 600)
        let picture = try half.blur(radius: radius).frame(width: 200, height: 4).drawn(scale: scale)
        #expect(
            picture.distance { x, _ in [0, 0, 0, erfc(((Double(x) + 0.5) / scale - 100) / radius / 2.squareRoot()) / 2]
            } < 5)
    }

    @Test func aBlurSpreadsUnlessItIsOpaque() throws {
        #expect(try box(20, 20).blur(radius: 3).drawn(60, 60)[18, 30].w > 0.2)
        #expect(try box(20, 20).blur(radius: 3, opaque: true).drawn(60, 60).coverage == 400)
    }

    @Test func aShadowLiesBehindAtItsOffset() throws {
        let picture = try Color.pureRed.frame(width: 20, height: 20).shadow(color: .pureBlue, radius: 0, x: 5, y: 7)
            .drawn(60, 60)
        #expect(
            picture.bounds(channel: 0) == rect(20, 20, 20, 20) && picture.bounds(channel: 2) == rect(25, 27, 20, 20))
        #expect(abs(try box(20, 20).shadow(color: .black, radius: 3, x: 40).drawn(140, 60).coverage - 800) < 8)
    }

    @Test(arguments: backends) func coloursAreAdjustedByTheirFormulas(backend: BackendChoice) throws {
        let color = Color(red: 0.8, green: 0.4, blue: 0.2, opacity: 0.5)
        let luma = 0.2126 * 0.8 + 0.7152 * 0.4 + 0.0722 * 0.2
        let cases: [(any View, SIMD3<Double>)] = [
            (color.brightness(0.1), [0.9, 0.5, 0.3]), (color.contrast(0.5), [0.65, 0.45, 0.35]),
            (color.colorInvert(), [0.2, 0.6, 0.8]),
            (color.grayscale(1), SIMD3(repeating: luma)),
            (color.saturation(0.5), ([0.8, 0.4, 0.2] + SIMD3(repeating: luma)) / 2),
            (color.colorMultiply(Color(red: 0.5, green: 1, blue: 0)), [0.4, 0.4, 0]),
            (color.hueRotation(.degrees(180)), 2 * SIMD3(repeating: luma) - [0.8, 0.4, 0.2]),
        ]
        for (view, expected) in cases {
            #expect(try view.drawn(on: backend).has(SIMD4(expected, 1) / 2, at: 5, 5, within: 2))
        }
    }

    @Test(arguments: backends) func waterOnAViewIsWaterOnItsPicture(backend: BackendChoice) throws {
        let view = Circle().fill(.red.gradient).frame(width: 50, height: 40)
        let expected = try EffectRenderer([Shader(named: "water").with(edge: .clear)], backend: .cpu).bitmap(
            of:
                view.drawn(scale: 2), at: 1.5)
        #expect(try view.waterEffect().drawn(scale: 2, at: 1.5, on: backend).distance(to: expected) <= 2)
    }

    @Test(arguments: backends, [1.0, 2]) func positionsArePointsFromTheViewsCorner(
        backend: BackendChoice, scale: Double
    ) throws {
        let shader = Shader(
            source: "vec4 colorEffect(vec2 p, vec4 color) { return vec4(p / u_size, u_time, 1.0) * color.a; }")
        let picture = try box(40, 20).colorEffect(shader).padding(5).drawn(scale: scale, at: 0.4, on: backend)
        #expect(
            picture.distance {
                let (x, y) = (((Double($0) + 0.5) / scale - 5) / 40, ((Double($1) + 0.5) / scale - 5) / 20)
                return (0...1).contains(x) && (0...1).contains(y) ? [x, y, 0.4, 1] : .zero
            } <= 1)
    }

    @Test func theSampleOffsetGrowsTheShadedArea() throws {
        let shift = Shader(source: "vec2 distortionEffect(vec2 p) { return p - u_by; }", arguments: ["by": size(6, 2)])
        #expect(
            try box(20, 20).distortionEffect(shift, maxSampleOffset: .zero).drawn(60, 60).bounds()
                == rect(26, 22, 14, 18))
        #expect(
            try box(20, 20).distortionEffect(shift, maxSampleOffset: size(6, 2)).drawn(60, 60).bounds()
                == rect(26, 22, 20, 20))
        #expect(
            try box(20, 20).distortionEffect(shift, maxSampleOffset: .zero, isEnabled: false).drawn(60, 60).bounds()
                == rect(20, 20, 20, 20))
    }

    @Test func aLayerIsSampledLinearlyAndEffectsNest() throws {
        let shift = Shader(source: "vec4 layerEffect(vec2 p) { return sampleLayer(p - vec2(2.5, 0.0)); }")
        let once = box(20, 20).layerEffect(shift, maxSampleOffset: size(3, 0))
        #expect(abs(try once.drawn(60, 60)[22, 30].w - 0.5) < 0.01)
        #expect(abs(try once.layerEffect(shift, maxSampleOffset: size(3, 0)).drawn(60, 60)[24, 30].w - 0.25) < 0.01)
    }

    @Test func lengthsOfBuiltInEffectsArePoints() throws {
        let ramp = LinearGradient(colors: [.black, .white], startPoint: .leading, endPoint: .trailing).frame(
            width: 40, height: 10)
        let picture = try ramp.effect("pixellate", ["size": 10]).drawn(scale: 2)
        #expect(Set((0..<80).map { picture[$0, 5].x }).count == 4)
    }

    @Test func aShaderFillsText() throws {
        let tint = Shader(
            source: "vec4 colorEffect(vec2 p, vec4 color) { return u_tint; }", arguments: ["tint": Color.blue])
        for scheme in ColorScheme.allCases {
            #expect(
                try Text("Hi").foregroundStyle(tint).colorScheme(scheme).drawn().distance(
                    to: Text("Hi").foregroundStyle(.blue).colorScheme(scheme).drawn()) <= 1)
        }
    }

    @Test func aShaderIsFoundInTheResourceFolderAndItsErrorHasItsLine() throws {
        let folder = try TemporaryFolder()
        try folder.write("// Fades.\nvec4 colorEffect(vec2 p, vec4 c) { return c * oops; }".utf8, to: "fade.glsl")
        let renderer = ImageRenderer(content: Color.red.colorEffect(Shader(file: "fade.glsl")))
        renderer.resourceFolder = URL(filePath: folder.path)
        #expect(try failure { try renderer.bitmap() }.place == folder["fade.glsl:2"])
        try folder.write("vec4 colorEffect(vec2 p, vec4 c) { return c * 0.0; }".utf8, to: "fade.glsl")
        #expect(try renderer.bitmap().coverage == 0)
    }

    @Test func aModifierNeedsItsOwnFunction() throws {
        let view = Color.red.colorEffect(Shader(source: "vec2 distortionEffect(vec2 p) { return p; }"))
        #expect(try failure { try view.drawn() }.message.contains("colorEffect()"))
    }

    @Test func aShadingTakesTheCanvasForItsView() throws {
        let shader = Shader(source: "vec4 colorEffect(vec2 p, vec4 c) { return vec4(p / u_size, 0, 1); }")
        let canvas = Canvas { context, _ in context.fill(Path(rect(0, 0, 10, 10)), with: .shader(shader)) }
        #expect(try canvas.drawn(20, 10).has([0.275, 0.55, 0, 1], at: 5, 5))
    }
}
