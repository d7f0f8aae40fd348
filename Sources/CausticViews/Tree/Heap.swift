/// A binary heap: no element is less than the one at half its index.
struct Heap<Element: Comparable> {
    private var elements: [Element] = []

    var count: Int { elements.count }
    var least: Element? { elements.first }

    mutating func insert(_ element: Element) {
        var index = count
        elements.append(element)
        while index > 0, element < elements[(index - 1) / 2] {
            elements.swapAt(index, (index - 1) / 2)
            index = (index - 1) / 2
        }
    }

    mutating func takeLeast() -> Element? {
        guard count > 0 else { return nil }
        elements.swapAt(0, count - 1)
        let least = elements.removeLast()
        var index = 0
        while case let children = min(2 * index + 1, count)..<min(2 * index + 3, count),
            let child = children.min(by: { elements[$0] < elements[$1] }), elements[child] < elements[index]
        {
            elements.swapAt(index, child)
            index = child
        }
        return least
    }

    mutating func removeAll(where isUnwanted: (Element) -> Bool) {
        elements = elements.filter { !isUnwanted($0) }.sorted()
    }
}
