/// Values in the order of their first appearance.
struct DistinctValues<Value: Hashable> {
    private(set) var values: [Value] = []
    private var indices: [Value: Int] = [:]

    var count: Int { values.count }

    init() {}

    init(_ values: some Sequence<Value>) {
        for value in values { insert(value) }
    }

    func index(of value: Value) -> Int? { indices[value] }

    /// Gives the value's index.
    @discardableResult
    mutating func insert(_ value: Value) -> Int {
        if let known = indices[value] { return known }
        indices[value] = values.count
        values.append(value)
        return values.count - 1
    }
}
