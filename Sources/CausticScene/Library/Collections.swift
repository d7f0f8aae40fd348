import CausticSupport
import CausticViews

extension NativeLibrary {
    static func collections(_ key: String) -> Routine? { indices(key) ?? slices(key) ?? replacements(key) }

    private static func indices(_ key: String) -> Routine? {
        switch key {
        case "Collection.startIndex": { .int(try $0.collection.bounds.lowerBound) }
        case "Collection.endIndex": { .int(try $0.collection.bounds.upperBound) }
        case "Collection.count": { .int(try $0.receiver.table?.count ?? $0.scannedCollection.count) }
        case "Collection.isEmpty":
            { .bool(try $0.receiver.table.map { $0.count == 0 } ?? $0.collection.bounds.isEmpty) }
        case "Collection.indices": { try $0.give($0.collection.bounds) }
        case "StringProtocol.indices": { try $0.give($0.positions()) }
        case "Collection.first": { Value(optional: try $0.collection.bounds.first.map($0.collection.element)) }
        case "BidirectionalCollection.last":
            { call in
                let collection = try call.collection
                return Value(
                    optional: try collection.position(collection.bounds.upperBound, offsetBy: -1).map(
                        collection.element))
            }
        case "Collection.index(after:)": { .int(try $0.position($0[0, Int.self], offsetBy: 1)) }
        case "BidirectionalCollection.index(before:)": { .int(try $0.position($0[0, Int.self], offsetBy: -1)) }
        case "Collection.index(_:offsetBy:)": { .int(try $0.position($0[0, Int.self], offsetBy: $0[1, Int.self])) }
        case "Collection.distance(from:to:)":
            { .int(try $0.scannedCollection.distance(from: $0[0, Int.self], to: $0[1, Int.self])) }
        case "Collection.firstIndex(where:)", "Collection.firstIndex(of:)":
            { try $0.give($0.search(isByValue: key.hasSuffix("of:)"))) }
        case "BidirectionalCollection.lastIndex(where:)", "BidirectionalCollection.lastIndex(of:)":
            { try $0.give($0.search(isByValue: key.hasSuffix("of:)"), fromEnd: true)) }
        case "BidirectionalCollection.last(where:)":
            { Value(optional: try $0.search(isByValue: false, fromEnd: true).map($0.collection.element)) }
        case "Range.lowerBound", "ClosedRange.lowerBound", "PartialRangeFrom.lowerBound":
            { try $0.receiver(as: Interval.self).lower ?? .nil }
        case "Range.upperBound", "ClosedRange.upperBound", "PartialRangeUpTo.upperBound",
            "PartialRangeThrough.upperBound":
            { try $0.receiver(as: Interval.self).upper ?? .nil }
        default: nil
        }
    }

    private static func slices(_ key: String) -> Routine? {
        switch key {
        case "Collection.subscript(_:)", "MutableCollection.subscript(_:)", "LayoutSubviews.subscript(_:)",
            "SubviewsCollection.subscript(_:)", "SectionCollection.subscript(_:)":
            { call in
                let collection = try call.collection
                switch call[0] {
                case .range(let range):
                    return try call.slice(range.integers(within: collection.bounds, in: call.runtime))
                case .array: return try call.subviews(at: call[0, [Int].self])
                default: return try collection.element(at: call[0, Int.self])
                }
            }
        case "MutableCollection.subscript(_:)=":
            { call in
                guard case .range(let range) = call[0] else {
                    let index = try call[0, Int.self]
                    try call.runtime.setElement(call[1], at: index, of: &call.receiver)
                    return .void
                }
                return try call.replace(range.integers(within: call.collection.bounds, in: call.runtime), with: call[1])
            }
        case "Collection.prefix(_:)": { call in try call.slice(upTo: call.cut(fromEnd: false)) }
        case "Collection.dropFirst(_:)": { call in try call.slice(from: call.cut(fromEnd: false)) }
        case "Collection.suffix(_:)": { call in try call.slice(from: call.cut(fromEnd: true)) }
        case "Collection.dropLast(_:)": { call in try call.slice(upTo: call.cut(fromEnd: true)) }
        case "Collection.prefix(while:)": { call in try call.slice(upTo: call.endOfRun()) }
        case "Collection.drop(while:)": { call in try call.slice(from: call.endOfRun()) }
        default: nil
        }
    }

