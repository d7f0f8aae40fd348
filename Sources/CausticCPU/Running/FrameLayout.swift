import CausticKernelABI
import CausticSupport

/// Where everything lies in a thread's scratch memory. Both tiers use the same, so they can take turns in one frame.
///
/// In order: the header, the sample sites, the arrays' views, the table of invariants, the narrow slots, the wide slots
/// and the arrays.
struct FrameLayout {
    private static let maximumSize = 64 << 20

    let shape: TileShape
    let slots: SlotAssignment
    let size: Int
    private(set) var arrays: [ArrayView] = []

    private let sitesStart: Int
    private let viewsStart: Int
    private let invariantsStart: Int
    private let narrowStart: Int
    private let wideStart: Int

    init(_ schedule: Schedule) throws {
        let graph = schedule.graph
        let slots = SlotAssignment(schedule)
        let shape = TileShape(for: schedule, wideSlots: slots.wideCount + graph.perLaneScalars)
        self.slots = slots
        self.shape = shape

        var end = 0
        func reserve(_ bytes: Int) -> Int {
            exchange(&end, with: end + bytes.dividedRoundingUp(by: Layout.chunkSize) * Layout.chunkSize)
        }
        _ = reserve(MemoryLayout<TileHeader>.size)
        sitesStart = reserve(graph.sites.count * MemoryLayout<SampleSite>.stride)
        viewsStart = reserve(graph.arrays.count * MemoryLayout<ArrayView>.stride)
        invariantsStart = reserve(slots.invariants.count * 4)
        narrowStart = reserve(slots.narrowCount * Layout.chunkSize)
        wideStart = reserve(slots.wideCount * shape.slotSize)
        for array in graph.arrays {
            let stride = if case .table = array { 4 } else { shape.slotSize }
            arrays.append(ArrayView(count: array.count, offset: reserve(array.count * stride), stride: stride))
        }
        size = end
        guard size <= Self.maximumSize else {
            throw CausticError(
                .limit, "the shader needs more than the CPU back end's limit of \(Self.maximumSize >> 20) MB a thread")
        }
    }

    func slot(_ value: Value) -> Slot {
        switch slots.places[value.index] {
        case .narrow(let index): Slot(offset: narrowStart + index * Layout.chunkSize, isNarrow: true)
        case .wide(let index): Slot(offset: wideStart + index * shape.slotSize, isNarrow: false)
        case nil: .unused
        }
    }

    /// Where a constant or a uniform lies as a single word. Compiled code reads these, since they take less cache.
    func offset(ofInvariant value: Value) -> Int {
        guard case .narrow(let index) = slots.places[value.index] else {
            preconditionFailure("no step reads the value")
        }
        return invariantsStart + index * 4
    }

    func offset(ofSite site: Int) -> Int { sitesStart + site * MemoryLayout<SampleSite>.stride }
    func offset(ofArrayView array: Int) -> Int { viewsStart + array * MemoryLayout<ArrayView>.stride }
}
