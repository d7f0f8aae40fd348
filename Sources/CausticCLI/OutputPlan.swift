import Caustic
import CausticJob
import FoundationEssentials
import Glibc

/// Which input goes to which file, in which format. Conflicts are refused before anything is written.
struct OutputPlan {
    let transfers: [Transfer]
    /// The folder that holds the outputs, where `-o` names one.
    let folder: String?

    init(inputs: [Location], output: String, format: PictureFormat?) throws {
        var isFolder = false
        _ = FileManager.default.fileExists(atPath: output, isDirectory: &isFolder)
        if output != "-", output.hasSuffix("/") || isFolder {
            let folder = output.hasSuffix("/") ? output : output + "/"
            self.folder = folder
            transfers = try Self.transfers(of: inputs, into: folder, format: format)
        } else {
            guard inputs.count <= 1 else {
                let names =
                    inputs.prefix(3).map { "'\($0.nameAsInput)'" }.joined(separator: ", ")
                    + (inputs.count > 3 ? ", …" : "")
                throw CausticError(.usage, "several inputs (\(names)) need a folder as the output, as in -o out/")
            }
            let location = Location(argument: output)
            folder = nil
            transfers = [
                Transfer(input: inputs.first, output: location, format: try format ?? Self.format(of: location))
            ]
        }
    }

    private static func format(of output: Location) throws -> PictureFormat {
        guard let path = output.path else { return .png }
        let ending = FileName(path).ending
        guard !ending.isEmpty else {
            throw CausticError(.usage, "the name has no extension, so give --format", at: path)
        }
        return try blaming(path) { try PictureFormat(name: ending) }
    }

    private static func transfers(of inputs: [Location], into folder: String, format: PictureFormat?) throws
        -> [Transfer]
    {
        let paths = inputs.compactMap(\.path)
        guard !inputs.isEmpty, paths.count == inputs.count else {
            throw CausticError(.usage, "an output folder needs input files, whose names the outputs keep")
        }
        let originals = Set(paths.compactMap(FileIdentity.init))
        // Names that Swift holds equal, such as two spellings of é, are different files.
        var sources: [[UInt8]: String] = [:]
        return try paths.map { path in
            let name = FileName(path)
            let output = folder + (format.map { "\(name.stem).\($0.fileExtension)" } ?? name.whole)
            if let other = sources.updateValue(path, forKey: Array(output.utf8)) {
                throw CausticError(.usage, "\(other) and \(path) would both be written to \(output)")
            }
            if let existing = FileIdentity(output), originals.contains(existing) {
                throw CausticError(.usage, "\(output) would replace an input; choose another folder")
            }
            return Transfer(
                input: .file(path), output: .file(output), format: format ?? (try? PictureFormat(name: name.ending)))
        }
    }
}

private struct FileName {
    let whole: String
    let stem: String
    let ending: String

    init(_ path: String) {
        whole = String(path.split(separator: "/").last ?? "")
        let dot = whole.lastIndex(of: ".") ?? whole.endIndex
        stem = String(whole[..<dot])
        ending = String(whole[dot...].dropFirst())
    }
}

/// The same for every path to one file.
private struct FileIdentity: Hashable {
    private let device: dev_t
    private let inode: ino_t

    init?(_ path: String) {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        (device, inode) = (status.st_dev, status.st_ino)
    }
}
