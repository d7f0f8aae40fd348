import CGIF
import CausticImage
import CausticSupport

/// One frame of a GIF, as numbers in a palette.
struct GIFFrame {
    private final class Output {
        var bytes: [UInt8] = []
    }

    static let trailer: UInt8 = 0x3b

    private let canvas: PixelSize
    private let area: PixelRect
    /// Zero is clear.
    private let colours: [UInt32]
    private let hasOwnPalette: Bool
    private var indices: [UInt8]

    /// What is the same as in the frame before is left clear, so it cannot flicker. With no palette, the frame has
    /// few enough colours to keep them all.
    init(_ frame: Bitmap, after previous: Bitmap?, palette: SharedPalette?) {
        let area = frame.change(since: previous) ?? .onePixel
        let pixels = frame.plane.cropped(to: area)
        func indices(hidingWhatIsIn previous: Bitmap?, _ index: (UInt32, _ x: Int, _ y: Int) -> UInt8) -> [UInt8] {
            let before = previous?.plane.cropped(to: area)
            var indices = [UInt8](repeating: 0, count: area.size.area)
            var output = indices.mutableSpan
            for y in 0..<pixels.height {
                pixels.withRow(y, as: UInt32.self) { row in
                    (before ?? pixels).withRow(y, as: UInt32.self) { [hides = before != nil] old in
                        for x in row.indices {
                            let colour = hides && row[x] == old[x] ? 0 : row[x]
                            output[y * row.count + x] = index(colour, area.x + x, area.y + y)
                        }
                    }
                }
            }
            return indices
        }
        self.area = area
        canvas = frame.size
        hasOwnPalette = palette == nil
        if let palette {
            colours = palette.colours
            self.indices = indices(hidingWhatIsIn: previous, palette.index)
            return
        }
        var own = ExactPalette()
        self.indices = indices(hidingWhatIsIn: previous) { colour, _, _ in own.index(of: colour) }
        if own.hasOverflowed {
            own = ExactPalette()
            self.indices = indices(hidingWhatIsIn: nil) { colour, _, _ in own.index(of: colour) }
        }
        // Some readers clear a frame's area only if the frame has a clear colour.
        _ = own.index(of: 0)
        colours = own.colours
    }

    /// giflib writes whole files, so each frame is one, less its trailer and, after the first, its header.
    consuming func encoded(delay: Int, clearsAfter: Bool, startingFileThatPlays loop: Loop?) throws -> [UInt8] {
        let output = Output()
        let handle = EGifOpen(
            Unmanaged.passUnretained(output).toOpaque(),
            { handle, bytes, count in
                guard let output: Output = handle?.pointee.UserData?.object() else { return 0 }
                output.bytes += UnsafeBufferPointer(start: bytes, count: Int(count))
                return count
            }, nil)
        let map = colourMap()
        defer {
            EGifCloseFile(handle, nil)
            GifFreeMapObject(map)
            extendLifetime(output)
        }
        try Self.check(handle != nil && map != nil ? GIF_OK : GIF_ERROR)
        let clearIndex = colours.firstIndex(of: 0).flatMap { loop == nil || clearsAfter ? Int32($0) : nil }
        EGifSetGifVersion(handle, true)
        try Self.check(EGifPutScreenDesc(handle, Int32(canvas.width), Int32(canvas.height), 8, clearIndex ?? 0, map))
        output.bytes = loop.map { output.bytes + $0.gifExtension } ?? []

        var control = GraphicsControlBlock(
            DisposalMode: clearsAfter ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, UserInputFlag: false,
            DelayTime: Int32(delay),
            TransparentColor: clearIndex ?? NO_TRANSPARENT_COLOR)
        var block = [GifByteType](repeating: 0, count: 4)
        EGifGCBToExtension(&control, &block)
        try Self.check(EGifPutExtension(handle, GRAPHICS_EXT_FUNC_CODE, 4, block))
        try Self.check(
            EGifPutImageDesc(
                handle, Int32(area.x), Int32(area.y), Int32(area.size.width), Int32(area.size.height), false,
                hasOwnPalette && loop == nil ? map : nil))
        try Self.check(EGifPutLine(handle, &indices, Int32(area.size.area)))
        return output.bytes
    }

    private func colourMap() -> UnsafeMutablePointer<ColorMapObject>? {
        let count = 1 << GifBitSize(Int32(colours.count))
        let entries = (colours + repeatElement(0, count: count - colours.count)).map {
            GifColorType(Red: UInt8($0 & 0xff), Green: UInt8($0 >> 8 & 0xff), Blue: UInt8($0 >> 16 & 0xff))
        }
        return GifMakeMapObject(Int32(count), entries)
    }

    private static func check(_ status: Int32) throws {
        guard status == GIF_OK else { throw CausticError(.failure, "cannot write this GIF: out of memory") }
    }
}

extension Loop {
    /// It counts the plays after the first.
    fileprivate var gifExtension: [UInt8] {
        guard self != .times(1) else { return [] }
        return [0x21, 0xff, 11] + Array("NETSCAPE2.0".utf8) + [3, 1] + (max(code, 1) - 1).bigEndianBytes.reversed() + [
            0
        ]
    }
}
