import CausticLanguage
import CausticSupport
import CausticViews

/// Goes through any sequence.
struct Cursor {
    private enum Source {
        case elements(ArraySlice<Value>)
        case characters(Substring)
        case integers(Range<Int>)
        case positions(Range<Int>, of: IndexedCollection)
        case iterator(Value, next: Routine)
    }

    private var source: Source
    private unowned(unsafe) let runtime: Runtime

    init(over sequence: Value, in runtime: Runtime) throws {
        self.runtime = runtime
        if let type = sequence.declaredType, !type.conforms(to: "Collection") {
            let isOwn = type.method("makeIterator()", isOwn: true) != nil
            let iterator = isOwn ? try runtime.call("makeIterator()", on: sequence) : sequence
            source = .iterator(iterator, next: try runtime.method("next()", of: iterator))
            return
        }
        switch try IndexedCollection(sequence, in: runtime) {
        case .elements(let elements): source = .elements(elements)
        case .text(let text): source = .characters(text)
        case .integers(let range, .int): source = .integers(range)
        case let other: source = .positions(other.bounds, of: other)
        }
    }

    mutating func next() throws -> Value? {
        try runtime.budget.spend()
        switch source {
        case .integers(var range):
            defer { source = .integers(range) }
            return range.popFirst().map(Value.int)
        case .elements(var elements):
            defer { source = .elements(elements) }
            return elements.popFirst()
        case .characters(var text):
            defer { source = .characters(text) }
            return text.popFirst().map { .string(String($0)) }
        case .positions(var range, let collection):
            defer { source = .positions(range, of: collection) }
            return try range.popFirst().map(collection.element)
        case .iterator(var iterator, let next):
            source = .integers(0..<0)
            defer { source = .iterator(iterator, next: next) }
            return try runtime.call(next, changing: &iterator, with: []).unwrapped
        }
    }
}

/// Any collection, with integers for its indices.
enum IndexedCollection {
    case elements(ArraySlice<Value>)
    /// An index counts the UTF-8 bytes of the whole string.
    case text(Substring)
    /// An index is the integer itself.
    case integers(Range<Int>, IntegerFormat)
    case computed(Range<Int>, (Int) throws -> Value)

    init(_ value: Value, in runtime: Runtime) throws {
        switch value {
        case .array(let elements): self = .elements(elements[...])
        case .slice(let elements): self = .elements(elements)
        case .string(let text), .datum(let text, _): self = .text(text[...])
        case .substring(let text): self = .text(text)
        case .range(let range): self = try Self(range)
        case .dictionary(let table):
            try runtime.budget.spend(table.slots.count)
            self = .elements(table.entries.map { .tuple([$0.key, $0.value], labels: ["key", "value"]) }[...])
        case .set(let table):
            try runtime.budget.spend(table.slots.count)
            self = .elements(table.entries.map(\.key)[...])
        case .native(let subviews as LayoutSubviews): self = .computed(subviews.indices) { .native(subviews[$0]) }
        case .native(let binding as SceneBinding):
            let bounds = try IndexedCollection(binding.wrappedValue, in: runtime).bounds
            self = .computed(bounds) { .native(binding.element(at: $0, in: runtime)) }
        case .record, .object:
            guard let element = runtime.type(of: value).property("subscript(_:)", isOwn: true) else { fallthrough }
            let start = try runtime.require(runtime.get("startIndex", of: value), as: Int.self)
            let end = try runtime.require(runtime.get("endIndex", of: value), as: Int.self)
            self = .computed(start..<max(start, end)) { try element.get(value, [.int($0)], runtime) }
        default: throw value.mismatch(expecting: "a collection")
        }
    }

    private init(_ range: Interval) throws {
        guard let lower = try range.lower?.integer() else {
            throw CausticError("only a range of integers has elements")
        }
        let upper =
            try range.upper?.integer().map { $0.value + (range.isClosed ? 1 : 0) } ?? lower.format.range.upperBound
        guard let start = Int(exactly: lower.value) else { throw CausticError.overflow }
        self = .integers(start..<max(start, Int(clamping: upper)), lower.format)
    }

    var bounds: Range<Int> {
        switch self {
        case .elements(let elements): elements.indices
        case .text(let text): text.offset(of: text.startIndex)..<text.offset(of: text.endIndex)
        case .integers(let range, _), .computed(let range, _): range
        }
    }

    var count: Int { if case .text(let text) = self { text.count } else { bounds.clampedCount } }

    func element(at position: Int) throws -> Value {
        guard bounds.contains(position) else { throw CausticError.outOfRange(position, bounds) }
        return switch self {
        case .elements(let elements): elements[position]
        case .text(let text): .string(String(text[try text.index(at: position)]))
        case .integers(_, let format): format.truncating(Int128(position))
        case .computed(_, let element): try element(position)
        }
    }

    /// Nil if that is outside the collection and is not its end.
    func position(_ position: Int, offsetBy distance: Int) throws -> Int? {
        guard case .text(let text) = self else {
            let (sum, overflow) = position.addingReportingOverflow(distance)
            return !overflow && bounds.lowerBound <= sum && sum <= bounds.upperBound ? sum : nil
        }
        let limit = distance < 0 ? text.startIndex : text.endIndex
        guard distance.magnitude <= text.utf8.count else { return nil }
        return text.index(try text.index(at: position), offsetBy: distance, limitedBy: limit).map(text.offset)
    }

