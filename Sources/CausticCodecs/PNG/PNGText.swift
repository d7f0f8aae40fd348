import CZlib
import CausticSupport

// PNG has three kinds of text. Before `eXIf`, ImageMagick and those who followed it also kept blocks as text, in "raw
// profiles": a name, a length, and hexadecimal digits.
extension PNGChunk {
    static let rawProfilePrefix = "Raw profile type "

    /// Nil unless the chunk is a text.
    var keyword: String? {
        ["tEXt", "zTXt", "iTXt"].contains(type) ? String(legacyText: data.prefix(80)) : nil
    }

    /// Nil if it is damaged or too large.
    var text: [UInt8]? {
        func skippingString(_ bytes: ArraySlice<UInt8>) -> ArraySlice<UInt8> { bytes.drop { $0 != 0 }.dropFirst() }
        guard isIntact else { return nil }
        let rest = skippingString(data)
        let isCompressed = type == "zTXt" || type == "iTXt" && rest.first == 1
        let body =
            switch type {
            case "zTXt": rest.dropFirst()
            case "iTXt": skippingString(skippingString(rest.dropFirst(2)))
            default: rest
            }
        guard isCompressed else { return body.count <= Metadata.largestBlock ? Array(body) : nil }
        // Deflate shrinks nothing more than 1,032 times.
        let text = [UInt8](unsafeUninitializedCapacity: min(Metadata.largestBlock, 1032 * body.count)) { text, count in
            var length = uLong(text.count)
            count = uncompress(text.baseAddress, &length, Array(body), uLong(body.count)) == Z_OK ? Int(length) : 0
        }
        return text.isEmpty ? nil : text
    }

    var rawProfile: [UInt8]? {
        let lines = text?.split(separator: UInt8(ascii: "\n"), maxSplits: 3, omittingEmptySubsequences: false)
        guard let body = lines?.dropFirst(3).first else { return nil }
        let digits = body.compactMap { Character(Unicode.Scalar($0)).hexDigitValue.map(UInt8.init) }
        return stride(from: 1, to: digits.count, by: 2).map { digits[$0 - 1] << 4 | digits[$0] }
    }
}

extension PNG {
    /// More programs read `tEXt`, but only `iTXt` holds every script.
    static func textChunk(_ keyword: String, _ text: String) -> [UInt8] {
        guard text.utf8.allSatisfy({ $0 < 0x80 }) else { return internationalChunk(keyword, Array(text.utf8)) }
        return chunk("tEXt", Array("\(keyword)\0\(text)".utf8))
    }

    /// Uncompressed, and in no stated language.
    static func internationalChunk(_ keyword: String, _ text: [UInt8]) -> [UInt8] {
        chunk("iTXt", Array(keyword.utf8) + [0, 0, 0, 0, 0] + text)
    }

    static func rawProfileChunk(_ name: String, _ block: [UInt8]) -> [UInt8] {
        let lines = block.pieces(of: 36).map { $0.map { String(Int($0) + 0x100, radix: 16).dropFirst() }.joined() }
        let text = "\n\(name)\n\(block.count)\n\(lines.joined(separator: "\n"))\n"
        return textChunk(PNGChunk.rawProfilePrefix + name, text)
    }
}
