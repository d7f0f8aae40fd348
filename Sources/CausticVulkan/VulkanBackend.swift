import CausticEffects
import CausticImage
import CausticShaders
import CausticSupport

/// Runs passes on a Vulkan device, with no window. Uploads and passes only record commands; a download submits them,
/// and waits. `docs/vulkan.md` explains the rest.
package final class VulkanBackend: Backend {
    let context: Context
    let recorder: Recorder
    let hostMemory: HostMemory
    let compiler: ShaderCompiler
    let images: ImagePool
    private let pipelineCache: DiskCache
    private let pipelines = RecentCache<Pipeline.Key, Pipeline>(capacity: 128)
    private let timings = RecentCache<PassTiming.Key, PassTiming>(capacity: 1024)
    private let samplers = RecentCache<Sampling, Owned>(capacity: .max)

    package var device: VulkanDevice { context.device }
    package var traits: DeviceTraits { context.traits }
    package var name: String { device.name }
    package var maximumSide: Int { device.maximumSide }
    /// Three frames are under way at once, and idle images take the rest.
    package var room: Int { images.budget / 4 }
    package var isGPU: Bool { traits.isHardware }
    /// The bytes of the device's memory that it holds for images.
    package var imageMemory: Int { images.size }
    package var isLost: Bool { context.isLost }

    package init(
        device: VulkanDevice, traits: DeviceTraits? = nil, compiler: ShaderCompiler = .shared,
        pipelineCache: DiskCache = .user("pipelines"), interceptor: DeviceCall.Interceptor? = nil
    ) throws {
        context = try Context(device, traits: traits ?? DeviceTraits(of: device), interceptor: interceptor)
        recorder = try Recorder(in: context)
        hostMemory = HostMemory(in: context)
        images = ImagePool(in: context)
        self.compiler = compiler
        self.pipelineCache = pipelineCache
    }

    package func canDraw(_ format: TextureFormat) -> Bool {
        let features = traits.features(of: format)
        return features.contains(.holding) && (features.contains(.drawing) || traits.computes(into: format))
    }

    package func draw(_ pass: Pass<VulkanTexture>, deadline: Deadline) throws -> VulkanTexture {
        try draw(pass, into: makeTexture(.init(size: pass.size, format: pass.format), deadline: deadline), by: deadline)
    }

    package func join(levels: [VulkanTexture], edge: EdgeMode, deadline: Deadline) throws -> VulkanTexture {
        var shape = levels[0].image.shape
        shape.levels = levels.count
        var joined = try makeTexture(shape, deadline: deadline)
        joined.loopChecks = try levels.pendingLoopChecks()
        try recorder.record(by: deadline) { $0.copy(levels: levels.map(\.image), to: joined.image) }
        extendLifetime(levels)
        return joined
    }

    func draw(_ pass: Pass<VulkanTexture>, into blank: VulkanTexture, by deadline: Deadline) throws -> VulkanTexture {
        // An input that returned to the pool could be drawn over before the last band has been recorded.
        defer { extendLifetime(pass) }
        let call = try drawCall(for: pass, target: blank.image)
        let timing = timings.value(for: PassTiming.Key(pass)) { PassTiming(for: pass.program, area: pass.size.area) }
        var result = blank
        result.loopChecks = try pass.inputs.map(\.texture).pendingLoopChecks()
        var nextRow = 0
        while nextRow < pass.size.height {
            let check = call.pipeline.shader.countsLoops ? LoopCheck(ofPass: pass.name, on: name) : nil
            try recorder.record(by: deadline) { batch in
                result.loopChecks = try [result].pendingLoopChecks()
                let band = timing.band(from: nextRow, of: pass.size)
                try call.record(band.rows, in: batch) { [pixels = band.rows.count * pass.size.width] seconds, status in
                    // A band whose loops were cut short says nothing of the speed.
                    if let seconds, status.exceededLimit == nil { timing.note(seconds: seconds, forPixels: pixels) }
                    check?.finish(with: status)
                }
                batch.expectedSeconds += band.seconds
                nextRow = band.rows.upperBound
            }
            if let check { result.loopChecks.insert(check) }
        }
        return result
    }

    func makeTexture(_ shape: DeviceImage.Shape, deadline: Deadline) throws -> VulkanTexture {
        // Commands that have yet to run hold on to earlier images and pictures.
        if images.isHugeInSoftware(shape.size) { try recorder.drain(by: deadline) }
        return VulkanTexture(lease: try freeingMemoryIfNeeded(by: deadline) { try images.lease(shape) })
    }

    /// If making something fails, it is tried once more, with all that is idle given back to the driver.
    func freeingMemoryIfNeeded<Value>(by deadline: Deadline, _ make: () throws -> Value) throws -> Value {
        do {
            return try make()
        } catch  where !isLost {
            try recorder.drain(by: deadline)
            images.releaseIdleImages()
            hostMemory.releaseIdleBuffers()
            return try make()
        }
    }

    private func drawCall(for pass: Pass<VulkanTexture>, target: DeviceImage) throws -> DrawCall {
        let readsMipmaps = pass.inputs.contains { $0.texture.image.shape.levels > 1 }
        let key = Pipeline.Key(program: pass.program, format: pass.format, readsMipmaps: readsMipmaps)
        let pipeline = try pipelines.value(for: key) {
            try Pipeline(key, compiler: compiler, cache: pipelineCache, in: context)
        }
        let inputs = try pass.inputs.map { texture, wanted in
            var sampling = wanted
            if !pipeline.filters { sampling.filter = .nearest }
            if sampling.filter == .linear {
                try context.require(.filtering, of: texture.image.shape.format, to: "filter")
            }
            let sampler = try samplers.value(for: sampling) { try context.makeSampler(for: sampling) }
            return DrawCall.Input(image: texture.image, sampler: sampler)
        }
        return DrawCall(pipeline: pipeline, uniforms: pass.uniforms, inputs: inputs, target: target)
    }
}
