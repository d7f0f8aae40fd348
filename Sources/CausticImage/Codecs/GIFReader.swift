import CGIF
import CausticSupport

/// Reads a GIF's records with giflib, from any place in the file.
final class GIFReader {
    private final class Input {
        let file: [UInt8]
        var position = 0

        init(_ file: [UInt8]) { self.file = file }
    }

    /// Browsers take a shorter delay, in hundredths of a second, for none.
    static let shortestDelay = 2

    private let input: Input
    private let handle: UnsafeMutablePointer<GifFileType>

    private var area: PixelRect {
        let image = handle.pointee.Image
        return PixelRect(
            x: Int(image.Left), y: Int(image.Top), size: PixelSize(width: Int(image.Width), height: Int(image.Height)))
    }

    private init(_ file: [UInt8]) throws {
        input = Input(file)
        var error: Int32 = 0
        let opened = DGifOpen(
            Unmanaged.passUnretained(input).toOpaque(),
            { handle, bytes, count in
                guard let input: Input = handle?.pointee.UserData?.object() else { return 0 }
                let piece = input.file[input.position...].prefix(Int(count))
                UnsafeMutableRawBufferPointer(start: bytes, count: Int(count)).copyBytes(from: piece)
                input.position += piece.count
                return Int32(piece.count)
            }, &error)
        guard let opened else { throw Self.failure(D_GIF_ERR_READ_FAILED) }
        handle = opened
    }

    deinit { DGifCloseFile(handle, nil) }

    static func animation(in file: [UInt8], named name: String, limit: PixelLimit) throws -> AnimatedPicture {
        let reader = try GIFReader(file)
        let noControl = GraphicsControlBlock(DisposalMode: 0, UserInputFlag: false, DelayTime: 0, TransparentColor: -1)
        var (patches, control, loop) = ([AnimatedPicture.Patch](), noControl, Loop.times(1))
        // Many files lack the byte that ends them.
        while reader.input.position < file.count, case let record = try reader.nextRecord(),
            record != TERMINATE_RECORD_TYPE
        {
            guard record == EXTENSION_RECORD_TYPE else {
                patches.append(try reader.skipImage(under: exchange(&control, with: noControl)))
                continue
            }
            let (code, blocks) = try reader.readExtension()
            if code == GRAPHICS_EXT_FUNC_CODE, let block = blocks.first {
                DGifExtensionToGCB(block.count, block, &control)
            } else if blocks.count > 1, blocks[0] == Array("NETSCAPE2.0".utf8), blocks[1].count >= 3, blocks[1][0] == 1
            {
                // It counts the plays after the first.
                let repeats = Int(blocks[1][1]) | Int(blocks[1][2]) << 8
                loop = repeats == 0 ? .forever : .times(repeats + 1)
            }
        }
        let first = patches.first?.area ?? reader.area
        let size = PixelSize(
            width: max(Int(reader.handle.pointee.SWidth), first.x + first.size.width),
            height: max(Int(reader.handle.pointee.SHeight), first.y + first.size.height))
        return try AnimatedPicture(named: name, size: size, loop: loop, patches: patches, limit: limit)
    }

    private func nextRecord() throws -> GifRecordType {
        var record = UNDEFINED_RECORD_TYPE
        try check(DGifGetRecordType(handle, &record))
        return record
    }

    private func readExtension() throws -> (code: Int32, blocks: [[UInt8]]) {
        var (code, block, blocks): (Int32, UnsafeMutablePointer<GifByteType>?, [[UInt8]]) = (0, nil, [])
        try check(DGifGetExtension(handle, &code, &block))
        while let start = block {
            if blocks.count < 2 { blocks.append(Array(UnsafeBufferPointer(start: start + 1, count: Int(start[0])))) }
            try check(DGifGetExtensionNext(handle, &block))
        }
        return (code, blocks)
    }

    private func skipImage(under control: GraphicsControlBlock) throws -> AnimatedPicture.Patch {
        let (file, position, clearIndex) = (input.file, input.position, Int(control.TransparentColor))
        try check(DGifGetImageHeader(handle))
        var block: UnsafeMutablePointer<GifByteType>?
        repeat { try check(DGifGetCodeNext(handle, &block)) } while block != nil
        return AnimatedPicture.Patch(
            area: area, delay: control.DelayTime < Self.shortestDelay ? 0 : Double(control.DelayTime) / 100,
            blends: true,
            disposal: [DISPOSE_BACKGROUND: .clear, DISPOSE_PREVIOUS: .restore][control.DisposalMode] ?? .keep
        ) {
            try GIFReader(file).readImage(at: position, clearIndex: clearIndex)
        }
    }

    private func readImage(at position: Int, clearIndex: Int) throws -> Bitmap {
        input.position = position
        try check(DGifGetImageHeader(handle))
        guard let map = (handle.pointee.Image.ColorMap ?? handle.pointee.SColorMap)?.pointee else {
            throw Self.failure(D_GIF_ERR_NO_COLOR_MAP)
        }
        let colours = (0..<256).map { index -> SIMD4<UInt8> in
            let colour = index < map.ColorCount ? map.Colors[index] : GifColorType()
            return index == clearIndex ? .zero : SIMD4(colour.Red, colour.Green, colour.Blue, 255)
        }
        let bitmap = try Bitmap(uninitialized: area.size, depth: .eight, alpha: .straight)
        var line = [GifPixelType](repeating: 0, count: bitmap.width)
        for (first, step) in handle.pointee.Image.Interlace ? [(0, 8), (4, 8), (2, 4), (1, 2)] : [(0, 1)] {
            for y in stride(from: first, to: bitmap.height, by: step) {
                try check(DGifGetLine(handle, &line, Int32(bitmap.width)))
                let row = Rows<UInt8>(bitmap)[y]
                for x in line.indices { row[x] = colours[Int(line[x])] }
            }
        }
        return bitmap
    }

    private func check(_ status: Int32) throws {
        guard status == GIF_OK else { throw Self.failure(handle.pointee.Error) }
    }

    private static func failure(_ code: Int32) -> CausticError {
        let cause = code == D_GIF_ERR_READ_FAILED ? "the file is truncated" : "the data is damaged"
        return CausticError(.failure, "cannot read this GIF: \(cause)")
    }
}
