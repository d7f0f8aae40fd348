import CLanes
import CausticKernelABI

extension Kernels {
    static func kernel(for operation: Opcode.ArrayAccess) -> Kernel {
        switch operation {
        case .lookUp: { Call($0, $1, $2).lookUp() }
        case .load: { Call($0, $1, $2).load() }
        case .store: { Call($0, $1, $2).store() }
        case .clear: { Call($0, $1, $2).clear() }
        }
    }
}

extension Call {
    @inline(__always)
    fileprivate func lookUp() {
        let array = context(ArrayView.self)
        fill { place -> Ints in
            let index = (a[place] as Ints).limited(below: array.count)
            if (index ^ index[0]).any { return lanes_gather(frame + array.offset, index, 4) }
            return Ints((frame + array.offset).assumingMemoryBound(to: Int32.self)[Int(index[0])])
        }
    }

    @inline(__always)
    fileprivate func load() {
        let array = context(ArrayView.self)
        fill { place -> Ints in
            let (start, offsets) = locate(a[place], of: array, at: place)
            if (offsets ^ offsets[0]).any { return lanes_gather(start, offsets &+ Ints.lanes &* 4, 1) }
            return (start + Int(offsets[0])).assumingMemoryBound(to: Ints.self).pointee
        }
    }

    @inline(__always)
    fileprivate func store() {
        let array = context(ArrayView.self)
        forEachPlace { place in
            let (start, offsets) = locate(a[place], of: array, at: place)
            let (value, mask): (Ints, Ints) = (b[place], c[place])
            if (offsets ^ offsets[0]).any {
                for lane in 0..<Layout.lanesPerVector where mask[lane] != 0 {
                    (start + Int(offsets[lane])).assumingMemoryBound(to: Int32.self)[lane] = value[lane]
                }
            } else {
                let element = (start + Int(offsets[0])).assumingMemoryBound(to: Ints.self)
                element.pointee = mask.choose(value, element.pointee)
            }
        }
    }

    @inline(__always)
    fileprivate func clear() {
        let array = context(ArrayView.self)
        (frame + array.offset).initializeMemory(
            as: UInt8.self, repeating: 0, count: Int(array.count) &* Int(array.stride))
    }

    /// A vector's place in the first element's slot, and the bytes from there to each lane's element.
    @inline(__always)
    private func locate(_ index: Ints, of array: ArrayView, at place: Place) -> (UnsafeMutableRawPointer, Ints) {
        (frame + array.offset + Int(place.firstLane) &* 4, index.limited(below: array.count) &* array.stride)
    }
}
