import Caustic
import CausticScene

/// One picture's way through a job.
package struct Transfer: Sendable {
    /// Nil where the effects make their own picture.
    package let input: Location?
    package var output: Location
    /// Nil keeps the input's format.
    package let format: PictureFormat?
    /// Where `output` is the first of a sequence: an animation's frames then have a file each.
    package var frames: NumberedPath?
    /// Whether an animated PNG stays so, although the format is `png`.
    package var keepsAnimatedPNG = false
    /// Whether the output takes the input's place.
    package var isInPlace = false
    /// Where the output waits, if it replaces a file.
    package var batch: OutputBatch?
    /// For the scene or the overlay.
    package var data = SceneData()
    /// For a PDF, the records of the pages after the first.
    package var laterPages: [SceneData] = []

    var mayStayAnimated: Bool { format == .png && keepsAnimatedPNG }

    package init(input: Location?, output: Location, format: PictureFormat?) {
        self.input = input
        self.output = output
        self.format = format
    }
}
