/// The body of a function, an accessor or a closure.
package final class TypedFunction: HashableByIdentity {
    /// The `self` of a member. A closure or a local function captures that instead.
    package let receiver: LocalVariable?
    /// A closure that is given one tuple may name its parts.
    package let parameters: [TypedPattern]
    /// The declarations in a closure's square brackets. They run where the closure is made.
    package let captureList: [TypedStatement]
    package let body: [TypedStatement]
    package let result: StaticType
    /// Whether its result is made of the body's `.element` statements.
    package let collectsElements: Bool

    /// The expression that it consists of, if it is only that.
    package var returnedValue: TypedExpression? {
        if body.count == 1, case .return(let value) = body[0].kind { value } else { nil }
    }

    /// Whether it is an initialiser that calls `self.init` or `super.init`.
    package var delegates: Bool {
        func delegates(_ statement: TypedStatement) -> Bool {
            statement.kind.expressions.contains(where: isDelegation)
                || statement.kind.statements.contains(where: delegates)
        }
        func isDelegation(_ expression: TypedExpression) -> Bool {
            switch expression.kind {
            case .try(let inner, _): isDelegation(inner)
            case .call(let reference, let base?, _):
                if case .metatype = base.type { false } else { reference.declaration.isInitializer }
            default: false
            }
        }
        return body.contains(where: delegates)
    }

    init(
        receiver: LocalVariable? = nil, parameters: [TypedPattern] = [], captureList: [TypedStatement] = [],
        body: [TypedStatement], result: StaticType, collectsElements: Bool = false
    ) {
        self.receiver = receiver
        self.parameters = parameters
        self.captureList = captureList
        self.body = body
        self.result = result
        self.collectsElements = collectsElements
    }

    convenience init(receiver: LocalVariable? = nil, parameters: [TypedPattern] = [], returning value: TypedExpression)
    {
        self.init(
            receiver: receiver, parameters: parameters, body: [TypedStatement(.return(value), at: value.span)],
            result: value.type)
    }
}

/// A subscript's accessors take its indices first. Those that write then take the new value, or `didSet` the old one.
package struct TypedAccessors {
    package var getter: TypedFunction?
    package var setter: TypedFunction?
    package var willSet: TypedFunction?
    package var didSet: TypedFunction?

    package var all: [TypedFunction] { [getter, setter, self.willSet, didSet].compactMap(\.self) }
}

/// All the code that a declaration has.
package struct TypedDeclaration {
    /// Mistakes in its heading.
    package var errors: [Diagnostic] = []
    /// One for each parameter.
    package var defaultArguments: [TypedFunction?] = []
    package var body: TypedFunction?
    package var accessors = TypedAccessors()
    /// A property's first value, or that of its wrapper, or a case's raw value.
    package var initial: TypedFunction?
    package var wrapper: StaticType?

    var statements: [TypedStatement] {
        errors.map { TypedStatement(.expression(.invalid($0)), at: $0.span) }
            + ((defaultArguments + [initial, body]).compactMap(\.self) + accessors.all).flatMap(\.body)
    }
}
