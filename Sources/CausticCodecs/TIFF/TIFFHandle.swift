import CTIFF
import CausticImage
import CausticSupport

/// libtiff, open on one directory of a file in memory. It serves one thread at a time.
final class TIFFHandle {
    private static let loaded = Result {
        try LateLibrary(LibTIFF(), opening: open_LibTIFF, from: "libtiff6, version 4.5 or later")
    }

    private let library: LibTIFF
    private let stream: TIFFStream
    private let handle: OpaquePointer

    var isTiled: Bool { library.TIFFIsTiled(handle) != 0 }
    /// Whether a fax had rows that libtiff could only guess at.
    var hasMendedRows: Bool { stream.hasMendedRows }

    init(_ file: PinnedBytes, directoryAt offset: Int) throws {
        library = try Self.loaded.get().functions
        stream = TIFFStream(file)
        handle = try stream.open(with: library)
        if library.TIFFCurrentDirOffset(handle) != offset {
            try check(library.TIFFSetSubDirectory(handle, UInt64(offset)) == 1)
        }
        // libtiff has recovered from anything that it has reported so far.
        stream.error = nil
        let compression = short(TIFFTAG_COMPRESSION)
        guard library.TIFFIsCODECConfigured(UInt16(compression)) != 0 else {
            throw TIFF.failure("compression \(compression) is not supported")
        }
        // Otherwise its conversion to RGBA does a part of the turning.
        set(TIFFTAG_ORIENTATION, to: ORIENTATION_TOPLEFT)
        if compression == COMPRESSION_JPEG, short(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR {
            set(TIFFTAG_JPEGCOLORMODE, to: JPEGCOLORMODE_RGB)
        }
    }

    deinit { library.TIFFClose(handle) }

    /// A field of 16 bits, or its default.
    func short(_ tag: Int32) -> Int32 { Int32(value(of: tag, as: UInt16.self)) }
    /// A field of 32 bits, or its default.
    func long(_ tag: Int32) -> Int { Int(value(of: tag, as: UInt32.self)) }

    /// The bytes of the strip or tile that starts at a pixel. `size` is in bytes and rows.
    func block(x: Int, y: Int, plane: Int, size: PixelSize) throws -> Plane {
        try filling(size, bytesPerPixel: 1) { start in
            let count = tmsize_t(size.area)
            guard isTiled else {
                let strip = library.TIFFComputeStrip(handle, UInt32(y), UInt16(plane))
                return library.TIFFReadEncodedStrip(handle, strip, start, count) == count
            }
            let tile = library.TIFFComputeTile(handle, UInt32(x), UInt32(y), 0, UInt16(plane))
            return library.TIFFReadEncodedTile(handle, tile, start, count) == count
        }
    }

    /// The bytes of rows that follow those last read. `size` is in bytes and rows.
    func scanlines(from y: Int, plane: Int, size: PixelSize) throws -> Plane {
        try check(library.TIFFScanlineSize(handle) == size.width)
        return try filling(size, bytesPerPixel: 1) { start in
            (0..<size.height).allSatisfy {
                library.TIFFReadScanline(handle, start + $0 * size.width, UInt32(y + $0), UInt16(plane)) == 1
            }
        }
    }

    /// The strip or tile that starts at a pixel, converted by libtiff, with its bottom row first.
    func rgbaBlock(x: Int, y: Int, size: PixelSize) throws -> Plane {
        try filling(size, bytesPerPixel: 4) { start in
            let pixels = start.assumingMemoryBound(to: UInt32.self)
            guard isTiled else { return library.TIFFReadRGBAStripExt(handle, UInt32(y), pixels, 1) == 1 }
            return library.TIFFReadRGBATileExt(handle, UInt32(x), UInt32(y), pixels, 1) == 1
        }
    }

    private func filling(_ size: PixelSize, bytesPerPixel: Int, by read: (UnsafeMutableRawPointer) -> Bool) throws
        -> Plane
    {
        var plane = try Plane(uninitialized: size, bytesPerPixel: bytesPerPixel)
        try plane.withUnsafeMutablePixels { start, stride in
            // Some decoders report success with a part left unwritten.
            start.initializeMemory(as: UInt8.self, repeating: 0, count: stride * size.height)
            try check(read(start) && stream.error == nil)
        }
        return plane
    }

    private func value<Value: FixedWidthInteger>(of tag: Int32, as _: Value.Type) -> Value {
        var value = Value.zero
        _ = withUnsafeMutablePointer(to: &value) { place in
            withVaList([place]) { library.TIFFVGetFieldDefaulted(handle, UInt32(tag), $0) }
        }
        return value
    }

    private func set(_ tag: Int32, to value: Int32) {
        _ = withVaList([value]) { library.TIFFVSetField(handle, UInt32(tag), $0) }
    }

    private func check(_ isDone: Bool) throws {
        guard isDone else { throw stream.failure }
    }
}
