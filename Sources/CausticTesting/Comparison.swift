import Caustic

/// How two pictures differ. They are compared premultiplied, since the colour of a clear pixel does not show.
struct Comparison {
    private let expected, actual: Bitmap
    private let tolerance: Int
    private let size: PixelSize
    /// For each pixel, the most that a channel is off, in 255ths.
    private let distances: [UInt8]

    init(expected: Bitmap, actual: Bitmap, tolerance: Int) throws {
        let (expected, actual) = (try expected.premultiplied(), try actual.premultiplied())
        let size = PixelSize(width: max(expected.width, actual.width), height: max(expected.height, actual.height))
        (self.expected, self.actual, self.tolerance, self.size) = (expected, actual, tolerance, size)
        distances = (0..<size.area).map { index in
            let (y, x) = index.quotientAndRemainder(dividingBy: size.width)
            guard x < min(expected.width, actual.width), y < min(expected.height, actual.height) else { return .max }
            let difference = expected[x, y] - actual[x, y]
            return UInt8(max(difference.max(), -difference.min()) * 255 + 0.5)
        }
    }

    /// Nil if they match.
    var summary: String? {
        guard expected.size == actual.size else { return "the picture is \(actual.size), not \(expected.size)" }
        let count = distances.count { $0 > tolerance }
        return count == 0 ? nil : "\(count) of \(size.area) pixels differ, by up to \(distances.max() ?? 0)/255"
    }

    /// The difference is black where they match, and the redder the more they do not.
    func sheet() throws -> Bitmap {
        let pixels: [SIMD4<UInt8>] = distances.map { [$0 > tolerance ? 128 + $0 / 2 : 0, 0, 0, 255] }
        let panels = [
            ("Expected", expected), ("Difference", try Bitmap(size: size, alpha: .opaque, pixels: pixels)),
            ("Actual", actual),
        ]
        let sheet = HStack(alignment: .top) {
            ForEach(panels, id: \.0) { title, bitmap in
                VStack {
                    Text(title).font(.headline)
                    Image(bitmap).background(.white)
                }
            }
        }
        return try ImageRenderer(content: sheet.padding(8).background(Color(white: 0.8))).bitmap()
    }
}
