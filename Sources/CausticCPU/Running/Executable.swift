import CausticKernelABI
import CausticSupport

/// A schedule with its slots and kernels resolved: what threads share while they run a pass.
final class Executable: @unchecked Sendable {
    /// One entry of the code. Most run a kernel; the others steer.
    struct Command {
        enum Action {
            case wide(Kernel)
            case narrow(Kernel)
            /// Narrows the chunks to those with a lane of the mask on, or goes to `skip` if none has.
            case beginGuard(skip: Int32, cost: Int32)
            case beginLoop
            /// Goes back to `repeat` with the chunks that still have a lane on, if any has.
            case endLoop(repeat: Int32, cost: Int32)
            /// Restores the chunks from before a guard.
            case endGuard
        }

        /// For steering, `a` is the mask.
        let instruction: Instruction
        var action: Action
    }

    private static let maximumFrameSize = 64 << 20

    let shape: TileShape
    let maskTest: MaskTest
    private(set) var commands: [Command] = []
    private(set) var firstTileCommand = 0
    /// The work of one tile, with each loop counted once.
    private(set) var tileCost = 0
    private(set) var deepestNesting = 0
    let frameSize: Int
    let takesDerivatives: Bool
    var isOpaque: Bool { graph.isOpaque }

    private let graph: Graph
    private let slots: SlotAssignment
    private let wideStart: Int
    private let sites: UnsafeMutableBufferPointer<SampleSite>
    /// Those of all the sites, one after another.
    private let taps: UnsafeMutableBufferPointer<Tap>
    private let arrays: UnsafeMutableBufferPointer<ArrayView>

    init(_ schedule: Schedule, kernels: KernelSet) throws {
        graph = schedule.graph
        slots = SlotAssignment(schedule)
        maskTest = kernels.maskTest
        takesDerivatives = schedule.takesDerivatives
        let perLaneScalars = graph.arrays.reduce(0) { if case .perLane(let count) = $1 { $0 + count } else { $0 } }
        let shape = TileShape(for: schedule, wideSlots: slots.wideCount + perLaneScalars)
        self.shape = shape

        // The header takes the place of the first narrow slot.
        wideStart = (1 + slots.narrowCount) * Layout.chunkSize
        var end = wideStart + slots.wideCount * shape.slotSize
        let views = graph.arrays.map { array in
            let (count, stride) =
                switch array {
                case .constants(let table): (table.count, 4)
                case .perLane(let count): (count, shape.slotSize)
                }
            defer { end += (count * stride).dividedRoundingUp(by: Layout.chunkSize) * Layout.chunkSize }
            return ArrayView(count: count, offset: end, stride: stride)
        }
        frameSize = end
        sites = .allocate(capacity: graph.sites.count)
        taps = .allocate(capacity: graph.sites.reduce(0) { $0 + $1.taps.count })
        _ = taps.initialize(from: graph.sites.flatMap(\.taps))
        arrays = .allocate(capacity: views.count)
        _ = arrays.initialize(from: views)
        guard frameSize <= Self.maximumFrameSize else {
            throw CausticError(
                .limit,
                "the shader needs more than the CPU back end's limit of \(Self.maximumFrameSize >> 20) MB a thread")
        }
        assemble(schedule, kernels: kernels)
    }

    deinit {
        sites.deallocate()
        taps.deallocate()
        arrays.deallocate()
    }

    /// Points the kernels at the textures' rows for as long as `body` runs. A texture with none is never read.
    func withTextures(_ rows: (CPUTexture) -> TextureRows?, _ body: () throws -> Void) rethrows {
        let bound = graph.sites.map { rows($0.texture) }
        defer { extendLifetime(bound) }
        var unclaimedTaps = UnsafeBufferPointer(taps)[...]
        for (index, site) in graph.sites.enumerated() {
            let taps = UnsafeBufferPointer(rebasing: unclaimedTaps.prefix(site.taps.count))
            unclaimedTaps = unclaimedTaps.dropFirst(taps.count)
            guard let view = bound[index]?.view(ofTextureWithHeight: site.texture.size.height) else { continue }
            let offset = SIMD2<Float>(site.offset)
            sites.initializeElement(
                at: index,
                to: SampleSite(texture: view, edge: site.edge, offsetX: offset.x, offsetY: offset.y, taps: taps))
        }
        try body()
    }

