import CausticViews

/// Where a collection keeps its elements. A change that moves them has copied them, which the budget pays for.
struct Storage {
    static let element = MemoryLayout<Value>.stride

    private(set) var address: UInt = 0
    private(set) var size = 0

    init(of value: Value) {
        switch value {
        case .array(let elements): self.init(elements)
        case .dictionary(let table): self.init(table.entries, overhead: 64)
        case .string(let text), .datum(let text, _):
            self.init(size: text.utf8.count)
            address = text.utf8.withContiguousStorageIfAvailable { UInt(bitPattern: $0.baseAddress) } ?? 0
        case .native(let native): self = native.storage
        default: self.init()
        }
    }

    init<Element>(_ elements: [Element], overhead: Int = 0) {
        address = elements.withUnsafeBufferPointer { UInt(bitPattern: $0.baseAddress) }
        size = elements.count * (MemoryLayout<Element>.stride + overhead)
    }

    init(size: Int = 0) { self.size = size }
}
