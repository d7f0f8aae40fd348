import CausticLanguage

/// A typed function with its generic parameters fixed. It is compiled when it is first called.
final class Function {
    /// The variables of other functions whose values each call is given.
    let captures: [LocalVariable]

    private unowned let program: Program
    private let typed: TypedFunction
    private let substitution: Substitution
    private let initializer: ValueDeclaration?
    @exclusivity(unchecked) private var body: Body?

    init(
        _ typed: TypedFunction, substitution: Substitution, captures: [LocalVariable] = [],
        initializer: ValueDeclaration? = nil, in program: Program
    ) {
        self.typed = typed
        self.substitution = substitution
        self.captures = captures
        self.initializer = initializer
        self.program = program
    }

    /// It leaves the last values of `self` and of `inout` parameters in the call.
    func run(_ call: inout Call, captured: [Value] = []) throws -> Value {
        let runtime = call.runtime
        try runtime.budget.enterCall()
        defer { runtime.budget.leaveCall() }
        let body = try body ?? compile(for: runtime)
        if call.arguments.count != body.parameters.count { call.regroupArguments(into: body.parameters.count) }
        return try Frame.with(slots: body.slotCount, in: runtime) { frame in
            for index in captured.indices { frame[body.captures[index]] = captured[index] }
            try body.receiver?.enter(&call.receiver, frame)
            for index in body.parameters.indices { try body.parameters[index].enter(&call.arguments[index], frame) }
            defer {
                body.receiver?.leave(&call.receiver, frame)
                for index in body.parameters.indices { body.parameters[index].leave(&call.arguments[index], frame) }
            }
            _ = try body.code(frame)
            return frame[Frame.resultSlot].take()
        }
    }

    @discardableResult
    func callAsFunction(_ arguments: Value..., on receiver: Value = .void, in runtime: Runtime) throws -> Value {
        var call = Call(receiver: receiver, arguments: arguments, runtime: runtime)
        return try run(&call)
    }

    /// Recursive functions hold each other until this.
    func discardCode() { body = nil }

    private func compile(for runtime: Runtime) throws -> Body {
        let compiler = Compiler(
            typed, substitution: substitution, captures: captures, initializer: initializer, in: program)
        let compiled = Body(
            captures: captures.map { compiler.slot(of: $0).index },
            receiver: typed.receiver.map { Parameter(.binding($0), compiler) },
            parameters: typed.parameters.map { Parameter($0, compiler) }, code: compiler.body(),
            slotCount: compiler.slotCount)
        try runtime.budget.allocate(compiler.size)
        program.noteCompiled(self)
        body = compiled
        return compiled
    }

    private final class Body {
        let captures: [Int]
        let receiver: Parameter?
        let parameters: [Parameter]
        let code: Code<Flow>
        let slotCount: Int

        init(captures: [Int], receiver: Parameter?, parameters: [Parameter], code: @escaping Code<Flow>, slotCount: Int)
        {
            self.captures = captures
            self.receiver = receiver
            self.parameters = parameters
            self.code = code
            self.slotCount = slotCount
        }
    }

    private enum Parameter {
        case constant(Int)
        /// It is moved in and out again.
        case changing(Slot)
        case pattern(Matcher)

        init(_ pattern: TypedPattern, _ compiler: Compiler) {
            guard case .binding(let variable) = pattern else {
                self = .pattern(compiler.matcher(for: pattern))
                return
            }
            let slot = compiler.slot(of: variable)
            self = variable.isAssignable ? .changing(slot) : .constant(slot.index)
        }

        func enter(_ argument: inout Value, _ frame: Frame) throws {
            switch self {
            case .constant(let index): frame[index] = argument
            case .changing(let slot): try slot.declare(argument.take(), in: frame)
            case .pattern(let matches): _ = try matches(argument, frame)
            }
        }

        func leave(_ argument: inout Value, _ frame: Frame) {
            if case .changing(let slot) = self { argument = slot.value(in: frame) }
        }
    }
}

extension Call {
    /// A function of one tuple and one of its parts may stand for each other.
    fileprivate mutating func regroupArguments(into count: Int) {
        if arguments.count == 1, case .tuple(let parts, _) = arguments[0], parts.count == count {
            arguments = parts
        } else if count == 1, arguments.count > 1 {
            arguments = [.tuple(arguments, labels: [])]
        } else {
            arguments = (0..<count).map { $0 < arguments.count ? arguments[$0] : .void }
        }
    }
}
