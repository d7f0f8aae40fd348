import CZlib
import CausticSupport

/// What a template's URL has given, kept for the next who asks.
struct TemplatePicture: Sendable {
    let file: LocalFile
    /// It comes from the bytes, so it holds across restarts and machines.
    let tag: String
    /// The assets' fingerprint, if the picture depends on them.
    let assets: String?

    init(_ file: LocalFile, assets: String?) throws {
        let reader = try Descriptor(path: file.path)
        var checksum = crc32_z(0, nil, 0)
        try reader.forEachPiece { checksum = crc32_z(checksum, $0, $0.count) }
        (self.file, self.assets) = (file, assets)
        tag = "\"\(String(try reader.size, radix: 16))-\(String(checksum, radix: 16))\""
    }
}
