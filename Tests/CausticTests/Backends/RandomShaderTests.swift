import Caustic
import CausticCPU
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
    func theTiersAgree(seeds: Range<UInt64>) throws {
        let picture = Backdrop.picture(try .gradient(width: 37, height: 45, depth: .sixteen))
        for seed in seeds {
            // In every other shader the count follows the clock, so that it steers nothing until the frame is drawn.
            let steady = RandomShader.source(seed: seed)
            let source =
                seed.isMultiple(of: 2)
                ? steady : steady.replacing(/uniform int u_count = .;/, with: "\n#define u_count int(u_time)")
            let shaders = [Shader(source: source).with(edge: .mirror)]
            let kernels = KernelSet.available[Int(seed / 2) % KernelSet.available.count]
            let time = Double(seed % 5)
            let compiled = try CPUBackend(kernels: kernels, compiler: Compiler(.always)).render(
                shaders, on: picture, at: time)
            #expect(
                try compiled.distance(to: TestBackend.cpu.render(shaders, on: picture, at: time)) == 0, "seed \(seed)")
        }
    }

    @Test(arguments: batches)
    func theBackEndsAgree(seeds: Range<UInt64>) throws {
        let picture = try Bitmap.gradient(width: 37, height: 19, depth: .sixteen)
        for seed in seeds {
            let source = RandomShader.source(seed: seed)
            let shader = Shader(source: source).with(edge: .mirror)
            let cpu = try TestBackend.cpu.render(shader, on: picture)
            #expect(try TestBackend.portableCPU.render(shader, on: picture).distance(to: cpu) == 0, "seed \(seed)")

            for backend in [TestBackend.vulkan, .vulkanDiscrete] {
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
