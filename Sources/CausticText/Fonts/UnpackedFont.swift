import CPango
import CausticDrawing
import CausticSupport
import Foundation

/// A TrueType or OpenType file. One that came as WOFF or WOFF2 is unpacked into memory, since HarfBuzz cannot read those.
final class UnpackedFont: FontFile, Sendable {
    private static let largestSize = 64 << 20
    private static let recent = RecentCache<FileVersion, UnpackedFont>(capacity: 64)

    let path: String
    private let memory: Descriptor?

    init(path: String) {
        self.path = path
        memory = nil
    }

    private init(unpacking file: FileVersion) throws {
        let memory = try Descriptor.inMemory()
        try memory.write(Self.unpack(file))
        self.memory = memory
        path = "/proc/self/fd/\(memory.number)"
    }

    static func of(_ file: FileVersion) throws -> UnpackedFont {
        guard let header = try? Descriptor(path: file.path).read(20), header.count == 20,
            header.starts(with: "wOF".utf8)
        else {
            return UnpackedFont(path: file.path)
        }
        guard header[16...].reduce(0, { $0 << 8 | Int($1) }) <= largestSize else {
            throw CausticError(.limit, "the font is past the limit of \(largestSize >> 20) MB, once it is unpacked")
        }
        return try recent.value(for: file) { try UnpackedFont(unpacking: file) }
    }

    private static func unpack(_ file: FileVersion) throws -> [UInt8] {
        var library: FT_Library?
        var face: FT_Face?
        var length: FT_ULong = 0
        FT_Init_FreeType(&library)
        // This frees the face too.
        defer { FT_Done_FreeType(library) }
        // The table with no tag is the whole font.
        guard FT_New_Face(library, file.path, 0, &face) == 0, FT_Load_Sfnt_Table(face, 0, 0, nil, &length) == 0,
            length <= largestSize
        else { throw CausticError(.failure, "the WOFF font is damaged") }
        var bytes = [UInt8](repeating: 0, count: Int(length))
        guard FT_Load_Sfnt_Table(face, 0, 0, &bytes, &length) == 0 else {
            throw CausticError(.failure, "the WOFF font is damaged")
        }
        return bytes
    }
}
