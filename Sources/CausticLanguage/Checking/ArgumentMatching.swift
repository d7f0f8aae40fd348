extension Signature {
    /// For each parameter, the arguments that go to it. Nil if the labels or the count do not fit.
    func match(_ arguments: [ArgumentSyntax], byPosition: Bool) -> [[ExpressionSyntax]]? {
        var rest = arguments[...]
        var matched: [[ExpressionSyntax]] = []
        var hasMatchedTrailing = false
        for (index, parameter) in parameters.enumerated() {
            var own: [ExpressionSyntax] = []
            if let next = rest.first {
                let isFirstTrailing = next.isTrailing && !hasMatchedTrailing
                if isFirstTrailing
                    ? takesFirstTrailingClosure(at: index, before: rest.dropFirst())
                    : byPosition || next.label == parameter.label
                {
                    own.append(rest.removeFirst().value)
                    hasMatchedTrailing = hasMatchedTrailing || next.isTrailing
                }
            }
            while parameter.isVariadic, !own.isEmpty, let next = rest.first, next.label == nil, !next.isTrailing {
                own.append(rest.removeFirst().value)
            }
            guard !own.isEmpty || parameter.isOptional || parameter.isVariadic else { return nil }
            matched.append(own)
        }
        return rest.isEmpty ? matched : nil
    }

    /// Swift scans forward to the first parameter that looks like a function, but leaves the closure for a later one that
    /// could not do without it.
    private func takesFirstTrailingClosure(at index: Int, before others: ArraySlice<ArgumentSyntax>) -> Bool {
        let parameter = parameters[index]
        guard parameter.isOptional || parameter.isVariadic else { return true }
        guard parameter.type.unwrapped.isFunction, !parameter.isAutoclosure else { return false }
        let later = parameters[(index + 1)...].prefix { $0.label == nil || $0.label != others.first?.label }
        return later.allSatisfy { $0.isOptional || $0.isVariadic }
    }
}