    private static func replacements(_ key: String) -> Routine? {
        switch key {
        case "RangeReplaceableCollection.init()": { try $0.made(of: []) }
        case "RangeReplaceableCollection.init(_:)", "Array.init(_:)":
            { try $0.made(of: $0.runtime.elements(of: $0[0])) }
        case "RangeReplaceableCollection.init(repeating:count:)", "Array.init(repeating:count:)",
            "repeatElement(_:count:)":
            { call in
                let count = try call[1, Count.self].value
                try call.runtime.budget.allocate(Storage.element, times: count)
                return try call.made(of: Array(repeating: call[0], count: count))
            }
        case "RangeReplaceableCollection.append(_:)":
            { call in
                guard case .array(var elements) = call.receiver else {
                    return try call.replace(nil, with: .array([call[0]]))
                }
                call.receiver = .void
                let before = Storage(array: elements)
                elements.append(call[0])
                call.receiver = .array(elements)
                try call.runtime.budget.pay(forChangeFrom: before, to: Storage(array: elements), storing: call[0])
                return .void
            }
        case "RangeReplaceableCollection.append(contentsOf:)", "String.append(_:)": { try $0.replace(nil, with: $0[0]) }
        case "RangeReplaceableCollection.insert(_:at:)":
            { try $0.replace($0[1, Int.self]..<$0[1, Int.self], with: .array([$0[0]])) }
        case "RangeReplaceableCollection.insert(contentsOf:at:)":
            { try $0.replace($0[1, Int.self]..<$0[1, Int.self], with: $0[0]) }
        case "RangeReplaceableCollection.replaceSubrange(_:with:)":
            { try $0.replace($0[0, Interval.self].integers(within: $0.collection.bounds, in: $0.runtime), with: $0[1]) }
        case "MutableCollection._replaceAll(with:)": { try $0.replace($0.collection.bounds, with: $0[0]) }
        case "RangeReplaceableCollection.remove(at:)": { try $0.remove(at: $0[0, Int.self]) }
        case "RangeReplaceableCollection.removeFirst()":
            { call in
                guard call.receiver.isSlice else { return try call.remove(at: call.collection.bounds.lowerBound) }
                // A slice keeps its indices.
                let start = try call.collection.bounds.lowerBound
                let first = try call.collection.element(at: start)
                call.receiver = try call.slice(from: call.position(start, offsetBy: 1))
                return first
            }
        case "RangeReplaceableCollection.removeLast()":
            { call in
                let end = try call.collection.bounds.upperBound
                return try call.remove(at: call.collection.position(end, offsetBy: -1) ?? end)
            }
        default: nil
        }
    }
}

extension Runtime {
    func setElement(_ element: Value, at index: Int, of collection: inout Value) throws {
        guard case .slice(var elements) = collection else {
            return try collection.modifyArrayElement(at: index, in: self) { $0 = element }
        }
        guard elements.indices.contains(index) else { throw CausticError.outOfRange(index, elements.indices) }
        collection = .void
        let before = Storage(elements)
        elements[index] = element
        collection = .slice(elements)
        try budget.pay(forChangeFrom: before, to: Storage(elements), storing: element)
    }
}

extension Value {
    var table: Table? {
        switch self {
        case .dictionary(let table), .set(let table): table
        default: nil
        }
    }

    fileprivate var isSlice: Bool {
        switch self {
        case .slice, .substring: true
        default: false
        }
    }
}

extension Call {
    /// The receiver.
    var collection: IndexedCollection {
        get throws { try IndexedCollection(receiver, in: runtime) }
    }

