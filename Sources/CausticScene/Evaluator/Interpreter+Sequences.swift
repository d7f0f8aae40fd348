import CausticSupport
import CausticViews

extension Interpreter {
    func range(from lower: Value?, to upper: Value?, isClosed: Bool) throws -> Value {
        guard let lower, let upper else {
            return .range(Interval(lower: lower?.plain.lasting, upper: upper?.plain.lasting, isClosed: isClosed))
        }
        let (low, high) = try operands(lower, upper)
        guard try apply(.lessOrEqual, low, high).isTrue else {
            throw CausticError("a range cannot run from \(try describe(low)) down to \(try describe(high))")
        }
        if low.mayHoldOthers { try budget.allocate(Budget.link) }
        let bounds = try unified([low, high])
        return .range(Interval(lower: bounds[0].lasting, upper: bounds[1].lasting, isClosed: isClosed))
    }

    func contains(_ value: Value, _ range: Interval) throws -> Bool {
        try range.lower.map { try apply(.lessOrEqual, $0, value).isTrue } != false
            && range.upper.map { try apply(range.isClosed ? .lessOrEqual : .less, value, $0).isTrue } != false
    }

    /// Without an upper bound it runs to the largest.
    func integers(in range: Interval) throws -> Range<Int> {
        guard let lower = try range.lower.flatMap({ try Int($0, in: self) }),
            let upper = try Int(range.upper ?? .int(.max), in: self)
        else {
            throw CausticError("only a range of Int has elements; for others use stride(from:to:by:)")
        }
        return lower..<(range.isClosed && upper < .max ? upper + 1 : upper)
    }

    /// A range's elements are made one at a time.
    func iterator(over sequence: Value) throws -> any IteratorProtocol<Value> {
        switch sequence {
        case .range(let range): try integers(in: range).lazy.map(Value.int).makeIterator()
        case .array(let elements): elements.makeIterator()
        default: try elements(of: sequence).makeIterator()
        }
    }

    /// Pays for going through them.
    func elements(of sequence: Value) throws -> [Value] {
        let elements: [Value]
        switch sequence {
        case .array(let stored): elements = stored
        case .range(let range):
            let integers = try integers(in: range)
            try budget.allocate(Storage.element, times: integers.clampedCount)
            elements = integers.map(Value.int)
        case .dictionary(let table):
            try budget.allocate(128, times: table.entries.count)
            elements = table.entries.map { .tuple([$0.key, $0.value], labels: ["key", "value"]) }
        default:
            guard let text = String(sequence, in: self) else {
                throw CausticError("\(sequence.summary) is not a sequence")
            }
            try budget.allocate(Storage.element, times: text.utf8.count)
            elements = text.map { .string(String($0)) }
        }
        try budget.spend(elements.count / 4)
        return elements
    }
}

extension Range<Int> {
    /// `count` traps on a range that spans more than an Int holds.
    var clampedCount: Int { Int(clamping: UInt(bitPattern: upperBound &- lowerBound)) }
}
