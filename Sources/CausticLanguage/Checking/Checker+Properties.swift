// The types and first values of properties and of local variables.
extension Checker {
    struct Property {
        var type = StaticType.dynamic
        /// What it starts with. Nil for a wrapped one, whose wrapper has that.
        var initial: TypedExpression?
        /// The wrapper's type, and its first value unless an initialiser must give that.
        var wrapper: (type: StaticType, initial: TypedExpression?)?
        var errors: [Diagnostic] = []
        /// The `self` of its first value.
        var receiver: LocalVariable?

        var expressions: [TypedExpression] {
            [initial, wrapper?.initial].compactMap(\.self) + errors.map { .invalid($0) }
        }
    }

    /// Macros that the checker itself gives a meaning, and attributes that change nothing in a scene.
    private static let knownAttributes: Set = [
        "MainActor", "Sendable", "Observable", "ObservationIgnored", "Entry", "Previewable",
    ]

    func property(_ declaration: ValueDeclaration) -> Property {
        if let known = properties[declaration] { return known }
        guard case .variable(let variable) = declaration.kind else { return Property() }
        guard propertiesUnderWay.insert(declaration).inserted else { return Property() }
        defer { propertiesUnderWay.remove(declaration) }
        // Only a lazy property's first value may use `self`.
        let scope = scope(for: declaration, isStatic: !declaration.syntax.modifiers.contains(.lazy))
        var property = property(variable, of: declaration.syntax, in: scope)
        property.receiver = scope.receiver
        properties[declaration] = property
        return property
    }

    func kind(ofLocal declaration: DeclarationSyntax, in scope: Scope) -> TypedStatement.Kind {
        switch declaration.kind {
        case .variable(let variable):
            if declaration.modifiers.contains(.async), !declaration.name.isEmpty, let initial = variable.initial {
                return childTask(named: declaration.name, giving: initial, in: scope)
            }
            var property = property(variable, of: declaration, in: Scope(inside: scope))
            for name in variable.pattern.names where !scope.declaredNames.insert(name).inserted {
                property.errors.append(Diagnostic("'\(name)' is declared twice", at: declaration.span))
            }
            let value =
                property.errors.first.map { TypedExpression.invalid($0, property.expressions) } ?? property.wrapper?
                .initial ?? property.initial
            let pattern = pattern(
                variable.pattern, matching: property.type, isAssignedLater: variable.initial == nil, in: scope)
            if let wrapper = property.wrapper {
                let storage = scope.declare("_" + declaration.name, wrapper.type, isAssignable: true)
                scope.variables[declaration.name]?.source = (storage, "wrappedValue")
                scope.declare("$" + declaration.name, .dynamic).source = (storage, "projectedValue")
                return .variable(.binding(storage), value)
            }
            let accessors = self.accessors(variable.accessors, type: property.type, builder: nil) { _ in (scope, []) }
            guard !accessors.all.isEmpty, let local = scope.variables[declaration.name] else {
                return .variable(pattern, value)
            }
            localAccessors[local] = accessors
            let storage = TypedStatement(.variable(pattern, value), at: declaration.span)
            return .functions(accessors.all, storage: accessors.getter == nil ? storage : nil)
        case .function(let syntax):
            guard let function = scope.functions[declaration.name]?.first(where: { $0.syntax === declaration }) else {
                return .functions([])
            }
            let body = self.function(syntax, of: function, inside: scope)
            localFunctions[function] = body
            return .functions([body])
        case .invalid(let error):
            scope.declare(declaration.name, .dynamic, isAssignable: true)
            return .expression(.invalid(error))
        default: return .functions([])
        }
    }

    /// `async let name = value` starts a task, and each use of the name waits for that.
    private func childTask(named name: String, giving value: ExpressionSyntax, in scope: Scope) -> TypedStatement.Kind {
        let span = value.span
        let body = [StatementSyntax(.expression(ExpressionSyntax(.try(value, .plain), at: span)), at: span)]
        let operation = ExpressionSyntax(
            .closure(FunctionSyntax(FunctionSyntax.Signature(), body: body, at: span)), at: span)
        let start = ExpressionSyntax(
            .call(ExpressionSyntax(.name("_childTask"), at: span), [ArgumentSyntax(value: operation)]), at: span)
        let task = infer(start, in: Scope(inside: scope))
        let storage = scope.declare("_" + name, task.type)
        scope.declare(name, .dynamic).source = (storage, "value")
        return .variable(.binding(storage), task)
    }

