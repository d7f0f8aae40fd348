/// The local variables and parameters that are in scope at one place.
struct LocalNames {
    private var inOrder: [String] = []
    private var counts: [String: Int] = [:]

    var count: Int { inOrder.count }

    func contains(_ name: String) -> Bool { counts[name, default: 0] > 0 }

    mutating func declare(_ name: String) {
        inOrder.append(name)
        counts[name, default: 0] += 1
    }

    mutating func keepFirst(_ count: Int) {
        while inOrder.count > count { counts[inOrder.removeLast(), default: 0] -= 1 }
    }
}
