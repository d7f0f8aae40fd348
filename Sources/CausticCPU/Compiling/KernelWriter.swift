import CausticKernelABI
import CausticSupport

/// Writes a segment as a function that is called like any other kernel, and reads and writes the same slots.
///
/// The function takes a few vectors of lanes at a time, and keeps their values in registers from the first step to the last:
///
///     for each part of a chunk:
///         the prologue: narrow steps, which serve every chunk
///         for each chunk that is on:
///             the body: all other steps, and the stores of wide results
///         the stores of narrow results
struct KernelWriter {
    /// What a value is, at the point reached.
    private struct Binding {
        let lanes: IRLanes
        /// Otherwise the prologue can use it too.
        let isInBody: Bool
    }

    /// Skipping less work than this does not pay for the branch. The interpreter keeps smaller guards around assignments.
    private static let guardThreshold = 8
    /// A segment with less parallelism than this waits on its own results, and is given more vectors at a time.
    private static let ampleParallelism = 2.5

    private let segment: Segment
    private let schedule: Schedule
    private let layout: FrameLayout
    private let writer: IRWriter
    private let closingSteps: [Int: Int]
    /// The last position in the segment at which a value is needed in a register.
    private var lastUses: [Value: Int] = [:]
    private var bindings: [Value: Binding] = [:]
    private var prologue = IRWriter.Section(label: "prologue")

    /// The declarations that a module of such functions needs.
    static func preamble(for target: CodeTarget) -> String {
        let bits = 32 * target.lanesPerVector
        return IRLanes.declarations(for: target) + """
            declare i32 @llvm.cttz.i32(i32, i1)
            attributes #0 = { nounwind "target-cpu"="\(target.processor)" "denormal-fp-math"="preserve-sign" \
            "prefer-vector-width"="\(bits)" "min-legal-vector-width"="\(bits)" }

            """
    }

    static func function(for segment: Segment, of executable: Executable) -> String {
        var kernel = KernelWriter(segment, of: executable)
        return
            "define void @\(segment.functionName)(i8* %instruction, i8* %frame, i32 %chunks) #0 {\n\(kernel.blocks())}\n"
    }

    private init(_ segment: Segment, of executable: Executable) {
        self.segment = segment
        schedule = executable.schedule
        layout = executable.layout
        let target = CodeTarget(executable.kernels)
        let vectors = segment.parallelism(in: schedule) <= Self.ampleParallelism ? 4 : 2
        writer = IRWriter(
            target: target, vectorsPerValue: min(vectors, Layout.lanesPerChunk / target.lanesPerVector),
            section: IRWriter.Section(label: "body"))
        closingSteps = schedule.closingSteps(in: segment.steps)
        for position in segment.steps {
            for value in schedule.graph.inputs(of: schedule.steps[position]) { lastUses[value] = position }
        }
    }

    private mutating func blocks() -> String {
        write(segment.steps)
        let results = bindings.keys.filter(isStoredAtEnd).sorted { $0.id < $1.id }
        for value in results where !schedule.isNarrow(value) { store(value) }
        writer.write("br label %nextChunk")

        inPrologue { writer in writer.write("br label %chunk") }

        let body = exchange(&writer.section, with: IRWriter.Section(label: "epilogue"))
        for value in results where schedule.isNarrow(value) { store(value) }
        return """
            entry:
            %fuelByte = getelementptr i8, i8* %frame, i64 \(MemoryLayout<TileHeader>.offset(of: \.fuel) ?? 0)
            %fuel = bitcast i8* %fuelByte to i32*
            %angles = alloca i8, i32 \(Layout.chunkSize), align 64
            %reduced = alloca i8, i32 \(Layout.chunkSize), align 64
            br label %part
            part:
            %partOffset = phi i64 [0, %entry], [%nextPartOffset, %epilogue]
            %narrow = getelementptr i8, i8* %frame, i64 %partOffset
            br label %prologue
            \(prologue.text)chunk:
            %chunksLeft = phi i32 [%chunks, %\(prologue.block)], [%laterChunks, %nextChunk]
            %chunkNumber = call i32 @llvm.cttz.i32(i32 %chunksLeft, i1 true)
            %chunkIndex = zext i32 %chunkNumber to i64
            %chunkOffset = mul i64 %chunkIndex, \(Layout.chunkSize)
            %wide = getelementptr i8, i8* %narrow, i64 %chunkOffset
            br label %body
            \(body.text)nextChunk:
            %lowerChunks = sub i32 %chunksLeft, 1
            %laterChunks = and i32 %chunksLeft, %lowerChunks
            %hasChunks = icmp ne i32 %laterChunks, 0
            br i1 %hasChunks, label %chunk, label %epilogue
            \(writer.section.text)%nextPartOffset = add i64 %partOffset, \(writer.bytesPerValue)
            %hasParts = icmp ult i64 %nextPartOffset, \(Layout.chunkSize)
            br i1 %hasParts, label %part, label %done
            giveUp:
            store i32 -1, i32* %fuel
            br label %done
            done:
            ret void

            """
    }

