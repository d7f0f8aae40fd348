import CLanes
import CausticKernelABI

extension Kernels {
    static func kernel(for operation: Opcode.Tile) -> Kernel {
        switch operation {
        case .positionX: { Call($0, $1, $2).positionX() }
        case .positionY: { Call($0, $1, $2).positionY() }
        case .derivativeX: { Call($0, $1, $2).derivativeX() }
        case .derivativeY: { Call($0, $1, $2).derivativeY() }
        case .store(.unorm8): { Call($0, $1, $2).store(Unorm8Texels.self) }
        case .store(.unorm16): { Call($0, $1, $2).store(Unorm16Texels.self) }
        case .store(.float16): { Call($0, $1, $2).store(Float16Texels.self) }
        case .store(.float32): { Call($0, $1, $2).store(Float32Texels.self) }
        case .store(.plane8): { Call($0, $1, $2).store(PlaneTexels<UInt8>.self) }
        case .store(.plane16): { Call($0, $1, $2).store(PlaneTexels<UInt16>.self) }
        }
    }
}

extension TileHeader {
    /// The pixel of a vector's first lane. Its other lanes follow to the right.
    @inline(__always)
    fileprivate func pixel(at place: Place) -> (x: Int32, y: Int32) {
        (x &+ place.firstLane & ~(-1 &<< widthLog2), y &+ place.firstLane &>> widthLog2)
    }
}

extension Call {
    @inline(__always)
    fileprivate func positionX() {
        let tile = tile
        fill { lanes_int_min(Ints.lanes &+ tile.pixel(at: $0).x, Ints(tile.lastX)).floats + 0.5 }
    }

    @inline(__always)
    fileprivate func positionY() {
        let tile = tile
        fill { lanes_int_min(Ints(tile.pixel(at: $0).y), Ints(tile.lastY)).floats + 0.5 }
    }

    @inline(__always)
    fileprivate func derivativeX() { fill { lanes_odds(a[$0]) - lanes_evens(a[$0]) } }

    /// Needs a tile at most 16 wide, so that a chunk holds both rows of its quads.
    @inline(__always)
    fileprivate func derivativeY() {
        let vectorsPerRow = Int(1 &<< tile.widthLog2) / Layout.lanesPerVector
        forEachPlace { lower in
            guard lower.vector & vectorsPerRow == 0 else { return }
            let upper = Place(chunkOffset: lower.chunkOffset, vector: lower.vector | vectorsPerRow)
            let difference: Floats = a[upper] - a[lower]
            result[lower] = difference
            result[upper] = difference
        }
    }

    @inline(__always)
    fileprivate func store<Format: Texels>(_: Format.Type) {
        let target = context(SampleSite.self).texture
        let tile = tile
        forEachPlace { place in
            let (x, y) = tile.pixel(at: place)
            guard x < target.width, y < target.height else { return }
            let texels = Format(Colors(red: a[place], green: b[place], blue: c[place], alpha: d[place]))
            let start = target.origin + (Int(x) &+ Int(y) &* Int(target.stride)) &* Format.size
            lanes_prefetch(start + 2 &* Layout.lanesPerChunk &* Format.size, Layout.lanesPerVector &* Format.size)
            if _fastPath(x &+ Ints.count <= target.width) { return texels.write(consecutiveAt: start) }

            var whole = (Ints.zero, Ints.zero, Ints.zero, Ints.zero)
            withUnsafeMutablePointer(to: &whole) { whole in
                texels.write(consecutiveAt: whole)
                start.copyMemory(from: whole, byteCount: Int(target.width &- x) &* Format.size)
            }
        }
    }
}
