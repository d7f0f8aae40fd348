import CausticSupport

extension NativeLibrary {
    /// Those that would be lazy in Swift give arrays.
    static func sequences(_ key: String) -> Routine? { transformations(key) ?? searches(key) }

    private static func transformations(_ key: String) -> Routine? {
        switch key {
        case "Sequence.lazy": { $0.receiver }
        case "Sequence.enumerated()":
            { call in
                let elements = try call.elements
                try call.runtime.budget.allocate(Storage.pair, times: elements.count)
                return .array(elements.enumerated().map { .tuple([.int($0), $1], labels: ["offset", "element"]) })
            }
        case "Sequence.reversed()": { try $0.give(Array($0.elements.reversed())) }
        case "Sequence.prefix(_:)":
            { call in
                var cursor = try call.cursor
                var taken: [Value] = []
                let count = try call[0, Count.self].value
                while taken.count < count, let element = try cursor.next() { taken.append(element) }
                return try call.give(taken)
            }
        case "Sequence.prefix(while:)":
            { call in
                var taken: [Value] = []
                _ = try call.first { element in
                    guard try call.callback(0).test(element) else { return true }
                    taken.append(element)
                    return false
                }
                return try call.give(taken)
            }
        case "Sequence.map(_:)": { call in try call.give(call.mapped { [f = try call.callback(0)] in try f($0) }) }
        case "Sequence.compactMap(_:)":
            { call in try call.give(call.mapped { [f = try call.callback(0)] in try f($0).unwrapped }) }
        case "Sequence.filter(_:)": { call in try call.give(call.filtered()) }
        case "Sequence.flatMap(_:)": { call in try call.flattening(call.elements.map { try call.callback(0)($0) }) }
        case "Sequence.joined()": { try $0.flattening($0.elements) }
        case "Sequence.joined(separator:)": { .string(try $0.runtime.join($0.elements, separator: $0[0, String.self])) }
        case "Sequence.forEach(_:)":
            { call in
                let body = try call.callback(0)
                _ = try call.mapped { element in
                    try body(element)
                    return nil
                }
                return .void
            }
        case "Sequence.reduce(_:_:)":
            { call in
                let combine = try call.callback(1)
                return try call.elements.reduce(call[0]) { try combine($0, $1) }
            }
        case "Sequence.reduce(into:_:)":
            { call in
                let update = try call.callback(1)
                return try call.elements.reduce(into: call[0]) { try update.update(&$0, [$1]) }
            }
        case "Sequence.sorted()", "Sequence.sorted(by:)": { try $0.give($0.elements.sorted(by: $0.ordering())) }
        case "zip(_:_:)":
            { call in
                var first = try Cursor(over: call[0], in: call.runtime)
                var second = try Cursor(over: call[1], in: call.runtime)
                var pairs: [Value] = []
                while let left = try first.next(), let right = try second.next() {
                    pairs.append(try call.runtime.holding([left, right]) { .tuple($0, labels: []) })
                }
                return .array(pairs)
            }
        case "stride(from:to:by:)": { try $0.stride(includesEnd: false) }
        case "stride(from:through:by:)": { try $0.stride(includesEnd: true) }
        default: nil
        }
    }

    private static func searches(_ key: String) -> Routine? {
        switch key {
        case "Sequence.contains(where:)": { call in .bool(try call.first { try call.callback(0).test($0) } != nil) }
        case "Sequence.allSatisfy(_:)": { call in .bool(try call.first { try !call.callback(0).test($0) } == nil) }
        case "Sequence.first(where:)": { call in Value(optional: try call.first { try call.callback(0).test($0) }) }
        case "Sequence.count(where:)": { .int(try $0.filtered().count) }
        case "Sequence.contains(_:)", "RangeExpression.contains(_:)":
            { call in
                switch call.receiver {
                case .range(let range): .bool(try range.contains(call[0], in: call.runtime))
                case .set(let table): .bool(try table[call[0, Fingerprint.self]] != nil)
                default: .bool(try call.first { try call.runtime.areEqual($0, call[0]) } != nil)
                }
            }
        case "Sequence.min()", "Sequence.min(by:)": { Value(optional: try $0.elements.min(by: $0.ordering())) }
        case "Sequence.max()", "Sequence.max(by:)": { Value(optional: try $0.elements.max(by: $0.ordering())) }
        case "Sequence.starts(with:)":
            { .bool(try $0.elements.starts(with: $0.runtime.elements(of: $0[0]), by: $0.runtime.areEqual)) }
        case "Sequence.elementsEqual(_:)":
            { .bool(try $0.runtime.areEqual($0.elements, $0.runtime.elements(of: $0[0]))) }
        default: nil
        }
    }
}

extension Call {
    /// Those of the receiver.
    var elements: [Value] {
        get throws {
            let elements = try runtime.elements(of: receiver)
            try runtime.budget.spend(elements.count / 4)
            return elements
        }
    }

    /// The receiver's elements that pass the test in the first argument.
    func filtered() throws -> [Value] {
        let test = try callback(0)
        return try mapped { try test.test($0) ? $0 : nil }
    }

    fileprivate var cursor: Cursor {
        get throws { try Cursor(over: receiver, in: runtime) }
    }

    fileprivate func first(where test: (Value) throws -> Bool) throws -> Value? {
        var cursor = try cursor
        while let element = try cursor.next() {
            if try test(element) { return element }
        }
        return nil
    }

    fileprivate func mapped(_ transform: (Value) throws -> Value?) throws -> [Value] {
        var cursor = try cursor
        var results: [Value] = []
        while let element = try cursor.next() {
            if let result = try transform(element) { results.append(result) }
        }
        return results
    }

    /// By the closure in the first argument, or else by `<`.
    fileprivate func ordering() throws -> (Value, Value) throws -> Bool {
        guard arguments.isEmpty else { return { [precedes = try callback(0)] in try precedes.test($0, $1) } }
        return { [runtime] left, right in
            try runtime.budget.spend()
            return try runtime.compare(left, .less, right)
        }
    }

    fileprivate func flattening(_ parts: [Value]) throws -> Value {
        var all = Value.array([])
        for part in parts { try runtime.replace(nil, in: &all, with: part) }
        return all
    }

    fileprivate func stride(includesEnd: Bool) throws -> Value {
        let (start, end) = try runtime.operands(self[0], self[1])
        let step = if case .real = end { self[2].plain.asReal.map(Value.real) ?? self[2] } else { self[2].plain }
        guard try !runtime.areEqual(step, .int(0)) else { throw CausticError("a stride cannot be 0") }
        let isRising = try runtime.compare(step, .greater, .int(0))
        let isPast: Comparison =
            isRising ? (includesEnd ? .greater : .greaterOrEqual) : (includesEnd ? .less : .lessOrEqual)
        func element(_ index: Int) throws -> Value? {
            // Reals are counted from the start with one rounding, as Swift's are.
            switch (start, step) {
            case (.float(let first), .float(let step)): return .float(first.addingProduct(Float(index), step))
            case (.real, _), (_, .real):
                guard let first = start.asReal, let step = step.asReal else { break }
                return .real(index == 0 ? first : first.addingProduct(Double(index), step))
            default: break
            }
            guard let (first, format) = try start.integer() else {
                return try runtime.apply(.add, start, runtime.apply(.multiply, step, .int(index)))
            }
            return try? format.exactly(first + Int128(index) * integer(step).value)
        }
        var values: [Value] = []
        while let value = try element(values.count), try !runtime.compare(value, isPast, end) {
            try runtime.budget.spend()
            values.append(value)
        }
        return try give(values)
    }
}
