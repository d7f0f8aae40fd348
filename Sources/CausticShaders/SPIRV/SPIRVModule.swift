import CSPIRV

/// SPIR-V as a list of instructions. It comes only from glslang and is validated, so its structure is trusted.
package struct SPIRVModule: Sendable {
    package typealias ID = UInt32

    package struct Instruction: Sendable {
        package let op: SpvOp
        /// The type of the result, or 0.
        package let type: ID
        /// The result, or 0.
        package let result: ID
        package var operands: [UInt32]

        init(_ op: SpvOp, type: ID = 0, result: ID = 0, _ operands: [UInt32] = []) {
            self.op = op
            self.type = type
            self.result = result
            self.operands = operands
        }

        var declaresType: Bool { (SpvOpTypeVoid.rawValue...SpvOpTypeFunction.rawValue).contains(op.rawValue) }

        /// The literal string that starts at an operand.
        func string(at index: Int) -> String {
            let bytes = operands[index...].flatMap { word in (0..<4).map { UInt8(truncatingIfNeeded: word >> ($0 * 8)) }
            }
            return String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self)
        }
    }

    private static let headerSize = 5
    private static let boundIndex = 3

    private var header: [UInt32]
    package var instructions: [Instruction] = []

    /// One more than the largest ID.
    package var bound: Int { Int(header[Self.boundIndex]) }

    init(words: [UInt32]) {
        header = Array(words.prefix(Self.headerSize))
        var rest = words.dropFirst(Self.headerSize)
        while let first = rest.first {
            let (op, length) = (SpvOp(first & SpvOpCodeMask), Int(first >> SpvWordCountShift))
            var (hasResult, hasType) = (false, false)
            SpvHasResultAndType(op, &hasResult, &hasType)
            var operands = rest.prefix(length).dropFirst()
            let type = hasType ? operands.removeFirst() : 0
            let result = hasResult ? operands.removeFirst() : 0
            instructions.append(Instruction(op, type: type, result: result, Array(operands)))
            rest = rest.dropFirst(length)
        }
    }

    package var words: [UInt32] {
        instructions.reduce(into: header) { words, instruction in
            let body = [instruction.type, instruction.result].filter { $0 != 0 } + instruction.operands
            words.append(UInt32(body.count + 1) << SpvWordCountShift | instruction.op.rawValue)
            words += body
        }
    }

    mutating func makeID() -> ID {
        defer { header[Self.boundIndex] += 1 }
        return header[Self.boundIndex]
    }
}
