import CausticLanguage
import CausticSupport
import CausticViews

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
        case .native(let subviews as SubviewsCollection): self = .computed(subviews.indices) { .native(subviews[$0]) }
        case .native(let sections as SectionCollection): self = .computed(sections.indices) { .native(sections[$0]) }
        case .native(let subviews as LayoutSubviews): self = .computed(subviews.indices) { .native(subviews[$0]) }
        case .native(let binding as SceneBinding):
            let bounds = try IndexedCollection(binding.wrappedValue, in: runtime).bounds
            self = .computed(bounds) { .native(binding.element(at: $0, in: runtime)) }
        case .record, .object:
            guard let element = runtime.type(of: value).property("subscript(_:)", isOwn: true) else { fallthrough }
            let start = try runtime.require(runtime.get("startIndex", of: value), as: Int.self)
            let end = try runtime.require(runtime.get("endIndex", of: value), as: Int.self)
            if start < end, runtime.type(of: value).method("index(after:)", isOwn: true) != nil,
                try runtime.require(runtime.call("index(after:)", on: value, .int(start)), as: Int.self) != start + 1
            {
                throw CausticError.unsupported("a collection whose indices do not go up by one")
            }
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
