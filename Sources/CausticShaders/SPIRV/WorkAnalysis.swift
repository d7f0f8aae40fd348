import CSPIRV

/// How much work a module does for one pixel, in operations on single numbers.
struct WorkAnalysis {
    struct Work {
        /// The most that it takes, leaving out the loops that need a counter.
        var bounded = 0.0
        /// With a guess for those.
        var typical = 0.0

        fileprivate static func + (left: Work, right: Work) -> Work {
            Work(bounded: left.bounded + right.bounded, typical: left.typical + right.typical)
        }
    }

    private struct OpenLoop {
        let position: Int
        let workBefore: Work
    }

    /// Code that is sure to do less needs no counter. It also stays within lavapipe's 65,535 iterations.
    private static let harmlessWork = 65_535.0
    private static let typicalIterations = 24.0

    private let code: [SPIRVModule.Instruction]
    private let index: ModuleIndex
    private var functionStarts: [SPIRVModule.ID: Int] = [:]
    private var workByFunction: [SPIRVModule.ID: Work] = [:]

    private(set) var total = Work()
    /// The loops that may be long, by the ID of the block that follows each.
    private(set) var countedLoops: Set<SPIRVModule.ID> = []

    var mayLoopForLong: Bool {
        !countedLoops.isEmpty || total.bounded > Self.harmlessWork && code.contains { $0.op == SpvOpLoopMerge }
    }

    init(_ module: SPIRVModule, _ index: ModuleIndex) {
        code = module.instructions
        self.index = index
        for (position, instruction) in code.enumerated() where instruction.op == SpvOpFunction {
            functionStarts[instruction.result] = position
        }
        total = work(ofFunction: index.entryPoint)
    }

    /// glslang puts a loop's blocks together, just before the block that follows the loop.
    private mutating func work(ofFunction id: SPIRVModule.ID) -> Work {
        if let known = workByFunction[id] { return known }
        var sum = Work()
        var loops: [OpenLoop] = []
        var position = functionStarts[id] ?? code.endIndex
        while position < code.endIndex, code[position].op != SpvOpFunctionEnd {
            let instruction = code[position]
            if instruction.op == SpvOpLoopMerge {
                loops.append(OpenLoop(position: position, workBefore: sum))
                sum = Work(index.cost(of: instruction))
            } else if let loop = loops.last, code[loop.position].operands[0] == instruction.result {
                loops.removeLast()
                sum = loop.workBefore + work(ofLoop: loop.position..<position, eachTime: sum)
            } else if instruction.op == SpvOpFunctionCall {
                sum = sum + work(ofFunction: instruction.operands[0])
            } else {
                sum = sum + Work(index.cost(of: instruction))
            }
            position += 1
        }
        workByFunction[id] = sum
        return sum
    }

    private mutating func work(ofLoop positions: Range<Int>, eachTime body: Work) -> Work {
        let iterations = ConstantLoop(at: positions, in: code, index: index)?.iterations
        let typical = body.typical * (iterations ?? Self.typicalIterations)
        if let iterations, iterations * body.bounded <= Self.harmlessWork {
            return Work(bounded: iterations * body.bounded, typical: typical)
        }
        countedLoops.insert(code[positions.lowerBound].operands[0])
        return Work(bounded: 0, typical: typical)
    }
}

extension WorkAnalysis.Work {
    fileprivate init(_ operations: Int) { self.init(bounded: Double(operations), typical: Double(operations)) }
}

extension ModuleIndex {
    /// In operations on single numbers. That of a call leaves out its function.
    func cost(of instruction: SPIRVModule.Instruction) -> Int {
        let numbers = type(instruction.type).scalarCount
        switch instruction.op {
        case SpvOpLoopMerge:
            return 4
        case SpvOpLoad:
            // Only a copy of an array or a structure outlasts optimisation.
            return numbers > 16 ? numbers : 0
        case SpvOpCompositeExtract, SpvOpCompositeConstruct, SpvOpVectorShuffle, SpvOpCopyObject, SpvOpPhi,
            SpvOpFunction, SpvOpFunctionParameter:
            return 0
        case SpvOpExtInst:
            return 3 * numbers
        default:
            let reads = SpvOpImageSampleImplicitLod.rawValue...SpvOpImageGather.rawValue
            return reads.contains(instruction.op.rawValue) ? 20 : numbers
        }
    }
}