    /// A thread's scratch memory, with the constants in place.
    func makeFrame() throws -> Memory {
        let frame = try Memory(count: frameSize)
        frame.bytes.initializeMemory(as: UInt8.self, repeating: 0)
        for (index, bits) in slots.constants {
            (frame.start + Int(slot(.narrow(index)).offset)).initializeMemory(
                as: UInt32.self, repeating: bits, count: Layout.lanesPerChunk)
        }
        for case (.constants(let table), let view) in zip(graph.arrays, arrays) {
            (frame.start + view.offset).copyMemory(from: table, byteCount: table.count * 4)
        }
        return frame
    }

    private func assemble(_ schedule: Schedule, kernels: KernelSet) {
        var open: [(command: Int, costBefore: Int)] = []
        func steer(_ action: Command.Action, by mask: Value? = nil) {
            if mask != nil { tileCost += 1 }
            commands.append(
                Command(
                    instruction: Instruction(result: .unused, operands: [mask.map(slot) ?? .unused]), action: action))
        }
        func run(_ opcode: Opcode, _ instruction: Instruction, like value: Value) {
            let kernel = kernels.kernel(opcode)
            commands.append(
                Command(
                    instruction: instruction,
                    action: schedule.variations[value.index].isNarrow ? .narrow(kernel) : .wide(kernel)))
            tileCost += opcode.cost
        }

        for (position, step) in schedule.steps.enumerated() {
            if position == schedule.firstTileStep { firstTileCommand = commands.count }
            switch step {
            case .compute(let value):
                guard let operation = graph.operation(value) else { continue }
                run(operation.opcode, instruction(for: operation, computing: value), like: value)
                if operation.opcode == .array(.clear) { tileCost += Int(arrays[operation.resource].count) }
            case .assign(let register, let source, let mask):
                guard slot(register) != slot(source), slot(register) != .unused else { continue }
                let operands = graph.inputs(of: step).map(slot)
                run(
                    .logic(mask == nil ? .copy : .select), Instruction(result: slot(register), operands: operands),
                    like: register)
            case .beginGuard(let mask):
                steer(.beginGuard(skip: 0, cost: 0), by: mask)
                open.append((commands.count - 1, tileCost))
            case .endGuard:
                steer(.endGuard)
                let (start, costBefore) = open.removeLast()
                commands[start].action = .beginGuard(
                    skip: Int32(commands.count), cost: Int32(clamping: tileCost - costBefore))
            case .beginLoop:
                open.append((commands.count, tileCost))
                steer(.beginLoop)
            case .endLoop(let active):
                let (start, costBefore) = open.removeLast()
                steer(.endLoop(repeat: Int32(start + 1), cost: Int32(clamping: tileCost - costBefore + 1)), by: active)
            case .reserve:
                break
            }
            deepestNesting = max(deepestNesting, open.count)
        }
    }

    private func instruction(for operation: Operation, computing value: Value) -> Instruction {
        var operands = operation.operands.map(slot)
        var context: UnsafeRawPointer?
        switch operation.opcode {
        case .texture:
            operands += graph.outputs(of: .compute(value)).map(slot)
            context = UnsafeRawPointer(sites.baseAddress?.advanced(by: operation.resource))
        case .tile(.store):
            context = UnsafeRawPointer(sites.baseAddress?.advanced(by: operation.resource))
        case .array:
            context = UnsafeRawPointer(arrays.baseAddress?.advanced(by: operation.resource))
        default:
            break
        }
        return Instruction(result: slot(value), operands: operands, context: context)
    }

    private func slot(_ value: Value) -> Slot { slots.places[value.index].map(slot) ?? .unused }

    private func slot(_ place: SlotAssignment.Place) -> Slot {
        switch place {
        case .narrow(let index): Slot(offset: (1 + index) * Layout.chunkSize, isNarrow: true)
        case .wide(let index): Slot(offset: wideStart + index * shape.slotSize, isNarrow: false)
        }
    }
}
