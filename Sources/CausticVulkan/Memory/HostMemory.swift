import CausticImage
import CausticSupport

/// Puts pictures where the device can reach them. It imports their own memory where it can, since the processor copies a
/// frame several times slower than the bus carries it. Otherwise they pass through staging buffers, which are used again.
final class HostMemory: Sendable {
    /// It stays with a block of memory, so that later frames in the same block need no import.
    private final class KeptImport: Sendable {
        let buffer: HostBuffer
        let count: Locked<Int>

        init(_ buffer: HostBuffer, countedIn count: Locked<Int>) {
            self.buffer = buffer
            self.count = count
            count.withLock { $0 += 1 }
        }

        deinit { count.withLock { $0 -= 1 } }
    }

    /// Less than this is quicker to copy.
    private static let smallestImport = 256 << 10
    /// Each pins its memory, and a program may keep any number of pictures.
    private static let mostKeptImports = 64
    /// It suits every format and queue.
    private static let stagingAlignment = 256

    private let context: Context
    private let importAlignment: Locked<Int?>
    private let keptImports = Locked(0)
    private let staging: Suballocator<HostBuffer>

    init(in context: Context) {
        self.context = context
        importAlignment = Locked(context.traits.importsHostMemory ? context.device.importAlignment : nil)
        staging = Suballocator(blockSize: 4 << 20, spareSize: 256 << 20)
    }

    /// For the device to read.
    func rows(of plane: Plane) throws -> HostRows {
        if let imported = try imported(plane) { return imported }
        let rows = try staged(plane.size, bytesPerPixel: plane.bytesPerPixel)
        rows.fill(from: plane)
        return rows
    }

    /// For the device to write.
    func emptyRows(size: PixelSize, bytesPerPixel: Int) throws -> HostRows {
        try imported(Plane(uninitialized: size, bytesPerPixel: bytesPerPixel))
            ?? staged(size, bytesPerPixel: bytesPerPixel)
    }

    func releaseIdleBuffers() { staging.releaseUnusedBlocks() }

    private func staged(_ size: PixelSize, bytesPerPixel: Int) throws -> HostRows {
        let part = try staging.take(size.area * bytesPerPixel, alignment: Self.stagingAlignment) {
            try HostBuffer(size: $0, for: .copying, in: context)
        }
        return HostRows(size: size, bytesPerPixel: bytesPerPixel, stagedIn: part)
    }

    private func imported(_ plane: Plane) throws -> HostRows? {
        guard let alignment = importAlignment.withLock({ $0 }),
            plane.size.area * plane.bytesPerPixel >= Self.smallestImport,
            plane.offset.isMultiple(of: plane.bytesPerPixel), plane.stride.isMultiple(of: plane.bytesPerPixel)
        else { return nil }
        do {
            return try buffer(importing: plane.memory, alignment: alignment).map { HostRows(plane, importedAs: $0) }
        } catch  where !context.isLost {
            // The kernel may refuse to pin memory, as in some containers, and would do so again.
            importAlignment.withLock { $0 = nil }
            return nil
        }
    }

    private func buffer(importing memory: Memory, alignment: Int) throws -> HostBuffer? {
        try memory.withBlock { block, handle in
            if let kept = handle as? KeptImport, kept.count === keptImports { return kept.buffer }
            guard Int(bitPattern: block.baseAddress).isMultiple(of: alignment), block.count.isMultiple(of: alignment),
                let buffer = try HostBuffer(importing: block, in: context)
            else { return nil }
            if keptImports.withLock({ $0 < Self.mostKeptImports }) {
                handle = KeptImport(buffer, countedIn: keptImports)
            }
            return buffer
        }
    }
}
