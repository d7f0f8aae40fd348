import CTIFF
import CausticImage
import CausticSupport

/// Decodes a TIFF's blocks, which are strips or tiles, a band of them at a time and on every core.
final class TIFFReader: Sendable {
    /// In bytes. A larger strip is read row by row.
    private static let largestWholeStrip = 8 << 20
    private static let largestBlock = 1 << 30

    let size: PixelSize
    let pixels: TIFFPixelFormat
    private let blockSize: PixelSize
    private let isTiled: Bool
    private let file: PinnedBytes
    private let offset: Int
    private let context: ReadingContext
    private let idleHandles: Locked<[TIFFHandle]>
    private let hasWarned = Locked(false)

    private var rowSize: Int { pixels.rowSize(width: blockSize.width) }

    init(_ file: PinnedBytes, directory: TIFFDirectory, context: ReadingContext) throws {
        let handle = try TIFFHandle(file, directoryAt: directory.offset)
        size = PixelSize(width: handle.long(TIFFTAG_IMAGEWIDTH), height: handle.long(TIFFTAG_IMAGELENGTH))
        try context.limit.check(size)
        isTiled = handle.isTiled
        blockSize =
            isTiled
            ? PixelSize(width: handle.long(TIFFTAG_TILEWIDTH), height: handle.long(TIFFTAG_TILELENGTH))
            : PixelSize(width: size.width, height: min(size.height, handle.long(TIFFTAG_ROWSPERSTRIP)))
        try context.limit.check(blockSize)
        pixels = try TIFFPixelFormat(handle, directory: directory)
        self.file = file
        self.context = context
        offset = directory.offset
        idleHandles = Locked([handle])
        guard rowSize * (isTiled ? blockSize.height : 1) <= Self.largestBlock else {
            throw CausticError(.size, "a tile or a row is past the limit of \(Self.largestBlock >> 20) MB")
        }
    }

    func strips() -> Strips {
        let isByRows = !isTiled && !pixels.isConvertedByLibrary && rowSize * blockSize.height > Self.largestWholeStrip
        guard isByRows else { return Strips(size: size, format: pixels.format) { try self.band(from: $0.lowerBound) } }
        // Each plane's decoder has to keep its place.
        var handles: [Int: TIFFHandle] = [:]
        return Strips(size: size, format: pixels.format) { [self] wanted in
            let count = min(wanted.count, size.stripHeight, Self.largestWholeStrip.dividedRoundingUp(by: rowSize))
            return try pixels.unpack(PixelSize(width: size.width, height: count)) { plane in
                let handle = try handles[plane] ?? takeHandle()
                handles[plane] = handle
                defer { warnOfMendedRows(in: handle) }
                return try handle.scanlines(
                    from: wanted.lowerBound, plane: plane, size: PixelSize(width: rowSize, height: count))
            }
        }
    }

    /// Whole rows of blocks, enough to give each core one.
    private func band(from top: Int) throws -> Plane {
        let across = size.width.dividedRoundingUp(by: blockSize.width)
        let down = max(
            size.stripHeight.dividedRoundingUp(by: blockSize.height),
            min(Parallel.coreCount, 8).dividedRoundingUp(by: across))
        let bandSize = PixelSize(width: size.width, height: min(down * blockSize.height, size.height - top))
        let band = Locked(try Plane(uninitialized: bandSize, bytesPerPixel: pixels.format.depth.bytesPerPixel))
        try Parallel.tryShare(across * bandSize.height.dividedRoundingUp(by: blockSize.height)) { tickets in
            let handle = try takeHandle()
            while let index = tickets.next() {
                let x = index % across * blockSize.width
                let y = index / across * blockSize.height
                let block = try block(x: x, y: top + y, through: handle)
                try band.withLock { try $0.paste(block, x: x, y: y) }
            }
            warnOfMendedRows(in: handle)
            idleHandles.withLock { $0.append(handle) }
        }
        return band.withLock { $0 }
    }

    /// The part of a block that lies within the picture.
    private func block(x: Int, y: Int, through handle: TIFFHandle) throws -> Plane {
        let shown = PixelSize(
            width: min(blockSize.width, size.width - x), height: min(blockSize.height, size.height - y))
        let stored = isTiled ? blockSize : shown
        guard pixels.isConvertedByLibrary else {
            return try pixels.unpack(shown) { plane in
                try handle.block(x: x, y: y, plane: plane, size: PixelSize(width: rowSize, height: stored.height))
            }
        }
        let upsideDown = Bitmap(try handle.rgbaBlock(x: x, y: y, size: stored), format: pixels.format)
        let upright = try Orientation(tag: Int(ORIENTATION_BOTLEFT)).turnUpright(upsideDown)
        return upright.plane.cropped(to: PixelRect(size: shown))
    }

    private func takeHandle() throws -> TIFFHandle {
        try idleHandles.withLock { $0.popLast() } ?? TIFFHandle(file, directoryAt: offset)
    }

    private func warnOfMendedRows(in handle: TIFFHandle) {
        guard handle.hasMendedRows, !hasWarned.withLock({ exchange(&$0, with: true) }) else { return }
        context.warn("some rows of the fax are damaged")
    }
}
