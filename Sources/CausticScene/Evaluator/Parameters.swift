/// What decides which argument a parameter takes.
struct Parameter: Sendable {
    var label: String?
    var isOptional = false
    var takesClosure = false
    var isVariadic = false
}

extension [Parameter] {
    /// For each parameter, the arguments that it takes. Nil if the labels do not fit.
    func matching(_ arguments: [Argument]) -> [Range<Int>]? {
        var (ranges, next): ([Range<Int>], Int) = ([], 0)
        ranges.reserveCapacity(count)
        for (index, parameter) in enumerated() {
            let start = next
            if next < arguments.count, takes(arguments[next...], at: index) {
                next += 1
                while parameter.isVariadic, next < arguments.count, arguments[next].label == nil,
                    !arguments[next].isTrailing
                { next += 1 }
            } else if !parameter.isOptional, !parameter.isVariadic {
                return nil
            }
            ranges.append(start..<next)
        }
        return next == arguments.count ? ranges : nil
    }

    func signature(of name: String) -> String { "\(name)(\(map { "\($0.label ?? "_"):" }.joined()))" }

    /// A trailing closure goes to the first parameter that can take it, unless a later one would be left without.
    private func takes(_ rest: ArraySlice<Argument>, at index: Int) -> Bool {
        let (argument, parameter) = (rest[rest.startIndex], self[index])
        guard argument.isTrailing, argument.label == nil else { return argument.label == parameter.label }
        guard parameter.takesClosure else { return false }
        return !parameter.isOptional || self[(index + 1)...].count { $0.takesClosure && !$0.isOptional } < rest.count
    }
}

extension Parameter {
    init(_ syntax: ParameterNode) {
        self.init(
            label: syntax.label, isOptional: syntax.defaultValue != nil,
            takesClosure: syntax.isViewBuilder || syntax.type?.isFunction == true,
            isVariadic: syntax.isVariadic)
    }
}
