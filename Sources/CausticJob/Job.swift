import Caustic

/// What to make of a picture. Every front end builds one of these and hands it to `JobRunner`.
package struct Job: Sendable {
    package var effects: [Shader] = []
    /// The output's size. It is needed, with both sides, where there is no input.
    package var size: RequestedSize?
    package var fit = Fit.cover
    package var background = RGBA.clear
    package var time = 0.0
    package var quality: Int?

    package init() {}
}

/// How jobs are run: the choices of whoever runs them, not of whoever asks.
package struct JobSettings: Sendable {
    package var backend = BackendChoice.automatic
    package var limit = PixelLimit.standard
    package var deadline = Deadline.never
    package var warn: WarningHandler = { _ in }

    package init() {}
}

/// One picture's way through a job.
package struct Transfer: Sendable {
    /// Nil where the effects make their own picture.
    package let input: Location?
    package let output: Location
    /// Nil keeps the input's format.
    package let format: PictureFormat?

    package init(input: Location?, output: Location, format: PictureFormat?) {
        self.input = input
        self.output = output
        self.format = format
    }
}