    private mutating func write(_ range: Range<Int>) {
        var position = range.lowerBound
        while position < range.upperBound {
            let end = closingSteps[position] ?? position
            switch schedule.steps[end] {
            case .compute(let value):
                if let operation = schedule.graph.operation(value) {
                    define(value, operation.opcode, operation.operands)
                }
            case .assign(let register, let source, let mask):
                define(
                    register, .logic(mask == nil ? .copy : .select), mask.map { [$0, source, register] } ?? [source])
            case .reserve(let register):
                bindings[register] = Binding(lanes: IRLanes(form: .constant(0), writer: writer), isInBody: false)
            case .endGuard:
                if case .beginGuard(let mask) = schedule.steps[position] { writeGuard(position + 1..<end, mask: mask) }
            case .endLoop(let active):
                writeLoop(position + 1..<end, active: active)
            case .beginGuard, .beginLoop:
                break
            }
            position = end + 1
        }
    }

    private mutating func define(_ value: Value, _ opcode: Opcode, _ operands: [Value]) {
        let inputs = operands.map(binding)
        let isInBody = !schedule.isNarrow(value) || inputs.contains(where: \.isInBody)
        func evaluate() -> IRLanes { IREvaluator(inputs.map(\.lanes)).evaluate(opcode).settled }
        let lanes = isInBody ? evaluate() : inPrologue { _ in evaluate() }
        bindings[value] = Binding(lanes: lanes, isInBody: isInBody)
        if isLiveAfterwards(value), !isStoredAtEnd(value) { store(value) }
    }

    private mutating func writeGuard(_ range: Range<Int>, mask: Value) {
        guard cost(of: range) >= Self.guardThreshold || schedule.steps[range].contains(where: \.beginsLoop) else {
            return write(range)
        }
        let registers = takeRegisters(assignedIn: range)
        let inside = writer.makeLabel()
        let after = writer.makeLabel()
        writer.write("br i1 \(binding(of: mask).lanes.any), label %\(inside), label %\(after)")
        let skipping = writer.section.block
        writer.begin(block: inside)
        write(range)

        let zero = IRLanes(form: .constant(0), writer: writer)
        let merges = outputs(of: range).compactMap { value -> (value: Value, taken: IRLanes, skipped: IRLanes)? in
            guard let binding = bindings[value] else { return nil }
            if let before = registers[value] { return (value, binding.lanes.converted(to: before.element), before) }
            let isNeeded = lastUses[value, default: -1] > range.upperBound || isStoredAtEnd(value)
            guard isNeeded, binding.isInBody else { return nil }
            return (value, binding.lanes.converted(to: binding.lanes.element), zero)
        }
        writer.write("br label %\(after)")
        let taking = writer.section.block
        writer.begin(block: after)
        for (value, taken, skipped) in merges {
            bindings[value] = Binding(lanes: taken.merged(from: taking, with: skipped, from: skipping), isInBody: true)
        }
    }

