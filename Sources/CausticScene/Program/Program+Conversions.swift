import CausticLanguage

extension Program {
    typealias Conversion = (Value, Runtime) throws -> Value

    /// What one of the checker's conversions does to a value. Nil if it does nothing, as most do.
    func conversion(from source: StaticType, to target: StaticType) -> Conversion? {
        if source == target || target == .dynamic { return nil }
        if source == .dynamic { return { try $1.conform($0, to: target) } }
        if let wrapped = target.wrapped {
            guard let inner = source.wrapped, source.optionalDepth >= target.optionalDepth else {
                let convert = conversion(from: source, to: wrapped)
                return { value, runtime in try (convert?(value, runtime) ?? value).wrapped }
            }
            return conversion(from: inner, to: wrapped).map { convert in
                { value, runtime in Value(optional: try value.unwrapped.map { try convert($0, runtime) }) }
            }
        }
        switch (source, target) {
        case (.function(let given, let result), .function(let wanted, let wantedResult)):
            let arguments = given.count == wanted.count ? zip(wanted, given).map(conversion) : []
            return functionConversion(arguments, conversion(from: result, to: wantedResult))
        case (.tuple, .tuple): return { try $1.conform($0, to: target) }
        default:
            let changesIntegers = type(source).integerFormat != nil && type(target).integerFormat != nil
            let changesElements =
                [.array, .set, .dictionary].contains(target.standard) && source.standard == target.standard
                && zip(source.parts, target.parts).contains { conversion(from: $0, to: $1) != nil }
            return changesIntegers || changesElements ? { try $1.conform($0, to: target) } : nil
        }
    }

    private func functionConversion(_ arguments: [Conversion?], _ result: Conversion?) -> Conversion? {
        guard result != nil || arguments.contains(where: { $0 != nil }) else { return nil }
        return { function, runtime in
            try runtime.budget.allocate(Budget.link)
            return .function(
                Closure { call in
                    for (index, convert) in zip(call.arguments.indices, arguments) {
                        call.arguments[index] =
                            try convert?(call.arguments[index], call.runtime) ?? call.arguments[index]
                    }
                    let value = try call.runtime.descending { try function.invoke(&call) }
                    return try result?(value, call.runtime) ?? value
                })
        }
    }
}
