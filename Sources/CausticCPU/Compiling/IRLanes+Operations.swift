import CausticKernelABI
import CausticKernels

// No instruction has a fast-math flag, so LLVM keeps every rounding, and the bits are the interpreter's.
extension IRLanes: Lanes {
    func constant(_ bits: UInt32) -> IRLanes { IRLanes(form: .constant(bits), writer: writer) }

    static func + (a: IRLanes, b: IRLanes) -> IRLanes { a.binary("fadd", b, on: .float) }
    static func - (a: IRLanes, b: IRLanes) -> IRLanes { a.binary("fsub", b, on: .float) }
    static func * (a: IRLanes, b: IRLanes) -> IRLanes { a.binary("fmul", b, on: .float) }
    static func / (a: IRLanes, b: IRLanes) -> IRLanes { a.binary("fdiv", b, on: .float) }
    func lesser(or other: IRLanes) -> IRLanes { either(other, if: "fcmp olt") }
    func greater(or other: IRLanes) -> IRLanes { either(other, if: "fcmp ogt") }
    var root: IRLanes { intrinsic("sqrt") }
    var floor: IRLanes { writer.target.canRound ? intrinsic("floor") : flooredByArithmetic }
    var roundedToEven: IRLanes { writer.target.canRound ? intrinsic("rint") : roundedByArithmetic }

    func times(_ factor: Float, exactlyMinus other: IRLanes) -> IRLanes {
        let factor = constant(factor.bitPattern)
        if writer.target.canFuse {
            let negated = make(.float, other.names(as: .float)) { "fneg \(writer.vector(of: .float)) \($0)" }
            return intrinsic("fma", factor, negated)
        }
        let wide = [self, factor, other].map { $0.cast("fpext", from: .float, to: .double) }
        return wide[0].binary("fmul", wide[1], on: .double).binary("fsub", wide[2], on: .double)
            .cast("fptrunc", from: .double, to: .float)
    }

    func mendingLargeAngles(in reduced: IRLanes, plusHalfTurns shift: Double) -> IRLanes {
        let ordinary = reduced.converted(to: .float)
        let mending = writer.makeLabel()
        let after = writer.makeLabel()
        writer.write("br i1 \(isLargeAngle.any), label %\(mending), label %\(after), \(IRWriter.unlikely)")
        let skipping = writer.section.block

        writer.begin(block: mending)
        store(to: "%angles", plus: 0)
        ordinary.store(to: "%reduced", plus: 0)
        let lanes = writer.bytesPerValue / 4
        writer.write(
            "call void @reduceLargeAngles(i8* %frame, i8* %angles, i8* %reduced, i64 \(lanes), double \(shift))")
        let mended = IRLanes(form: .memory(base: "%reduced", offset: 0), writer: writer).converted(to: .float)
        writer.write("br label %\(after)")
        writer.begin(block: after)
        return mended.merged(from: mending, with: ordinary, from: skipping)
    }

    static func &+ (a: IRLanes, b: IRLanes) -> IRLanes { a.binary("add", b, on: .int) }
    static func &- (a: IRLanes, b: IRLanes) -> IRLanes { a.binary("sub", b, on: .int) }
    static func &* (a: IRLanes, b: IRLanes) -> IRLanes { a.binary("mul", b, on: .int) }
    static func &<< (a: IRLanes, count: IRLanes) -> IRLanes { a.binary("shl", count.shiftCount, on: .int) }

    /// Doubles divide 32-bit integers exactly, in vectors, and cannot trap.
    func quotient(dividingBy divisor: IRLanes, signed: Bool) -> IRLanes {
        let widening = signed ? "sitofp" : "uitofp"
        return cast(widening, from: .int, to: .double)
            .binary("fdiv", divisor.cast(widening, from: .int, to: .double), on: .double)
            .cast(signed ? "fptosi" : "fptoui", from: .double, to: .int)
    }

    func shiftedRight(by count: IRLanes, signed: Bool) -> IRLanes {
        binary(signed ? "ashr" : "lshr", count.shiftCount, on: .int)
    }

    static func & (a: IRLanes, b: IRLanes) -> IRLanes {
        if a.element == .bit, !b.isMask { return a.choose(b, a.constant(0)) }
        if b.element == .bit, !a.isMask { return b.choose(a, a.constant(0)) }
        return a.bitwise("and", b)
    }

    static func | (a: IRLanes, b: IRLanes) -> IRLanes { a.bitwise("or", b) }
    static func ^ (a: IRLanes, b: IRLanes) -> IRLanes { a.bitwise("xor", b) }

    func isLess(than other: IRLanes) -> IRLanes { binary("fcmp olt", other, on: .float, giving: .bit) }
    func isAtMost(_ other: IRLanes) -> IRLanes { binary("fcmp ole", other, on: .float, giving: .bit) }
    func isEqual(to other: IRLanes) -> IRLanes { binary("fcmp oeq", other, on: .float, giving: .bit) }
    func isLessAsInteger(than other: IRLanes) -> IRLanes { binary("icmp slt", other, on: .int, giving: .bit) }
    func hasSameBits(as other: IRLanes) -> IRLanes { binary("icmp eq", other, on: .int, giving: .bit) }

