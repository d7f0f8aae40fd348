import Caustic
import CausticCPU
import Testing

/// The back ends that one suite runs on.
enum TestBackend: CaseIterable {
    case cpu, portableCPU, compiled, vulkan, vulkanDiscrete

    static let processors: [TestBackend] = [.cpu, .portableCPU, .compiled]

    private static let software = Result { try TestDevice.open(as: .software) }
    private static let discrete = Result { try TestDevice.open(as: .discrete) }

    var isVulkan: Bool { self == .vulkan || self == .vulkanDiscrete }

    func open() throws -> any Backend {
        switch self {
        case .cpu: CPUBackend(compiler: Compiler(.never))
        case .portableCPU: CPUBackend(kernels: .portable, threads: 1, compiler: Compiler(.never))
        case .compiled: CPUBackend(compiler: Compiler(.always))
        case .vulkan: try Self.software.get()
        case .vulkanDiscrete: try Self.discrete.get()
        }
    }

    /// Any message from Vulkan's validation layer fails the test.
    func render(_ shaders: [Shader], on backdrop: Backdrop, at time: Double = 0, deadline: Deadline = .never) throws
        -> Bitmap
    {
        defer { TestDevice.expectNoComplaints() }
        return try open().render(shaders, on: backdrop, at: time, deadline: deadline)
    }

    func render(_ shader: Shader, on picture: Bitmap, at time: Double = 0) throws -> Bitmap {
        try render([shader], on: .picture(picture), at: time)
    }

    /// Runs the body of a `main`, in which `p` is the pixel counted from the bottom left, at 16 bits.
    func shade(_ body: String, before declarations: String = "", width: Int = 37, height: Int = 19) throws -> Bitmap {
        let source = "\(declarations)\nvoid main() { ivec2 p = ivec2(gl_FragCoord.xy);\n\(body)\n}"
        return try render(
            Shader(source: source), on: Bitmap(clear: PixelSize(width: width, height: height), depth: .sixteen))
    }

    /// The bits of a GLSL `uint` expression of `a`, `b` and `c`, for each set of their bits.
    func evaluate(_ expression: String, type: String, for operands: [[UInt32]], on device: (any Backend)? = nil) throws
        -> [UInt32]
    {
        let rows = (0..<3).reversed().flatMap { position in operands.map { position < $0.count ? $0[position] : 0 } }
        let picture = try Bitmap(
            size: PixelSize(width: operands.count, height: 3), alpha: .premultiplied,
            pixels: rows.map { unsafeBitCast($0, to: SIMD4<UInt8>.self) })
        let source = """
            \(type) operand(int row) {
                uint bits = packUnorm4x8(texelFetch(u_texture, ivec2(gl_FragCoord.x, row), 0));
                return \(type == "float" ? "uintBitsToFloat" : type)(bits);
            }
            void main() {
                \(type) a = operand(0), b = operand(1), c = operand(2);
                gl_FragColor = unpackUnorm4x8(\(expression));
            }
            """
        let shader = Shader(source: source)
        let result = try device?.render([shader], on: .picture(picture)) ?? render(shader, on: picture)
        return result.bytes.withUnsafeBytes {
            Array($0.bindMemory(to: UInt32.self).prefix(operands.count))
        }
    }

    func evaluate(_ expression: String, for operands: [[Float]], on device: (any Backend)? = nil) throws -> [Float] {
        let bits = operands.map { $0.map(\.bitPattern) }
        return try evaluate("floatBitsToUint(\(expression))", type: "float", for: bits, on: device).map(
            Float.init(bitPattern:))
    }
}

extension CPUBackend {
    /// Both tiers, with each set of instructions that this processor runs.
    static var everyKind: [CPUBackend] {
        KernelSet.available.flatMap { kernels in
            [Compiler.Policy.never, .always].map { CPUBackend(kernels: kernels, compiler: Compiler($0)) }
        }
    }
}

extension KernelSet {
    static let available = allCases.filter { $0 <= best }
}

extension Backend {
    func render(_ shaders: [Shader], on backdrop: Backdrop, at time: Double = 0, deadline: Deadline = .never) throws
        -> Bitmap
    {
        let effects = try shaders.map(EffectLoader(compiler: .uncached).configuredEffect)
        return try chain(effects, limit: .standard).apply(to: backdrop, at: Moment(time: time), deadline: deadline)
    }
}

extension Bitmap {
    /// The largest difference, in 255ths, from a formula of the pixel counted from the bottom left.
    func distanceFromBottom(to expected: (_ x: Int, _ y: Int) -> SIMD4<Double>) -> Double {
        distance { x, y in expected(x, height - 1 - y) }
    }

    /// A texel as the Vulkan specification addresses it, counted from the bottom left.
    func texel(_ x: Int, _ y: Int, edge: EdgeMode) -> SIMD4<Double> {
        func resolve(_ index: Int, _ count: Int) -> Int? {
            let phase = (index % (2 * count) + 2 * count) % (2 * count)
            return switch edge {
            case .clamp: min(max(index, 0), count - 1)
            case .wrap: phase % count
            case .mirror: min(phase, 2 * count - 1 - phase)
            case .clear: (0..<count).contains(index) ? index : nil
            }
        }
        guard let column = resolve(x, width), let row = resolve(y, height) else { return .zero }
        return self[column, height - 1 - row]
    }

    func sample(_ u: Double, _ v: Double, edge: EdgeMode, filter: SampleFilter = .linear) -> SIMD4<Double> {
        let (x, y) = (u * Double(width), v * Double(height))
        if filter == .nearest { return texel(Int(x.rounded(.down)), Int(y.rounded(.down)), edge: edge) }
        let (left, bottom) = ((x - 0.5).rounded(.down), (y - 0.5).rounded(.down))
        let (across, up) = (x - 0.5 - left, y - 0.5 - bottom)
        func row(_ y: Int) -> SIMD4<Double> {
            texel(Int(left), y, edge: edge) * (1 - across) + texel(Int(left) + 1, y, edge: edge) * across
        }
        return row(Int(bottom)) * (1 - up) + row(Int(bottom) + 1) * up
    }
}

extension Shader {
    func with(edge: EdgeMode, filter: SampleFilter = .linear) -> Shader {
        var shader = self
        (shader.edge, shader.filter) = (edge, filter)
        return shader
    }
}