    /// The same, for work that goes through a string's characters.
    var scannedCollection: IndexedCollection {
        get throws {
            try runtime.budget.scan(receiver.text?.utf8.count ?? 0)
            return try collection
        }
    }

    /// An array's index may be any integer. A string's must stay in it.
    fileprivate func position(_ start: Int, offsetBy distance: Int) throws -> Int {
        guard receiver.text != nil else { return try Arithmetic.add.apply(start, distance) }
        guard let position = try collection.position(start, offsetBy: distance) else {
            throw CausticError("the index is out of range: the string has no character so far from it")
        }
        try runtime.budget.scan(abs(position - start))
        return position
    }

    fileprivate func positions() throws -> [Int] {
        guard let text = receiver.text else {
            let bounds = try collection.bounds
            try runtime.budget.spend(bounds.clampedCount)
            return Array(bounds)
        }
        try runtime.budget.spend(text.utf8.count)
        return text.indices.map(text.offset)
    }

    /// The first argument is the element that is sought, or else a test.
    fileprivate func search(isByValue: Bool, fromEnd: Bool = false, expecting outcome: Bool = true) throws -> Int? {
        let collection = try collection
        let bounds = collection.bounds
        var position = fromEnd ? try collection.position(bounds.upperBound, offsetBy: -1) : bounds.lowerBound
        while let current = position, current < bounds.upperBound {
            try runtime.budget.spend()
            let element = try collection.element(at: current)
            if try (isByValue ? runtime.areEqual(element, self[0]) : callback(0).test(element)) == outcome {
                return current
            }
            position = try collection.position(current, offsetBy: fromEnd ? -1 : 1)
        }
        return nil
    }

    fileprivate func endOfRun() throws -> Int {
        try search(isByValue: false, expecting: false) ?? collection.bounds.upperBound
    }

    /// The index that is as many elements from one end as the first argument says, or else the other end.
    fileprivate func cut(fromEnd: Bool) throws -> Int {
        let count = try self[0, Count.self].value
        let collection = try collection
        let bounds = collection.bounds
        try runtime.budget.scan(min(count, receiver.text?.utf8.count ?? 0))
        return fromEnd
            ? try collection.position(bounds.upperBound, offsetBy: -count) ?? bounds.lowerBound
            : try collection.position(bounds.lowerBound, offsetBy: count) ?? bounds.upperBound
    }

    fileprivate func slice(from start: Int) throws -> Value { try slice(start..<collection.bounds.upperBound) }
    fileprivate func slice(upTo end: Int) throws -> Value { try slice(collection.bounds.lowerBound..<end) }

    fileprivate func slice(_ range: Range<Int>) throws -> Value {
        try collection.check(range)
        if let subviews = receiver.native(SubviewsCollection.self) { return .native(subviews[range]) }
        return try receiver.native(LayoutSubviews.self).map { .native($0[range]) } ?? collection.slice(range)
    }

    fileprivate func subviews(at indices: [Int]) throws -> Value {
        let subviews = try receiver(as: LayoutSubviews.self)
        if let odd = indices.first(where: { !subviews.indices.contains($0) }) {
            throw CausticError.outOfRange(odd, subviews.indices)
        }
        return .native(subviews[indices])
    }

    /// A collection of the type whose initialiser is called.
    fileprivate func made(of elements: [Value]) throws -> Value {
        try runtime.budget.allocate(holding: Array(elements.prefix(1)))
        switch RuntimeType(receiver, in: runtime)?.name {
        case "String": return .string(try runtime.join(elements))
        case "Substring": return .substring(try runtime.join(elements)[...])
        case "ArraySlice": return .slice(elements[...])
        default: return .array(elements)
        }
    }

    fileprivate mutating func replace(_ range: Range<Int>?, with new: Value) throws -> Value {
        try runtime.replace(range, in: &receiver, with: new)
        return .void
    }

    fileprivate mutating func remove(at index: Int) throws -> Value {
        let element = try collection.element(at: index)
        _ = try replace(index..<position(index, offsetBy: 1), with: .array([]))
        return element
    }
}
