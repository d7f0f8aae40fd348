/// A value in the code that is being written. Using it in a formula writes the formula's instructions.
struct IRLanes {
    enum Form {
        case constant(UInt32)
        /// One word in the frame, for every lane. It is loaded wherever it is used.
        case word(offset: Int)
        /// Lanes in memory, which are loaded wherever they are used.
        case memory(base: String, offset: Int)
        /// The name of each vector. Bits stand for lanes of all ones or all zeros.
        case vectors([String], of: IRWriter.Element)
    }

    let form: Form
    /// It outlives every value.
    unowned let writer: IRWriter

    /// The type that it has without being converted.
    var element: IRWriter.Element {
        if case .vectors(_, let element) = form { element } else { .int }
    }

    /// Its vectors, converted to floats, integers or bits.
    func names(as wanted: IRWriter.Element) -> [String] {
        let type = writer.vector(of: wanted)
        let count = writer.vectorsPerValue
        switch form {
        case .vectors(let names, wanted):
            return names
        case .constant(let bits):
            return Array(repeating: literal(bits, as: wanted), count: count)
        case _ where wanted == .bit:
            return names(as: .int).map { writer.value("icmp slt \(writer.vector(of: .int)) \($0), zeroinitializer") }
        case .vectors(let names, .bit):
            return make(.int, names) { "sext \(writer.vector(of: .bit)) \($0) to \(writer.vector(of: .int))" }
                .names(as: wanted)
        case .vectors(let names, let element):
            return names.map { writer.value("bitcast \(writer.vector(of: element)) \($0) to \(type)") }
        case .word(let offset):
            let single = "<1 x \(wanted.rawValue)>"
            let word = writer.value(
                "load \(single), \(single)* \(writer.address("%frame", plus: offset, of: single)), align 4")
            let splat = writer.value(
                "shufflevector \(single) \(word), \(single) undef, \(writer.vector(of: .int)) zeroinitializer")
            return Array(repeating: splat, count: count)
        case .memory(let base, let offset):
            return addresses(base, plus: offset, of: type).map { writer.value("load \(type), \(type)* \($0)") }
        }
    }

    func converted(to element: IRWriter.Element) -> IRLanes {
        IRLanes(form: .vectors(names(as: element), of: element), writer: writer)
    }

    /// In a form that can be kept: out of memory that may be used again, and in registers that the processor has.
    var settled: IRLanes {
        switch form {
        case .memory: converted(to: .int)
        case .vectors(_, .bit) where !writer.target.hasMaskRegisters: converted(to: .int)
        case .constant, .word, .vectors: self
        }
    }

    func store(to base: String, plus offset: Int) {
        let element = element == .float ? element : .int
        let type = writer.vector(of: element)
        for (name, address) in zip(names(as: element), addresses(base, plus: offset, of: type)) {
            writer.write("store \(type) \(name), \(type)* \(address)")
        }
    }

    /// As a mask: the name of a bit that says whether any lane is on.
    var any: String {
        let type = writer.vector(of: .bit)
        let names = names(as: .bit)
        let joined = names.dropFirst().reduce(names[0]) { writer.value("or \(type) \($0), \($1)") }
        let integer = "i\(writer.target.lanesPerVector)"
        return writer.value("icmp ne \(integer) \(writer.value("bitcast \(type) \(joined) to \(integer)")), 0")
    }

    /// Whichever of two values comes from the block that was left. The other needs no instruction to have this one's type.
    func merged(from block: String, with other: IRLanes, from otherBlock: String) -> IRLanes {
        make(element, zip(names(as: element), other.names(as: element))) {
            "phi \(writer.vector(of: element)) [\($0), %\(block)], [\($1), %\(otherBlock)]"
        }
    }

    /// Writes an instruction for each of the inputs.
    func make<Input>(_ element: IRWriter.Element, _ inputs: some Sequence<Input>, _ instruction: (Input) -> String)
        -> IRLanes
    {
        IRLanes(form: .vectors(inputs.map { writer.value(instruction($0)) }, of: element), writer: writer)
    }

    private func addresses(_ base: String, plus offset: Int, of type: String) -> [String] {
        (0..<writer.vectorsPerValue).map {
            writer.address(base, plus: offset + $0 * 4 * writer.target.lanesPerVector, of: type)
        }
    }

    private func literal(_ bits: UInt32, as element: IRWriter.Element) -> String {
        guard bits != 0 else { return "zeroinitializer" }
        guard element != .bit else { return writer.splat(bits >> 31 == 1 ? "true" : "false", of: .bit) }
        let integers = writer.splat("\(Int32(bitPattern: bits))", of: .int)
        return element == .int
            ? integers : "bitcast (\(writer.vector(of: .int)) \(integers) to \(writer.vector(of: element)))"
    }
}
