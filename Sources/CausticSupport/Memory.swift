import Glibc

/// Uninitialised bytes, aligned for any vector. Running out of memory is an error, not a trap.
package final class Memory: @unchecked Sendable {
    /// Vector loads may read this far past the end.
    package static let slack = 64

    private static let hugePage = 2 << 20
    private static let idleBudget = 32 << 20
    /// Fresh pages cost more to touch than most kernels cost to run, so large blocks are used again.
    private static let pool = ReusePool<Int, Block>(idleBudget: idleBudget)

    package let bytes: UnsafeMutableRawBufferPointer
    private let block: Block

    package var start: UnsafeMutableRawPointer { block.start }

    package init(count: Int) throws {
        let needed = count + Self.slack
        if needed < Self.hugePage {
            block = try Block(size: needed, alignment: 64)
        } else {
            let size = needed.dividedRoundingUp(by: Self.hugePage) * Self.hugePage
            block = try Self.pool.take(size) { try Block(size: size, alignment: Self.hugePage) }
        }
        bytes = UnsafeMutableRawBufferPointer(start: block.start, count: count)
    }

    /// For a caller that is about to take much memory elsewhere.
    package static func releaseIdleBlocks() { pool.trim(to: idleBudget) }

    deinit {
        if block.size >= Self.hugePage { Self.pool.give(block, key: block.size, cost: block.size) }
    }

    private final class Block: @unchecked Sendable {
        let start: UnsafeMutableRawPointer
        let size: Int

        init(size: Int, alignment: Int) throws {
            var pointer: UnsafeMutableRawPointer?
            guard posix_memalign(&pointer, alignment, size) == 0, let pointer else {
                throw CausticError(.failure, "out of memory: cannot allocate \(size.dividedRoundingUp(by: 1 << 20)) MB")
            }
            if alignment == Memory.hugePage { madvise(pointer, size, MADV_HUGEPAGE) }
            start = pointer
            self.size = size
        }

        deinit { free(start) }
    }
}
