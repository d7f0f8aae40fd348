import Glibc

/// Uninitialised bytes, aligned for any vector. Running out of memory is an error, not a trap.
@usableFromInline
package final class Memory: @unchecked Sendable {
    /// Vector loads may read this far past the end.
    package static let slack = 64

    private static let page = 4 << 10
    private static let hugePage = 2 << 20
    /// Enough for the 4K frames that an animation has in hand.
    private static let idleBudget = 256 << 20
    private static let leanBudget = 32 << 20
    private static let smallestKept = 128 << 10
    /// Large blocks are used again. Fresh pages cost more to touch than most kernels cost to run, and frames that pass
    /// from thread to thread would leave holes in each thread's heap.
    private static let pool = ReusePool<Int, Block>(budget: idleBudget, afterMiss: leanBudget)

    @usableFromInline package let count: Int
    /// Only for the accessors, which are inlined.
    @usableFromInline let start: UnsafeMutableRawPointer
    private let block: Block

    package init(count: Int) throws {
        let needed = count + Self.slack
        if needed < Self.smallestKept {
            block = try Block(size: needed, alignment: 64)
        } else {
            // One huge page is quicker to touch than half as much in small ones.
            let step = needed < Self.hugePage / 2 ? Self.smallestKept : Self.hugePage
            let size = needed.dividedRoundingUp(by: step) * step
            // The pictures of a folder differ in size.
            block = try Self.pool.take(size, or: size..<size + size / 2) {
                try Block(size: size, alignment: step == Self.hugePage ? step : Self.page)
            }
        }
        self.count = count
        start = block.start
    }

    package convenience init(zeros count: Int) throws {
        try self.init(count: count)
        start.initializeMemory(as: UInt8.self, repeating: 0, count: count)
    }

    /// The pointer is to the first byte, and is valid only within `body`.
    @inlinable @inline(__always)
    package func withUnsafeStart<Result>(_ body: (UnsafeMutableRawPointer) throws -> Result) rethrows -> Result {
        defer { extendLifetime(self) }
        return try body(start)
    }

    /// The same for all of it, as elements of one type.
    @inlinable @inline(__always)
    package func withUnsafeElements<Element: BitwiseCopyable, Result>(
        as _: Element.Type, _ body: (UnsafeMutableBufferPointer<Element>) throws -> Result
    ) rethrows -> Result {
        try withUnsafeStart {
            try body(UnsafeMutableRawBufferPointer(start: $0, count: count).assumingMemoryBound(to: Element.self))
        }
    }

    /// For a device that works on the bytes where they are. `body` gets the whole block that starts with them, and
    /// may leave the device's handle with it. The handle passes to the block's next user, and goes just before the block.
    package func withBlock<Result>(
        _ body: (_ block: UnsafeMutableRawBufferPointer, _ handle: inout (any AnyObject & Sendable)?) throws -> Result
    ) rethrows -> Result {
        try block.lock.withLock { try body(.init(start: block.start, count: block.size), &block.handle) }
    }

    /// For a caller that is about to take much memory elsewhere.
    package static func releaseIdleBlocks() { pool.trim(to: leanBudget) }

    deinit {
        if block.size >= Self.smallestKept { Self.pool.give(block, key: block.size, cost: block.size) }
    }

    private final class Block: @unchecked Sendable {
        let start: UnsafeMutableRawPointer
        let size: Int
        let lock = Lock()
        var handle: (any AnyObject & Sendable)?

        init(size: Int, alignment: Int) throws {
            var pointer: UnsafeMutableRawPointer?
            guard posix_memalign(&pointer, alignment, size) == 0, let pointer else {
                throw CausticError(.failure, "out of memory: cannot allocate \(size.dividedRoundingUp(by: 1 << 20)) MB")
            }
            if alignment == Memory.hugePage { madvise(pointer, size, MADV_HUGEPAGE) }
            start = pointer
            self.size = size
        }

        deinit {
            handle = nil
            free(start)
        }
    }
}
