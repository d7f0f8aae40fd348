import Caustic

/// Files in a folder of their own, one of which is a shader.
struct ShaderProject {
    let folder: TemporaryFolder

    init(_ files: [String: String]) throws {
        folder = try TemporaryFolder()
        for (name, text) in files { try folder.write(text.utf8, to: name) }
    }

    func render(_ name: String, on backend: TestBackend = .cpu, at time: Double = 0, including folders: [String] = [])
        throws -> Bitmap
    {
        defer { extendLifetime(folder) }
        var shader = Shader(file: folder[name])
        shader.includeFolders = folders.map { URL(filePath: folder[$0]) }
        return try backend.render(shader, on: .gradient(), at: time)
    }
}

extension TestBackend {
    func render(
        source: String, _ arguments: [String: any ShaderValue] = [:], on picture: Bitmap? = nil, at time: Double = 0
    ) throws -> Bitmap {
        try render(Shader(source: source, arguments: arguments), on: picture ?? .gradient(), at: time)
    }
}

extension Bitmap {
    /// The largest difference, in 255ths, from a formula of the position from 0 to 1, counted from the bottom left.
    func distanceByFraction(to expected: (_ u: Double, _ v: Double) -> SIMD4<Double>) -> Double {
        distanceByPosition { expected($0.x / Double(width), $0.y / Double(height)) }
    }

    func isFlat(_ colour: SIMD4<Double>) -> Bool { distance { _, _ in colour } <= 1 }
}
