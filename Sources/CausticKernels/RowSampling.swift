import CLanes
import CausticKernelABI

// In a blur, a convolution or a plain copy, each chunk reads 32 neighbours from one row, and the same columns as the
// other chunks. These find that out once, where the general kernels ask it of every vector. They give the same bits,
// and return the chunks that are left to do.
extension Call {
    @inline(__always)
    func sampleRowsInIntegers() -> UInt32 {
        guard instruction.a.isNarrow else { return chunks }
        let site = context(SampleSite.self)
        let x = Chunk { site.fixedPosition(a[Place(chunkOffset: 0, vector: $0)], .zero).x }
        guard let column = site.texture.firstColumn(of: Chunk { x[$0] &>> 8 }) else { return chunks }
        let across = Chunk { x[$0] & 255 }
        let isBetweenColumns = across.any

        return forEachRow { chunkOffset, v in
            let y = site.fixedPosition(.zero, v).y
            guard let (lower, upper) = site.texture.rows(from: column, y[0] >> 8, of: Unorm8Texels.self) else {
                return false
            }
            @inline(__always) func fill(_ colors: (Int, Ints) -> Colors) {
                for vector in 0..<Layout.vectorsPerChunk {
                    write(
                        colors(vector &* Layout.vectorSize, across[vector]),
                        at: Place(chunkOffset: chunkOffset, vector: vector))
                }
            }
            if y[0] & 255 != 0 {
                fill { Corners(consecutiveAt: lower + $0, upper + $0).blended(across: $1, up: y & 255) }
            } else if isBetweenColumns {
                fill { Corners(consecutiveAt: lower + $0, lower + $0).blended(across: $1) }
            } else {
                fill { offset, _ in Unorm8Texels(consecutiveAt: lower + offset).colors }
            }
            return true
        }
    }

    @inline(__always)
    func sampleRowsInFloats<Format: Texels>(_: Format.Type) -> UInt32 {
        guard instruction.a.isNarrow else { return chunks }
        let site = context(SampleSite.self)
        @inline(__always) func x(_ vector: Int) -> AxisPosition {
            site.position(a[Place(chunkOffset: 0, vector: vector)], .zero).x
        }
        guard let column = site.texture.firstColumn(of: Chunk { x($0).texel }) else { return chunks }
        let across = Chunk { x($0).weight.bits }
        let isBetweenColumns = across.any

        return forEachRow { chunkOffset, v in
            let y = site.position(.zero, v).y
            guard let (lower, upper) = site.texture.rows(from: column, y.texel[0], of: Format.self) else {
                return false
            }
            let isBetweenRows = y.weight[0] != 0
            for vector in 0..<Layout.vectorsPerChunk {
                @inline(__always) func colors(in row: UnsafeRawPointer) -> Colors {
                    let start = row + vector &* Layout.lanesPerVector &* Format.size
                    let left = Format(consecutiveAt: start).colors
                    guard isBetweenColumns else { return left }
                    return Format.blend(
                        left, Format(consecutiveAt: start + Format.size).colors, by: Floats(bits: across[vector]))
                }
                let (place, below) = (Place(chunkOffset: chunkOffset, vector: vector), colors(in: lower))
                if isBetweenRows {
                    write(Format.blend(below, colors(in: upper), by: y.weight), at: place)
                } else {
                    write(below, at: place)
                }
            }
            return true
        }
    }

    /// Offers `body` each chunk whose lanes agree on `b`, and returns those that it was not offered or declined.
    @inline(__always)
    private func forEachRow(_ body: (_ chunkOffset: Int, _ v: Floats) -> Bool) -> UInt32 {
        var rest: UInt32 = 0
        forEachChunk(in: chunks) { chunk in
            let chunkOffset = chunk &* Layout.chunkSize
            let v = Chunk { b[Place(chunkOffset: chunkOffset, vector: $0)] }
            let first = Ints(v[0][0])
            if Chunk({ v[$0] ^ first }).any || !body(chunkOffset, Floats(bits: first)) {
                rest |= 1 &<< UInt32(truncatingIfNeeded: chunk)
            }
        }
        return rest
    }
}

extension TextureView {
    /// Nil unless the columns follow one another, and each has a neighbour to its right.
    @inline(__always)
    fileprivate func firstColumn(of columns: Chunk) -> Int32? {
        let first = columns[0][0]
        let gaps = Chunk { columns[$0] ^ (Ints.lanes &+ (first &+ Int32(truncatingIfNeeded: $0) &* Ints.count)) }
        return first >= 0 && first < width &- 32 && !gaps.any ? first : nil
    }

    /// A texel and the one above it, unless either is outside.
    @inline(__always)
    fileprivate func rows<Format: Texels>(from column: Int32, _ row: Int32, of _: Format.Type)
        -> (lower: UnsafeRawPointer, upper: UnsafeRawPointer)?
    {
        guard row >= firstRow, row < lastRow else { return nil }
        let lower = UnsafeRawPointer(origin) + (Int(column) &+ Int(row) &* Int(stride)) &* Format.size
        let (upper, length) = (lower + Int(stride) &* Format.size, Layout.lanesPerChunk &* Format.size)
        lanes_prefetch(lower + 2 &* length, length)
        return (lower, upper)
    }
}
