import CPango
import CausticSupport
import Foundation

/// The faces that are installed, or in some files, by the names that users give them.
package struct FontCatalog: Sendable {
    package static let fileExtensions = ["ttf", "otf", "ttc", "otc", "woff", "woff2"]
    package static let installed = Fontconfig.lock.withLock {
        FontCatalog(
            faces: Fontconfig.patterns(in: FcConfigGetFonts(nil, FcSetSystem)).compactMap { Face($0, file: nil) })
    }

    private static let ofFiles = RecentCache<[FileVersion], FontCatalog>(capacity: 64)

    private let faces: [Face]
    private var byName: [String: Typeface] = [:]

    /// For suggestions.
    package var families: [String] { Set(faces.map(\.typeface.family)).sorted() }
    /// The most regular face.
    package var first: Typeface? { faces.first?.typeface }

    /// Files that hold no font add nothing.
    package init(files: [FileVersion]) {
        self = Self.ofFiles.value(for: files) {
            FontCatalog(
                faces: files.flatMap { file -> [Face] in
                    guard let font = try? UnpackedFont.of(file) else { return [] }
                    defer { extendLifetime(font) }
                    return Fontconfig.withPatterns(ofFile: font.path) { $0.compactMap { Face($0, file: file) } }
                })
        }
    }

    private init(faces unsorted: [Face]) {
        let files = Dictionary(grouping: unsorted, by: \.typeface.family).mapValues {
            Set($0.compactMap(\.file)).sorted { $0.path < $1.path }
        }
        faces = unsorted.sorted { $0.irregularity < $1.irregularity }.map { face in
            var face = face
            face.typeface.files = files[face.typeface.family] ?? []
            return face
        }
        for face in faces {
            for name in face.names where byName[Self.key(name)] == nil { byName[Self.key(name)] = face.typeface }
        }
    }

    /// By the name of a family, or the full or PostScript name of a face.
    package func typeface(named name: String) -> Typeface? { byName[Self.key(name)] }

    /// Throws why a file that is packed as a web font cannot be unpacked.
    package static func checkPacking(of file: FileVersion) throws { _ = try UnpackedFont.of(file) }

    private static func key(_ name: String) -> String { name.lowercased().filter { $0 != " " && $0 != "-" } }
}

private struct Face {
    var typeface: Typeface
    let names: [String]
    let file: FileVersion?

    var irregularity: Int {
        abs(typeface.weight - 400) + 10 * abs(typeface.width - 100) + (typeface.isItalic ? 1000 : 0)
    }

    init?(_ pattern: OpaquePointer, file: FileVersion?) {
        let families = Fontconfig.strings(FC_FAMILY, in: pattern)
        guard let family = families.first,
            Fontconfig.strings(FC_FONTFORMAT, in: pattern).contains(where: ["TrueType", "CFF"].contains)
        else { return nil }
        typeface = Typeface(family: family)
        typeface.weight = Fontconfig.integer(FC_WEIGHT, in: pattern).map { Int(FcWeightToOpenType($0)) } ?? 400
        typeface.width = Int(Fontconfig.integer(FC_WIDTH, in: pattern) ?? 100)
        typeface.isItalic = Fontconfig.integer(FC_SLANT, in: pattern) ?? FC_SLANT_ROMAN != FC_SLANT_ROMAN
        names = families + [FC_FULLNAME, FC_POSTSCRIPT_NAME].flatMap { Fontconfig.strings($0, in: pattern) }
        self.file = file
    }
}
