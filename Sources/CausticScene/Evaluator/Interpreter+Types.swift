import CausticSupport
import CausticViews

extension Interpreter {
    func resolve(_ syntax: TypeNode) throws -> ValueType {
        if let known = resolvedTypes[ObjectIdentifier(syntax)] { return known }
        let type: ValueType = try at(syntax.offset) {
            try descending {
                switch syntax.kind {
                case .named(let name): try resolve(name, in: syntax.owner)
                case .optional(let wrapped): try resolve(wrapped)
                case .array(let element): .array(try resolve(element))
                case .dictionary(let key, let value): .dictionary(try resolve(key), try resolve(value))
                case .tuple(let parts):
                    parts.isEmpty ? .any : .tuple(try parts.map { try resolve($0.type) }, labels: parts.map(\.label))
                case .function: .function
                case .abstract: .any
                }
            }
        }
        resolvedTypes[ObjectIdentifier(syntax)] = type
        return type
    }

    /// What is open has no type yet. A collection's is that of its first element.
    func type(of value: Value) throws -> ValueType {
        switch value {
        case .bool, .int, .real, .string, .instance, .view, .native: .named(value.typeName)
        case .array(let elements): try descending { .array(try type(of: elements.first ?? .void)) }
        case .dictionary(let table) where !table.isRecord:
            try descending {
                .dictionary(
                    try type(of: table.entries.first?.key ?? .void), try type(of: table.entries.first?.value ?? .void))
            }
        case .tuple(let parts, let labels): try descending { .tuple(try parts.map(type), labels: labels) }
        default: .any
        }
    }

    /// Gives the elements of a literal the type that any of them has, if all can have it.
    func unified(_ elements: [Value]) throws -> [Value] {
        let common = try elements.reduce(ValueType.any) { $0.merged(with: try type(of: $1)) }
        let converted = try elements.compactMap { element in
            // Text from the data stays open among strings.
            if case .datum = element {
                element
            } else if element.sized != nil {
                element
            } else {
                try cast(element, to: common)
            }
        }
        return converted.count == elements.count ? converted : try elements.map { try conform($0, to: .any) }
    }

    /// What a `let` with no type makes of it.
    func settled(_ value: Value) throws -> Value {
        switch value {
        case .number(let number) where !number.lasts: .int(try number.integer())
        case .literal(let literal): .string(literal.text)
        case .array(let elements): .array(try converting(elements, settled) ?? elements)
        case .tuple(let parts, let labels): try descending { .tuple(try parts.map(settled), labels: labels) }
        case .dictionary(let table) where !table.isRecord:
            .dictionary(try converting(table, keys: settled, values: settled) ?? table)
        default: value
        }
    }

    func conform(_ value: Value, to syntax: TypeNode) throws -> Value {
        guard try !value.isNull || syntax.mayBeNil || !resolve(syntax).isKnown else {
            throw CausticError("nil is not \(try resolve(syntax).name)")
        }
        return try conform(value, to: resolve(syntax))
    }

    func conform(_ value: Value, to type: ValueType) throws -> Value {
        guard let result = try cast(value, to: type) else {
            throw error(for: [Mismatch(argument: Argument(value: value), expected: type.name)])
        }
        return result
    }

    /// Nil if the value cannot be of the type.
    func cast(_ value: Value, to type: ValueType) throws -> Value? {
        switch (value, type) {
        case (.literal(let literal), .any): return .string(literal.text)
        case (_, .any), (.null, _), (.reference, _): return value
        case (.implicit(let links), _): return try resolve(links, as: type) ?? (links[0].name == "none" ? .null : nil)
        case (.datum(let text, let notation), _): return try convert(text, in: notation, to: type)
        case (_, .named(let name)): return try cast(value, toNamed: name)
        case (.array(let elements), .array(let element)):
            return try converting(elements) { try cast($0, to: element) }.map(Value.array)
        case (.dictionary(let table), .dictionary(let key, let element)):
            return try converting(table) {
                try cast($0, to: key)
            } values: {
                try cast($0, to: element)
            }.map(Value.dictionary)
        case (.tuple(let parts, let own), .tuple(let types, let labels)) where parts.count == types.count:
            let converted = try descending { try zip(parts, types).compactMap(cast) }
            return converted.count == parts.count ? .tuple(converted, labels: zip(labels, own).map { $0 ?? $1 }) : nil
        case (_, .tuple(let types, let labels)): return try tuple(fromData: value, types: types, labels: labels)
        case (_, .function): return value.isCallable ? value : nil
        default: return nil
        }
    }

    /// The value of `.red.opacity(0.5)`, looked up on a type. To explain a failure, it throws instead of giving nil.
    func resolve(_ links: [Value.Link], on type: String, explaining: Bool = false) throws -> Value? {
        var value = Value.type(type)
        for link in links {
            if explaining {
                value =
                    try link.arguments.map { try call(link.name, of: value, with: $0) } ?? member(link.name, of: value)
            } else if let next = try follow(link, from: value) {
                value = next
            } else {
                return nil
            }
        }
        return value
    }

