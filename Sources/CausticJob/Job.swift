import Caustic
import CausticScene

/// What to make of a picture. Every front end builds one of these and hands it to `JobRunner`.
package struct Job: Sendable {
    package var effects: [Shader] = []
    /// Where the files that the effects name are found.
    package var resources = Resources()
    /// Drawn in place of an input.
    package var scene: SceneSetup?
    /// Drawn over the result of the effects.
    package var overlay: SceneSetup?
    /// The output's size, or a scene's canvas in points. It is needed, with both sides, where there is neither input
    /// nor scene.
    package var size: RequestedSize?
    package var fit = Fit.cover
    package var background = RGBA.clear
    package var time = 0.0
    package var frameRate = Moment.standardRate
    package var quality: Int?

    var moment: Moment { Moment(time: time, frameRate: frameRate) }

    package init() {}
}

/// A scene, and what holds for every picture of it.
package struct SceneSetup: Sendable {
    package let scene: LoadedScene
    package let resources: Resources
    /// The root view. Nil leaves it to the file.
    package var view: String?
    package var scale = 1.0
    package var seed = 0

    package init(_ scene: LoadedScene, resources: Resources) {
        self.scene = scene
        self.resources = resources
    }
}

/// How jobs are run: the choices of whoever runs them, not of whoever asks.
package struct JobSettings: Sendable {
    package var backend = BackendChoice.automatic
    package var limit = PixelLimit.standard
    package var deadline = Deadline.never
    package var warn: WarningHandler = { _ in }
    package var finished: @Sendable (JobStage) -> Void = { _ in }

    package init() {}
}

package enum JobStage: String, Sendable {
    case decode, scene, effects, encode
}

/// One picture's way through a job.
package struct Transfer: Sendable {
    /// Nil where the effects make their own picture.
    package let input: Location?
    package let output: Location
    /// Nil keeps the input's format.
    package let format: PictureFormat?
    /// For the scene or the overlay.
    package var data = SceneData()

    package init(input: Location?, output: Location, format: PictureFormat?) {
        self.input = input
        self.output = output
        self.format = format
    }
}
