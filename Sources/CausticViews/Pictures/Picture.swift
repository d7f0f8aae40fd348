import CausticCodecs
import CausticDrawing
import CausticResources
import CausticSupport
import CausticText
import Foundation

/// Pixels or a vector picture, with a size in points.
final class Picture: Sendable {
    let content: PictureContent
    private let scale: CGFloat
    /// As its asset catalogue may say.
    let isTemplate: Bool

    var size: CGSize { CGSize(width: content.size.width / scale, height: content.size.height / scale) }

    init(_ content: PictureContent, scale: CGFloat, isTemplate: Bool = false) throws {
        guard (1e-6...1e6).contains(scale) else {
            throw CausticError(.failure, "an image cannot have a scale of \(scale)")
        }
        self.content = content
        self.scale = scale
        self.isTemplate = isTemplate
    }

    convenience init(file: [UInt8], named name: String, scale: CGFloat) throws {
        try self.init(PictureContent(PictureDecoder().still(in: file, named: name)), scale: scale)
    }

    convenience init(at location: Location, scale: CGFloat) throws {
        try self.init(
            file: location.read(limit: PictureDecoder.maximumFileSize), named: location.nameAsInput, scale: scale)
    }

    /// Takes a rectangle within the picture. Nil if it holds no pixel.
    func part(in rect: CGRect) -> PictureContent? {
        content.cropped(to: rect.applying(CGAffineTransform(scale: scale)))
    }
}

extension PictureContent {
    init(_ picture: StillPicture) throws {
        self = try picture.vector.map(Self.init) ?? .pixels(picture.bitmap(), jpeg: picture.jpegOrigin)
    }
}

extension Context {
    /// Nil if there is no such picture.
    package func sizeOfPicture(named name: String) -> CGSize? { try? picture(named: name).size }

    /// Whether the project's asset catalogue has a symbol of this name.
    func hasCustomSymbol(named name: String) -> Bool {
        rendering.settings.resources.project?.assets.hasSymbol(named: name) == true
    }

    /// Nil if the project has none of this name.
    func customSymbol(named name: String, weight: Int) throws -> Symbol? {
        try rendering.settings.resources.project?.assets.symbolTemplate(named: name).map { file in
            try blaming(file.nameAsInput) { try Symbol.fromTemplate(file, weight: weight) }
        }
    }

    /// A file is decoded again only when it has changed. A trusted name cannot have come from a scene's data.
    func picture(named name: String, isTrusted: Bool = false) throws -> Picture {
        let settings = rendering.settings
        let request = PictureRequest(name: name, isTrusted: isTrusted, isDark: environment.colorScheme == .dark)
        let file = try rendering.assets.pictureFiles[request] ?? settings.resources.find(request)
        rendering.assets.pictureFiles[request] = file
        return try rendering.assets.pictures.value(for: file) {
            let content = try PictureContent(settings.decoder.readTexture(file.found.file))
            return try Picture(content, scale: file.found.scale, isTemplate: file.found.isTemplate)
        }
    }
}
