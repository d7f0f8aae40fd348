import Caustic
import CausticJob
import CausticScene

/// Which input goes to which file, in which format. Conflicts are refused before anything is written.
struct OutputPlan {
    private(set) var transfers: [Transfer]
    /// The folder that holds the outputs, where `-o` names one.
    let folder: String?

    private let typedOutput: String
    /// Where there is one input or none, the output may have a place for a number.
    private let pattern: NumberedPath?

    var isSeries: Bool { transfers.count > 1 }
    var summary: String { transfers.count == 1 ? transfers[0].output.nameAsOutput : "\(transfers.count) pictures" }
    /// Nil unless several records are drawn.
    var patternOfRecords: NumberedPath? { isSeries ? pattern : nil }

    /// Whether it is `apply X -o X`. A link to the input, or its folder as the output, is no such request.
    var isInPlace: Bool {
        guard folder == nil, transfers.count == 1, let input = transfers[0].input?.path.map(FileName.init) else {
            return false
        }
        let output = FileName(typedOutput)
        return input.whole.utf8.elementsEqual(output.whole.utf8)
            && realPath(of: input.folder + ".") == realPath(of: output.folder + ".")
    }

    /// Refuses a wrong output before the data is read.
    static func check(_ output: String, format: PictureFormat?) throws {
        if format == nil, folder(named: output) == nil { _ = try self.format(of: Location(argument: output)) }
    }

    /// In a folder, the pictures are named after the scene.
    init(records: [SceneData], of scene: Location, output: String, format: PictureFormat?) throws {
        let folder = Self.folder(named: output)
        let stem = (folder ?? "") + FileName(scene.path ?? "scene").stem
        let ending = ".\((format ?? .png).fileExtension)"
        let path = folder == nil ? output : stem + ending
        pattern =
            folder == nil
            ? NumberedPath(output)
            : records.count > 1 ? NumberedPath(before: stem + "-", digits: 3, after: ending) : nil
        self.folder = folder
        typedOutput = output
        let location = Location(argument: path)
        transfers = [Transfer(input: nil, output: location, format: try format ?? Self.format(of: location))]
        transfers = try giving(records).transfers
    }

    init(inputs: [Location], output: String, format: PictureFormat?) throws {
        if inputs.count == 1, let path = inputs[0].path, Self.isFolder(path) {
            let advice = "name the pictures in it, as in \(Self.folder(named: path) ?? "")*"
            throw CausticError(.failure, "this is a folder; \(advice)", at: path)
        }
        typedOutput = output
        folder = Self.folder(named: output)
        pattern = folder == nil ? NumberedPath(output) : nil
        if let folder {
            transfers = try Self.transfers(of: inputs, into: folder, format: format)
        } else {
            guard inputs.count <= 1 else {
                let names =
                    inputs.prefix(3).map { "'\($0.nameAsInput)'" }.joined(separator: ", ")
                    + (inputs.count > 3 ? ", …" : "")
                throw CausticError(.usage, "several inputs (\(names)) need a folder as the output, as in -o out/")
            }
            let location = Location(argument: output)
            transfers = [
                Transfer(input: inputs.first, output: location, format: try format ?? Self.format(of: location))
            ]
        }
    }

    /// One record serves every input, and several each make a picture of the one input.
    func giving(_ records: [SceneData]) throws -> OutputPlan {
        guard records.count == 1 || pattern != nil else {
            throw CausticError(
                .usage,
                "the data has \(records.count) records, so the output needs a place for their numbers, as in -o card-%03d.png"
            )
        }
        guard records.count == 1 || transfers[0].input != .standardStream else {
            throw CausticError(.usage, "several records need a picture from a file, not from standard input")
        }
        var plan = self
        plan.transfers = transfers.flatMap { transfer in
            records.enumerated().map { number, record in
                var copy = transfer
                (copy.output, copy.data) = (pattern.map { .file($0[number]) } ?? transfer.output, record)
                if records.count == 1, let pattern { copy.frames = pattern }
                return copy
            }
        }
        return plan
    }

    /// Notes every input before any is read, so that no output takes the place of one whose turn has not come.
    func noteInputs() {
        for path in Set(transfers.compactMap { $0.input?.path }) {
            for file in NumberedPath(ofInput: path)?.existingPaths ?? [path] {
                InputLog.note(file)
                if isInPlace { InputLog.allowReplacing(file) }
            }
        }
    }

    /// Throws if an output would replace a file that is known to be read.
    func checkOutputs() throws {
        for transfer in transfers {
            let paths = transfer.frames?.existingPaths ?? [transfer.output.path].compactMap(\.self)
            try paths.forEach(InputLog.checkReplacing)
        }
    }

    private static func folder(named output: String) -> String? {
        output.hasSuffix("/") ? output : isFolder(output) && output != "-" ? output + "/" : nil
    }

    private static func isFolder(_ path: String) -> Bool { FileStatus(path: path)?.isFolder == true }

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
        // Names that Swift holds equal, such as two spellings of é, are different files.
        var sources: [[UInt8]: String] = [:]
        return try paths.map { path in
            let name = FileName(path)
            let format = format ?? PictureFormat(standingInFor: name.ending)
            let output = folder + (format.map { "\(name.stem).\($0.fileExtension)" } ?? name.whole)
            if let other = sources.updateValue(path, forKey: Array(output.utf8)) {
                throw CausticError(.usage, "\(other) and \(path) would both be written to \(output)")
            }
            var transfer = Transfer(
                input: .file(path), output: .file(output), format: format ?? (try? PictureFormat(name: name.ending)))
            transfer.keepsAnimatedPNG = format == nil
            transfer.frames = NumberedPath(ofInput: path) == nil ? nil : NumberedPath(output)
            return transfer
        }
    }
}
