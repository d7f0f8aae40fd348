import CausticLanguage
import CausticSupport

/// An expression that can be assigned to.
struct Place {
    let get: Code<Value>
    let modify: (Frame, Change) throws -> Void
    /// It does not read the old value.
    let set: (Frame, Value) throws -> Void

    init(
        get: @escaping Code<Value>, modify: @escaping (Frame, Change) throws -> Void,
        set: ((Frame, Value) throws -> Void)? = nil
    ) {
        self.get = get
        self.modify = modify
        self.set = if let set { set } else { { frame, new in try modify(frame) { $0 = new } } }
    }

    /// For a value that is no variable. A change reaches only what it refers to.
    init(temporary get: @escaping Code<Value>) {
        self.init(get: get) { frame, change in
            var value = try get(frame)
            try change(&value)
        }
    }
}

extension Compiler {
    func assignment(of source: TypedExpression, to target: TypedExpression) -> Code<Value> {
        let prepare = source.hasEffects ? evaluatingPath(to: target) : nil
        let code = value(source)
        let set = place(target).set
        return located(at: target.span) { frame in
            try prepare?(frame)
            try set(frame, code(frame))
            return .void
        }
    }

    /// Swift works out a place's indices, and stops at a nil link, before it works out what goes there. This does that much, and
    /// the place then finds the values in slots. Nil if there is nothing to do.
    func evaluatingPath(to target: TypedExpression) -> Code<Void>? {
        var steps: [Code<Void>] = []
        func hoist(_ part: TypedExpression) {
            guard !part.isConstant, hoisted[ObjectIdentifier(part)] == nil else { return }
            let code = value(part)
            let slot = newSlot()
            hoisted[ObjectIdentifier(part)] = slot
            steps.append { $0[slot] = try code($0) }
        }
        func visit(_ part: TypedExpression) {
            switch part.kind {
            case .property(_, let base?), .tupleElement(let base, _), .forceUnwrap(let base): visit(base)
            case .chainLink(let base):
                visit(base)
                steps.append { [get = place(part).get] in _ = try get($0) }
            case .call(let reference, let base?, let indices) where reference.declaration.name == "subscript":
                visit(base)
                indices.joined().forEach(hoist)
            case .apply(let path, let roots) where path.type.standard == .keyPath:
                visit(roots[0])
                hoist(path)
            case .call, .apply: hoist(part)
            default: break
            }
        }
        visit(target)
        return steps.isEmpty ? nil : { frame in for step in steps { try step(frame) } }
    }

    func place(_ expression: TypedExpression) -> Place {
        if hoisted[ObjectIdentifier(expression)] != nil { return Place(temporary: value(expression)) }
        switch expression.kind {
        case .local(let variable): return place(of: variable)
        case .super(let inner), .inOut(let inner): return place(inner)
        case .property(let reference, let base): return member(concrete(reference), of: base, [], as: expression)
        case .call(let reference, let base, let indices):
            guard case .subscript = reference.declaration.kind else { break }
            return arrayElement(reference, of: base, indices, at: expression.span)
                ?? member(concrete(reference), of: base, indices, as: expression)
        case .tupleElement(let base, let index): return element(index, of: place(base))
        case .forceUnwrap(let base):
            let location = ErrorPlace(expression.span)
            return unwrapping(place(base)) { location.locating(CausticError("found nil while unwrapping an optional")) }
        case .chainLink(let base):
            return unwrapping(base.type == .dynamic ? dynamicLink(base) : place(base)) { ChainEnded() }
        case .tuple(let parts):
            return destructuring(parts.map { $0.isDiscarded ? Place(temporary: constant(.void)) : place($0) })
        case .apply(let path, let roots) where path.type.standard == .keyPath:
            return following(value(path), from: place(roots[0]))
        case .dynamicMember(let member, let base?): return dynamicPlace(member, of: base, at: expression.span)
        default: break
        }
        return Place(temporary: value(expression))
    }

