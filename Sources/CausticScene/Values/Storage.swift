/// Where a collection keeps its elements. A change that moves them has copied them, which the budget pays for.
struct Storage {
    static let element = MemoryLayout<Value>.stride
    /// About what a tuple of two takes.
    static let pair = 200

    private(set) var address: UInt = 0
    private(set) var size = 0

    init(of value: Value) {
        switch value {
        case .array(let elements): self.init(elements[...])
        case .slice(let elements): self.init(elements)
        case .dictionary(let table), .set(let table):
            self.init(table.slots[...])
            size = table.count * Table.entrySize
        case .string(let text), .datum(let text, _): self.init(text[...])
        case .substring(let text): self.init(text)
        case .native(let native): self = native.storage
        default: self.init()
        }
    }

    init<Element>(array elements: [Element]) {
        address = elements.withUnsafeBufferPointer { UInt(bitPattern: $0.baseAddress) }
        size = elements.count * MemoryLayout<Element>.stride
    }

    init<Element>(_ elements: ArraySlice<Element>) {
        // A slice's start moves as its first elements are removed, and its base stays.
        let start = elements.withUnsafeBufferPointer { UInt(bitPattern: $0.baseAddress) }
        address = start &- UInt(elements.startIndex * MemoryLayout<Element>.stride)
        size = elements.count * MemoryLayout<Element>.stride
    }

    init(_ text: Substring) {
        address = text.base.utf8.withContiguousStorageIfAvailable { UInt(bitPattern: $0.baseAddress) } ?? 0
        size = text.utf8.count
    }

    init(size: Int = 0) { self.size = size }
}
