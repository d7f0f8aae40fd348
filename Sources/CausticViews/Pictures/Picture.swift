/// A bitmap with a size in points.
struct Picture: Sendable {
    let bitmap: Bitmap
    private let scale: CGFloat

    var size: CGSize { CGSize(width: CGFloat(bitmap.width) / scale, height: CGFloat(bitmap.height) / scale) }

    init(_ bitmap: Bitmap, scale: CGFloat) throws {
        guard (1e-6...1e6).contains(scale) else {
            throw CausticError(.failure, "an image cannot have a scale of \(scale)")
        }
        self.bitmap = bitmap
        self.scale = scale
    }

    /// Takes a rectangle within the picture. Nil if it holds no pixel.
    func part(in rect: CGRect) -> Bitmap? {
        let pixels = rect.applying(CGAffineTransform(scale: scale)).snapped(scale: 1)
        let columns = (Int(pixels.minX)..<Int(pixels.maxX)).clamped(to: 0..<bitmap.width)
        let rows = (Int(pixels.minY)..<Int(pixels.maxY)).clamped(to: 0..<bitmap.height)
        return columns.isEmpty || rows.isEmpty ? nil : bitmap.cropped(to: PixelRect(columns: columns, rows: rows))
    }
}

extension Context {
    private struct PictureName: Hashable {
        let name: String
        let isTrusted: Bool
    }

    /// A file is decoded again only when it has changed. A trusted name cannot have come from a scene's data.
    func picture(named name: String, isTrusted: Bool = false) throws -> Picture {
        let settings = rendering.settings
        let (file, version) = try rendering.rememberedOnce(PictureName(name: name, isTrusted: isTrusted)) {
            if !isTrusted { try settings.resources.checkConfinement(of: name) }
            let file = try settings.resources.picture(named: name)
            if !isTrusted { try settings.resources.checkConfinement(of: name, match: file) }
            return (file, FileVersion(of: file))
        }
        let bitmap = try rendering.remembered(version) { try settings.decoder.readTexture(file) }
        return try Picture(bitmap, scale: PictureFileName(file.nameAsInput).scale)
    }
}

/// As in `logo@2x.png`.
private struct PictureFileName {
    let stem: String
    let scale: CGFloat
    let isPicture: Bool

    init(_ name: String) {
        let file = FileName(name.lowercased())
        let stem = file.stem
        scale = stem.hasSuffix("@2x") ? 2 : stem.hasSuffix("@3x") ? 3 : 1
        self.stem = scale == 1 ? stem : String(stem.dropLast(3))
        isPicture = Codec(extension: file.ending)?.reader != nil
    }
}

extension Resources {
    fileprivate func picture(named name: String) throws -> Location {
        let (folder, wanted) = (FileName(name).folder, FileName(name).whole)
        var known: [String] = []
        for shelf in shelves {
            if let file = try shelf.file(named: name) { return file }
            let pictures = try shelf.names(in: folder).map { (name: $0, parts: PictureFileName($0)) }.filter(
                \.parts.isPicture)
            let matches = pictures.filter { [$0.parts.stem, $0.name.lowercased()].contains(wanted.lowercased()) }
            let finest = matches.filter { $0.parts.scale == matches.map(\.parts.scale).max() }.map(\.name)
            guard finest.count <= 1 else {
                let candidates = shelf.isPrivate ? "one of several" : finest.listed(with: "or")
                throw CausticError(.failure, "the picture '\(name)' could be \(candidates); give its whole name")
            }
            if let file = try finest.first.flatMap({ try shelf.file(named: folder + $0) }) { return file }
            if !shelf.isPrivate { known += pictures.flatMap { [$0.name, $0.parts.stem] } }
        }
        noteSearchInVain(in: folder)
        let hint = known.nearest(to: wanted).map { "; did you mean '\($0)'?" }
        throw CausticError(.failure, "there is no picture '\(name)' in \(description)\(hint ?? "")")
    }
}
