/// A value that knows better than reflection whether another would make the same picture.
protocol SelfComparing {
    func isSame(as other: Self) -> Bool
}

/// Whether one value can stand for the other. Closures, and whatever else cannot be told, count as different.
package func areSame(_ left: Any, _ right: Any, depth: Int = 12) -> Bool {
    guard type(of: left) == type(of: right), depth > 0 else { return false }
    if type(of: left) is AnyClass { return left as AnyObject === right as AnyObject }
    if let left = left as? any SelfComparing { return left.isSame(asAny: right) }
    if let left = left as? any Equatable { return left.isEqual(toAny: right) }
    let (first, second) = (Mirror(reflecting: left), Mirror(reflecting: right))
    guard first.displayStyle != nil, first.children.count == second.children.count else { return false }
    // Reflection does not tell apart the cases that hold nothing.
    if first.displayStyle == .enum, first.children.isEmpty { return "\(left)" == "\(right)" }
    return zip(first.children, second.children).allSatisfy {
        $0.label == $1.label && areSame($0.value, $1.value, depth: depth - 1)
    }
}

extension SelfComparing {
    fileprivate func isSame(asAny other: Any) -> Bool { (other as? Self).map(isSame) ?? false }
}

extension Equatable {
    fileprivate func isEqual(toAny other: Any) -> Bool { self == other as? Self }
}

struct AnyEquatable: Equatable {
    private let value: any Equatable

    init(_ value: some Equatable) { self.value = value }

    static func == (left: Self, right: Self) -> Bool { areSame(left.value, right.value) }
}
