import CausticControls
import CausticSupport
import CausticViews
import Foundation

/// A scene's binding, as one to a type of the library's.
struct TypedBinding<Wrapped: Bridged>: Bridged {
    static var typeName: String { "Binding" }

    let base: Binding<Wrapped>

    init(_ base: Binding<Wrapped>) { self.base = base }

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let binding = value.native(SceneBinding.self) else { return nil }
        // Only a view that shows the value depends on it.
        let first = try runtime.context.tree.ignoringReads {
            try runtime.require(binding.wrappedValue, as: Wrapped.self)
        }
        base = Binding(path: binding.path) {
            runtime.attempt { try runtime.require(binding.wrappedValue, as: Wrapped.self) } ?? first
        } set: { new in
            runtime.attempt {
                binding.wrappedValue = try new.sceneValue(in: runtime).number(like: binding.wrappedValue)
            }
        }
    }

    func sceneValue(in runtime: Runtime) -> Value {
        let binding = SceneBinding(path: base.path) {
            runtime.attempt { try base.wrappedValue.sceneValue(in: runtime) } ?? .void
        } set: { new in
            runtime.attempt { base.wrappedValue = try runtime.require(new, as: Wrapped.self) }
        }
        return .native(binding)
    }
}

extension Value {
    /// The library is given every number as a `Double`, and what it writes gets the scene's own type back.
    fileprivate func number(like old: Value) throws -> Value {
        guard case .real(let real) = self else { return self }
        func whole() throws -> Int {
            guard let integer = Int(exactly: real.rounded()) else { throw CausticError.overflow }
            return integer
        }
        return switch old {
        case .float: .float(Float(real))
        case .int: .int(try whole())
        case .sized(let integer): integer.format.truncating(Int128(try whole()))
        default: self
        }
    }
}

/// A range of dates of any kind.
struct DateRange: SceneArgument {
    static let typeName = "Range"

    let base: ClosedRange<Date>

    init?(_ value: Value, in runtime: Runtime) throws {
        guard let range = Interval(value, in: runtime) else { return nil }
        let start = try range.lower.map { try runtime.require($0, as: Date.self) } ?? .distantPast
        let end = try range.upper.map { try runtime.require($0, as: Date.self) } ?? .distantFuture
        base = min(start, end)...end
    }
}

extension Alert: CallbackResult {
    static func standIn(in runtime: Runtime) -> Self { Self(title: Text(verbatim: "")) }
}

extension UIColor: CallbackResult {
    static func standIn(in runtime: Runtime) -> Self { .clear }
}

extension ActionSheet: CallbackResult {
    static func standIn(in runtime: Runtime) -> Self { Self(title: Text(verbatim: "")) }
}

extension OpenURLAction.Result: CallbackResult {
    static func standIn(in runtime: Runtime) -> Self { .discarded }
}
