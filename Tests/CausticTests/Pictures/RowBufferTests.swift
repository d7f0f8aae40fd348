import Caustic
import Testing

struct RowBufferTests {
    /// Each row holds its own number, and bands come in any height.
    @Test(arguments: 0..<40 as Range<UInt64>)
    func anyRowsThatAreNotReleasedComeBack(seed: UInt64) throws {
        var generator = SeededGenerator(seed: seed)
        let size = PixelSize(width: 3, height: 200)
        var made = 0
        let buffer = RowBuffer(size: size) { wanted in
            #expect(wanted.lowerBound == made)
            let count = Int.random(in: 1...min(30, size.height - made), using: &generator)
            var plane = try Plane(uninitialized: PixelSize(width: 3, height: count), bytesPerPixel: 1)
            try plane.updateRows(as: UInt8.self) { y, row in row.update(repeating: UInt8(wanted.lowerBound + y)) }
            made += count
            return plane
        }
        var released = 0
        while released < size.height {
            let first = Int.random(in: released..<min(released + 40, size.height), using: &generator)
            let rows = first..<min(first + Int.random(in: 1...50, using: &generator), size.height)
            let plane = try buffer.rows(rows)
            #expect((0..<plane.height).map { y in plane.withRow(y, as: UInt8.self) { Int($0[2]) } } == Array(rows))
            released = min(released + Int.random(in: 0...15, using: &generator), size.height)
            buffer.release(before: released)
        }
        try buffer.drain()
        #expect(made == size.height)
    }

    @Test func aCropSharesItsPixelsUntilOneIsChanged() throws {
        let picture = try Bitmap.noise(width: 9, height: 7)
        let before = picture.bytes
        var crop = picture.cropped(to: PixelRect(columns: 2..<5, rows: 1..<6))
        #expect(crop.distance { picture[$0 + 2, $1 + 1] } == 0)
        try crop.plane.update { (_: UInt32) in 0 }
        #expect(picture.bytes == before)
        #expect(crop.bytes.allSatisfy { $0 == 0 })
    }
}
