package enum ScalarType: Sendable {
    case float, int, uint, bool
}

package indirect enum SPIRVType: Sendable {
    package struct Member: Sendable {
        package let name: String
        package let type: SPIRVType
        /// Bytes from the start of the structure, in a uniform block.
        let offset: Int
        /// Bytes between the columns of any matrix in the member, in a uniform block.
        let matrixStride: Int
    }

    case scalar(ScalarType)
    case vector(ScalarType, count: Int)
    case matrix(columns: Int, rows: Int)
    case array(SPIRVType, count: Int, stride: Int)
    case structure([Member])
    case pointer(to: SPIRVType)
    /// A `sampler2D`, or the image inside one.
    case texture
    /// Any other type, under the name that a refusal gives it.
    case other(String)

    /// How many numbers a value holds. It saturates, since arrays of arrays can be declared at any size.
    package var scalarCount: Int {
        let most = Int(Int32.max)
        return switch self {
        case .scalar: 1
        case .vector(_, let count): count
        case .matrix(let columns, let rows): columns * rows
        case .array(let element, let count, _): min(element.scalarCount * count, most)
        case .structure(let members): min(members.reduce(0) { $0 + $1.type.scalarCount }, most)
        case .pointer, .texture, .other: 0
        }
    }

    /// How many parts an index can choose from, where they are all alike.
    package var elementCount: Int? {
        switch self {
        case .vector(_, let count), .array(_, let count, _), .matrix(let count, _): count
        default: nil
        }
    }

    /// What a pointer points to; any other type itself.
    package var pointee: SPIRVType {
        if case .pointer(let type) = self { type } else { self }
    }

    /// The type of a part, and the number of scalars before it.
    package func part(_ index: Int) -> (type: SPIRVType, firstScalar: Int) {
        switch self {
        case .vector(let scalar, _): (.scalar(scalar), index)
        case .matrix(_, let rows): (.vector(.float, count: rows), index * rows)
        case .array(let element, _, _): (element, index * element.scalarCount)
        case .structure(let members): (members[index].type, members[..<index].reduce(0) { $0 + $1.type.scalarCount })
        default: (self, 0)
        }
    }

    /// Where each scalar lies in a uniform block, in bytes.
    package func byteOffsets(from start: Int = 0, matrixStride: Int = 16) -> [Int] {
        switch self {
        case .matrix(let columns, let rows):
            (0..<columns).flatMap { column in (0..<rows).map { start + column * matrixStride + $0 * 4 } }
        case .array(let element, let count, let stride):
            (0..<count).flatMap { element.byteOffsets(from: start + $0 * stride, matrixStride: matrixStride) }
        case .structure(let members):
            members.flatMap { $0.type.byteOffsets(from: start + $0.offset, matrixStride: $0.matrixStride) }
        default:
            (0..<scalarCount).map { start + $0 * 4 }
        }
    }
}
