import CausticSupport

extension Value {
    /// As the library declares its type, with no generic arguments.
    var typeName: String {
        switch self {
        case .void: "Void"
        case .null: "nil"
        case .bool: "Bool"
        case .int, .number: "Int"
        case .sized(let integer): integer.format.rawValue
        case .real: "Double"
        case .float: "Float"
        case .string, .datum: "String"
        case .substring: "Substring"
        case .array: "Array"
        case .slice: "ArraySlice"
        case .dictionary: "Dictionary"
        case .set: "Set"
        case .range(let range): range.typeName
        case .tuple: "a tuple"
        case .record(let record): record.type.name
        case .object(let object): object.type.name
        case .function: "a closure"
        case .keyPath: "KeyPath"
        case .type(let type): "\(type.name).Type"
        case .view: "View"
        case .native(let native): Swift.type(of: native).typeName
        case .shared(let variable): variable.value.typeName
        case .implicit(let member): "'.\(member.name)'"
        }
    }

    /// For messages: the type, or the value where that says more.
    var summary: String {
        switch self {
        case .void: "a variable that has no value here"
        case .datum(let text, _): "the text \(String(text.prefix(60)).debugDescription)"
        case .dictionary(let table) where table.isRecord: "an object"
        default: typeName
        }
    }

    func mismatch(expecting expected: String) -> CausticError {
        let isNumber = ["Int", "Double"].contains(typeName)
        let advice = isNumber && expected == "String" ? #"; put it in a string, as in "\(value)""# : ""
        return CausticError("expected \(expected), not \(summary)\(advice)")
    }
}

extension Interval {
    fileprivate var typeName: String {
        if upper == nil { return "PartialRangeFrom" }
        if lower == nil { return isClosed ? "PartialRangeThrough" : "PartialRangeUpTo" }
        return isClosed ? "ClosedRange" : "Range"
    }
}
