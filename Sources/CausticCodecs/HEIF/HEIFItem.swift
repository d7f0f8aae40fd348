import CausticImage
import CausticSupport

/// One thing in a HEIF file: a coded picture, a recipe that makes a picture from others, or a block of metadata.
struct HEIFItem: Sendable {
    private static let understoodProperties: Set = [
        "hvcC", "av1C", "ispe", "pixi", "colr", "auxC", "clap", "irot", "imir", "pasp", "clli", "mdcv", "a1lx", "a1op",
        "lsel", "rloc",
    ]
    private static let alphaTypes = ["urn:mpeg:mpegB:cicp:systems:auxiliary:alpha", "urn:mpeg:hevc:2015:auxid:1"]

    let id: Int
    /// Four characters, or a media type.
    let type: String
    var extents: [ArraySlice<UInt8>] = []
    /// In the order in which they apply.
    var properties: [Box] = []
    /// The types of those that a reader may not ignore.
    var essentialProperties: [String] = []
    /// Other items' numbers, by the kind of reference.
    var references: [String: [Int]] = [:]

    var data: ArraySlice<UInt8> { extents.count == 1 ? extents[0] : ArraySlice(extents.joined()) }

    var size: PixelSize? {
        guard let fields = properties["ispe"]?.rest else { return nil }
        return PixelSize(width: fields.bigEndian(at: 4), height: fields.bigEndian(at: 8))
    }

    var isAlpha: Bool {
        guard let fields = (properties["auxC"] ?? properties["auxi"])?.rest else { return false }
        return Self.alphaTypes.contains { fields.has($0, at: 4) }
    }

    var profile: [UInt8]? { (colour("prof") ?? colour("rICC")).map(Array.init) }

    var codePoints: CodePoints? {
        guard let fields = colour("nclx"), fields.count >= 7 else { return nil }
        return CodePoints(
            primaries: fields.bigEndian(at: 0, size: 2), transfer: fields.bigEndian(at: 2, size: 2),
            matrix: fields.bigEndian(at: 4, size: 2), isFullRange: fields.bigEndian(at: 6, size: 1) & 0x80 != 0)
    }

    func checkProperties() throws {
        if let unknown = essentialProperties.first(where: { !Self.understoodProperties.contains($0) }) {
            throw HEIFError.unsupported("the property \(unknown.debugDescription)")
        }
        // The decoder gives the last layer of the first operating point.
        let point = properties["a1op"]?.rest.first ?? 0
        let layer = properties["lsel"]?.rest.bigEndian(at: 0, size: 2) ?? 0xffff
        if type == "av01", point != 0 || layer != 0xffff { throw HEIFError.unsupported("a choice among AV1 layers") }
    }

    private func colour(_ kind: String) -> ArraySlice<UInt8>? {
        properties.first { $0.type == "colr" && $0.rest.has(kind) }?.rest.dropFirst(4)
    }
}
