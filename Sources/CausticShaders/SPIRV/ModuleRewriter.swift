import CSPIRV

/// A module that is being written again, in the three parts in whose order SPIR-V wants it.
struct ModuleDraft {
    typealias Instruction = SPIRVModule.Instruction

    fileprivate var module: SPIRVModule
    fileprivate var declarations: [Instruction] = []
    fileprivate var declared: [[UInt32]: SPIRVModule.ID] = [:]
    fileprivate let standardLibrary: SPIRVModule.ID

    /// The module as it was.
    let old: (preamble: ArraySlice<Instruction>, declarations: ArraySlice<Instruction>, code: ArraySlice<Instruction>)
    var code: [Instruction] = []

    init(_ module: SPIRVModule) {
        let all = module.instructions
        let firstType = all.firstIndex { $0.declaresType } ?? all.count
        let firstFunction = all.firstIndex { $0.op == SpvOpFunction } ?? all.count
        self.module = module
        standardLibrary = all.first { $0.op == SpvOpExtInstImport }?.result ?? 0
        old = (all[..<firstType], all[firstType..<firstFunction], all[firstFunction...])
    }

    func finished(after preamble: [Instruction]) -> SPIRVModule {
        var module = module
        module.instructions = preamble + declarations + code
        return module
    }
}

/// Adds types, constants and code to a draft.
protocol ModuleRewriter {
    /// Of the module as it was.
    var index: ModuleIndex { get }
    var draft: ModuleDraft { get set }
}

extension ModuleRewriter {
    typealias ID = SPIRVModule.ID
    typealias Instruction = SPIRVModule.Instruction

    var void: ID { mutating get { declare(SpvOpTypeVoid) } }
    var bool: ID { mutating get { declare(SpvOpTypeBool) } }
    var int: ID { mutating get { declare(SpvOpTypeInt, [32, 1]) } }
    var uint: ID { mutating get { declare(SpvOpTypeInt, [32, 0]) } }
    var float: ID { mutating get { declare(SpvOpTypeFloat, [32]) } }

    mutating func makeID() -> ID { draft.module.makeID() }

    mutating func add(declaration: Instruction) {
        draft.declarations.append(declaration)
        draft.declared[[declaration.op.rawValue, declaration.type] + declaration.operands] = declaration.result
    }

    /// A type or constant, which a module may hold only once.
    mutating func declare(_ op: SpvOp, type: ID = 0, _ operands: [UInt32] = []) -> ID {
        if let id = draft.declared[[op.rawValue, type] + operands] { return id }
        let id = makeID()
        add(declaration: Instruction(op, type: type, result: id, operands))
        return id
    }

    mutating func zero(_ type: ID) -> ID { declare(SpvOpConstantNull, type: type) }

    /// A global one. If it is private, it starts at zero.
    mutating func variable(_ type: ID, in storage: SpvStorageClass) -> ID {
        let pointer = declare(SpvOpTypePointer, [storage.rawValue, type])
        let first = storage == SpvStorageClassPrivate ? [zero(type)] : []
        let id = makeID()
        add(declaration: Instruction(SpvOpVariable, type: pointer, result: id, [storage.rawValue] + first))
        return id
    }

    /// An instruction that has no result.
    mutating func perform(_ op: SpvOp, _ operands: ID...) { draft.code.append(Instruction(op, operands)) }

    mutating func beginBlock(_ label: ID) { draft.code.append(Instruction(SpvOpLabel, result: label)) }

    /// One with no parameters and no result.
    mutating func beginFunction() -> ID {
        let id = emit(SpvOpFunction, void, SpvFunctionControlMaskNone.rawValue, declare(SpvOpTypeFunction, [void]))
        beginBlock(makeID())
        return id
    }

    mutating func endFunction() {
        perform(SpvOpReturn)
        perform(SpvOpFunctionEnd)
    }

    /// Takes the type of the function's result, which may be void.
    mutating func returnZero(_ type: ID) {
        if type == void { perform(SpvOpReturn) } else { perform(SpvOpReturnValue, zero(type)) }
    }

    mutating func when(_ condition: ID, _ body: (inout Self) -> Void) {
        let inside = makeID()
        let end = makeID()
        perform(SpvOpSelectionMerge, end, SpvSelectionControlMaskNone.rawValue)
        perform(SpvOpBranchConditional, condition, inside, end)
        beginBlock(inside)
        body(&self)
        perform(SpvOpBranch, end)
        beginBlock(end)
    }

    @discardableResult
    mutating func emit(_ op: SpvOp, _ type: ID, _ operands: ID...) -> ID {
        let result = makeID()
        draft.code.append(Instruction(op, type: type, result: result, operands))
        return result
    }

    mutating func call(_ function: GLSLstd450, _ type: ID, _ arguments: ID...) -> ID {
        let result = makeID()
        draft.code.append(
            Instruction(
                SpvOpExtInst, type: type, result: result, [draft.standardLibrary, function.rawValue] + arguments))
        return result
    }
}
