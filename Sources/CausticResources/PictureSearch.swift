import CausticCodecs
import CausticSupport
import Foundation

package struct PictureRequest: Hashable {
    let name: String
    let isTrusted: Bool
    let isDark: Bool

    package init(name: String, isTrusted: Bool, isDark: Bool) {
        self.name = name
        self.isTrusted = isTrusted
        self.isDark = isDark
    }
}

/// A file as it was when it was found.
package struct PictureVersion: Hashable {
    package let found: PictureFile
    fileprivate let version: FileVersion

    package static func == (left: Self, right: Self) -> Bool {
        left.version == right.version && left.found.scale == right.found.scale
            && left.found.isTemplate == right.found.isTemplate
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(version) }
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
    package func find(_ request: PictureRequest) throws -> PictureVersion {
        if !request.isTrusted { try checkConfinement(of: request.name) }
        let found = try picture(named: request.name, isDark: request.isDark)
        if !request.isTrusted { try checkConfinement(of: request.name, match: found.file) }
        return PictureVersion(found: found, version: FileVersion(of: found.file))
    }

    /// A file of this very name comes before an asset, and an asset before a file whose name is like it.
    private func picture(named name: String, isDark: Bool) throws -> PictureFile {
        if let asset = try project?.assets.picture(named: name, isDark: isDark), try find(name) == nil { return asset }
        let file = try pictureFile(named: name)
        return PictureFile(file: file, scale: PictureFileName(file.nameAsInput).scale)
    }

    private func pictureFile(named name: String) throws -> Location {
        let folder = FileName(name).folder
        let wanted = FileName(name).whole
        var known = project?.assets.names(of: .picture) ?? []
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
