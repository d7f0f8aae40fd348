import CPango
import CausticSupport

enum Fontconfig {
    /// Held around all use of Pango, whose objects serve one thread at a time. Shaping is brief, and threads that
    /// share the objects share their warm caches too.
    static let lock = Lock()

    static func patterns(in set: UnsafeMutablePointer<FcFontSet>?) -> [OpaquePointer] {
        guard let set = set?.pointee else { return [] }
        return UnsafeBufferPointer(start: set.fonts, count: Int(set.nfont)).compactMap { $0 }
    }

    /// One for each face in the file, and for each named instance of a variable font.
    static func withPatterns<Result>(ofFile path: String, _ body: ([OpaquePointer]) -> Result) -> Result {
        let set = FcFontSetCreate()
        defer { FcFontSetDestroy(set) }
        FcFreeTypeQueryAll(path, .max, nil, nil, set)
        return body(patterns(in: set))
    }

    static func strings(_ property: String, in pattern: OpaquePointer) -> [String] {
        var strings: [String] = []
        var value: UnsafeMutablePointer<FcChar8>?
        while FcPatternGetString(pattern, property, Int32(strings.count), &value) == FcResultMatch, let value {
            strings.append(String(cString: value))
        }
        return strings
    }

    static func integer(_ property: String, in pattern: OpaquePointer) -> Int32? {
        var value: Int32 = 0
        return FcPatternGetInteger(pattern, property, 0, &value) == FcResultMatch ? value : nil
    }
}
