/// Something that bodies may read, and that may change.
package final class Dependency {
    private let handle: ViewTree.Handle
    private var readers: Set<Element> = []
    /// Whether code that no element answers for has read it, such as a layout or a shape.
    private var hasUntrackedReader = false
    private weak var lastReads: Reads?

    package init(on tree: ViewTree) { handle = tree.handle }

    package func noteRead() {
        guard let tree = handle.tree, tree.isInPass else { return }
        guard let reads = tree.reads else {
            hasUntrackedReader = true
            return
        }
        guard reads !== lastReads else { return }
        lastReads = reads
        reads.dependencies.append(self)
    }

    /// Has the next pass update the readers.
    package func invalidate() {
        guard let tree = handle.tree else { return }
        for reader in exchange(&readers, with: []) { tree.mark(reader, for: .update) }
        if exchange(&hasUntrackedReader, with: false) { tree.markEverything() }
    }

    var hasReaders: Bool { !readers.isEmpty || hasUntrackedReader }

    func add(_ reader: Element) { readers.insert(reader) }
    func remove(_ reader: Element) { readers.remove(reader) }
}

/// What one run of some code has read.
final class Reads {
    fileprivate(set) var dependencies: [Dependency] = []
}

extension ViewTree {
    /// What `body` reads makes nothing run again.
    package func ignoringReads<Value>(_ body: () throws -> Value) rethrows -> Value {
        try recording(into: Reads(), body)
    }

    func recording<Value>(into new: Reads, _ body: () throws -> Value) rethrows -> Value {
        let outer = exchange(&reads, with: new)
        defer { reads = outer }
        return try body()
    }
}