    /// Those that name nothing that a scene knows.
    func unknownAttributes(of declaration: DeclarationSyntax, in context: DeclarationContext) -> [Diagnostic] {
        declaration.attributes.filter { attribute in
            attribute.name.first?.isUppercase == true && !Self.knownAttributes.contains(attribute.name)
                && (try? resolver.type(attribute.type, in: context)) == nil
        }.map { .unsupported("'@\($0.name)'", at: $0.span) }
    }

    /// The type of a value's property. Nil if it has none of this name.
    func memberType(_ name: String, of base: StaticType, in scope: Scope) -> StaticType? {
        resolver.members(named: name, of: base, in: scope.context).first.map {
            substitute(signature(of: $0.declaration).result, $0.substitution, in: scope)
        }
    }

    private func property(_ variable: VariableSyntax, of declaration: DeclarationSyntax, in scope: Scope) -> Property {
        var property = Property(errors: unknownAttributes(of: declaration, in: scope.context))
        var declared = property.errors.isEmpty ? StaticType.unknown : .dynamic
        do {
            if let written = variable.type { declared = try resolve(written, in: scope) }
        } catch {
            declared = .dynamic
            property.errors.append(error)
        }
        if let (attribute, wrapper) = resolver.wrapper(of: declaration, in: scope.context) {
            let made = wrap(variable.initial, declared, in: wrapper, attribute, scope)
            property.wrapper = made
            declared = declared.filled(from: memberType("wrappedValue", of: made.type, in: scope) ?? .dynamic)
        } else if let initial = variable.initial {
            let value = check(initial, against: declared, in: scope)
            property.initial = value
            declared = declared.filled(from: value.type)
            if declared.hasPlaceholder, value.score.errors == 0 {
                property.errors.append(
                    Diagnostic("nothing says what type this has; write the type", at: initial.span))
            }
        }
        property.type = declared.isTooLarge ? .dynamic : declared.settled
        return property
    }

    /// `@State var count = 0` is made by `State(wrappedValue: 0)`.
    func wrap(
        _ initial: ExpressionSyntax?, _ declared: StaticType, in wrapper: StaticType, _ attribute: AttributeSyntax,
        _ scope: Scope
    ) -> (type: StaticType, initial: TypedExpression?) {
        var expected = wrapper
        if let member = resolver.members(named: "wrappedValue", of: wrapper, in: scope.context).first,
            let nominal = wrapper.nominal
        {
            var inference = Inference(for: member, by: self, in: scope)
            inference.bind(signature(of: member.declaration).result, to: declared)
            expected = resolver.substitute(nominal.selfType, inference.substitution)
        }
        let base = TypedExpression(.type, .metatype(expected), at: attribute.span)
        let initializers = candidates(named: "init", on: base, in: scope)
        func make(from value: ExpressionSyntax?) -> TypedExpression {
            let arguments =
                (value.map { [ArgumentSyntax(label: "wrappedValue", value: $0)] } ?? []) + (attribute.arguments ?? [])
            return resolveCall(
                Call(name: "init", candidates: initializers, arguments: arguments, span: attribute.span),
                expecting: .unknown, in: scope)
        }
        var made = make(from: initial)
        if initial == nil, made.score.errors > 0 {
            // An optional starts as nil. Otherwise the wrapper waits for a value, unless its own arguments are at fault.
            let fromNil = declared.wrapped == nil ? nil : make(from: ExpressionSyntax(.null, at: attribute.span))
            let takesValue = initializers.contains {
                signature(of: $0.declaration).parameters.first?.label == "wrappedValue"
            }
            if let fromNil, fromNil.score.errors == 0 {
                made = fromNil
            } else if attribute.arguments == nil || takesValue {
                return (expected.settled, nil)
            }
        }
        return (expected.filled(from: made.type.nominal === wrapper.nominal ? made.type : .dynamic).settled, made)
    }
}
