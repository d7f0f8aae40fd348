import CausticSupport

/// The text of a Swift file, as UTF-8 with Unix line ends.
package final class SourceFile: Sendable {
    package let name: String
    package let bytes: [UInt8]
    private let lineStarts: Deferred<[Int]>

    package init(_ contents: [UInt8], named name: String) throws {
        guard contents.count <= LanguageLimits.fileSize else {
            throw CausticError(.size, "the file is past the limit of \(LanguageLimits.fileSize >> 20) MB", at: name)
        }
        guard String(validating: contents, as: UTF8.self) != nil else {
            throw CausticError(.failure, "not UTF-8 text; save it as UTF-8", at: name)
        }
        let bytes = Array(try blaming(name) { try String(textFile: contents) }.utf8)
        self.name = name
        self.bytes = bytes
        lineStarts = Deferred { [0] + bytes.indices.filter { bytes[$0] == UInt8(ascii: "\n") }.map { $0 + 1 } }
    }

    package var start: Span { Span(file: self, offset: 0) }

    /// The number of the line that holds an offset, from 1, and the place of that line's bytes.
    func line(at offset: Int) -> (number: Int, range: Range<Int>) {
        let starts = (try? lineStarts.value()) ?? [0]
        var candidates = starts[...]
        while candidates.count > 1 {
            let middle = candidates.startIndex + candidates.count / 2
            candidates = starts[middle] <= offset ? candidates[middle...] : candidates[..<middle]
        }
        let index = candidates.startIndex
        let end = index + 1 < starts.count ? starts[index + 1] - 1 : bytes.count
        return (index + 1, starts[index]..<end)
    }
}
