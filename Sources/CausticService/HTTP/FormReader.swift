import CLinux

/// Takes `multipart/form-data` apart as it arrives (RFC 7578). libmicrohttpd's own reader refuses what .NET sends.
struct FormReader {
    enum Event: Equatable {
        case part(name: String)
        case bytes([UInt8])
    }

    private enum Place {
        case preamble, afterBoundary, body, epilogue
    }

    private static let longestHeaders = 16 << 10
    private static let malformed = Problem(
        400, "the body is not well-formed multipart/form-data, with a boundary and a name for each part")

    private let delimiter: [UInt8]
    private var place = Place.preamble
    /// It starts with a line end, so that the first boundary is like the others.
    private var pending = Array("\r\n".utf8)

    init(contentType: String) throws {
        guard let boundary = Self.parameter("boundary", in: contentType), (1...200).contains(boundary.utf8.count) else {
            throw Self.malformed
        }
        delimiter = Array("\r\n--\(boundary)".utf8)
    }

    mutating func read(_ bytes: [UInt8], _ handle: (Event) throws -> Void) throws {
        pending += bytes
        var rest = pending[...]
        defer { pending = place == .epilogue ? [] : Array(rest) }
        while place != .epilogue {
            if place == .afterBoundary {
                guard !rest.starts(with: "--".utf8) else {
                    place = .epilogue
                    return
                }
                guard let end = rest.index(of: Array("\r\n\r\n".utf8)) else {
                    if rest.count > Self.longestHeaders { throw Self.malformed }
                    return
                }
                try handle(.part(name: Self.name(inHeaders: String(decoding: rest[..<end], as: UTF8.self))))
                (rest, place) = (rest[(end + 4)...], .body)
            }
            let found = rest.index(of: delimiter)
            // The last bytes may be the start of a boundary.
            let end = found ?? max(rest.startIndex, rest.endIndex - delimiter.count)
            if place == .body, end > rest.startIndex { try handle(.bytes(Array(rest[..<end]))) }
            rest = rest[end...]
            guard found != nil else { return }
            (rest, place) = (rest.dropFirst(delimiter.count), .afterBoundary)
        }
    }

    func finish() throws {
        guard place == .epilogue else { throw Self.malformed }
    }

    private static func name(inHeaders headers: String) throws -> String {
        let disposition = headers.split(separator: "\r\n").first { $0.lowercased().hasPrefix("content-disposition:") }
        guard let name = disposition.flatMap({ parameter("name", in: String($0)) }) else { throw malformed }
        return name
    }

    private static func parameter(_ name: String, in header: String) -> String? {
        var isQuoted = false
        let fields = header.split { character in
            if character == "\"" { isQuoted.toggle() }
            return character == ";" && !isQuoted
        }
        return fields.map { $0.split(separator: "=", maxSplits: 1).map { $0.trimmingCharacters(in: .whitespaces) } }
            .first { $0.count == 2 && $0[0].lowercased() == name }?[1].trimmingCharacters(in: ["\""])
    }
}

extension ArraySlice<UInt8> {
    fileprivate func index(of sought: [UInt8]) -> Int? {
        withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress, let found = memmem(start, bytes.count, sought, sought.count) else {
                return nil
            }
            return startIndex + (UnsafeRawPointer(found) - start)
        }
    }
}
