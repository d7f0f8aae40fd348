import CausticLanguage
import CausticSupport

/// What runs for each declaration of a checked program. It is worked out when it is first needed, for each set of generic
/// arguments. It holds nothing of any one render.
final class Program {
    /// Past this many, a program is made afresh, so that what its renders have specialised does not pile up.
    private static let mostFunctions = 20_000

    let checked: CheckedProgram
    let sites = SourceMap()

    var routines: [Reference: Closure] = [:]
    var properties: [Reference: Property] = [:]
    private var types: [StaticType: RuntimeType] = [:]
    private var typesByName: [String: RuntimeType] = [:]
    private var localFunctions: [Reference: Function] = [:]
    private var operators: [[StaticType]: [String: Function]] = [:]
    private var rootFunctions: [TypedFunction: Function] = [:]
    private var compiled: [Function] = []
    private var serialNumber = 0

    var isReusable: Bool { checked.excess == nil && compiled.count < Self.mostFunctions }

    init(_ checked: CheckedProgram) { self.checked = checked }

    deinit {
        for function in compiled { function.discardCode() }
        for type in types.values { type.discardCode() }
    }

    func type(_ type: StaticType) -> RuntimeType {
        if let known = types[type] { return known }
        let made = RuntimeType(type, in: self)
        types[type] = made
        return made
    }

    /// One of the library's.
    func type(named name: String) -> RuntimeType {
        if let known = typesByName[name] { return known }
        let found = type(checked.libraryType(named: name))
        typesByName[name] = found
        return found
    }

    func function(_ typed: TypedFunction, of reference: Reference) -> Function {
        Function(typed, substitution: reference.substitution, in: self)
    }

    /// A local function, which may call itself.
    func function(_ typed: TypedFunction, of reference: Reference, captures: [LocalVariable]) -> Function {
        if let known = localFunctions[reference] { return known }
        let made = Function(typed, substitution: reference.substitution, captures: captures, in: self)
        localFunctions[reference] = made
        return made
    }

    /// The script, or a preview.
    func rootFunction(_ typed: TypedFunction) -> Function {
        if let known = rootFunctions[typed] { return known }
        let made = Function(typed, substitution: [:], in: self)
        rootFunctions[typed] = made
        return made
    }

    /// The operator that is declared for operands of these types. Nil if there is only the standard one, for any type.
    func function(forOperator name: String, on types: [StaticType]) -> Function? {
        if let known = operators[types]?[name] { return known }
        let typed = checked.checking(operator: name, on: types)
        guard case .call(let reference, _, _)? = typed.returnedValue?.kind, typed.returnedValue?.hasErrors == false
        else { return nil }
        let found = implementation(of: reference).declaration
        guard !found.isNative || found.owner?.isProtocol == false else { return nil }
        let made = Function(typed, substitution: [:], in: self)
        operators[types, default: [:]][name] = made
        return made
    }

    func noteCompiled(_ function: Function) { compiled.append(function) }

    func newSerialNumber() -> Int {
        serialNumber += 1
        return serialNumber
    }
}
