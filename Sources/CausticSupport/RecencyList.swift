/// A dictionary that knows which of its values was used longest ago. Every operation takes constant time.
final class RecencyList<Key: Hashable, Value> {
    /// The dictionary owns the nodes, so a long list is not released by recursion.
    private final class Node {
        let key: Key
        let value: Value
        unowned var older: Node?
        unowned var newer: Node?

        init(key: Key, value: Value) {
            self.key = key
            self.value = value
        }
    }

    private var nodes: [Key: Node] = [:]
    private var oldest: Node?
    private var newest: Node?

    /// The key's value, which becomes the most recent.
    func use(_ key: Key) -> Value? {
        guard let node = nodes[key] else { return nil }
        unlink(node)
        append(node)
        return node.value
    }

    /// Returns the value that it replaces.
    func insert(_ value: Value, for key: Key) -> Value? {
        let replaced = remove(key)
        let node = Node(key: key, value: value)
        nodes[key] = node
        append(node)
        return replaced
    }

    func remove(_ key: Key) -> Value? {
        guard let node = nodes.removeValue(forKey: key) else { return nil }
        unlink(node)
        return node.value
    }

    func removeOldest() -> Value? { oldest.flatMap { remove($0.key) } }

    private func append(_ node: Node) {
        node.older = newest
        newest?.newer = node
        newest = node
        if oldest == nil { oldest = node }
    }

    private func unlink(_ node: Node) {
        node.older?.newer = node.newer
        node.newer?.older = node.older
        if oldest === node { oldest = node.newer }
        if newest === node { newest = node.older }
        node.older = nil
        node.newer = nil
    }
}