    func distance(from start: Int, to end: Int) throws -> Int {
        guard case .text(let text) = self else { return try Arithmetic.subtract.apply(end, start) }
        return try text.distance(from: text.index(at: start), to: text.index(at: end))
    }

    func slice(_ range: Range<Int>) throws -> Value {
        try check(range)
        return switch self {
        case .elements(let elements): .slice(elements[range])
        case .text(let text): .substring(text[try text.indices(at: range)])
        case .integers(_, let format):
            .range(
                Interval(
                    lower: format.truncating(Int128(range.lowerBound)),
                    upper: format.truncating(Int128(range.upperBound)), isClosed: false))
        case .computed(_, let element): .array(try range.prefix(SceneLimits.steps).map(element))
        }
    }

    func check(_ range: Range<Int>) throws {
        for end in [range.lowerBound, range.upperBound] where end < bounds.lowerBound || end > bounds.upperBound {
            throw CausticError.outOfRange(end, bounds)
        }
    }
}

extension Runtime {
    func elements(of sequence: Value) throws -> [Value] {
        if case .array(let elements) = sequence { return elements }
        if case .range = sequence {
            try budget.allocate(Storage.element, times: IndexedCollection(sequence, in: self).count)
        }
        var cursor = try Cursor(over: sequence, in: self)
        var elements: [Value] = []
        while let element = try cursor.next() { elements.append(element) }
        try budget.allocate(Storage.element, times: elements.count)
        return elements
    }

    func table(of entries: [Table.Entry]) throws -> Table {
        try budget.allocate(Table.entrySize * entries.count + Budget.link)
        var table = Table()
        for (key, value) in entries { table.set(value, for: key, try fingerprint(of: key)) }
        return table
    }

    func set(of elements: [Value]) throws -> Table { try table(of: elements.map { ($0, .void) }) }

    /// Changes a string or a list where it is. Without a range, the new elements go at its end.
    func replace(_ range: Range<Int>?, in target: inout Value, with new: Value) throws {
        if let range { try IndexedCollection(target, in: self).check(range) }
        let isText = target.text != nil
        let text = isText ? try new.text ?? join(elements(of: new))[...] : ""
        let added = isText ? [] : try elements(of: new)
        let before = Storage(of: target)
        try budget.scan(text.utf8.count + added.count * Storage.element)
        // All that comes after the range is moved.
        if let range {
            try budget.scan((try IndexedCollection(target, in: self).bounds.upperBound - range.upperBound) / 4)
        }
        switch target.take() {
        case .array(var elements):
            elements.replaceSubrange(range ?? elements.endIndex..<elements.endIndex, with: added)
            target = .array(elements)
        case .slice(var elements):
            elements.replaceSubrange(range ?? elements.endIndex..<elements.endIndex, with: added)
            target = .slice(elements)
        case .string(var string), .datum(var string, _):
            defer { target = .string(string) }
            if let range {
                string.replaceSubrange(try string[...].indices(at: range), with: text)
            } else {
                string += text
            }
        case .substring(var string):
            defer { target = .substring(string) }
            string.replaceSubrange(try range.map(string.indices) ?? string.endIndex..<string.endIndex, with: text)
        case let other: throw other.mismatch(expecting: "an array or a string")
        }
        try budget.pay(forChangeFrom: before, to: Storage(of: target))
    }
}

extension Value {
    func arrayElement(at index: Int) throws -> Value {
        guard case .array(let elements) = self else { throw mismatch(expecting: "an array") }
        guard elements.indices.contains(index) else { throw CausticError.outOfRange(index, elements.indices) }
        return elements[index]
    }

    mutating func modifyArrayElement(at index: Int, in runtime: Runtime, _ change: Change) throws {
        guard case .array(var elements) = self else { throw mismatch(expecting: "an array") }
        guard elements.indices.contains(index) else { throw CausticError.outOfRange(index, elements.indices) }
        self = .void
        defer { self = .array(elements) }
        let before = Storage(array: elements)
        try change(&elements[index])
        try runtime.budget.pay(forChangeFrom: before, to: Storage(array: elements))
    }
}

extension CausticError {
    static func outOfRange(_ index: Int, _ bounds: Range<Int>) -> CausticError {
        let valid =
            bounds.isEmpty
            ? "the collection is empty" : "the indices are \(bounds.lowerBound) to \(bounds.upperBound - 1)"
        return CausticError("the index \(index) is out of range; \(valid)")
    }
}

extension Range<Int> {
    /// `count` would trap on the widest ranges.
    var clampedCount: Int { Int(clamping: Int128(upperBound) - Int128(lowerBound)) }
}

extension Substring {
    func offset(of index: Index) -> Int { base.utf8.distance(from: base.startIndex, to: index) }

    func index(at offset: Int) throws -> Index {
        let bounds = self.offset(of: startIndex)..<self.offset(of: endIndex)
        guard bounds.contains(offset) || offset == bounds.upperBound else {
            throw CausticError.outOfRange(offset, bounds)
        }
        guard let index = Index(base.utf8.index(base.startIndex, offsetBy: offset), within: self) else {
            throw CausticError("the index is in the middle of a character; it may be another string's")
        }
        return index
    }

    func indices(at offsets: Range<Int>) throws -> Range<Index> {
        try index(at: offsets.lowerBound)..<index(at: offsets.upperBound)
    }
}
