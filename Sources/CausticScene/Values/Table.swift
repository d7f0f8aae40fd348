/// A dictionary or a set that keeps its order, so that a scene draws the same picture on every run.
struct Table {
    typealias Entry = (key: Value, value: Value)

    /// What an entry costs the budget.
    static let entrySize = 128

    /// Nil unless it comes from the data.
    var dataKeys: DataKeys?
    /// For one of the rows of a file, as in "row 3".
    var place: String?

    /// A removed entry leaves a gap, until there are as many gaps as entries.
    private(set) var slots: [Entry?] = []
    private var positions: [Fingerprint: Int] = [:]

    /// Whether its keys can be read as members.
    var isRecord: Bool { dataKeys != nil }
    var count: Int { positions.count }
    var entries: some Sequence<Entry> { slots.lazy.compactMap { $0 } }

    subscript(fingerprint: Fingerprint) -> Entry? { positions[fingerprint].flatMap { slots[$0] } }

    mutating func set(_ value: Value, for key: Value, _ fingerprint: Fingerprint) {
        if let position = positions[fingerprint] {
            slots[position]?.value = value
        } else {
            positions[fingerprint] = slots.count
            slots.append((key, value))
        }
    }

    /// Changes a value where it is. False if there is no such key.
    mutating func modify(_ fingerprint: Fingerprint, _ change: Change) throws -> Bool {
        guard let position = positions[fingerprint], var entry = slots[position].take() else { return false }
        defer { slots[position] = entry }
        try change(&entry.value)
        return true
    }

    @discardableResult
    mutating func remove(_ fingerprint: Fingerprint) -> Entry? {
        guard let position = positions.removeValue(forKey: fingerprint) else { return nil }
        let removed = slots[position].take()
        if slots.count > 2 * count + 8 { closeGaps() }
        return removed
    }

    private mutating func closeGaps() {
        for (new, old) in positions.sorted(by: { $0.value < $1.value }).enumerated() { positions[old.key] = new }
        slots.removeAll { $0 == nil }
    }
}

/// What a value is as a dictionary's key or a view's id.
enum Fingerprint: Hashable {
    case int(Int)
    case real(Double)
    case text(String)
    case list([Fingerprint])
    case table([Fingerprint: Fingerprint])
    case other(AnyHashable)
}
