/// A dictionary that keeps its order, so that a scene draws the same picture on every run.
struct Table {
    private(set) var entries: [(key: Value, value: Value)] = []
    private var positions: [Fingerprint: Int] = [:]
    /// Nil unless it comes from the data.
    var dataKeys: DataKeys?

    /// Whether its keys can be read as members.
    var isRecord: Bool { dataKeys != nil }

    subscript(fingerprint: Fingerprint) -> Value? { positions[fingerprint].map { entries[$0].value } }

    mutating func set(_ value: Value, for key: Value, _ fingerprint: Fingerprint) {
        if let position = positions[fingerprint] {
            entries[position].value = value
        } else {
            positions[fingerprint] = entries.count
            entries.append((key, value))
        }
    }

    mutating func remove(_ fingerprint: Fingerprint) {
        guard let position = positions.removeValue(forKey: fingerprint) else { return }
        entries.remove(at: position)
        positions = positions.mapValues { $0 > position ? $0 - 1 : $0 }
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
