import Caustic
import Testing

/// The independent implementation against which pictures are checked. Options are separated by spaces.
enum ImageMagick {
    static func encode(_ bitmap: Bitmap, as format: String, _ options: String = "") throws -> [UInt8] {
        let raw = "-size \(bitmap.size) -depth \(bitmap.depth.rawValue) -endian LSB rgba:-"
        let alpha = bitmap.alpha == .opaque ? "-alpha off" : ""
        return try convert("\(raw) \(alpha) \(options) \(format):-", input: bitmap.bytes)
    }

    /// The picture, with straight alpha.
    static func decode(_ file: [UInt8], _ options: String = "", depth: Bitmap.Depth = .eight) throws -> Bitmap {
        let output = try convert("- \(options) -print %w,%h; -depth \(depth.rawValue) -endian LSB rgba:-", input: file)
        let heading = output.prefix { $0 != UInt8(ascii: ";") }
        let sides = String(decoding: heading, as: UTF8.self).split(separator: ",").compactMap { Int($0) }
        try #require(sides.count == 2)
        let size = PixelSize(width: sides[0], height: sides[1])
        return try Bitmap(size: size, depth: depth, alpha: .straight, bytes: output.dropFirst(heading.count + 1))
    }

    /// Properties of a file, such as `%m` for its format.
    static func describe(_ file: [UInt8], _ properties: String) throws -> String {
        String(decoding: try convert("- -format \(properties) info:-", input: file), as: UTF8.self)
    }

    /// A warning counts as a failure, since that is how a wrong checksum is reported.
    private static func convert(_ arguments: String, input: [UInt8]) throws -> [UInt8] {
        let words = arguments.split(separator: " ").map(String.init)
        let result = try runProgram("convert", words, input: input, environment: ["MAGICK_THREAD_LIMIT": "1"])
        try #require(result.status == 0 && result.errors.isEmpty, "convert \(arguments): \(result.errors)")
        return result.output
    }
}
