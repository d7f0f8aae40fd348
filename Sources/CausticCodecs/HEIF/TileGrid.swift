import CausticImage
import CausticSupport

/// Coded pictures of one size, in rows, which together make a picture. An untiled picture is a grid of one.
struct TileGrid: Sendable {
    private static let unsupportedTypes = [
        "iovl": "an overlay of pictures", "avc1": "H.264 coding", "vvc1": "VVC coding", "jpeg": "JPEG coding",
        "j2k1": "JPEG 2000 coding", "unci": "uncompressed HEIF", "lhv1": "layered HEVC",
    ]

    /// The last column and row of tiles may reach past it.
    let size: PixelSize
    let tiles: [HEIFItem]
    private let tileSize: PixelSize
    private let columnCount: Int

    var isGrey: Bool {
        tiles[0].properties["hvcC"].map(HEVCDecoder.isGrey) ?? tiles[0].properties["av1C"].map(AV1Decoder.isGrey)
            ?? false
    }

    /// Early writers of AVIF stated no size for alpha, so there is one to assume.
    init(_ item: HEIFItem, in file: HEIFFile, assuming assumedSize: PixelSize? = nil, limit: PixelLimit) throws {
        guard item.type == "grid" else {
            guard let size = item.size ?? assumedSize else { throw HEIFError.damagedHeader }
            try self.init(tiles: [item], size: size, tileSize: size, columnCount: 1, limit: limit)
            return
        }
        try item.checkProperties()
        var fields = Box(item.data)
        let sideSize = try fields.number(2) & 1 == 0 ? 2 : 4
        let rowCount = try fields.number(1) + 1
        let columnCount = try fields.number(1) + 1
        let size = PixelSize(width: try fields.number(sideSize), height: try fields.number(sideSize))
        let tiles = try file.inputs(of: item)
        guard tiles.count == rowCount * columnCount, let tileSize = tiles[0].size else { throw HEIFError.damagedHeader }
        try self.init(tiles: tiles, size: size, tileSize: tileSize, columnCount: columnCount, limit: limit)
    }

    private init(tiles: [HEIFItem], size: PixelSize, tileSize: PixelSize, columnCount: Int, limit: PixelLimit) throws {
        try limit.check(size)
        try limit.check(tileSize)
        for tile in tiles {
            guard ["hvc1", "hev1", "av01"].contains(tile.type) else {
                let name = Self.unsupportedTypes[tile.type] ?? "a picture of type \(tile.type.debugDescription)"
                throw HEIFError.unsupported(name)
            }
            guard tile.size ?? tileSize == tileSize else { throw HEIFError.damagedHeader }
            try tile.checkProperties()
        }
        guard size.width <= columnCount * tileSize.width, size.height <= tiles.count / columnCount * tileSize.height
        else { throw HEIFError.damagedHeader }
        self.tiles = tiles
        self.size = size
        self.tileSize = tileSize
        self.columnCount = columnCount
    }

    /// For a grid whose tiles each have their own alpha. Nil if they have none.
    func alphaOfTiles(in file: HEIFFile, limit: PixelLimit) throws -> TileGrid? {
        let alphas = tiles.compactMap(file.alpha)
        guard !alphas.isEmpty else { return nil }
        guard alphas.count == tiles.count else { throw HEIFError.unsupported("alpha in only some tiles") }
        return try TileGrid(tiles: alphas, size: size, tileSize: tileSize, columnCount: columnCount, limit: limit)
    }

    /// Each core takes a tile at a time. Where there are more cores than tiles, the decoder gets the rest.
    func decode(isDraft: Bool = false) throws -> DecodedPlanes {
        let request = TileRequest(
            size: tileSize, threadCount: max(Parallel.coreCount / tiles.count, 1), isDraft: isDraft)
        guard tiles.count > 1 else { return try decode(tiles[0], request).cropped(to: size) }
        let canvas = Locked<DecodedPlanes?>(nil)
        try Parallel.tryShare(tiles.count) { tickets in
            while let index = tickets.next() {
                let x = index % columnCount * tileSize.width
                let y = index / columnCount * tileSize.height
                guard x < size.width, y < size.height else { continue }
                let shown = PixelSize(
                    width: min(tileSize.width, size.width - x), height: min(tileSize.height, size.height - y))
                let tile = try decode(tiles[index], request).cropped(to: shown)
                try canvas.withLock { canvas in
                    if canvas == nil { canvas = try tile.canvas(of: size) }
                    // Whichever tile came first, the top left one speaks for all.
                    if index == 0 { canvas?.codePoints = tile.codePoints }
                    try canvas?.paste(tile, x: x, y: y)
                }
            }
        }
        guard let picture = canvas.withLock({ $0 }) else { preconditionFailure("the first tile is always shown") }
        return picture
    }

    private func decode(_ tile: HEIFItem, _ request: TileRequest) throws -> DecodedPlanes {
        if tile.type == "av01" { return try AV1Decoder(request).decode(tile.data) }
        return try HEVCDecoder(request).decode(tile.data, configuration: tile.properties.required("hvcC"))
    }
}
