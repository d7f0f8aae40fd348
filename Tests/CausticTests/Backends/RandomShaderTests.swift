import Caustic
import Foundation
import Testing

/// `CAUSTIC_SEEDS=1000..<50000 swift test --filter RandomShaderTests` tries more.
struct RandomShaderTests {
    private static var batches: [Range<UInt64>] {
        let bounds = (ProcessInfo.processInfo.environment["CAUSTIC_SEEDS"] ?? "0..<300").components(separatedBy: "..<")
            .compactMap { UInt64($0) }
        return stride(from: bounds[0], to: bounds[1], by: 50).map { $0..<min($0 + 50, bounds[1]) }
    }

    @Test(arguments: batches)
    func theBackEndsAgree(seeds: Range<UInt64>) throws {
        let picture = try Bitmap.gradient(width: 37, height: 19, depth: .sixteen)
        for seed in seeds {
            let source = RandomShader.source(seed: seed)
            let shader = Shader(source: source).with(edge: .mirror)
            let cpu = try TestBackend.cpu.render(shader, on: picture)
            #expect(try TestBackend.portableCPU.render(shader, on: picture).distance(to: cpu) == 0, "seed \(seed)")

            for backend in [TestBackend.vulkan, .vulkanCompute] {
                let vulkan = try backend.render(shader, on: picture)
                // Blue and alpha hold an integer's bits.
                let differing = (0..<cpu.size.area).first { index in
                    let apart = cpu[index % 37, index / 37] - vulkan[index % 37, index / 37]
                    return max(abs(apart.x), abs(apart.y)) > 0.5 / 255 || apart.z != 0 || apart.w != 0
                }
                #expect(differing == nil, "\(backend), seed \(seed):\n\(source)")
            }
        }
    }
}
