import CPango
import CausticDrawing
import CausticSupport
import Foundation

/// One of the icon fonts that come with QtAwesome. Its outlines are in the units of a `Recipe`.
final class IconFont: @unchecked Sendable {
    static let phosphor = Result { try IconFont(filePrefix: "phosphor", size: 130, middle: 0.5) }
    static let material = Result { try IconFont(filePrefix: "materialdesignicons6", size: 125, middle: 0.375) }

    /// It never changes, so any number of threads may use it. It lasts as long as the process.
    private let font: OpaquePointer?
    /// A JSON object from names to code points. Searching it for a few names is much quicker than parsing it.
    private let characterMap: Data
    private let transform: CGAffineTransform
    private let path: String

    /// `size` is the length of the font's em, and `middle` is the height of an icon's centre, in those ems.
    private init(filePrefix: String, size: CGFloat, middle: CGFloat) throws {
        let folder = getenv("CAUSTIC_ICON_FONTS").map { String(cString: $0) } ?? "/usr/share/python-qtawesome/fonts"
        // Later releases put a version in each name.
        let names = ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted()
        func file(endingIn suffix: String) throws -> String {
            guard let name = names.last(where: { $0.hasPrefix(filePrefix) && $0.hasSuffix(suffix) }) else {
                throw CausticError(
                    .failure,
                    "symbols need \(folder)/\(filePrefix)*\(suffix), from the package python-qtawesome-common")
            }
            return folder + "/" + name
        }
        path = try file(endingIn: ".ttf")
        characterMap = try Data(contentsOf: URL(filePath: file(endingIn: ".json")))

        let blob = hb_blob_create_from_file(path)
        defer { hb_blob_destroy(blob) }
        let face = hb_face_create(blob, 0)
        defer { hb_face_destroy(face) }
        font = hb_font_create(face)
        hb_font_make_immutable(font)
        let scale = size / CGFloat(hb_face_get_upem(face))
        transform = CGAffineTransform(a: scale, b: 0, c: 0, d: -scale, tx: -size / 2, ty: size * middle)
    }

    /// The first of the icons that the font has.
    func icon(_ names: String...) throws -> Path {
        for name in names {
            var glyph: hb_codepoint_t = 0
            if let character = codePoint(of: name), hb_font_get_nominal_glyph(font, character, &glyph) != 0 {
                return Path(glyph: glyph, of: font, transform: transform)
            }
        }
        throw CausticError(.failure, "\(path) has no icon '\(names.last ?? "")'")
    }

    private func codePoint(of name: String) -> UInt32? {
        guard let key = characterMap.range(of: Data("\"\(name)\": \"0x".utf8)) else { return nil }
        let digits = characterMap[key.upperBound...].prefix { $0 != UInt8(ascii: "\"") }
        return UInt32(String(decoding: digits, as: UTF8.self), radix: 16)
    }
}
