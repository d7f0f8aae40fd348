import CausticEffects
import CausticImage
import CausticSupport

// Pictures have their top row first, and textures their bottom one. A GPU turns them over with a pass, since it copies
// single rows ten times slower than a whole picture. A software device does so as it copies, which costs it nothing.
extension VulkanBackend {
    package func upload(_ data: consuming TextureData, deadline: Deadline) throws -> VulkanTexture {
        let plane = data.plane
        let rows = try freeingMemoryIfNeeded(by: deadline) { try hostMemory.rows(of: plane) }
        let texture = try makeTexture(.init(size: plane.size, format: data.format), deadline: deadline)
        try recorder.record(by: deadline) { $0.copy(rows, to: texture.image, turningOver: !traits.isHardware) }
        return traits.isHardware && plane.height > 1 ? try turnedOver(texture, deadline: deadline) : texture
    }

    package func download(_ textures: consuming [VulkanTexture], deadline: Deadline) throws -> [TextureData] {
        let sources = try (consume textures).map {
            try traits.isHardware ? turnedOver($0, isShared: traits.usesTransferQueue, deadline: deadline) : $0
        }
        if sources.contains(where: { images.isHugeInSoftware($0.image.shape.size) }) {
            try recorder.drain(by: deadline)
            images.releaseMostIdleImages()
        }
        let targets = try sources.map(\.image.shape).map { shape in
            try freeingMemoryIfNeeded(by: deadline) {
                try hostMemory.emptyRows(size: shape.size, bytesPerPixel: shape.format.bytesPerPixel)
            }
        }
        let end = try recorder.withQueues(by: deadline) {
            try submitCopies(of: sources, to: targets, on: $0, by: deadline)
        }
        try recorder.wait(for: end, by: deadline)
        _ = try sources.pendingLoopChecks()
        return try zip(sources, targets).map { TextureData(try $1.plane(), format: $0.image.shape.format) }
    }

    private func turnedOver(_ texture: VulkanTexture, isShared: Bool = false, deadline: Deadline) throws
        -> VulkanTexture
    {
        let source = texture.image.shape
        let pass = try TexelPass.turnOver.pass(
            reading: ["source": texture], size: source.size, format: source.format, compiler: compiler)
        let shape = DeviceImage.Shape(size: source.size, format: source.format, isShared: isShared)
        return try draw(pass, into: makeTexture(shape, deadline: deadline), by: deadline)
    }

    /// Returns where the copies end.
    private func submitCopies(
        of sources: [VulkanTexture], to targets: [HostRows], on queues: Recorder.Queues, by deadline: Deadline
    ) throws -> Timeline.Point {
        var queue = queues.main
        var batch = try queue.batch(by: deadline)
        if let transfer = queues.transfer, traits.isHardware {
            for source in sources { batch.prepare(source.image, for: .copySource) }
            try queue.submit()
            batch = try transfer.batch(by: deadline)
            batch.dependency = queue.end
            // The main queue does not wait for this one, so the images must stay out of the pool until they are read.
            batch.keep(sources)
            queue = transfer
        }
        for (source, target) in zip(sources, targets) {
            batch.copy(source.image, to: target, turningOver: !traits.isHardware)
        }
        try queue.submit()
        return queue.end
    }
}