    private func place(of variable: LocalVariable) -> Place {
        let slot = slot(of: variable)
        let stored = Place(get: { slot.value(in: $0) }, modify: { try slot.modify(in: $0, $1) })
        guard let accessors = checked.accessors(of: variable) else {
            return variable.isAssignable ? stored : Place(temporary: stored.get)
        }
        func accessor(_ typed: TypedFunction?) -> (Frame, [Value]) throws -> Value {
            guard let (function, captured) = typed.map(nested) else { return { _, _ in .void } }
            return { frame, arguments in
                var call = Call(arguments: arguments, runtime: frame.runtime)
                return try function.run(&call, captured: captured(frame))
            }
        }
        // Inside its own observers, a variable is only its storage.
        if accessors.getter == nil, accessors.all.contains(function) { return stored }
        let getter = accessor(accessors.getter)
        let before = accessor(accessors.setter ?? accessors.willSet)
        let after = accessor(accessors.didSet)
        let get = accessors.getter == nil ? stored.get : { try getter($0, []) }
        return Place(get: get) { frame, change in
            let old = try get(frame)
            var new = old
            try change(&new)
            _ = try before(frame, [new])
            try stored.set(frame, new)
            _ = try after(frame, [old])
        }
    }

    private func member(
        _ reference: Reference, of base: TypedExpression?, _ indices: [[TypedExpression]],
        as expression: TypedExpression
    )
        -> Place
    {
        let declaration = reference.declaration
        let isDirect = isDirect(declaration, of: base)
        let property =
            if base?.isSuper == true {
                program.property(for: reference)
            } else if isDirect {
                program.unobservedProperty(for: reference)
            } else {
                program.dispatchingProperty(reference)
            }
        // In an initialiser, setting a wrapped property may be what makes its wrapper.
        let owner = owner(
            of: reference, base, isChanged: isDirect || checked.isMutatingToSet(declaration), as: expression)
        let values = arguments(indices, for: reference)
        let location = ErrorPlace(expression.span)
        let isCopied = sharesVariables(Array(indices.joined()))
        func change(_ frame: Frame, _ body: (inout Value, [Value]) throws -> Void) throws {
            let indices = try values(frame)
            do {
                guard isCopied else { return try owner.modify(frame) { try body(&$0, indices) } }
                var copy = try owner.get(frame)
                try body(&copy, indices)
                try owner.set(frame, copy)
            } catch { throw location.locating(error) }
        }
        var get: Code<Value> = { frame in
            let base = try owner.get(frame)
            do { return try property.get(base, values(frame), frame.runtime) } catch { throw location.locating(error) }
        }
        if let index = property.plainField {
            get = { frame in
                do { return try owner.get(frame).field(index) } catch { throw location.locating(error) }
            }
        } else if declaration.syntax.modifiers.contains(.lazy) || declaration.hasMutatingGetter {
            get = { frame in
                var result = Value.void
                try change(frame) { result = try property.getChanging(&$0, $1, frame.runtime) }
                return result
            }
        }
        return Place(get: get) { frame, body in
            try change(frame) { try property.modify(&$0, $1, frame.runtime, body) }
        } set: { frame, new in
            try change(frame) { try property.set(&$0, $1, new, frame.runtime) }
        }
    }

    /// A type's initialisers set its own fields without their observers, and so do those observers.
    private func isDirect(_ declaration: ValueDeclaration, of base: TypedExpression?) -> Bool {
        guard case .variable(let variable) = declaration.kind, variable.accessors.getter == nil else { return false }
        if let base, !base.isType {
            guard case .local(let receiver) = base.kind, receiver == function.receiver else { return false }
        }
        if declaration.field != nil, let owner = initializer?.owner, owner == declaration.owner { return true }
        return variable.accessors.hasObservers && checked.code(of: declaration).accessors.all.contains(function)
    }

    private func owner(
        of reference: Reference, _ base: TypedExpression?, isChanged: Bool, as expression: TypedExpression
    ) -> Place {
        guard let base, !base.isType, isChanged,
            !program.type(concrete(base.type)).conforms(to: "AnyObject")
        else { return Place(temporary: receiver(of: reference, base, making: expression.type)) }
        return place(base)
    }

