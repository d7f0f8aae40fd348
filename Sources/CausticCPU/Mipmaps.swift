import CausticEffects
import CausticImage
import CausticSupport

/// A texture's levels, side by side in one texture, so that each lane can read another with one instruction. Each has a
/// border of one texel, which holds what the edge mode shows there.
struct Mipmaps: Sendable {
    /// Between the starts of levels, beyond their widths.
    static let gap = 4

    let levels: [CPUTexture]
    let sheet: CPUTexture

    /// The column of a level's border. `Lowerer.sample` has the same formula.
    private static func start(ofLevel level: Int, baseWidth: Int) -> Int {
        2 * baseWidth - (2 * baseWidth) >> level + gap * level
    }

    init(levels: [CPUTexture], edge: EdgeMode) throws {
        let (base, pixel) = (levels[0], levels[0].format.bytesPerPixel)
        let size = PixelSize(
            width: Self.start(ofLevel: levels.count, baseWidth: base.size.width) + Self.gap,
            height: base.size.height + 2)
        let memory = try Memory(count: size.area * pixel)
        memory.bytes.initializeMemory(as: UInt8.self, repeating: 0)
        func source(_ index: Int, of count: Int) -> Int? {
            (0..<count).contains(index)
                ? index : edge == .clear ? nil : edge == .wrap ? (index + count) % count : min(max(index, 0), count - 1)
        }
        for (number, level) in levels.enumerated() {
            let (width, height) = (level.size.width, level.size.height)
            for y in -1...height {
                guard let row = source(y, of: height).map({ level.memory.start + $0 * width * pixel }) else { continue }
                // Rows are stored from the top, and levels stand on the bottom.
                let line =
                    memory.start
                    + ((size.height - height - 1 + y) * size.width
                        + Self.start(ofLevel: number, baseWidth: base.size.width) + 1) * pixel
                line.copyMemory(from: row, byteCount: width * pixel)
                for x in [-1, width] {
                    if let column = source(x, of: width) {
                        (line + x * pixel).copyMemory(from: row + column * pixel, byteCount: pixel)
                    }
                }
            }
        }
        self.levels = levels
        sheet = CPUTexture(memory: memory, size: size, format: base.format, isOpaque: base.isOpaque && edge != .clear)
    }
}
