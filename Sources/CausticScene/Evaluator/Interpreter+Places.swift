import CausticSupport
import CausticViews

/// Something that can be assigned to: a variable, or a part of one.
struct Place {
    enum Step {
        case member(String)
        case index([Argument])
    }

    let root: Variable
    var steps: [Step] = []

    func appending(_ step: Step) -> Place { Place(root: root, steps: steps + [step]) }
}

extension Interpreter {
    /// Anything else than a variable or a part of one gives a constant.
    func place(of expression: Expression, in scope: Scope) throws -> Place {
        try at(expression.offset) {
            try descending {
                switch expression.kind {
                case .name(let name): if let place = try place(named: name, in: scope) { return place }
                case .member(let base, let name):
                    let outer = try place(of: base, in: scope)
                    guard outer.steps.isEmpty, case .type = outer.root.value else {
                        return try wrappedPlace(name, of: read(outer)) ?? outer.appending(.member(name))
                    }
                    return try staticPlace(name, of: outer.root.value)
                        ?? Place(root: Variable(name, member(name, of: outer.root.value)))
                case .index(let base, let arguments):
                    return try place(of: base, in: scope).appending(.index(evaluate(arguments, in: scope)))
                case .forceUnwrap(let base), .chainLink(let base):
                    let place = try place(of: base, in: scope)
                    if case .chainLink = expression.kind {
                        _ = try link(read(place))
                    } else {
                        _ = try unwrap(read(place))
                    }
                    return place
                default: break
                }
                let name = if case .name(let name) = expression.kind { name } else { "this value" }
                return Place(root: Variable(name, try evaluate(expression, in: scope)))
            }
        }
    }

    func assign(_ expression: Expression, to target: Expression, through operation: Operator?, in scope: Scope) throws
        -> Value
    {
        let value = try evaluate(expression, in: scope)
        guard let operation else {
            try assign(value, to: target, in: scope)
            return .void
        }
        try withPlace(of: target, in: scope) { place in try modify(place) { try update(&$0, operation, value) } }
        return .void
    }

    func read(_ place: Place) throws -> Value { try place.steps.reduce(place.root.value, read) }

    /// Leaves the place empty, so that the value can be changed without being copied.
    func take(from place: Place) throws -> Value {
        let value = try read(place)
        if place.root.isMutable { try changeRoot(of: place) { try store(nil, in: &$0, at: place.steps[...]) } }
        return value
    }

    /// Code that runs meanwhile may read state, so that is copied if `change` runs any.
    @discardableResult
    func modify<Result>(_ place: Place, runsCode: Bool = false, _ change: (inout Value) throws -> Result) throws
        -> Result
    {
        var value = try runsCode && place.root.onWrite != nil ? read(place) : take(from: place)
        let before = Storage(of: value)
        let result = try change(&value)
        try budget.pay(forChangeFrom: before, to: Storage(of: value))
        try write(value, to: place)
        return result
    }

    func write(_ value: Value, to place: Place) throws {
        let root = place.root
        if case .member(let name)? = place.steps.last,
            var owner = try? read(Place(root: root, steps: place.steps.dropLast())), owner.isObject
        {
            return try set(name, of: &owner, to: value)
        }
        guard root.isMutable || root.value.isVoid && place.steps.isEmpty else {
            throw CausticError(
                root.name == "self"
                    ? "a property can be changed only in a 'mutating' function"
                    : "'\(root.name)' is a constant, and cannot be changed")
        }
        let old = root.onWrite != nil && place.steps.isEmpty ? root.value : .void
        try changeRoot(of: place) {
            try store(value, in: &$0, at: place.steps[...])
            $0 = try conform($0, to: root.type)
        }
        try track(root)
        try root.onWrite?(old, root.value)
    }

