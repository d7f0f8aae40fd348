import CausticEffects
import CausticImage
import CausticSupport

/// Where a pipeline's frames come from. It is called on the thread that runs the pipeline.
package struct FrameSource {
    package typealias Picture = (Moment, _ clipFrame: Deferred<Frame>?) throws -> Deferred<Raster>

    let name: StageName
    let picture: Picture
    let finish: () throws -> Void

    package init(_ name: StageName, picture: @escaping Picture, finish: @escaping () throws -> Void = {}) {
        self.name = name
        self.picture = picture
        self.finish = finish
    }

    package static func repeating(_ raster: Raster) -> FrameSource {
        let picture = Deferred(value: raster)
        return FrameSource(.decode) { _, _ in picture }
    }

    /// The clip of the timeline's schedule. A frame that shows several times is the same picture each time.
    package static func clip() -> FrameSource {
        var last: (frame: Deferred<Frame>, picture: Deferred<Raster>)?
        return FrameSource(.decode) { _, frame in
            guard let frame else { throw CausticError(.failure, "the clip has no frames") }
            if let last, last.frame === frame { return last.picture }
            let picture = Deferred<Raster> { .frame(try frame.value()) }
            last = (frame, picture)
            return picture
        }
    }
}
