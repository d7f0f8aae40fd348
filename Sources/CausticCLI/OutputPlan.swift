import Caustic
import CausticJob
import CausticScene

/// Which input goes to which file, in which format. Conflicts are refused before anything is written.
struct OutputPlan {
    private(set) var transfers: [Transfer]
    /// Those that `-o` names, or that have a record's value in their names.
    private(set) var foldersToMake: [String] = []
    /// Nil unless several records are drawn into one numbered sequence.
    private(set) var patternOfRecords: NumberedPath?

    /// The folder that holds the outputs, where `-o` names one.
    private let folder: String?
    private let typedOutput: String
    /// Where there is one input or none, the output may have a place for a number.
    private let pattern: NumberedPath?

    var isSeries: Bool { transfers.count > 1 }
    var summary: String { transfers.count == 1 ? transfers[0].output.nameAsOutput : "\(transfers.count) pictures" }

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
    init(recordCount: Int, of scene: Location, output: String, format: PictureFormat?) throws {
        let folder = Self.folder(named: output)
        let stem = (folder ?? "") + FileName(scene.path ?? "scene").stem
        let ending = ".\((format ?? .png).fileExtension)"
        let path = folder == nil ? output : stem + ending
        pattern =
            folder == nil
            ? NumberedPath(output)
            : recordCount > 1 ? NumberedPath(before: stem + "-", digits: 3, after: ending) : nil
        self.folder = folder
        typedOutput = output
        let location = Location(argument: path)
        transfers = [Transfer(input: nil, output: location, format: try format ?? Self.format(of: location))]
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
            transfers[0].isInPlace = isInPlace
        }
    }

    /// One record serves every input, and several each make a picture of every input.
    func giving(_ records: [SceneData]) throws -> OutputPlan {
        // With no data, braces are only part of a name.
        let template = records.contains { !$0.keys.isEmpty } ? OutputTemplate(typedOutput) : nil
        let hasKeys = template?.keys.isEmpty == false
        if records.count > 1, transfers[0].format == .pdf, !hasKeys, pattern == nil {
            return paging(records)
        }
        guard records.count == 1 || pattern != nil || hasKeys else {
            throw CausticError(
                .usage,
                "the data has \(records.count) records, so the output needs a place for their numbers or for a key, "
                    + "as in -o card-%03d.png or -o '{name}.png'")
        }
        guard records.count == 1 || transfers[0].input != .standardStream else {
            throw CausticError(.usage, "several records need a picture from a file, not from standard input")
        }
        try template?.check(against: records)

        var plan = self
        plan.transfers = try transfers.flatMap { transfer in
            try records.enumerated().map { number, record in
                func fill(_ path: String) throws -> String { try filling(path, by: template, from: record) }
                var copy = transfer
                copy.data = record
                if let sequence = try pattern?.mapText(fill) {
                    copy.output = .file(sequence[number])
                    if records.count == 1 { copy.frames = sequence }
                } else if let path = transfer.output.path {
                    copy.output = .file(try fill(path))
                    copy.frames = try transfer.frames?.mapText(fill)
                }
                return copy
            }
        }
        if plan.isSeries { plan.patternOfRecords = try sharedPattern(of: records, by: template) }
        if hasKeys { try plan.checkThatNamesDiffer() }
        let hasKeysInFolder = hasKeys && !OutputTemplate(FileName(typedOutput).folder).keys.isEmpty
        if folder != nil || hasKeysInFolder { plan.foldersToMake = plan.foldersOfOutputs }
        return plan
    }

    /// With no place in its name for a number or a key, a PDF has a page for each record.
    private func paging(_ records: [SceneData]) -> OutputPlan {
        var plan = self
        plan.transfers[0].data = records[0]
        plan.transfers[0].laterPages = Array(records.dropFirst())
        return plan
    }

    private var foldersOfOutputs: [String] {
        var seen: Set<[UInt8]> = []
        return transfers.compactMap(\.output.path).map { FileName($0).folder }.filter {
            seen.insert(Array($0.utf8)).inserted
        }
    }

    /// Nil if the records' values give each a pattern of its own.
    private func sharedPattern(of records: [SceneData], by template: OutputTemplate?) throws -> NumberedPath? {
        let patterns = try records.map { record in try pattern?.mapText { try filling($0, by: template, from: record) }
        }
        return patterns.allSatisfy { $0 == patterns[0] } ? patterns[0] : nil
    }

    /// Only what was typed has keys. In an output folder, the rest of a path is an input's name or the scene's.
    private func filling(_ path: String, by template: OutputTemplate?, from record: SceneData) throws -> String {
        guard let template else { return path }
        guard let folder else { return try template.filling(path, from: record) }
        guard path.utf8.starts(with: folder.utf8) else { return path }
        let rest = String(decoding: path.utf8.dropFirst(folder.utf8.count), as: UTF8.self)
        return try template.filling(folder, from: record) + rest
    }

    private func checkThatNamesDiffer() throws {
        var places: [[UInt8]: String] = [:]
        for transfer in transfers {
            let name = transfer.output.nameAsOutput
            let place = transfer.data.place ?? "the data"
            guard let other = places.updateValue(place, forKey: Array(name.utf8)) else { continue }
            throw CausticError(
                .usage, "\(other) and \(place) would both be written to \(name); add another key or %d to the name")
        }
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
        // The dot of a key such as {author.name} starts no extension.
        guard !ending.isEmpty, !ending.contains("}") else {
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
