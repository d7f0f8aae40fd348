import CausticKernelABI
import CausticSupport

/// A schedule with its slots and kernels resolved: what threads and frames share while they run a pass.
final class Executable: @unchecked Sendable {
    let schedule: Schedule
    let layout: FrameLayout
    let kernels: KernelSet
    let interpretedCode: Code

    private let takesDerivatives: Bool
    /// For each site.
    private let taps: [UnsafeMutableBufferPointer<Tap>]

    init(_ schedule: Schedule, kernels: KernelSet) throws {
        self.schedule = schedule
        self.kernels = kernels
        layout = try FrameLayout(schedule)
        interpretedCode = Code(schedule, layout: layout, kernels: kernels)
        takesDerivatives = schedule.takesDerivatives
        taps = schedule.graph.sites.map { site in
            let taps = UnsafeMutableBufferPointer<Tap>.allocate(capacity: site.taps.count)
            _ = taps.initialize(from: site.taps)
            return taps
        }
    }

    deinit {
        for buffer in taps { buffer.deallocate() }
    }

    /// A thread's scratch memory, which is valid for as long as the textures live.
    ///
    /// - Parameters:
    ///   - uniforms: Those of the frame that is to be drawn.
    ///   - textures: The parts of each input, and then the target. An input that is never read may have none.
    func makeFrame(uniforms: UniformValues, textures: [[TextureRows]]) throws -> Memory {
        let frame = try Memory(count: layout.size)
        frame.bytes.initializeMemory(as: UInt8.self, repeating: 0)
        frame.bytes.storeBytes(of: header, as: TileHeader.self)
        for (index, site) in schedule.graph.sites.enumerated() where !textures[site.texture.input].isEmpty {
            let rows = textures[site.texture.input][site.texture.part]
            let offset = SIMD2<Float>(site.offset)
            let bound = SampleSite(
                texture: rows.view(ofTextureWithHeight: site.texture.size.height), edge: site.edge, offsetX: offset.x,
                offsetY: offset.y, taps: UnsafeBufferPointer(taps[index]))
            frame.bytes.storeBytes(of: bound, toByteOffset: layout.offset(ofSite: index), as: SampleSite.self)
        }
        for value in layout.slots.invariants {
            frame.bytes.storeBytes(
                of: uniforms[value], toByteOffset: layout.offset(ofInvariant: value), as: UInt32.self)
            (frame.start + Int(layout.slot(value).offset)).initializeMemory(
                as: UInt32.self, repeating: uniforms[value], count: Layout.lanesPerChunk)
        }
        for (index, view) in layout.arrays.enumerated() {
            frame.bytes.storeBytes(of: view, toByteOffset: layout.offset(ofArrayView: index), as: ArrayView.self)
            guard case .table(let values) = schedule.graph.arrays[index] else { continue }
            (frame.start + view.offset).copyMemory(from: values.map { uniforms[$0] }, byteCount: values.count * 4)
        }
        return frame
    }

    private var header: TileHeader {
        let size = schedule.graph.targetSize
        // A derivative at an odd edge needs the pixel beyond it.
        let helper = takesDerivatives ? 1 : 0
        return TileHeader(
            widthLog2: Int32(layout.shape.widthLog2), lastX: Int32((size.width - 1) | helper),
            lastY: Int32((size.height - 1) | helper), reduceLargeAngles: kernels.angleReduction)
    }
}
