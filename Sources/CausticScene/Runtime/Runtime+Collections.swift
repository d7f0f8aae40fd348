import CausticSupport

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
        // A `switch` would hold on to the old value, so that each change copied it.
        if case .array(var elements) = target {
            target = .void
            elements.replaceSubrange(range ?? elements.endIndex..<elements.endIndex, with: added)
            target = .array(elements)
        } else if case .slice(var elements) = target {
            target = .void
            elements.replaceSubrange(range ?? elements.endIndex..<elements.endIndex, with: added)
            target = .slice(elements)
        } else if case .substring(var string) = target {
            target = .void
            defer { target = .substring(string) }
            string.replaceSubrange(try range.map(string.indices) ?? string.endIndex..<string.endIndex, with: text)
        } else {
            guard var string = target.text?.base else { throw target.mismatch(expecting: "an array or a string") }
            target = .void
            defer { target = .string(string) }
            if let range {
                string.replaceSubrange(try string[...].indices(at: range), with: text)
            } else {
                string += text
            }
        }
        try budget.pay(
            forChangeFrom: before, to: Storage(of: target), storing: added.first(where: \.mayHoldOthers) ?? .void)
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
        try runtime.budget.pay(forChangeFrom: before, to: Storage(array: elements), storing: elements[index])
    }
}
