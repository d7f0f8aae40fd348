import CausticSupport

/// The unit of an ISO base media file (ISO/IEC 14496-12), which is also read field by field.
struct Box: Sendable {
    let type: String
    /// What has not been read yet.
    private(set) var rest: ArraySlice<UInt8>

    init(_ contents: ArraySlice<UInt8>, type: String = "") {
        self.type = type
        rest = contents
    }

    /// The outermost boxes. Phones put data of their own after the last, which need not be a box.
    static func all(inFile file: [UInt8]) throws -> [Box] {
        var reader = Box(file[...])
        var boxes: [Box] = []
        while reader.rest.count >= 8 {
            let isNeeded = ["ftyp", "meta", "moov", "mdat"].contains { reader.rest.has($0, at: 4) }
            guard let box = try? reader.child() else {
                if isNeeded { throw HEIFError.truncated }
                break
            }
            boxes.append(box)
        }
        return boxes
    }

    /// The boxes that follow so many bytes of fields.
    func children(after count: Int = 0) throws -> [Box] {
        var reader = self
        try reader.skip(count)
        var boxes: [Box] = []
        while reader.rest.count >= 8 { boxes.append(try reader.child()) }
        return boxes
    }

    mutating func bytes(_ count: Int) throws -> ArraySlice<UInt8> {
        guard (0...rest.count).contains(count) else { throw HEIFError.damagedHeader }
        defer { rest = rest.dropFirst(count) }
        return rest.prefix(count)
    }

    mutating func skip(_ count: Int) throws { _ = try bytes(count) }

    /// Unsigned, and small enough that a few can be added.
    mutating func number(_ size: Int) throws -> Int {
        let number = try bytes(size).bigEndian(at: 0, size: size)
        guard (0..<1 << 60).contains(number) else { throw HEIFError.damagedHeader }
        return number
    }

    mutating func signedNumber() throws -> Int { Int(Int32(truncatingIfNeeded: try number(4))) }

    mutating func code() throws -> String { String(decoding: try bytes(4), as: UTF8.self) }

    /// Up to a zero, or the end.
    mutating func string() -> String {
        let text = rest.prefix { $0 != 0 }
        rest = rest.dropFirst(text.count + 1)
        return String(decoding: text, as: UTF8.self)
    }

    /// Reads the version and the flags with which a "full box" starts.
    mutating func version() throws -> Int { try number(4) >> 24 }

    private mutating func child() throws -> Box {
        let size = try number(4)
        let type = try code()
        let count =
            switch size {
            case 0: rest.count
            case 1: try number(8) - 16
            default: size - 8
            }
        return Box(try bytes(count), type: type)
    }
}

extension [Box] {
    /// The first of this type.
    subscript(type: String) -> Box? { first { $0.type == type } }

    func required(_ type: String) throws -> Box {
        guard let box = self[type] else { throw HEIFError.damagedHeader }
        return box
    }
}
