import CICU
import CPango
import CausticSupport

/// For each byte of a paragraph, what may start there.
struct TextBoundaries {
    private struct Flags: OptionSet {
        static let character = Flags(rawValue: 1)
        static let line = Flags(rawValue: 2)

        let rawValue: UInt8
    }

    /// Lao, Myanmar and Khmer. Only a dictionary can find their words, and Pango has one for Thai alone.
    private static let unspacedScripts: [ClosedRange<UInt32>] = [0xe80...0xeff, 0x1000...0x109f, 0x1780...0x17ff]
    private static let icu = Result { try LateLibrary(LibICU(), opening: open_LibICU, from: "libicu\(icu_version)") }

    private var flags: [Flags]

    init(in bytes: ArraySlice<UInt8>, language: String) throws {
        flags = Array(repeating: [], count: bytes.count + 1)
        guard !bytes.allSatisfy(\.isLetterDigitOrSpace) else {
            var previous: UInt8 = 0
            for (offset, byte) in bytes.enumerated() {
                flags[offset] = previous == UInt8(ascii: " ") && byte != previous ? [.character, .line] : .character
                previous = byte
            }
            return
        }
        askPango(about: bytes, language: language)
        let text = String(decoding: bytes, as: UTF8.self)
        if text.unicodeScalars.contains(where: { scalar in Self.unspacedScripts.contains { $0.contains(scalar.value) } }
        ) {
            try findWords(in: text)
        }
    }

    func startsCharacter(at offset: Int) -> Bool { flags[offset].contains(.character) }
    func mayStartLine(at offset: Int) -> Bool { flags[offset].contains(.line) }

    private mutating func askPango(about bytes: ArraySlice<UInt8>, language: String) {
        let starts = bytes.indices.filter { !UTF8.isContinuation(bytes[$0]) } + [bytes.endIndex]
        var attributes = Array(repeating: PangoLogAttr(), count: starts.count)
        Array(bytes + [0]).withUnsafeBytes {
            pango_get_log_attrs(
                $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(bytes.count), -1,
                pango_language_from_string(language), &attributes, Int32(starts.count))
        }
        for (start, attribute) in zip(starts, attributes) {
            if attribute.is_cursor_position != 0 { flags[start - bytes.startIndex].insert(.character) }
            if attribute.is_line_break != 0 { flags[start - bytes.startIndex].insert(.line) }
        }
    }

    private mutating func findWords(in text: String) throws {
        let icu = try Self.icu.get().functions
        var byteOffsets: [Int] = []
        var offset = 0
        for scalar in text.unicodeScalars {
            byteOffsets += repeatElement(offset, count: scalar.utf16.count)
            offset += scalar.utf8.count
        }
        for index in flags.indices { flags[index].remove(.line) }
        try Array(text.utf16).withUnsafeBufferPointer { units in
            var status: Int32 = 0
            guard let breaks = icu.ubrk_open(Int32(icu_line_breaks), "", units.baseAddress, Int32(units.count), &status)
            else {
                throw CausticError(.failure, "ICU cannot break lines: status \(status)")
            }
            defer { icu.ubrk_close(breaks) }
            while case let unit = Int(icu.ubrk_next(breaks)), byteOffsets.indices.contains(unit) {
                flags[byteOffsets[unit]].formUnion([.character, .line])
            }
        }
    }
}

extension UInt8 {
    fileprivate var isLetterDigitOrSpace: Bool {
        (97...122).contains(self | 32) || (48...57).contains(self) || self == 32
    }
}
