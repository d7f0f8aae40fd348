import CausticImage
import CausticSupport

/// A surface, and the commands that wait to be painted on it. They are painted tile by tile, on every core.
final class RenderTarget {
    /// The last picture, and the tiles in which this one differs from it.
    struct Changes {
        let previous: Surface
        let isDamaged: [Bool]
    }

    private static let mostWaiting = 8192
    private static let mostHeldPixels = 4 << 20
    /// Past this, tracing a path again in each of its tiles costs more than the other cores save.
    private static let mostRepeatedEdges = 30_000
    /// In pixels. Less is done before another thread has woken.
    private static let leastSharedWork = 100_000

    let size: PixelSize
    private let surface: Surface
    private let grid: TileGrid
    private let changes: Changes?
    private let deadline: Deadline
    private var commands: [DrawCommand] = []
    /// For each tile, the commands that touch it.
    private var bins: [[Int32]]
    private var isInitialized = false
    private var heldPixels = 0
    private var work = 0

    init(size: PixelSize, changes: Changes? = nil, deadline: Deadline) throws {
        self.size = size
        self.changes = changes
        self.deadline = deadline
        surface = try Surface(uninitialized: size)
        grid = TileGrid(over: size)
        bins = Array(repeating: [], count: grid.count)
    }

    /// False where the pixels will be those of the last picture.
    func isWanted(_ area: PixelRect) -> Bool {
        guard let changes else { return true }
        var isWanted = false
        grid.forEachTile(touching: area) { isWanted = isWanted || changes.isDamaged[$0] }
        return isWanted
    }

    func add(_ command: DrawCommand) throws {
        guard isWanted(command.bounds) else { return }
        var tiles = 0
        grid.forEachTile(touching: command.bounds) { _ in tiles += 1 }
        guard (tiles - 1) * (command.edges + (command.clip?.edges ?? 0)) <= Self.mostRepeatedEdges else {
            return try TilePainter(on: flush()).run(command, within: PixelRect(size: size))
        }
        grid.forEachTile(touching: command.bounds) { bins[$0].append(Int32(commands.count)) }
        commands.append(command)
        heldPixels += command.heldPixels
        work += command.bounds.size.area + 200 + 50 * command.edges
        if commands.count >= Self.mostWaiting || heldPixels > max(Self.mostHeldPixels, 2 * size.area) { try flush() }
    }

    /// Paints what waits. More may be added afterwards.
    @discardableResult
    func flush() throws -> Surface {
        guard !commands.isEmpty || !isInitialized else { return surface }
        let job = TileJob(
            surface: surface, grid: grid, commands: exchange(&commands, with: []),
            bins: exchange(&bins, with: Array(repeating: [], count: grid.count)), clears: !isInitialized,
            deadline: deadline)
        let tiles = (0..<grid.count).filter { changes?.isDamaged[$0] ?? true }
        let isShared = work + (isInitialized ? 0 : size.area / 4) >= Self.leastSharedWork
        isInitialized = true
        heldPixels = 0
        work = 0
        try job.paint(tiles, onEveryCore: isShared)
        return surface
    }

    func finish() throws -> Surface {
        try flush()
        guard let changes else { return surface }
        // Last, since a command that was painted whole may have touched these tiles.
        Parallel.share(grid.count) { [grid, surface] tickets in
            while let index = tickets.next() {
                if !changes.isDamaged[index] { surface.copy(grid[index], from: changes.previous) }
            }
        }
        return surface
    }
}

private struct TileJob: Sendable {
    let surface: Surface
    let grid: TileGrid
    let commands: [DrawCommand]
    let bins: [[Int32]]
    /// Whether the tiles have yet to be made clear.
    let clears: Bool
    let deadline: Deadline

    func paint(_ tiles: [Int], onEveryCore: Bool) throws {
        try Parallel.tryShare(tiles.count, threads: onEveryCore ? Parallel.coreCount : 1) { tickets in
            let painter = try TilePainter(on: surface)
            while let ticket = tickets.next() { try paint(tile: tiles[ticket], with: painter) }
        }
    }

    private func paint(tile: Int, with painter: TilePainter) throws {
        let area = grid[tile]
        let bin = bins[tile]
        // What an opaque command hides is not painted at all.
        let cover = bin.lastIndex { index in
            let command = commands[Int(index)]
            return command.blendMode == .normal && command.fills(area) && command.hasOpaqueSource
        }
        if clears, cover == nil { surface.withPixels { $0.clear(area) } }
        for position in (cover ?? 0)..<bin.count {
            let command = commands[Int(bin[position])]
            if position.isMultiple(of: 64) || command.edges > 0 { try deadline.check() }
            try painter.run(command, within: area)
        }
    }
}

extension Surface {
    fileprivate func copy(_ area: PixelRect, from other: Surface) {
        withPixels { target in
            other.withPixels { source in
                for y in area.rows { _ = target[area.columns, y].update(fromContentsOf: source[area.columns, y]) }
            }
        }
    }
}
