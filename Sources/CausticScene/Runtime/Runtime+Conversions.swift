import CausticLanguage
import CausticSupport
import CausticViews
import Foundation

extension Runtime {
    /// As `as?` does. Only what comes from the data changes its type.
    func cast(_ value: Value, to type: StaticType) throws -> Value? {
        try convert(value, to: type, isLenient: value.isOpen)
    }

    /// For a dynamic value that meets a type. Nil if it cannot be of that type.
    func convert(_ value: Value, to type: StaticType) throws -> Value? { try convert(value, to: type, isLenient: true) }

    func conform(_ value: Value, to type: StaticType) throws -> Value {
        if let converted = try convert(value, to: type) { return converted }
        // The mistake in an array is in one of its elements.
        if case .array(let elements) = value, type.standard == .array {
            for element in elements { _ = try descending { try conform(element, to: type.parts[0]) } }
        }
        throw value.mismatch(expecting: "\(type.unwrapped)")
    }

    private func convert(_ value: Value, to type: StaticType, isLenient: Bool) throws -> Value? {
        switch (value, type.standard) {
        case (.int, .int), (.real, .double), (.real, .cgFloat), (.string, .string), (.bool, .bool), (_, .anyHashable):
            return value
        case (.null, .optional): return value
        default: break
        }
        if case .implicit(let member) = value {
            guard type != .dynamic else { return value }
            if member.name == "none", type.wrapped != nil { return .nil }
            return try member.resolve(type.unwrapped)
        }
        if let wrapped = type.wrapped {
            return value.isBlank ? .nil : try convert(value, to: wrapped, isLenient: isLenient)
        }
        switch type {
        case .nominal: return try convert(value, toNominal: program.type(type), isLenient: isLenient)
        case .existential(let constraints):
            if case .datum(let text, let notation) = value, constraints.first?.nominal.name == "ShapeStyle" {
                return try data.convert(text, in: notation, to: program.type(type))
            }
            let ancestors = self.type(of: value).ancestors
            let isErased = self.type(of: value).type.nominal == nil && isLenient
            return isErased || constraints.allSatisfy { ancestors.contains($0.nominal) } ? value : nil
        case .tuple(let elements): return try convert(value, toTuple: elements, isLenient: isLenient)
        case .function:
            switch value {
            case .function, .keyPath: return value
            default: return nil
            }
        case .metatype(let instance):
            guard case .type(let given) = value else { return nil }
            return instance.nominal.map(given.ancestors.contains) ?? true ? value : nil
        default: return value
        }
    }

    private func convert(_ value: Value, toNominal type: RuntimeType, isLenient: Bool) throws -> Value? {
        let parts = type.type.parts
        func converted(_ value: Value, to part: StaticType) throws -> Value? {
            try descending { try convert(value, to: part, isLenient: isLenient || value.isOpen) }
        }
        func all(_ elements: [Value]) throws -> [Value]? {
            guard parts[0] != .dynamic else { return elements }
            try budget.allocate(Storage.element, times: elements.count)
            let results = try elements.compactMap { try converted($0, to: parts[0]) }
            return results.count == elements.count ? results : nil
        }
        switch (value, type.type.standard) {
        case (.datum(let text, let notation), _): return try data.convert(text, in: notation, to: type)
        case (.array(let elements), .array): return try all(elements).map(Value.array)
        case (.slice(let elements), .array) where isLenient: return try all(Array(elements)).map(Value.array)
        case (.array(let elements), .set) where isLenient: return try all(elements).map { .set(try set(of: $0)) }
        case (.set(let table), .set): return try all(table.entries.map(\.key)).map { .set(try set(of: $0)) }
        case (.dictionary(let table), .dictionary):
            var entries: [Table.Entry] = []
            for (key, value) in table.entries {
                let open = table.isRecord ? key.text.map { Value.datum(String($0), .typed) } : nil
                guard let key = try converted(open ?? key, to: parts[0]), let value = try converted(value, to: parts[1])
                else { return nil }
                entries.append((key, value))
            }
            return .dictionary(try self.table(of: entries))
        case (.dictionary(let table), _) where table.isRecord && type.isDeclaredInCode && !type.isEnum:
            return try data.instance(of: type, from: table)
        case (.string(let text), .character): return text.count == 1 ? value : nil
        case (.string(let text), .localizedStringKey) where isLenient: return .native(LocalizedStringKey("\(text)"))
        case (.substring(let text), .string) where isLenient: return .string(String(text))
        default: break
        }
        if isLenient, type.isRepresented(by: value) { return value }
        if isLenient, let converted = try convert(number: value, to: type) { return converted }
        let own = self.type(of: value)
        if own.type.nominal === type.type.nominal { return own.type.agrees(with: type.type) ? value : nil }
        // A view or a shape that the library has made does not say which one it is.
        if own.type.nominal == nil, isLenient, !own.ancestors.isEmpty, own.ancestors.allSatisfy(type.ancestors.contains)
        {
            return value
        }
        return type.type.nominal.map(own.ancestors.contains) == true ? value : nil
    }

    private func convert(number value: Value, to type: RuntimeType) throws -> Value? {
        guard let real = value.asReal else { return nil }
        if let converted = type.real(real) { return converted }
        if type.isDecimal {
            return try Decimal(string: describe(value)).map(Value.native)
        }
        if type.name == "Date", !type.isDeclaredInCode { return try Date(spelt: describe(value))?.sceneValue(in: self) }
        // JSON writes many a whole number as 3.0.
        guard let integer = try value.integer()?.value ?? Int128(exactly: real) else { return nil }
        if let format = type.integerFormat { return try format.exactly(integer) }
        return type.isEnum && value.isOpen ? try type.enumCase(rawValue: value, in: self) : nil
    }

    /// The data gives a tuple as an object with its labels, or as an array of its length.
    private func convert(_ value: Value, toTuple elements: [StaticType.Element], isLenient: Bool) throws -> Value? {
        let parts: [Value]
        switch value {
        case .void: return elements.isEmpty ? value : nil
        case .tuple(let values, _): parts = values
        case .array(let values) where isLenient: parts = values
        case .dictionary(let table) where table.isRecord:
            parts = try elements.compactMap { try $0.label.flatMap { try data.value(named: $0, in: table) } }
        case .datum(let text, let notation):
            return try data.convert(text, in: notation, to: program.type(.tuple(elements)))
        default: return elements.isEmpty && isLenient ? .void : nil
        }
        let converted = try zip(parts, elements).compactMap { part, element in
            try descending { try convert(part, to: element.type, isLenient: isLenient) }
        }
        guard parts.count == elements.count, converted.count == parts.count else { return nil }
        return try holding(converted) { .tuple($0, labels: elements.map(\.label)) }
    }
}

extension RuntimeType {
    /// Whether it is one of the library's types whose values are kept as another's.
    fileprivate func isRepresented(by value: Value) -> Bool {
        guard !isDeclaredInCode else { return false }
        return switch value {
        case .int: name.hasSuffix(".Index")
        case .string: name == "Substring" || name == "Unicode.Scalar"
        case .native: name == "ObjectIdentifier" && value.native(Fingerprint.self) != nil
        default: false
        }
    }
}
