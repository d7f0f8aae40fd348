import CausticLanguage
import CausticSupport
import CausticViews

extension Interpreter {
    /// The offset is that of the type's name, if the scene wrote it.
    func instantiate(_ name: String, with arguments: [Argument], at offset: Int?, byPosition: Bool = false) throws
        -> Value
    {
        let (type, rootTest) = (program.types[name], isRoot)
        let takesData = type?.isView == true && rootTest?(offset) == true
        // What a view makes for its own properties is not the root.
        if type != nil { isRoot = nil }
        defer { isRoot = rootTest }
        if let name = type?.kinds.dropFirst().first(where: UnsupportedNames.protocols.contains) {
            throw CausticError("a type of your own that is a \(name) is unsupported in a scene")
        }

        if type == nil, arguments.last?.isTrailing == true, Library.kind(of: name) == "Layout" {
            return try call(instantiate(name, with: arguments.dropLast(), at: offset), with: Array(arguments.suffix(1)))
        }

        let builtIn = type == nil ? Library.initializers[name] ?? [] : []
        var overloads = Overloads(
            Members(name: name, declared: [], builtIn: builtIn), arguments, byPosition: byPosition)
        let made =
            try declaredInitializer(of: name, &overloads, takesData: takesData)
            ?? type.flatMap { try implicitInitializer(of: $0, &overloads, takesData: takesData) }
        if let made { return takesData ? try applyingData(to: made) : made }
        var receiver = Value.type(name)
        for initializer in builtIn {
            if let result = try call(initializer, &overloads, on: &receiver) { return result }
        }
        throw error(for: overloads) ?? CausticError("making \(name) with an initialiser is unsupported in a scene")
    }

    func instance(of type: DeclaredType, fields: [Value], caseIndex: Int? = nil) throws -> Value {
        try budget.allocate(holding: fields)
        return .instance(Instance(type: type, fields: fields, caseIndex: caseIndex))
    }

    /// What a field has before any initialiser runs. An `@Environment` one holds the environment that it reads.
    func initialValue(of field: PropertyNode) throws -> Value {
        if case .refused(let reason) = field.storage { throw CausticError(reason) }
        if case .namespace = field.storage { return .native(Namespace.ID()) }
        guard case .stored(let initial, _) = field.storage else { return .native(EnvironmentValues()) }
        return try storingDates(always: field.traits.contains(.state)) {
            try initialValue(initial, type: field.type, in: staticScope(of: field.owner))
        }
    }

    func rawValues(of type: DeclaredType) throws -> [Value] {
        if let known = rawValues[type.name] { return known }
        var values: [Value] = []
        for item in type.cases {
            let next: Value =
                type.rawType == "String"
                ? .string(item.name)
                : try values.last.map { try apply(.add, $0, .number(OpenNumber(1))) } ?? .number(OpenNumber(0))
            let value = try item.rawValue.map { try evaluate($0, in: staticScope(of: type.name)) } ?? next
            values.append(try conform(value, to: type.rawType.map(ValueType.named) ?? .any))
        }
        rawValues[type.name] = values
        return values
    }

    func enumCase(of type: DeclaredType, rawValue: Value) throws -> Value? {
        guard let raw = try type.rawType.flatMap({ try cast(rawValue, to: .named($0)) }) else { return nil }
        return try rawValues(of: type).firstIndex { try areEqual($0, raw) }.map {
            try instance(of: type, fields: [], caseIndex: $0)
        }
    }

    private func declaredInitializer(of name: String, _ overloads: inout Overloads, takesData: Bool) throws -> Value? {
        for declaration in members(named: "init").declared where declaration.owner == name {
            guard case .function(let initializer) = declaration.member else { continue }
            if takesData { for parameter in initializer.parameters { offer(parameter.name) } }
            var attempt = takesData ? try overloads.filling(initializer.parameters, dataArgument) : overloads
            defer { overloads.note(attempt) }
            guard
                let values = try values(
                    for: initializer.parameters, from: &attempt, in: staticScope(of: initializer.owner))
            else { continue }
            var made =
                try program.types[name].flatMap {
                    $0.isEnum ? nil : try instance(of: $0, fields: $0.fields.map(initialValue))
                } ?? .void
            // Only a failable one gives anything.
            if try storingDates({ try run(initializer, on: &made, with: values) }).isNull, initializer.hasReturn {
                return .null
            }
            return made
        }
        return nil
    }

    private func implicitInitializer(of type: DeclaredType, _ overloads: inout Overloads, takesData: Bool) throws
        -> Value?
    {
        guard !type.isEnum else {
            guard type.rawType != nil, let arguments = overloads.match([Parameter(label: "rawValue")]) else {
                return nil
            }
            return try arguments[0].flatMap { try enumCase(of: type, rawValue: $0.value) } ?? .null
        }
        let settable = type.fields.indices.filter { type.fields[$0].isMemberwise }
        var parameters = try settable.map { type.fields[$0] }.map { field in
            Parameter(
                label: field.name, isOptional: try field.hasDefault || takesData && datum(named: field.name) != nil,
                takesClosure: field.traits.contains(.viewBuilder) || field.type?.isFunction == true)
        }
        if !parameters.isEmpty, !parameters.contains(where: \.takesClosure) {
            parameters[parameters.count - 1].takesClosure = true
        }
        guard let arguments = overloads.match(parameters) else {
            guard takesData, overloads.arguments.isEmpty, let index = parameters.firstIndex(where: { !$0.isOptional })
            else { return nil }
            throw missingData(for: type.fields[settable[index]])
        }
        let given = Dictionary(uniqueKeysWithValues: zip(settable, arguments))
        var fields: [Value] = []
        for (index, field) in type.fields.enumerated() {
            guard let argument = given[index] ?? nil else {
                fields.append(
                    try !field.hasDefault && takesData
                        ? dataValue(replacing: field) ?? initialValue(of: field) : initialValue(of: field))
                continue
            }
            let fieldType = try self.type(of: field)
            var value = field.traits.contains(.viewBuilder) ? argument.value.asViewBuilder : argument.value
            if field.traits.contains(.viewBuilder), field.type?.isFunction != true, value.isCallable {
                value = try call(value, with: [Value]())
            }
            guard let value = try at(argument.offset, { try storing(value, in: field) }) else {
                overloads.mismatches.append(Mismatch(argument: argument, expected: fieldType.name, position: index))
                return nil
            }
            fields.append(value)
        }
        return try instance(of: type, fields: fields)
    }

    /// The declared type, or that of the default.
    func type(of field: PropertyNode) throws -> ValueType {
        if let declared = field.type { return try resolve(declared) }
        if let known = resolvedTypes[ObjectIdentifier(field)] { return known }
        // Only the type is wanted, so no random number may be used up.
        let state = random.state
        defer { random.state = state }
        let type = try type(of: initialValue(of: field))
        resolvedTypes[ObjectIdentifier(field)] = type
        return type
    }
}

extension PropertyNode {
    fileprivate var isMemberwise: Bool {
        if case .stored(let initial, let isMutable) = storage { isMutable || initial == nil } else { false }
    }
    var hasDefault: Bool { if case .stored(nil, _) = storage { type?.isOptional == true } else { true } }
}
