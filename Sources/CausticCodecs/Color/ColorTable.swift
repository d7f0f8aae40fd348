import CausticImage
import CausticSupport

/// A `.cube` file: a curve for each channel, a cube of colours, or the first and then the second.
struct ColorTable {
    private typealias Color = SIMD3<Double>

    private struct Grid {
        let size: Int
        var domain = (least: Color.zero, most: Color.one)
        var entries: ArraySlice<Color> = []

        /// Whether its entries can go into a picture as they are. Others are sampled finely first.
        var isPlain: Bool { domain == (.zero, .one) && entries.allSatisfy { $0.min() >= 0 && $0.max() <= 1 } }

        /// The entry before a colour on each axis, and the way from there to the next.
        func locate(_ color: Color) -> (cell: SIMD3<Int>, fraction: Color) {
            let position =
                ((color - domain.least) / (domain.most - domain.least)).clamped(lowerBound: .zero, upperBound: .one)
                * Double(size - 1)
            let cell = pointwiseMin(position.rounded(.down), Color(repeating: Double(size - 2)))
            return (SIMD3<Int>(cell), position - cell)
        }
    }

    /// The sides of the pictures that these become must fit any device.
    private static let longestCurve = 4096, largestCube = 128

    private var curves, cube: Grid?

    static func isTable(_ file: [UInt8]) -> Bool {
        let start = String(decoding: file.prefix(1 << 16), as: UTF8.self).uppercased()
        return !file.prefix(64).contains(0) && (start.contains("LUT_3D_SIZE") || start.contains("LUT_1D_SIZE"))
    }

    init(_ file: [UInt8], named name: String) throws {
        var (entries, ranges): ([Color], [String: [Double]]) = ([], [:])
        for (index, line) in try String(textFile: file).utf8.split(
            separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false
        ).enumerated() {
            let words = line.prefix { $0 != UInt8(ascii: "#") }.split {
                $0 == UInt8(ascii: " ") || $0 == UInt8(ascii: "\t")
            }.map { Substring($0) }
            let numbers = words.compactMap { Double($0) }.filter(\.isFinite)
            if numbers.count == 3, words.count == 3 {
                entries.append(Color(numbers))
            } else if let keyword = words.first?.uppercased(), keyword != "TITLE" {
                try blaming("\(name):\(index + 1)") { try read(keyword, numbers, into: &ranges) }
            }
        }
        let (curveCount, cubeCount) = (curves?.size ?? 0, cube.map { $0.size * $0.size * $0.size } ?? 0)
        guard entries.count == curveCount + cubeCount, !entries.isEmpty else {
            throw CausticError(
                .failure, "the table has \(entries.count) colours, and its size needs \(curveCount + cubeCount)")
        }
        curves?.entries = entries[..<curveCount]
        cube?.entries = entries[curveCount...]
        func domain(_ own: String) throws -> (Color, Color) {
            let least = ranges[own].map { Color(repeating: $0[0]) } ?? ranges["DOMAIN_MIN"].map(Color.init) ?? .zero
            let most = ranges[own].map { Color(repeating: $0[1]) } ?? ranges["DOMAIN_MAX"].map(Color.init) ?? .one
            guard all(least .< most), (most - least).max().isFinite else {
                throw CausticError(.failure, "the table's domain is empty")
            }
            return (least, most)
        }
        curves?.domain = try domain("LUT_1D_INPUT_RANGE")
        cube?.domain = try domain("LUT_3D_INPUT_RANGE")
    }

    /// Over inputs from 0 to 1. Curves alone are one row. A cube is a row of squares: red to the right, green upwards,
    /// and blue from square to square.
    func bitmap() throws -> Bitmap {
        let isPlain = [curves, cube].compactMap { $0?.isPlain } == [true]
        guard let cube else {
            let length = isPlain ? min(curves?.size ?? 2, Self.longestCurve) : Self.longestCurve
            return try bitmap(width: length, height: 1) { x, _ in Color(repeating: Double(x) / Double(length - 1)) }
        }
        let side = min(isPlain ? cube.size : max(cube.size, 65), Self.largestCube)
        return try bitmap(width: side * side, height: side) { x, y in
            Color(Double(x % side), Double(side - 1 - y), Double(x / side)) / Double(side - 1)
        }
    }

    private mutating func read(_ keyword: String, _ numbers: [Double], into ranges: inout [String: [Double]]) throws {
        func grid(upTo limit: Int) throws -> Grid {
            guard let size = numbers.first.flatMap(Int.init(exactly:)), size >= 2 else {
                throw CausticError(.failure, "\(keyword) must be a whole number from 2")
            }
            guard size <= limit else { throw CausticError(.size, "\(keyword) is past the limit of \(limit)") }
            return Grid(size: size)
        }
        switch (keyword, numbers.count) {
        case ("LUT_1D_SIZE", _): curves = try grid(upTo: 65_536)
        case ("LUT_3D_SIZE", _): cube = try grid(upTo: 256)
        case ("DOMAIN_MIN", 3), ("DOMAIN_MAX", 3), ("LUT_1D_INPUT_RANGE", 2), ("LUT_3D_INPUT_RANGE", 2):
            ranges[keyword] = numbers
        case _ where keyword.first?.isLetter == true && keyword.count > 3:
            throw CausticError(
                .failure, "'\(keyword.prefix(40))' is not supported in a .cube table, or not with these values")
        default:
            throw CausticError(.failure, "expected three numbers, with spaces between and a point before any decimals")
        }
    }

    private func bitmap(width: Int, height: Int, input: (_ x: Int, _ y: Int) -> Color) throws -> Bitmap {
        let pixels = (0..<width * height).map { index in
            let color = output(for: input(index % width, index / width)).clamped(lowerBound: .zero, upperBound: .one)
            return SIMD4<UInt16>((SIMD4(color, 1) * 65535).rounded(.toNearestOrEven))
        }
        return try Bitmap(size: PixelSize(width: width, height: height), alpha: .opaque, pixels: pixels)
    }

    private func output(for input: Color) -> Color {
        var color = input
        if let curves {
            let (cell, fraction) = curves.locate(input)
            for axis in 0..<3 {
                color[axis] =
                    curves.entries[cell[axis]][axis] * (1 - fraction[axis]) + curves.entries[cell[axis] + 1][axis]
                    * fraction[axis]
            }
        }
        guard let cube else { return color }
        let (cell, fraction) = cube.locate(color)
        return (0..<8).reduce(.zero) { sum, corner in
            let step = SIMD3(corner & 1, corner >> 1 & 1, corner >> 2)
            let (weights, entry) = (Color(step) * fraction + Color(1 &- step) * (1 - fraction), cell &+ step)
            return sum + cube.entries[cube.entries.startIndex + entry.x + cube.size * (entry.y + cube.size * entry.z)]
                * (weights.x * weights.y * weights.z)
        }
    }
}
