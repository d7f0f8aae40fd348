import CausticSupport

/// Hands out parts of a few large blocks. Drivers take a millisecond for each allocation, and allow only some thousands.
final class Suballocator<Block: AnyObject & Sendable>: Sendable {
    /// It is free again once it is let go.
    final class Part: Sendable {
        let block: Block
        let range: Range<Int>
        private let owner: Suballocator

        fileprivate init(_ range: Range<Int>, of block: Block, owner: Suballocator) {
            self.block = block
            self.range = range
            self.owner = owner
        }

        deinit { owner.give(range, to: block) }
    }

    private struct Entry {
        let block: Block
        let size: Int
        var free: FreeRanges
    }

    private let blockSize: Int
    private let spareSize: Int
    private let entries = Locked<[Entry]>([])

    /// Of all its blocks.
    var size: Int { entries.withLock { $0.reduce(0) { $0 + $1.size } } }

    /// Something larger than `blockSize` gets a block of its own. Unused blocks are kept up to `spareSize` together.
    init(blockSize: Int, spareSize: Int) {
        self.blockSize = blockSize
        self.spareSize = spareSize
    }

    func take(
        _ count: Int, alignment: Int, from isSuitable: (Block) -> Bool = { _ in true },
        orMakeBlock make: (_ size: Int) throws -> Block
    ) throws -> Part {
        try entries.withLock { entries in
            for index in entries.indices where isSuitable(entries[index].block) {
                guard let range = entries[index].free.take(count, alignment: alignment) else { continue }
                return Part(range, of: entries[index].block, owner: self)
            }
            let size = max(count, blockSize)
            var entry = Entry(block: try make(size), size: size, free: FreeRanges(size: size))
            _ = entry.free.take(count, alignment: alignment)
            entries.append(entry)
            return Part(0..<count, of: entry.block, owner: self)
        }
    }

    func releaseUnusedBlocks() { entries.withLock { $0.removeAll(where: \.free.isAllFree) } }

    private func give(_ range: Range<Int>, to block: Block) {
        entries.withLock { entries in
            guard let index = entries.firstIndex(where: { $0.block === block }) else { return }
            entries[index].free.give(range)
            // The oldest go first, since the latest suit the work at hand.
            while entries.filter(\.free.isAllFree).reduce(0, { $0 + $1.size }) > spareSize,
                let oldest = entries.firstIndex(where: \.free.isAllFree)
            {
                entries.remove(at: oldest)
            }
        }
    }
}