    private mutating func writeLoop(_ range: Range<Int>, active: Value) {
        let registers = takeRegisters(assignedIn: range, mask: active).sorted { $0.key.id < $1.key.id }
        let header = writer.makeLabel()
        let again = writer.makeLabel()
        let after = writer.makeLabel()
        writer.write("br label %\(header)")
        let entering = writer.section.block
        writer.begin(block: header)
        // The next values are named before they are made.
        let nextNames = registers.map { register, first in
            let names = (0..<writer.vectorsPerValue).map { _ in "%" + writer.makeLabel() }
            let next = IRLanes(form: .vectors(names, of: first.element), writer: writer)
            bindings[register] = Binding(lanes: first.merged(from: entering, with: next, from: again), isInBody: true)
            return names
        }

        write(range)
        for ((register, first), names) in zip(registers, nextNames) {
            let type = writer.vector(of: first.element)
            for (name, next) in zip(names, binding(of: register).lanes.names(as: first.element)) {
                writer.write("\(name) = bitcast \(type) \(next) to \(type)")
            }
        }
        writer.write("br i1 \(binding(of: active).lanes.any), label %\(again), label %\(after)")

        writer.begin(block: again)
        let fuel = writer.value("sub i32 \(writer.value("load i32, i32* %fuel")), \(cost(of: range) + 1)")
        writer.write("store i32 \(fuel), i32* %fuel")
        writer.write(
            "br i1 \(writer.value("icmp slt i32 \(fuel), 0")), label %giveUp, label %\(header), \(IRWriter.unlikely)")
        writer.begin(block: after)
    }

    /// The registers that some steps change, but do not begin with, each as vectors of the type that it will keep.
    private mutating func takeRegisters(assignedIn range: Range<Int>, mask: Value? = nil) -> [Value: IRLanes] {
        var registers: [Value: IRLanes] = [:]
        for register in outputs(of: range) where layout.slots.births[register.index] < range.lowerBound {
            let lanes = binding(of: register).lanes
            let isBits = register == mask && writer.target.hasMaskRegisters
            let first = lanes.converted(to: isBits ? .bit : lanes.element == .float ? .float : .int)
            registers[register] = first
            bindings[register] = Binding(lanes: first, isInBody: true)
        }
        return registers
    }

    /// What `body` writes goes to the end of the prologue.
    private mutating func inPrologue<Result>(_ body: (IRWriter) -> Result) -> Result {
        swap(&writer.section, &prologue)
        defer { swap(&writer.section, &prologue) }
        return body(writer)
    }

    private func binding(of value: Value) -> Binding {
        if let binding = bindings[value] { return binding }
        let slot = layout.slot(value)
        let form: IRLanes.Form =
            switch schedule.graph[value] {
            case .constant(let bits): .constant(bits)
            case .uniform: .word(offset: layout.offset(ofInvariant: value))
            default: .memory(base: slot.isNarrow ? "%narrow" : "%wide", offset: Int(slot.offset))
            }
        return Binding(lanes: IRLanes(form: form, writer: writer), isInBody: !slot.isNarrow)
    }

    private func store(_ value: Value) {
        let slot = layout.slot(value)
        binding(of: value).lanes.store(to: slot.isNarrow ? "%narrow" : "%wide", plus: Int(slot.offset))
    }

    private func isLiveAfterwards(_ value: Value) -> Bool {
        layout.slots.lastReads[value.index] >= segment.steps.upperBound && layout.slot(value) != .unused
    }

    /// A register is stored once, however often it is set. A narrow result waits because later chunks still read what its
    /// slot held before. Any chunk's result will do: what leaves a loop in which chunks differ is always wide.
    private func isStoredAtEnd(_ value: Value) -> Bool {
        isLiveAfterwards(value) && (schedule.isNarrow(value) || schedule.graph.isRegister(value))
    }

    /// Each once, in order.
    private func outputs(of range: Range<Int>) -> [Value] {
        Set(schedule.steps[range].flatMap(schedule.graph.outputs)).sorted { $0.id < $1.id }
    }

    private func cost(of range: Range<Int>) -> Int { schedule.steps[range].reduce(0) { $0 + schedule.cost(of: $1) } }
}