    private func assign(_ value: Value, to target: Expression, in scope: Scope) throws {
        switch (target.kind, value) {
        case (.name("_"), _): break
        case (.tuple(let targets), .tuple(let values, _)) where targets.count == values.count:
            for (target, value) in zip(targets, values) { try assign(value, to: target.value, in: scope) }
        default: try withPlace(of: target, in: scope) { try write(value, to: $0) }
        }
    }

    /// Nothing happens at the end of a broken optional chain.
    private func withPlace(of target: Expression, in scope: Scope, _ body: (Place) throws -> Void) throws {
        guard case .chain(let chain) = target.kind else { return try body(place(of: target, in: scope)) }
        do { try body(place(of: chain, in: scope)) } catch is BrokenChain { return }
    }

    private func place(named name: String, in scope: Scope) throws -> Place? {
        if let variable = scope.variable(named: name) { return Place(root: variable) }
        if let receiver = scope.receiver, hasProperty(members(named: name), on: receiver.value) {
            return try wrappedPlace(name, of: receiver.value) ?? Place(root: receiver, steps: [.member(name)])
        }
        for owner in scope.owner.enclosingOwners {
            if let place = try staticPlace(name, of: .type(canonicalOwner(owner))) { return place }
        }
        return nil
    }

    private func hasProperty(_ members: Members, on value: Value) -> Bool {
        if case .instance(let instance) = value, instance.type.fieldIndex(members.name) != nil { return true }
        return declaredProperty(members, of: value) != nil
            || members.builtIn.contains { $0.parameters == nil && !$0.isStatic && value.kinds.contains($0.owner) }
    }

    private func staticPlace(_ name: String, of type: Value) throws -> Place? {
        try declaredProperty(members(named: name), of: type).flatMap(variable).map { Place(root: $0) }
    }

    private func read(from owner: Value, _ step: Place.Step) throws -> Value {
        switch step {
        case .member(let name): try member(name, of: owner)
        case .index(let arguments): try element(of: owner, at: arguments)
        }
    }

    /// A setter may run meanwhile, and must not meet the variable while it is being written.
    private func changeRoot(of place: Place, _ change: (inout Value) throws -> Void) rethrows {
        var value = Value.void
        swap(&value, &place.root.value)
        defer { place.root.value = value }
        try change(&value)
    }

    /// Nil empties the place, if only stored parts lead to it.
    private func store(_ value: Value?, in owner: inout Value, at steps: ArraySlice<Place.Step>) throws {
        guard let step = steps.first else {
            owner = value ?? .void
            return
        }
        let before = Storage(of: owner)
        let isStored = try changeStoredPart(step, of: &owner, replacing: steps.count == 1 && value != nil) {
            try store(value, in: &$0, at: steps.dropFirst())
        }
        try budget.pay(forChangeFrom: before, to: Storage(of: owner))
        guard !isStored, let value else { return }
        var part = steps.count > 1 ? try read(from: owner, step) : value
        if steps.count > 1 { try store(value, in: &part, at: steps.dropFirst()) }
        switch step {
        case .member(let name): try set(name, of: &owner, to: part)
        case .index: throw CausticError("assigning to this subscript of \(owner.summary) is unsupported in a scene")
        }
    }

    func set(_ name: String, of owner: inout Value, to value: Value) throws {
        if case .computed(_, let setter?)? = declaredProperty(members(named: name), of: owner)?.storage {
            _ = try run(
                setter, on: &owner, with: [setter.parameters[0].type.map { try conform(value, to: $0) } ?? value])
        } else if let setter = members(named: name).builtIn.first(where: {
            $0.setter != nil && owner.kinds.contains($0.owner)
        })?.setter {
            try setter(&owner, value, self)
        } else {
            _ = try member(name, of: owner)
            throw CausticError("'\(name)' can be read and not changed")
        }
    }
}

extension Value {
    fileprivate var isObject: Bool {
        if case .native(let native) = self { Swift.type(of: native) is AnyClass } else { false }
    }
}
