import CausticSupport
import CausticViews

extension Library {
    @Bindings static var sequences: [BuiltIn] {
        member("count") { (items: Elements) in items.all.count }
        member("isEmpty") { (items: Elements) in items.all.isEmpty }
        member("first") { (items: Elements) in items.all.first }
        member("last") { (items: Elements) in items.all.last }
        member("lazy") { (items: Elements) in List(items.all) }
        member("indices") { (items: Elements) in
            Value.range(Interval(lower: .int(0), upper: .int(items.all.count), isClosed: false))
        }
        member("enumerated()") { (items: Elements, interpreter: Interpreter) in
            try interpreter.pairs(
                zip((0...).lazy.map(Value.int), items.all), count: items.all.count, labels: ["offset", "element"])
        }
        member("reversed()") { (items: Elements) in List(items.all.reversed()) }
        member("prefix(_:)") { (items: Elements, count: Count) in List(items.all.prefix(count.value)) }
        member("suffix(_:)") { (items: Elements, count: Count) in List(items.all.suffix(count.value)) }
        member("dropFirst(_:)") { (items: Elements, count: Count?) in List(items.all.dropFirst(count?.value ?? 1)) }
        member("dropLast(_:)") { (items: Elements, count: Count?) in List(items.all.dropLast(count?.value ?? 1)) }
        member("prefix(while:)") { (items: Elements, holds: Callback) in List(try items.all.prefix(while: holds.test)) }
        member("drop(while:)") { (items: Elements, holds: Callback) in List(try items.all.drop(while: holds.test)) }

        member("map(_:)") { (items: Elements, transform: Callback) in
            List(try transform.interpreter.unified(items.all.map { try transform($0) }))
        }
        member("compactMap(_:)") { (items: Elements, transform: Callback) in
            List(try transform.interpreter.unified(items.all.map { try transform($0) }.filter { !$0.isNull }))
        }
        member("flatMap(_:)") { (items: Elements, transform: Callback) in
            try transform.interpreter.flatten(items.all.map { try transform($0) })
        }
        member("filter(_:)") { (items: Elements, keeps: Callback) in List(try items.all.filter(keeps.test)) }
        command("forEach(_:)") { (items: Elements, body: Callback) in for item in items.all { try body(item) } }
        member("reduce(_:_:)") { (items: Elements, start: Value, next: Callback) in
            try items.all.reduce(start.lasting) { try next($0, $1) }
        }
        member("reduce(into:_:)") { (items: Elements, start: Value, next: Callback) in
            try items.all.reduce(into: start.lasting) { try next.update(&$0, $1) }
        }
        member("joined(separator:)") { (items: Elements, separator: String?, interpreter: Interpreter) in
            guard case .array? = items.all.first, separator == nil else {
                return try interpreter.adopt(interpreter.join(items.all, separator: separator ?? ""))
            }
            return try interpreter.flatten(items.all).sceneValue
        }

        member("contains(_:)") { (items: Elements, wanted: Value, interpreter: Interpreter) in
            try items.all.contains { try interpreter.areEqual($0, wanted) }
        }
        member("starts(with:)") { (items: Elements, start: Elements, interpreter: Interpreter) in
            try items.all.starts(with: start.all, by: interpreter.areEqual)
        }
        member("contains(where:)") { (items: Elements, holds: Callback) in try items.all.contains(where: holds.test) }
        member("allSatisfy(_:)") { (items: Elements, holds: Callback) in try items.all.allSatisfy(holds.test) }
        member("count(where:)") { (items: Elements, holds: Callback) in try items.all.count(where: holds.test) }
        member("first(where:)") { (items: Elements, holds: Callback) in try items.all.first(where: holds.test) }
        member("last(where:)") { (items: Elements, holds: Callback) in try items.all.last(where: holds.test) }
        member("firstIndex(where:)") { (items: Elements, holds: Callback) in try items.all.firstIndex(where: holds.test)
        }
        member("lastIndex(where:)") { (items: Elements, holds: Callback) in try items.all.lastIndex(where: holds.test) }
        member("firstIndex(of:)") { (items: Elements, wanted: Value, interpreter: Interpreter) in
            try items.all.firstIndex { try interpreter.areEqual($0, wanted) }
        }
        member("lastIndex(of:)") { (items: Elements, wanted: Value, interpreter: Interpreter) in
            try items.all.lastIndex { try interpreter.areEqual($0, wanted) }
        }
        member("min(by:)") { (items: Elements, order: Callback?, interpreter: Interpreter) in
            try items.all.min(by: interpreter.ordering(order))
        }
        member("max(by:)") { (items: Elements, order: Callback?, interpreter: Interpreter) in
            try items.all.max(by: interpreter.ordering(order))
        }
        member("sorted(by:)") { (items: Elements, order: Callback?, interpreter: Interpreter) in
            List(try items.all.sorted(by: interpreter.ordering(order)))
        }
        member("shuffled(using:)") { (items: Elements, generator: Generator?, interpreter: Interpreter) in
            List(try interpreter.drawing(from: generator) { items.all.shuffled(using: &$0) })
        }
        member("randomElement(using:)") { (items: Elements, generator: Generator?, interpreter: Interpreter) in
            try interpreter.drawing(from: generator) { items.all.randomElement(using: &$0) }
        }

        function("zip(_:_:)") { (first: Value, second: Value, interpreter: Interpreter) in
            var (left, right, pairs) = (
                try interpreter.iterator(over: first), try interpreter.iterator(over: second), [Value]()
            )
            while let a = left.next(), let b = right.next() {
                pairs += try interpreter.pairs([(a, b)], count: 1, labels: [nil, nil]).elements
            }
            return List(pairs)
        }
        function("stride(from:to:by:)") { (start: Value, end: Value, step: Value, interpreter: Interpreter) in
            try interpreter.stride([start, end, step], includesEnd: false)
        }
        function("stride(from:through:by:)") { (start: Value, end: Value, step: Value, interpreter: Interpreter) in
            try interpreter.stride([start, end, step], includesEnd: true)
        }
    }
}

