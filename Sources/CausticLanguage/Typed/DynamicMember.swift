/// The use of a member whose base's type is known only when the program runs. It is checked again then.
package final class DynamicMember: HashableByIdentity {
    /// It may be `subscript` or `callAsFunction`.
    package let name: String
    /// The arguments with no types expected of them, as a function that captures what they use.
    package let arguments: TypedFunction
    /// Nil unless it is called.
    let argumentSyntax: [ArgumentSyntax]?
    let span: Span
    let scope: Scope

    package var isCalled: Bool { argumentSyntax != nil }

    init(_ name: String, _ arguments: [ArgumentSyntax]?, at span: Span, checkedBy checker: Checker, in scope: Scope) {
        let values = (arguments ?? []).map { checker.infer($0.value, expecting: .dynamic, in: scope) }
        self.name = name
        self.arguments = TypedFunction(body: values.map { TypedStatement(.expression($0), at: $0.span) }, result: .void)
        self.span = span
        self.scope = values.isEmpty ? Scope(in: scope.context) : scope.snapshot
        argumentSyntax = arguments
    }
}