    /// The commonest subscript needs no call.
    private func arrayElement(
        _ reference: Reference, of base: TypedExpression?, _ indices: [[TypedExpression]], at span: Span
    )
        -> Place?
    {
        guard let base, reference.declaration.isNative, concrete(base.type).standard == .array, indices.count == 1,
            let first = indices[0].first, concrete(first.type).standard == .int
        else { return nil }
        let array = place(base)
        let index = integer(first)
        let location = ErrorPlace(span)
        return Place { frame in
            let whole = try array.get(frame)
            do { return try whole.arrayElement(at: index(frame)) } catch { throw location.locating(error) }
        } modify: { frame, change in
            let position = try index(frame)
            do {
                try array.modify(frame) { try $0.modifyArrayElement(at: position, in: frame.runtime, change) }
            } catch { throw location.locating(error) }
        }
    }

    private func element(_ index: Int, of tuple: Place) -> Place {
        Place { frame in
            let whole = try tuple.get(frame)
            guard case .tuple(let parts, _) = whole, index < parts.count else {
                throw whole.mismatch(expecting: "a tuple")
            }
            return parts[index]
        } modify: { frame, change in
            try tuple.modify(frame) { whole in
                guard case .tuple(var parts, let labels) = whole, index < parts.count else {
                    throw whole.mismatch(expecting: "a tuple")
                }
                whole = .void
                defer { whole = .tuple(parts, labels: labels) }
                try change(&parts[index])
            }
        }
    }

    private func unwrapping(_ optional: Place, else failure: @escaping () -> any Error) -> Place {
        Place { frame in
            guard let value = try optional.get(frame).unwrapped else { throw failure() }
            return value
        } modify: { frame, change in
            try optional.modify(frame) { whole in
                guard var value = whole.unwrapped else { throw failure() }
                whole = .void
                defer { whole = value.wrapped }
                try change(&value)
            }
        }
    }

    /// A key that the data lacks ends a chain, as nil does.
    private func dynamicLink(_ base: TypedExpression) -> Place {
        switch base.kind {
        case .data: Place(temporary: optional(base))
        case .dynamicMember(let member, let inner?): dynamicPlace(member, of: inner, at: base.span, mayBeMissing: true)
        default: place(base)
        }
    }

    private func destructuring(_ parts: [Place]) -> Place {
        let get = values(parts.map { Operand(value: $0.get) })
        let set = { (frame: Frame, new: Value) throws in
            guard case .tuple(let values, _) = new else { throw new.mismatch(expecting: "a tuple") }
            for (part, value) in zip(parts, values) { try part.set(frame, value) }
        }
        return Place(
            get: { .tuple(try get($0), labels: []) },
            modify: { frame, change in
                var whole = Value.tuple(try get(frame), labels: [])
                try change(&whole)
                try set(frame, whole)
            }, set: set)
    }

    private func following(_ path: @escaping Code<Value>, from root: Place) -> Place {
        Place { frame in
            try frame.runtime.require(path(frame), as: PropertyPath.self).get(root.get(frame))
        } modify: { frame, change in
            let path = try frame.runtime.require(path(frame), as: PropertyPath.self)
            try root.modify(frame) { try path.modify(&$0, change) }
        }
    }
}

extension TypedExpression {
    /// Whether it calls anything that could change a variable.
    var hasEffects: Bool {
        switch kind {
        case .call(let reference, _, _)
        where !reference.declaration.isNative || reference.declaration.syntax.modifiers.contains(.mutating): true
        case .apply, .assignment, .branch, .dynamicMember: true
        default: kind.parts.contains(where: \.hasEffects)
        }
    }

    fileprivate var isConstant: Bool {
        if case .local(let variable) = kind { !variable.isAssignable } else { isPlainLiteral }
    }
    fileprivate var isDiscarded: Bool { if case .data("_") = kind { true } else { false } }
}

extension ValueDeclaration {
    fileprivate var hasMutatingGetter: Bool {
        switch kind {
        case .variable(let variable): variable.accessors.getterModifiers.contains(.mutating)
        case .subscript(_, let accessors): accessors.getterModifiers.contains(.mutating)
        default: false
        }
    }
}
