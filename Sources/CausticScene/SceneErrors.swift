import CausticSupport
import CausticViews

extension CausticError {
    static let overflow = CausticError("arithmetic overflow: the result does not fit in an Int")
    static let divisionByZero = CausticError("division by zero")

    /// A mistake in a scene. The evaluator adds the place.
    init(_ message: String) { self.init(.failure, message) }
}