extension Callback {
    func test(_ value: Value) throws -> Bool { try result(for: value) }
}

extension Interpreter {
    func ordering(_ order: Callback?) -> (Value, Value) throws -> Bool {
        { [self] first, second in
            try budget.spend()
            return try order?.result(for: first, second) ?? compare(first, .less, second)
        }
    }

    fileprivate func pairs(_ pairs: some Sequence<(Value, Value)>, count: Int, labels: [String?]) throws -> List {
        try budget.spend(count)
        try budget.allocate(128, times: count)
        return List(pairs.map { .tuple([$0, $1], labels: labels) })
    }

    fileprivate func flatten(_ sequences: [Value]) throws -> List {
        List(
            try sequences.flatMap { sequence in
                let elements = sequence.isNull ? [] : try elements(of: sequence)
                try budget.allocate(Storage.element, times: elements.count)
                return elements
            })
    }

    /// Takes the start, the end and the step.
    fileprivate func stride(_ given: [Value], includesEnd: Bool) throws -> List {
        let values = try unified(
            given.map { try $0.isOpen && $0.plain.kinds.count == 1 ? conform($0, to: .real) : $0.plain })
        let isReal = values.contains { $0.typeName == "Double" }
        func elements<Number: Bridged & Strideable>(of type: Number.Type) throws -> List where Number.Stride == Number {
            let (start, end, step) = (
                try require(values[0], as: type), try require(values[1], as: type), try require(values[2], as: type)
            )
            guard step != 0 else { throw CausticError("a stride cannot be 0") }
            let numbers =
                includesEnd
                ? AnySequence(Swift.stride(from: start, through: end, by: step))
                : AnySequence(Swift.stride(from: start, to: end, by: step))
            // `map` would count them all first.
            return try numbers.reduce(into: List([])) { list, number in
                try budget.spend()
                list.elements.append(number.sceneValue)
            }
        }
        guard !isReal else { return try elements(of: Double.self) }
        // All literals give literals, which the loop's body may use either way.
        let integers = try elements(of: Int.self)
        return values.allSatisfy(\.isOpen)
            ? List(try integers.elements.map { .number(OpenNumber(try require($0, as: Int.self))) }) : integers
    }
}