    private func follow(_ link: Value.Link, from base: Value) throws -> Value? {
        guard let arguments = link.arguments else { return try property(members(named: link.name), of: base) }
        guard link.name != "init" else {
            do { return try call("init", of: base, with: arguments) } catch let error as CausticError
                where error.kind == .failure
            { return nil }
        }
        var (overloads, base) = (Overloads(members(named: link.name), arguments), base)
        return try choose(&overloads, on: &base)
    }

    private func resolve(_ links: [Value.Link], as type: ValueType) throws -> Value? {
        let name =
            switch type {
            case .array: "Array"
            case .dictionary: "Dictionary"
            default: type.name
            }
        return try descending { try resolve(links, on: name).flatMap { try cast($0, to: type) } }
    }

    private func resolve(_ name: String, in owner: String) throws -> ValueType {
        for outer in owner.enclosingOwners {
            if let alias = program.file.aliases[outer.qualifying(name)] { return try resolve(alias) }
        }
        let first = String(name.prefix { $0 != "." })
        if owner.enclosingOwners.contains(where: { program.file.genericParameters[$0]?.contains(first) == true })
            || name == "Self" && Library.protocols.contains(canonicalOwner(owner))
        {
            return .any
        }
        if let type = try typeName(name, in: owner) { return .named(type) }
        guard Library.placeholderTypes.contains(first) || first == "Self" else { throw unknownType(name) }
        return .any
    }

    private func cast(_ value: Value, toNamed name: String) throws -> Value? {
        switch (value, name) {
        case (.int, "Int"), (.real, "Double"), (.string, "String"), (.bool, "Bool"): return value
        case (.number(let number), "Int"): return .int(try number.integer())
        case (.number(let number), "Double"): return .real(number.real)
        case (.literal(let literal), "String"): return .string(literal.text)
        case (.literal(let literal), "LocalizedStringKey"): return .native(literal.key)
        case (.string(let text), "LocalizedStringKey"): return .native(LocalizedStringKey("\(text)"))
        case (.array(let elements), "Set"): return .array(try distinct(elements.map(settled)))
        case (.array, _) where name.hasSuffix(".Set"): return value
        case (.dictionary(let table), _) where table.isRecord:
            if let type = program.types[name], !type.isEnum { return try instance(of: type, from: table) }
        case (.number(let number), "Date") where number.lasts: return try date(from: String(number.integer()))
        case (.native(let sized as SizedInteger), "Int"): return Int(exactly: sized.value).map(Value.int)
        case (.number(let number), _) where number.lasts:
            if let type = program.types[name] { return try enumCase(of: type, rawValue: value) }
        default: break
        }
        if let format = SizedInteger.Format.byName[name], let integer = try value.wideInteger() {
            return .native(try format.exactly(integer))
        }
        let kinds = value.kinds
        return kinds.contains(name) || program.types[name] == nil && kinds.contains(Library.kind(of: name))
            ? value : nil
    }

    func distinct(_ elements: [Value]) throws -> [Value] {
        var seen: Set<Fingerprint> = []
        return try elements.filter { seen.insert(try fingerprint(of: $0)).inserted }
    }

    /// A collection's elements are alike, so if the first needs no change then none does. That keeps passing one O(1).
    private func converting(_ elements: [Value], _ convert: (Value) throws -> Value?) throws -> [Value]? {
        guard let first = elements.first else { return elements }
        guard let converted = try descending({ try convert(first) }) else { return nil }
        guard !converted.hasForm(of: first) else { return elements }
        try budget.allocate(Storage.element, times: elements.count)
        let all =
            try [converted] + elements.dropFirst().compactMap { element in try descending { try convert(element) } }
        return all.count == elements.count ? all : nil
    }

    private func converting(_ table: Table, keys: (Value) throws -> Value?, values: (Value) throws -> Value?) throws
        -> Table?
    {
        guard let first = table.entries.first else { return table }
        if try descending({
            try keys(first.key)?.hasForm(of: first.key) == true && values(first.value)?.hasForm(of: first.value) == true
        }) {
            return table
        }
        try budget.allocate(128, times: table.entries.count)
        guard let keys = try converting(table.entries.map(\.key), keys),
            let values = try converting(table.entries.map(\.value), values)
        else { return nil }
        return try self.table(of: zip(keys, values))
    }
}

extension Value {
    var isOpen: Bool {
        switch self {
        case .number, .literal, .datum, .implicit: true
        default: false
        }
    }

    /// Whether a conversion left it as it was. Nil and an empty collection say nothing about their neighbours.
    fileprivate func hasForm(of old: Value) -> Bool {
        switch (self, old) {
        case (.number, .number), (.datum, .datum), (.implicit, .implicit): true
        case (.array(let new), .array(let old)): zip(new, old).first { _ in true }.map { $0.hasForm(of: $1) } ?? false
        case (.tuple(let new, let labels), .tuple(let old, let oldLabels)):
            labels == oldLabels && zip(new, old).allSatisfy { $0.hasForm(of: $1) }
        case (.dictionary(let new), .dictionary(let old)):
            new.isRecord == old.isRecord
                && zip(new.entries, old.entries).first { _ in true }.map { $0.value.hasForm(of: $1.value) } ?? false
        case (_, .dictionary), (_, .array), (_, .null): false
        default: !old.isOpen
        }
    }
}

extension TypeNode {
    fileprivate var mayBeNil: Bool { if case .named = kind { false } else { true } }
}
