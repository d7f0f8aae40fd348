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
    func part(in rect: CGRect) throws -> Bitmap? {
        let pixels = rect.applying(CGAffineTransform(scale: scale)).snapped(scale: 1)
        guard !pixels.isEmpty else { return nil }
        return try bitmap.cropped(
            x: Int(pixels.minX), y: Int(pixels.minY),
            size: PixelSize(width: Int(pixels.width), height: Int(pixels.height)))
    }
}

extension Context {
    private struct PictureName: Hashable {
        let name: String
    }

    /// A file is decoded again only when it has changed.
    func picture(named name: String) throws -> Picture {
        let settings = rendering.settings
        return try rendering.rememberedOnce(PictureName(name: name)) {
            let path = try settings.resources.pathOfPicture(named: name)
            let bitmap = try rendering.remembered(FileVersion(path: path)) {
                try settings.decoder.read(.file(path)).bitmap
            }
            return try Picture(bitmap, scale: PictureFileName(path).scale)
        }
    }
}

/// As in `logo@2x.png`.
private struct PictureFileName {
    let stem: String
    let scale: CGFloat
    let isPicture: Bool

    init(_ name: String) {
        let file = NSString(string: name.lowercased())
        let stem = file.deletingPathExtension
        scale = stem.hasSuffix("@2x") ? 2 : stem.hasSuffix("@3x") ? 3 : 1
        self.stem = scale == 1 ? stem : String(stem.dropLast(3))
        isPicture = ["png", "jpg", "jpeg", "webp"].contains(file.pathExtension)
    }
}

extension Resources {
    fileprivate func pathOfPicture(named name: String) throws -> String {
        var isFolder: ObjCBool = false
        if FileManager.default.fileExists(atPath: path(of: name), isDirectory: &isFolder), !isFolder.boolValue {
            return path(of: name)
        }

        let (folder, wanted) = (
            NSString(string: name).deletingLastPathComponent, NSString(string: name).lastPathComponent.lowercased()
        )
        let pictures = names(in: folder).map { (name: $0, parts: PictureFileName($0)) }.filter(\.parts.isPicture)
        let matches = pictures.filter { $0.parts.stem == wanted || $0.name.lowercased() == wanted }
        let finest = matches.filter { $0.parts.scale == matches.map(\.parts.scale).max() }.map(\.name)
        guard let match = finest.first else {
            InputLog.note(searchedInVain: path(of: folder))
            let hint = pictures.flatMap { [$0.name, $0.parts.stem] }.nearest(to: wanted).map {
                "; did you mean '\($0)'?"
            }
            throw CausticError(.failure, "there is no picture '\(name)' in \(description)\(hint ?? "")")
        }
        guard finest.count == 1 else {
            throw CausticError(
                .failure, "the picture '\(name)' could be \(finest.listed(with: "or")); give its whole name")
        }
        return path(of: NSString(string: folder).appendingPathComponent(match))
    }
}
