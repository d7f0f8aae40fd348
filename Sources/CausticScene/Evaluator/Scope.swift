/// One variable, and through it those that were declared before.
final class Variable {
    let name: String
    let isMutable: Bool
    let outer: Variable?
    /// Of this one and those before it.
    let count: Int
    var value: Value
    var type = ValueType.any
    /// Whether it was declared with a `?`.
    var isOptional = false
    var isTracked = false
    /// For state. The old value is void unless the whole was replaced.
    var onWrite: ((_ old: Value, _ new: Value) throws -> Void)?

    init(_ name: String, _ value: Value, isMutable: Bool = false, outer: Variable? = nil) {
        (self.name, self.value, self.isMutable, self.outer) = (name, value, isMutable, outer)
        count = (outer?.count ?? 0) + 1
    }
}

/// What the names in some code refer to.
struct Scope {
    /// The type in whose body the code is written.
    let owner: String
    var receiver: Variable?
    var innermost: Variable?

    func variable(named name: String) -> Variable? {
        var candidate = innermost
        while let variable = candidate, variable.name != name { candidate = variable.outer }
        return candidate ?? (name == "self" ? receiver : nil)
    }

    @discardableResult
    mutating func declare(_ name: String, _ value: Value, isMutable: Bool = false) -> Variable {
        let variable = Variable(name, value, isMutable: isMutable, outer: innermost)
        innermost = variable
        return variable
    }
}

extension String {
    /// A type's name, the names of those that it is nested in, and last the file's.
    var enclosingOwners: some Sequence<String> {
        sequence(first: self) { $0.isEmpty ? nil : String($0[..<($0.lastIndex(of: ".") ?? $0.startIndex)]) }
    }

    func qualifying(_ name: String) -> String { isEmpty ? name : "\(self).\(name)" }
}
