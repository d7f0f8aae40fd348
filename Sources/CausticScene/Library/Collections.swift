import CausticSupport
import CausticViews

extension Library {
    @Bindings static var collections: [BuiltIn] {
        function("Array()") { List([]) }
        function("Array(_:)") { (items: Elements) in List(items.all) }
        for name in ["Array(repeating:count:)", "repeatElement(_:count:)"] {
            function(name) { (element: Value, count: Count, interpreter: Interpreter) in
                try interpreter.budget.allocate(Storage.element, times: count.value)
                return List(repeatElement(element, count: count.value))
            }
        }
        function("Set(_:)") { (items: Elements, interpreter: Interpreter) in List(try interpreter.distinct(items.all)) }
        function("Set()") { List([]) }
        yieldingMutator("insert(_:)") { (set: inout List, element: Value, interpreter: Interpreter) in
            let old = try set.elements.first { try interpreter.areEqual([$0], [element]) }
            if old == nil { set.elements += try set.fitting([element], interpreter) }
            return .tuple([.bool(old == nil), old ?? element], labels: ["inserted", "memberAfterInsert"])
        }
        member("union(_:)") { (set: List, other: Elements, interpreter: Interpreter) in
            List(try interpreter.distinct(set.elements + other.all))
        }
        for (name, keepsShared) in [("intersection", true), ("subtracting", false)] {
            member("\(name)(_:)") { (set: List, other: [Fingerprint], interpreter: Interpreter) in
                let others = Set(other)
                return List(
                    try set.elements.filter { others.contains(try interpreter.fingerprint(of: $0)) == keepsShared })
            }
        }
        function("swap(_:_:)") { (first: Value, second: Value) in
            guard case (.reference(let one), .reference(let other)) = (first, second) else {
                throw CausticError("pass both variables with '&'")
            }
            (one.value, other.value) = (other.value, one.value)
            return Value.void
        }
        // These take no time for a long array, unlike those of any sequence.
        member("count") { (list: List) in list.elements.count }
        member("isEmpty") { (list: List) in list.elements.isEmpty }
        member("first") { (list: List) in list.elements.first }
        member("last") { (list: List) in list.elements.last }
        member("indices") { (list: List) in
            Value.range(Interval(lower: .int(0), upper: .int(list.elements.count), isClosed: false))
        }
        member("startIndex") { (_: List) in 0 }
        member("endIndex") { (list: List) in list.elements.count }

        mutator("append(_:)") { (list: inout List, element: Value, interpreter: Interpreter) in
            list.elements += try list.fitting([element], interpreter)
        }
        mutator("append(contentsOf:)") { (list: inout List, more: Elements, interpreter: Interpreter) in
            list.elements += try list.fitting(more.all, interpreter)
        }
        mutator("insert(_:at:)") { (list: inout List, element: Value, index: Int, interpreter: Interpreter) in
            try interpreter.budget.scan(list.elements.count)
            list.elements.insert(
                contentsOf: try list.fitting([element], interpreter),
                at: try interpreter.checked(index, count: list.elements.count + 1))
        }
        yieldingMutator("remove(at:)") { (list: inout List, index: Int, interpreter: Interpreter) in
            try list.remove(at: index, interpreter)
        }
        yieldingMutator("removeFirst()") { (list: inout List, interpreter: Interpreter) in
            try list.remove(at: 0, interpreter)
        }
        yieldingMutator("removeLast()") { (list: inout List, interpreter: Interpreter) in
            try list.remove(at: max(0, list.elements.count - 1), interpreter)
        }
        mutator("removeFirst(_:)") { (list: inout List, count: Int, interpreter: Interpreter) in
            try interpreter.budget.scan(list.elements.count)
            list.elements.removeFirst(try interpreter.checked(count, count: list.elements.count + 1))
        }
        mutator("removeLast(_:)") { (list: inout List, count: Int, interpreter: Interpreter) in
            list.elements.removeLast(try interpreter.checked(count, count: list.elements.count + 1))
        }
        yieldingMutator("popLast()") { (list: inout List) in list.elements.popLast() }
        mutator("removeAll(where:)") { (list: inout List, goes: Callback?) in
            try list.elements.removeAll { try goes?.test($0) ?? true }
        }
        mutator("swapAt(_:_:)") { (list: inout List, first: Int, second: Int, interpreter: Interpreter) in
            list.elements.swapAt(
                try interpreter.checked(first, count: list.elements.count),
                try interpreter.checked(second, count: list.elements.count))
        }
        mutator("sort(by:)") { (list: inout List, order: Callback?, interpreter: Interpreter) in
            try list.elements.sort(by: interpreter.ordering(order))
        }
        mutator("reverse()") { (list: inout List) in list.elements = list.elements.reversed() }
        mutator("shuffle(using:)") { (list: inout List, generator: Generator?, interpreter: Interpreter) in
            list.elements = try interpreter.drawing(from: generator) { [list] in list.elements.shuffled(using: &$0) }
        }
        mutator("reserveCapacity(_:)") { (_: inout List, _: Int) in }

        function("Dictionary()") { Table() }
        function("Dictionary(uniqueKeysWithValues:)") { (pairs: Elements, interpreter: Interpreter) in
            let table = try interpreter.table(
                of: pairs.all.map { (try interpreter.member("0", of: $0), try interpreter.member("1", of: $0)) })
            guard table.entries.count == pairs.all.count else {
                throw CausticError("the dictionary has the same key twice")
            }
            return table
        }
        function("Dictionary(grouping:by:)") { (items: Elements, key: Callback, interpreter: Interpreter) in
            let keyed = try items.all.map { (key: try key($0), item: $0) }
            let groups = try Dictionary(grouping: keyed) { try interpreter.fingerprint(of: $0.key) }.mapValues {
                Value.array($0.map(\.item))
            }
            return try interpreter.table(
                of: keyed.map { ($0.key, try groups[interpreter.fingerprint(of: $0.key)] ?? .null) })
        }
        member("count") { (table: Table) in table.entries.count }
        member("isEmpty") { (table: Table) in table.entries.isEmpty }
        member("keys") { (table: Table) in table.entries.map(\.key) }
        member("values") { (table: Table) in table.entries.map(\.value) }
        member("mapValues(_:)") { (table: Table, transform: Callback) in
            try transform.interpreter.table(of: table.entries.map { ($0.key, try transform($0.value)) })
        }
        member("filter(_:)") { (table: Table, keeps: Callback) in
            try keeps.interpreter.table(
                of: table.entries.filter { try keeps.test(.tuple([$0.key, $0.value], labels: ["key", "value"])) }.map {
                    ($0, $1)
                })
        }
        yieldingMutator("updateValue(_:forKey:)") {
            (table: inout Table, value: Value, key: Value, interpreter: Interpreter) in
            let key = try interpreter.settled(interpreter.key(key, in: table))
            let fingerprint = try interpreter.fingerprint(of: key)
            defer { table.set(value.lasting, for: key, fingerprint) }
            return table[fingerprint]
        }
        member("merging(_:uniquingKeysWith:)") { (table: Table, other: Table, choose: Callback) in
            try other.entries.reduce(into: table) { merged, entry in
                let fingerprint = try choose.interpreter.fingerprint(of: entry.key)
                merged.set(
                    try merged[fingerprint].map { try choose($0, entry.value) } ?? entry.value, for: entry.key,
                    fingerprint)
            }
        }
        yieldingMutator("removeValue(forKey:)") { (table: inout Table, key: Value, interpreter: Interpreter) in
            let fingerprint = try interpreter.fingerprint(of: interpreter.key(key, in: table))
            try interpreter.budget.spend(table.entries.count)
            defer { table.remove(fingerprint) }
            return table[fingerprint]
        }

        member("lowerBound") { (range: Interval) in range.lower }
        member("upperBound") { (range: Interval) in range.upper }
        member("count") { (range: Interval, interpreter: Interpreter) in
            try interpreter.integers(in: range).clampedCount
        }
        member("contains(_:)") { (range: Interval, value: Value, interpreter: Interpreter) in
            try interpreter.contains(value, range)
        }
    }
}

extension List {
    fileprivate mutating func remove(at index: Int, _ interpreter: Interpreter) throws -> Value {
        try interpreter.budget.scan(elements.count - interpreter.checked(index, count: elements.count))
        return elements.remove(at: index)
    }
}
