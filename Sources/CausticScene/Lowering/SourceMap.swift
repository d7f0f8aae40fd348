import CausticLanguage
import CausticSupport

/// Gives each place in a program's files one number, which is how the evaluator and the views know it.
struct SourceMap: Sendable {
    private var files: [(file: SourceFile, start: Int)]
    private var starts: [ObjectIdentifier: Int]

    /// The scene's.
    var name: String { files[0].file.name }

    var hasSeveralFiles: Bool { files.count > 1 }

    init(scene: SourceFile) {
        files = [(scene, 0)]
        starts = [ObjectIdentifier(scene): 0]
    }

    mutating func offset(of span: Span) -> Int {
        if let start = starts[ObjectIdentifier(span.file)] { return start + span.offset }
        let start = files.last.map { $0.start + $0.file.bytes.count + 1 } ?? 0
        files.append((span.file, start))
        starts[ObjectIdentifier(span.file)] = start
        return start + span.offset
    }

    func isInScene(_ offset: Int) -> Bool { offset <= files[0].file.bytes.count }

    /// The offsets of the file that has this one.
    func file(at offset: Int) -> ClosedRange<Int> {
        let (file, start) = files.last { $0.start <= offset } ?? files[0]
        return start...start + file.bytes.count
    }

    func error(_ message: String, at offset: Int, kind: CausticError.Kind = .failure) -> CausticError {
        let (file, start) = files.last { $0.start <= offset } ?? files[0]
        return CausticError(Diagnostic(message, at: Span(file: file, offset: offset - start), kind: kind))
    }

    /// Gives a place to an error that has no line of its own. Whatever a scene gets wrong is not the command's usage.
    func locating(_ error: any Error, at offset: Int) -> any Error {
        guard let error = error as? CausticError, error.kind != .timeout, !error.hasLine else { return error }
        return self.error(error.description, at: offset, kind: error.kind == .usage ? .failure : error.kind)
    }
}

extension CausticError {
    var hasLine: Bool { place?.split(separator: ":").dropFirst().last.flatMap { Int($0) } != nil }
}
