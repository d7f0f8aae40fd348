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

    /// Sets up a thread's scratch memory, which is valid only within `body`.
    ///
    /// - Parameters:
    ///   - uniforms: Those of the frame that is to be drawn.
    ///   - textures: The parts of each input, and then the target. An input that is never read may have none.
    ///   - body: Runs the code.
    func withFrame(uniforms: UniformValues, textures: [[TextureRows]], _ body: (UnsafeMutableRawPointer) throws -> Void)
        throws
    {
        try textures.withUnsafeStarts { starts in
            try Memory(zeros: layout.size).withUnsafeStart { frame in
                bind(textures, at: starts, in: frame)
                store(uniforms, in: frame)
                try body(frame)
            }
        }
    }

    private func bind(
        _ textures: [[TextureRows]], at starts: [[UnsafeMutableRawPointer]], in frame: UnsafeMutableRawPointer
    ) {
        for (index, site) in schedule.graph.sites.enumerated() where !textures[site.texture.input].isEmpty {
            let rows = textures[site.texture.input][site.texture.part]
            let view = TextureView(
                topLeft: starts[site.texture.input][site.texture.part],
                rows: rows.firstRow..<rows.firstRow + rows.plane.height, width: rows.plane.width,
                height: site.texture.size.height, bytesPerRow: rows.plane.stride,
                bytesPerTexel: rows.plane.bytesPerPixel)
            let offset = SIMD2<Float>(site.offset)
            let bound = SampleSite(
                texture: view, edge: site.edge, offsetX: offset.x,
                offsetY: offset.y, taps: UnsafeBufferPointer(taps[index]))
            frame.storeBytes(of: bound, toByteOffset: layout.offset(ofSite: index), as: SampleSite.self)
        }
    }

    private func store(_ uniforms: UniformValues, in frame: UnsafeMutableRawPointer) {
        frame.storeBytes(of: header, as: TileHeader.self)
        for value in layout.slots.invariants {
            frame.storeBytes(
                of: uniforms[value], toByteOffset: layout.offset(ofInvariant: value), as: UInt32.self)
            (frame + Int(layout.slot(value).offset)).initializeMemory(
                as: UInt32.self, repeating: uniforms[value], count: Layout.lanesPerChunk)
        }
        for (index, view) in layout.arrays.enumerated() {
            frame.storeBytes(of: view, toByteOffset: layout.offset(ofArrayView: index), as: ArrayView.self)
            guard case .table(let values) = schedule.graph.arrays[index] else { continue }
            (frame + view.offset).copyMemory(from: values.map { uniforms[$0] }, byteCount: values.count * 4)
        }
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
