import CausticKernelABI
import CausticShaders

/// A part of a variable.
struct Pointer {
    enum Storage {
        /// Uniforms, inputs and constant arrays, which never change.
        case fixed([Value])
        /// A variable whose scalars are followed one by one.
        case cells(Range<Int>)
        /// A variable with a long array in it, which lives in the frame.
        case memory(resource: Int)
    }

    /// An index that is not a constant.
    struct Choice {
        let position: Scalar
        let count: Int
        /// The scalars in each element.
        let stride: Int
    }

    let storage: Storage
    private(set) var type: SPIRVType
    /// The scalars before this part, with every choice at 0.
    private(set) var offset = 0
    private(set) var choices: [Choice] = []

    init(_ storage: Storage, type: SPIRVType) {
        self.storage = storage
        self.type = type
    }

    func part(_ position: Scalar) -> Pointer {
        var pointer = self
        let known = position.specialized.constant.map { min(Int($0), (type.elementCount ?? .max) - 1) }
        let (partType, firstScalar) = type.part(known ?? 0)
        pointer.type = partType
        pointer.offset += firstScalar
        if known == nil {
            pointer.choices.append(
                Choice(position: position, count: type.elementCount ?? 1, stride: partType.scalarCount))
        }
        return pointer
    }

    /// What the choices add to `offset`, if there are any.
    var variableOffset: Scalar? {
        let terms = choices.map { $0.position &* $0.position.int($0.stride) }
        return terms.first.map { terms.dropFirst().reduce($0, &+) }
    }

    /// What an access costs the lowering beyond that of a plain vector's.
    fileprivate var workToAccess: Int {
        if case .memory = storage { return type.scalarCount }
        return choices.reduce(type.scalarCount) { $0 * $1.count } / 8
    }

    /// Every value that `variableOffset` can have.
    var possibleOffsets: [Int] {
        choices.reduce([0]) { offsets, choice in
            offsets.flatMap { start in (0..<choice.count).map { start + $0 * choice.stride } }
        }
    }
}

extension Lowerer {
    /// Choosing among more elements than this costs more by masks than by addresses.
    private static let longestArrayInCells = 32

    /// Gives a variable its storage, set to zero.
    @discardableResult
    func declare(_ variable: SPIRVModule.Instruction) -> Pointer {
        let type = index.type(variable.type).pointee
        let storage: Pointer.Storage
        if let bits = analysis.constantArrays[variable.result] {
            if case .pointer(let bound) = bindings[Int(variable.result)] { return bound }
            storage = .fixed(bits.map(builder.constant))
        } else if type.mostElements > Self.longestArrayInCells {
            let resource = arrayResources[variable.result] ?? builder.addArray(.perLane(count: type.scalarCount))
            arrayResources[variable.result] = resource
            _ = builder.emit(.array(.clear), [], resource: resource)
            storage = .memory(resource: resource)
        } else {
            storage = .cells(allocateCells(type.scalarCount))
        }
        let pointer = Pointer(storage, type: type)
        bindings[Int(variable.result)] = .pointer(pointer)
        return pointer
    }

    func allocateCells(_ count: Int) -> Range<Int> {
        cells += repeatElement(builder.constant(0), count: count)
        return cells.count - count..<cells.count
    }

    func load(_ pointer: Pointer) throws -> [Scalar] {
        try spend(pointer.workToAccess)
        let offsets = pointer.offset..<pointer.offset + pointer.type.scalarCount
        switch pointer.storage {
        case .fixed(let values):
            return offsets.map { pick(from: values[...], at: $0, by: pointer) }
        case .cells(let range):
            return offsets.map { pick(from: cells[range], at: range.lowerBound + $0, by: pointer) }
        case .memory(let resource):
            let base = pointer.variableOffset ?? constant(0)
            return offsets.map { (base &+ base.int($0)).apply(.array(.load), resource: resource) }
        }
    }

    func store(_ scalars: [Scalar], to pointer: Pointer) throws {
        try spend(pointer.workToAccess)
        switch (pointer.storage, pointer.variableOffset) {
        case (.fixed, _):
            // The one store that gives a constant array its value.
            break
        case (.cells(let range), nil):
            for (cell, scalar) in zip((range.lowerBound + pointer.offset)..., scalars) { cells[cell] = scalar.value }
        case (.cells(let range), let chosen?):
            for offset in pointer.possibleOffsets {
                let isChosen = chosen.hasSameBits(as: chosen.int(offset))
                for (cell, new) in zip((range.lowerBound + pointer.offset + offset)..., scalars) {
                    cells[cell] = isChosen.choose(new, scalar(cells[cell])).value
                }
            }
        case (.memory(let resource), let chosen):
            let base = chosen ?? constant(0)
            for (offset, scalar) in zip(pointer.offset..., scalars) {
                _ = (base &+ base.int(offset)).apply(.array(.store), scalar, activeLanes, resource: resource)
            }
        }
    }

    /// The value that lies the pointer's variable offset after `first`.
    private func pick(from values: ArraySlice<Value>, at first: Int, by pointer: Pointer) -> Scalar {
        guard let chosen = pointer.variableOffset else { return scalar(values[first]) }
        let offsets = pointer.possibleOffsets
        if offsets.count > 4, offsets.allSatisfy({ builder.graph.isInvariant(values[first + $0]) }) {
            // What lies between the elements is another member of a structure, and may be anything.
            let table = values[first...first + (offsets.last ?? 0)].map {
                builder.graph.isInvariant($0) ? $0 : builder.constant(0)
            }
            let resource = tableResources[table] ?? builder.addArray(.table(table))
            tableResources[table] = resource
            return chosen.apply(.array(.lookUp), resource: resource)
        }
        return offsets.dropFirst().reduce(scalar(values[first])) { others, offset in
            chosen.hasSameBits(as: chosen.int(offset)).choose(scalar(values[first + offset]), others)
        }
    }
}

extension SPIRVType {
    /// The most elements that one path of array indices can choose from.
    fileprivate var mostElements: Int {
        switch self {
        case .array(let element, let count, _): count * element.mostElements
        case .structure(let members): members.map(\.type.mostElements).max() ?? 1
        default: 1
        }
    }
}
