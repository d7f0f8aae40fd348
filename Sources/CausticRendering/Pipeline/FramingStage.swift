import CausticCodecs
import CausticImage
import CausticSupport

/// Decodes, crops and resizes, and converts to sRGB.
package final class FramingStage: PipelineStage {
    package enum Result: Sendable {
        /// With `decodingAhead`, a file is decoded on a thread of its own.
        case strips(decodingAhead: Bool)
        case frames(keeping: Frame.KeptPlanes)
    }

    private let layout: Framing.Layout
    private let result: Result
    /// A frame that shows several times is worked on once.
    private var last: (input: Deferred<Raster>, output: Deferred<Raster>)?

    package var name: StageName { .decode }

    package init(_ layout: Framing.Layout, giving result: Result) {
        self.layout = layout
        self.result = result
    }

    package func apply(to frame: TimedFrame) throws -> Deferred<Raster>? {
        let input = frame.picture
        switch result {
        case .strips(let decodingAhead):
            // It starts at once, while the next stage waits for its shaders.
            return Deferred(value: .strips(try Self.strips(of: input.value(), layout, decodingAhead: decodingAhead)))
        case .frames(let planes):
            if let last, last.input === input { return last.output }
            let output = Deferred<Raster> { [layout] in
                guard case .frame(let whole) = try input.value() else {
                    return .frame(Frame(try Self.strips(of: input.value(), layout, decodingAhead: false).whole()))
                }
                return .frame(try whole.framed(by: layout, keeping: planes))
            }
            last = (input, output)
            return output
        }
    }

    private static func strips(of raster: Raster, _ layout: Framing.Layout, decodingAhead: Bool) throws -> Strips {
        guard case .file(let picture) = raster else {
            return Strips(try raster.frame().framed(by: layout, keeping: .none).bitmap())
        }
        return try picture.strips(framedBy: layout, decodingAhead: decodingAhead)
    }
}
