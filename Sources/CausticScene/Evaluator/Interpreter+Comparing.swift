import CausticSupport
import CausticViews

extension Interpreter {
    func areEqual(_ left: Value, _ right: Value) throws -> Bool {
        if let result = try compareNumbers(left, .equal, right) { return result }
        let (left, right) = try operands(left, right)
        if let result = try compareNumbers(left, .equal, right) { return result }
        switch (left, right) {
        case (.null, .implicit(let links)), (.implicit(let links), .null): return links[0].name == "none"
        case (.null, _), (_, .null): return left.isNull && right.isNull
        case (.bool(let a), .bool(let b)): return a == b
        case (.string(let a), .string(let b)):
            try budget.scan(min(a.utf8.count, b.utf8.count))
            return a == b
        case (.array(let a), .array(let b)), (.tuple(let a, _), .tuple(let b, _)): return try areEqual(a, b)
        case (.dictionary(let a), .dictionary(let b)):
            return try a.entries.count == b.entries.count
                && a.entries.allSatisfy { key, value in
                    try b[fingerprint(of: key)].map { try areEqual([$0], [value]) } == true
                }
        case (.instance(let a), .instance(let b)) where a.type === b.type:
            return try overloaded(.equal, left, right)?.isTrue
                ?? (a.caseIndex == b.caseIndex && areEqual(a.fields, b.fields))
        case (.native(let a), .native(let b)): if let result = a.isEqual(to: b) { return result }
        case (.implicit, .implicit), (.range, .range): return try fingerprint(of: left) == fingerprint(of: right)
        default: break
        }
        guard let result = try overloaded(.equal, left, right) else { throw inapplicable(.equal, left, right) }
        return result.isTrue
    }

    func compare(_ left: Value, _ operation: Operator, _ right: Value) throws -> Bool {
        if let result = try compareNumbers(left, operation, right) { return result }
        let (left, right) = try operands(left, right)
        if let result = try compareNumbers(left, operation, right) { return result }
        let (first, second) = operation == .less || operation == .greaterOrEqual ? (left, right) : (right, left)
        guard let isLess = try isLess(first, second) else { throw inapplicable(operation, left, right) }
        return isLess == (operation == .less || operation == .greater)
    }

    func fingerprint(of value: Value) throws -> Fingerprint {
        try descending {
            switch value {
            case .int(let integer): return .int(integer)
            case .number(let number): return .int(try number.integer())
            case .real(let real): return Int(exactly: real).map(Fingerprint.int) ?? .real(real)
            case .bool(let flag): return .other(flag)
            case .void, .null: return .list([])
            case .string(let text), .datum(let text, _):
                try budget.scan(text.utf8.count)
                return .text(text)
            case .literal(let literal): return .text(literal.text)
            case .array(let parts), .tuple(let parts, _): return .list(try parts.map(fingerprint))
            case .range(let range):
                return .list(try [range.lower ?? .null, range.upper ?? .null, .bool(range.isClosed)].map(fingerprint))
            case .dictionary(let table):
                return .table(
                    Dictionary(try table.entries.map { try (fingerprint(of: $0.key), fingerprint(of: $0.value)) }) {
                        $1
                    })
            case .instance(let instance):
                return .list(
                    try (instance.caseIndex.map { [.text(instance.type.cases[$0].name)] } ?? [])
                        + instance.fields.map(fingerprint))
            case .implicit(let links):
                return .list(
                    try links.flatMap {
                        try [.text($0.name)] + ($0.arguments ?? []).map { try fingerprint(of: $0.value) }
                    })
            case .native(let native): if let hashable = native as? AnyHashable { return .other(hashable) }
            default: break
            }
            throw CausticError("\(value.summary) is not Hashable")
        }
    }

    func areEqual(_ left: [Value], _ right: [Value]) throws -> Bool {
        try left.count == right.count && zip(left, right).allSatisfy { a, b in try descending { try areEqual(a, b) } }
    }

    private func isLess(_ left: Value, _ right: Value) throws -> Bool? {
        switch (left, right) {
        case (.string(let a), .string(let b)):
            try budget.scan(min(a.utf8.count, b.utf8.count))
            return a < b
        case (.tuple(let a, _), .tuple(let b, _)):
            return try zip(a, b).first { try !areEqual([$0], [$1]) }.map { first, second in
                try descending { try compare(first, .less, second) }
            } ?? false
        case (.instance(let a), .instance(let b)) where a.type === b.type:
            return try overloaded(.less, left, right)?.isTrue ?? a.caseIndex.map { $0 < b.caseIndex ?? 0 }
        default: return try overloaded(.less, left, right)?.isTrue
        }
    }

    private func compareNumbers(_ left: Value, _ operation: Operator, _ right: Value) throws -> Bool? {
        switch (left, right) {
        case (.int(let a), .int(let b)): operation.holds(a, b)
        case (.int(let a), .number(let b)): operation.holds(a, try b.integer())
        case (.number(let a), .int(let b)): operation.holds(try a.integer(), b)
        case (.real(let a), .real(let b)): operation.holds(a, b)
        case (.real(let a), .number(let b)): operation.holds(a, b.real)
        case (.number(let a), .real(let b)): operation.holds(a.real, b)
        case (.number(let a), .number(let b)): operation.holds(try a.integer(), try b.integer())
        default: try SizedInteger.operands(left, right).map { operation.holds($0.left, $0.right) }
        }
    }
}

extension Operator {
    fileprivate func holds<Number: Comparable>(_ left: Number, _ right: Number) -> Bool {
        switch self {
        case .less: left < right
        case .lessOrEqual: left <= right
        case .greater: left > right
        case .greaterOrEqual: left >= right
        default: left == right
        }
    }
}
