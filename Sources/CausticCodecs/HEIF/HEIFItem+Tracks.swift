import CausticSupport

extension HEIFItem {
    /// For an image sequence that has no still picture: the first frame of each track of pictures, as an item.
    static func firstFrames(of movie: Box, in file: [UInt8]) throws -> [HEIFItem] {
        try movie.children().filter { $0.type == "trak" }.compactMap { try HEIFItem(track: $0.children(), in: file) }
    }

    private init?(track: [Box], in file: [UInt8]) throws {
        let media = try track.required("mdia").children()
        let handler = try media.required("hdlr").rest
        guard ["pict", "vide", "auxv"].contains(where: { handler.has($0, at: 8) }) else { return nil }
        let tables = try media.required("minf").children().required("stbl").children()
        guard let entry = try tables.required("stsd").children(after: 8).first else { throw HEIFError.damagedHeader }

        var header = try track.required("tkhd")
        try header.skip(header.version() == 0 ? 8 : 16)  // Dates
        self.init(id: try header.number(4), type: entry.type)

        let sides = [24, 26].flatMap { UInt32(entry.rest.bigEndian(at: $0, size: 2)).bigEndianBytes }
        properties = try entry.children(after: 78) + [Box([0, 0, 0, 0] + sides[...], type: "ispe")]
        for var list in try track["tref"]?.children() ?? [] { references[list.type] = [try list.number(4)] }

        var chunks = try tables["co64"] ?? tables.required("stco")
        try chunks.skip(8)
        let offset = try chunks.number(chunks.type == "co64" ? 8 : 4)
        let sizes = try tables.required("stsz").rest
        let commonSize = sizes.bigEndian(at: 4)
        extents = [try file[...].extent(at: offset, length: commonSize == 0 ? sizes.bigEndian(at: 12) : commonSize)]
    }
}
