import CausticSupport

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
