import CausticSupport
import Foundation

extension NativeLibrary {
    /// Searches and comparisons of strings that take Foundation's options.
    static func stringSearches(_ key: String) -> Routine? {
        switch key {
        case "StringProtocol.range(of:options:)":
            { call in
                let text = try call.receiver(as: String.self)
                let found = try call.ranges(in: text, options: call[1, String.CompareOptions.self], atMost: 1).first
                return try call.give(
                    found.map { text[...].offset(of: $0.lowerBound)..<text[...].offset(of: $0.upperBound) })
            }
        case "StringProtocol.replacingOccurrences(of:with:options:)": { try $0.replacingOccurrences() }
        case "StringProtocol.compare(_:options:)": { try $0.compare(with: $0[1, String.CompareOptions.self], in: nil) }
        case "StringProtocol.localizedCompare(_:)": { try $0.compare(with: [], in: .standard) }
        case "StringProtocol.localizedCaseInsensitiveCompare(_:)":
            { try $0.compare(with: .caseInsensitive, in: .standard) }
        case "StringProtocol.localizedStandardCompare(_:)":
            { try $0.compare(with: [.caseInsensitive, .numeric], in: .standard) }
        default: nil
        }
    }
}

extension Call {
    /// What a regular expression pays each time that it reports its progress, in steps.
    private static let progressCost = 10_000

    fileprivate func compare(with options: String.CompareOptions, in locale: Locale?) throws -> Value {
        let known = options.subtracting([.regularExpression, .backwards, .anchored])
        return .native(try receiver(as: String.self).compare(self[0, String.self], options: known, locale: locale))
    }

    fileprivate func replacingOccurrences() throws -> Value {
        let text = try receiver(as: String.self)
        let template = try self[1, String.self]
        let options = try self[2, String.CompareOptions.self]
        let replacements: [(range: Range<String.Index>, text: String)] =
            if options.contains(.regularExpression) {
                try matches(in: text, options: options, atMost: .max).compactMap { match in
                    try runtime.budget.allocate(match.range.length + 1, times: template.utf8.count)
                    let new = match.regularExpression?.replacementString(
                        for: match, in: text, offset: 0, template: template)
                    return Range(match.range, in: text).map { ($0, new ?? "") }
                }
            } else {
                try ranges(in: text, options: options.subtracting(.backwards), atMost: .max).map { ($0, template) }
            }
        var parts: [Value] = []
        var position = text.startIndex
        for (range, new) in replacements {
            parts += [.substring(text[position..<range.lowerBound]), .string(new)]
            position = range.upperBound
        }
        return .string(try runtime.join(parts + [.substring(text[position...])]))
    }

    /// Where the first argument is in a text.
    fileprivate func ranges(in text: String, options: String.CompareOptions, atMost limit: Int) throws -> [Range<
        String.Index
    >] {
        guard !options.contains(.regularExpression) else {
            return try matches(in: text, options: options, atMost: limit).compactMap { Range($0.range, in: text) }
        }
        let sought = try self[0, String.self]
        try runtime.budget.scan(text.utf8.count * max(1, sought.utf8.count))
        var found: [Range<String.Index>] = []
        while found.count < limit,
            let next = text[(found.last?.upperBound ?? text.startIndex)...].range(of: sought, options: options),
            !next.isEmpty
        {
            found.append(next)
        }
        return found
    }

    /// A pattern may backtrack for ever, so it pays as it goes. One that is not valid matches nothing, as in Foundation.
    private func matches(in text: String, options: String.CompareOptions, atMost limit: Int) throws
        -> [NSTextCheckingResult]
    {
        let flags: NSRegularExpression.Options = options.contains(.caseInsensitive) ? .caseInsensitive : []
        guard let pattern = try? NSRegularExpression(pattern: self[0, String.self], options: flags) else { return [] }
        var found: [NSTextCheckingResult] = []
        var payment: Result<Void, any Error> = .success(())
        let matching: NSRegularExpression.MatchingOptions =
            options.contains(.anchored) ? [.reportProgress, .anchored] : .reportProgress
        pattern.enumerateMatches(in: text, options: matching, range: NSRange(text.startIndex..., in: text)) {
            match, _, stop in
            payment = Result { try runtime.budget.spend(match == nil ? Self.progressCost : 1) }
            if let match { found.append(match) }
            if found.count == limit || (try? payment.get()) == nil { stop.pointee = true }
        }
        try payment.get()
        return found
    }
}
