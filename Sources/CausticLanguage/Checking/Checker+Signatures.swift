// What declarations take and give.
extension Checker {
    func signature(of declaration: ValueDeclaration) -> Signature {
        if let known = signatures[declaration] { return known }
        let signature = makeSignature(of: declaration)
        // A property whose type is still being inferred has only a stand-in.
        if !propertiesUnderWay.contains(declaration) { signatures[declaration] = signature }
        return signature
    }

    /// The result builder that an attribute names.
    func builder(among attributes: [AttributeSyntax], in context: DeclarationContext) -> StaticType? {
        resolver.attribute(among: attributes, markedAs: "resultBuilder", in: context)?.type
    }

    private func makeSignature(of declaration: ValueDeclaration) -> Signature {
        let context = declaration.context
        let owner = declaration.owner?.selfType ?? .dynamic
        switch declaration.kind {
        case .variable(let variable):
            // A written type needs no look at the first value, which may well mention the property.
            let written = variable.type.flatMap { try? resolver.type($0, in: context) }
            return Signature(result: written.flatMap { $0.hasPlaceholder ? nil : $0 } ?? property(declaration).type)
        case .wrapper(let wrapped): return Signature(result: property(wrapped).wrapper?.type ?? .dynamic)
        case .projection(let wrapped):
            let wrapper = property(wrapped).wrapper?.type ?? .dynamic
            return Signature(result: memberType("projectedValue", of: wrapper, in: Scope(in: context)) ?? .dynamic)
        case .function(let function), .subscript(let function, _):
            return signature(function.signature.parameters, result: function.signature.result, in: context)
        case .initializer(let function):
            var signature = signature(function.signature.parameters, result: nil, in: context)
            signature.result = function.signature.isFailable ? resolver.type(.optional, of: owner) : owner
            return signature
        case .enumCase(let payload):
            var signature = signature(payload, result: nil, in: context)
            signature.result = owner
            return signature
        case .implicitInitializer:
            let fields = declaration.owner.flatMap { $0.isClass ? nil : resolver.fields(of: $0) } ?? []
            return Signature(parameters: fields.compactMap(memberwiseParameter), result: owner)
        case .invalid(let error): return Signature(errors: [error])
        }
    }

    private func signature(_ parameters: [ParameterSyntax], result: TypeSyntax?, in context: DeclarationContext)
        -> Signature
    {
        var errors: [Diagnostic] = []
        func resolve(_ syntax: TypeSyntax) -> StaticType {
            do {
                return try diagnosing(at: syntax.span) { try resolver.type(syntax, in: context) }
            } catch {
                errors.append(error)
                return .dynamic
            }
        }
        let resolved = parameters.map { syntax in
            var type =
                syntax.type.map { written in opening(resolve(written), written, in: context) }?.settled ?? .dynamic
            let isAutoclosure = if case .autoclosure? = syntax.type?.kind { true } else { false }
            if isAutoclosure { type = type.parts.last ?? type }
            return Signature.Parameter(
                label: syntax.label, name: syntax.name, type: type, defaultValue: syntax.defaultValue,
                isOptional: syntax.defaultValue != nil,
                isVariadic: syntax.isVariadic, isAutoclosure: isAutoclosure,
                builder: builder(among: syntax.attributes, in: context))
        }
        let resultType = result.map(resolve)?.settled ?? .void
        for clause in context.isLibrary ? [] : context.requirementSyntax {
            do { _ = try diagnosing(at: context.file.start) { try resolver.requirements(clause, in: context) } } catch {
                errors.append(error)
            }
        }
        return Signature(parameters: resolved, result: resultType, errors: errors)
    }

    /// Makes each `some P` in a parameter's type a generic parameter of the function.
    private func opening(_ type: StaticType, _ syntax: TypeSyntax, in context: DeclarationContext) -> StaticType {
        let written: [TypeSyntax]
        switch syntax.kind {
        case .opaque:
            guard type != .dynamic else { return type }
            let parameter = GenericParameter("some \(type)")
            context.parameters.append(parameter)
            context.impliedRequirements += resolver.requirements(
                that: .parameter(parameter), meets: resolver.constraints(of: type))
            resolver.requirementsByContext[context] = nil
            return .parameter(parameter)
        case .optional(let inner, _), .array(let inner), .inOut(let inner), .metatype(let inner): written = [inner]
        case .function(let parameters, let result, _): written = parameters.map(\.type) + [result]
        case .named(_, let arguments, _): written = arguments
        default: written = []
        }
        guard !written.isEmpty, written.count == type.parts.count else { return type }
        return type.with(parts: zip(type.parts, written).map { opening($0, $1, in: context) })
    }

    /// Nil for a constant that has its value.
    private func memberwiseParameter(for field: ValueDeclaration) -> Signature.Parameter? {
        guard let variable = field.field, variable.isMutable || variable.initial == nil else { return nil }
        var parameter = Signature.Parameter(label: field.name, name: field.name, type: signature(of: field).result)
        parameter.isOptional = variable.initial != nil || variable.isMutable && parameter.type.wrapped != nil
        if let builder = builder(among: field.syntax.attributes, in: field.context) {
            let type = parameter.type.isFunction ? parameter.type : .function([], parameter.type)
            return Signature.Parameter(
                label: field.name, name: field.name, type: type, isOptional: parameter.isOptional, builder: builder)
        }
        guard resolver.wrapper(of: field.syntax, in: field.context) != nil, let wrapper = property(field).wrapper else {
            // A wrapper that scenes lack is reported where it is written, and not at each use as well.
            parameter.isOptional =
                parameter.isOptional || !unknownAttributes(of: field.syntax, in: field.context).isEmpty
            return parameter
        }
        let takesValue = resolver.members(named: "init", of: wrapper.type, in: field.context).contains {
            signature(of: $0.declaration).parameters.first?.label == "wrappedValue"
        }
        return Signature.Parameter(
            label: field.name, name: field.name, type: takesValue ? parameter.type : wrapper.type,
            isOptional: wrapper.initial != nil)
    }
}
