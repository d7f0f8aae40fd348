/// A place in a file, to which an error can point.
package struct Span: Hashable, Sendable {
    package let file: SourceFile
    /// In bytes.
    package let offset: Int

    package init(file: SourceFile, offset: Int) {
        self.file = file
        self.offset = offset
    }

    package var line: Int { file.line(at: offset).number }
    /// In characters, from 1.
    package var column: Int { textBefore.count + 1 }

    /// The two parts of its line.
    var textBefore: String {
        String(decoding: file.bytes[file.line(at: offset).range].prefix(upTo: offset), as: UTF8.self)
    }
    var textAfter: String {
        String(decoding: file.bytes[file.line(at: offset).range].suffix(from: offset), as: UTF8.self)
    }

    package static func == (first: Span, second: Span) -> Bool {
        first.file === second.file && first.offset == second.offset
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(offset) }
}