    func choose(_ a: IRLanes, _ b: IRLanes) -> IRLanes {
        let element = Self.commonElement(a, b)
        let type = writer.vector(of: element)
        return make(element, zip(names(as: .bit), zip(a.names(as: element), b.names(as: element)))) {
            "select \(writer.vector(of: .bit)) \($0), \(type) \($1.0), \(type) \($1.1)"
        }
    }

    var truncatedToInt: IRLanes {
        let number = converted(to: .float)
        return number.magnitude.isBelow(0x1p31).choose(number.cast("fptosi", from: .float, to: .int), constant(1 << 31))
    }

    var intAsFloat: IRLanes { cast("sitofp", from: .int, to: .float) }

    /// The functions that these operations call.
    static func declarations(for target: CodeTarget) -> String {
        let type = "<\(target.lanesPerVector) x float>"
        let suffix = "v\(target.lanesPerVector)f32"
        let reduction = "void (i8*, i8*, i64, double)"
        return """
            declare \(type) @llvm.sqrt.\(suffix)(\(type))
            declare \(type) @llvm.floor.\(suffix)(\(type))
            declare \(type) @llvm.rint.\(suffix)(\(type))
            declare \(type) @llvm.fma.\(suffix)(\(type), \(type), \(type))
            define internal void @reduceLargeAngles(i8* %frame, i8* %angles, i8* %reduced, i64 %lanes, double %shift) #0 {
            %byte = getelementptr i8, i8* %frame, i64 \(MemoryLayout<TileHeader>.offset(of: \.reduceLargeAngles) ?? 0)
            %field = bitcast i8* %byte to \(reduction)**
            %function = load \(reduction)*, \(reduction)** %field
            tail call void %function(i8* %angles, i8* %reduced, i64 %lanes, double %shift)
            ret void
            }

            """
    }

    /// The type in which either of two values can be had with the least converting.
    static func commonElement(_ a: IRLanes, _ b: IRLanes) -> IRWriter.Element {
        if a.element == .float || b.element == .float { return .float }
        return a.isMask && b.isMask && (a.element == .bit || b.element == .bit) ? .bit : .int
    }

    private var isMask: Bool {
        if case .constant(let bits) = form { bits == 0 || bits == .max } else { element == .bit }
    }

    private var shiftCount: IRLanes {
        if case .constant(let bits) = form { constant(bits & 31) } else { self & constant(31) }
    }

    private func binary(
        _ name: String, _ other: IRLanes, on element: IRWriter.Element, giving result: IRWriter.Element? = nil
    )
        -> IRLanes
    {
        make(result ?? element, zip(names(as: element), other.names(as: element))) {
            "\(name) \(writer.vector(of: element)) \($0), \($1)"
        }
    }

    private func bitwise(_ name: String, _ other: IRLanes) -> IRLanes {
        binary(name, other, on: Self.commonElement(self, other) == .bit ? .bit : .int)
    }

    /// Each operand is loaded once, so that LLVM sees a minimum or a maximum.
    private func either(_ other: IRLanes, if comparison: String) -> IRLanes {
        let first = converted(to: .float)
        let second = other.converted(to: .float)
        return first.binary(comparison, second, on: .float, giving: .bit).choose(first, second)
    }

    private func cast(_ name: String, from source: IRWriter.Element, to result: IRWriter.Element) -> IRLanes {
        make(result, names(as: source)) { "\(name) \(writer.vector(of: source)) \($0) to \(writer.vector(of: result))" }
    }

    private func intrinsic(_ name: String, _ others: IRLanes...) -> IRLanes {
        let type = writer.vector(of: .float)
        let operands = ([self] + others).map { $0.names(as: .float) }
        return make(.float, operands[0].indices) { vector in
            let arguments = operands.map { "\(type) \($0[vector])" }.joined(separator: ", ")
            return "call \(type) @llvm.\(name).v\(writer.target.lanesPerVector)f32(\(arguments))"
        }
    }
}

/// Follows a formula once, with the values of one step.
struct IREvaluator: Evaluator {
    private let operands: Operands<IRLanes>

    /// Takes at least one value.
    init(_ values: [IRLanes]) {
        func operand(_ index: Int) -> IRLanes { values[min(index, values.count - 1)] }
        operands = Operands(a: operand(0), b: operand(1), c: operand(2), d: operand(3), e: operand(4), f: operand(5))
    }

    func apply(_ formula: (Operands<IRLanes>) -> IRLanes) -> IRLanes { formula(operands) }

    func evaluate(_ opcode: Opcode) -> IRLanes {
        switch opcode {
        case .arithmetic(let operation): evaluate(operation)
        case .fused(let operation): evaluate(operation)
        case .transcendental(let operation): evaluate(operation)
        case .logic(let operation): evaluate(operation)
        case .integer(let operation): evaluate(operation)
        case .conversion(let operation): evaluate(operation)
        case .tile, .array, .texture: preconditionFailure("only the kernels can do this")
        }
    }
}
