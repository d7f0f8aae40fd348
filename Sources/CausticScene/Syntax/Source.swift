import CausticSupport
import CausticViews

/// A scene's text. Places in it are offsets into its bytes.
final class Source: Sendable {
    let name: String
    let bytes: [UInt8]
    private let lineBreaks: [Int]

    init(_ file: [UInt8], named name: String) throws {
        guard file.count <= SceneLimits.sourceSize else {
            throw CausticError(.size, "the scene is past the limit of \(SceneLimits.sourceSize >> 20) MB", at: name)
        }
        self.name = name
        guard String(validating: file, as: UTF8.self) != nil else {
            throw CausticError(.failure, "not UTF-8 text; save it as UTF-8", at: name)
        }
        bytes = Array(try blaming(name) { try String(textFile: file) }.utf8)
        lineBreaks = bytes.enumerated().compactMap { $1 == UInt8(ascii: "\n") ? $0 : nil }
    }

    func line(at offset: Int) -> Int {
        var candidates = lineBreaks[...]
        while !candidates.isEmpty {
            let middle = candidates.startIndex + candidates.count / 2
            candidates = candidates[middle] < offset ? candidates[(middle + 1)...] : candidates[..<middle]
        }
        return candidates.startIndex + 1
    }

    /// It starts with `FILE:LINE:COLUMN`, and ends with the line and a caret.
    func error(_ message: String, at offset: Int, kind: CausticError.Kind = .failure) -> CausticError {
        let start = bytes[..<offset].lastIndex(of: UInt8(ascii: "\n")).map { $0 + 1 } ?? 0
        let end = bytes[offset...].firstIndex(of: UInt8(ascii: "\n")) ?? bytes.count
        let before = String(decoding: bytes[start..<offset], as: UTF8.self)
        let after = String(decoding: bytes[offset..<end], as: UTF8.self)
        let shown = before.count > 100 ? "…" + before.suffix(60) : before
        let caret = String(shown.map { $0 == "\t" ? "\t" : " " }) + "^"
        return CausticError(
            kind, "\(message.prefix(2000))\n\(shown)\(after.prefix(100))\n\(caret)",
            at: "\(name):\(line(at: offset)):\(before.count + 1)")
    }

    func unsupported(_ feature: String, at offset: Int) -> CausticError {
        error("\(feature) is unsupported in a scene", at: offset)
    }

    /// Gives a place to an error that has no line of its own. Whatever a scene gets wrong is not the command's usage.
    func locating(_ error: any Error, at offset: Int) -> any Error {
        guard let error = error as? CausticError, error.kind != .timeout, !error.hasLine else { return error }
        return self.error(error.description, at: offset, kind: error.kind == .usage ? .failure : error.kind)
    }
}

extension CausticError {
    fileprivate var hasLine: Bool { place?.split(separator: ":").dropFirst().last.flatMap { Int($0) } != nil }
}
