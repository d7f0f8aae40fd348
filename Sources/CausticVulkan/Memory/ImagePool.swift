import CausticImage
import CausticSupport

/// Makes images, and keeps those that are not in use for as long as the device's memory allows.
final class ImagePool: Sendable {
    /// An image in use. It returns to the pool when it is let go, even if commands that use it have yet to run: the
    /// next user's commands follow them in the queue.
    final class Lease: Sendable {
        let image: DeviceImage
        private let pool: ImagePool

        fileprivate init(_ image: DeviceImage, from pool: ImagePool) {
            self.image = image
            self.pool = pool
        }

        deinit { pool.give(image) }
    }

    private static let mostIdleOnHardware = 2 << 30
    private static let mostIdleInSoftware = 256 << 20
    /// How many of the latest shapes count as the work at hand.
    private static let rememberedShapes = 32

    private let context: Context
    private let allocator: Suballocator<DeviceImage.MemoryBlock>
    private let idle = ReusePool<DeviceImage.Shape, DeviceImage>(budget: .max, afterMiss: .max)
    private let recentShapes = Locked<[DeviceImage.Shape]>([])
    private let lastBudget = Locked(0)
    private let budgetReadings = Throttle(seconds: 1, isDueAtOnce: true)

    /// The bytes that it may have in all. Other programs change this, if the driver tells of them.
    var budget: Int {
        lastBudget.withLock { budget in
            if budgetReadings.admits() {
                let heap = context.device.heap
                budget = min(heap.available.map { $0 + allocator.size } ?? heap.size, context.traits.memoryBudget)
            }
            return budget
        }
    }

    /// The bytes that it has now.
    var size: Int { allocator.size }

    private var idleBudget: Int {
        min(budget / 4, context.traits.isHardware ? Self.mostIdleOnHardware : Self.mostIdleInSoftware)
    }

    init(in context: Context) {
        self.context = context
        let whole = min(context.device.heap.size, context.traits.memoryBudget)
        let blockSize = context.traits.isHardware ? (whole / 64).clamped(to: 4 << 20...128 << 20) : 4 << 20
        allocator = Suballocator(blockSize: blockSize, spareSize: blockSize)
    }

    func lease(_ shape: DeviceImage.Shape) throws -> Lease {
        let image = try idle.take(shape) {
            // Clearing out for a shape that comes in every frame would only make the next frame miss too.
            if remember(shape) || isHugeInSoftware(shape.size) { releaseMostIdleImages() }
            if !context.traits.isHardware { Memory.releaseIdleBlocks() }
            return try DeviceImage(shape, from: allocator, in: context)
        }
        return Lease(image, from: self)
    }

    /// Such a picture's textures decide the process's peak memory, and take far longer to fill than to allocate.
    func isHugeInSoftware(_ size: PixelSize) -> Bool { !context.traits.isHardware && size.area > 4096 * 2304 }

    func releaseMostIdleImages() { idle.trim(to: idleBudget / 8) }

    func releaseIdleImages() {
        idle.trim(to: 0)
        allocator.releaseUnusedBlocks()
    }

    private func give(_ image: DeviceImage) {
        let limit = idleBudget
        guard image.byteCount <= limit else { return }
        idle.give(image, key: image.shape, cost: image.byteCount)
        idle.trim(to: limit)
    }

    /// Whether it is new.
    private func remember(_ shape: DeviceImage.Shape) -> Bool {
        recentShapes.withLock { shapes in
            guard !shapes.contains(shape) else { return false }
            shapes = shapes.suffix(Self.rememberedShapes - 1) + [shape]
            return true
        }
    }
}
