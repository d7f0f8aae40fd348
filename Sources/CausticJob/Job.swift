import Caustic
import CausticScene

/// What to make of a picture. Every front end builds one of these and hands it to `JobRunner`.
package struct Job: Sendable {
    package static let durations = 0.0001...AnimationLimit.seconds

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
    /// Nil makes a still, or all of a clip.
    package var duration: Double?
    /// Nil keeps a clip's own times.
    package var frameRate: Double?
    /// Whether a parameter that runs stops a frame short of its last value, so that the first frame can follow.
    package var loops = false
    package var isMuted = false
    package var quality: Int?

    var moment: Moment { Moment(time: time, frameRate: frameRate ?? Moment.standardRate) }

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
    package var animationLimit = AnimationLimit.standard
    package var deadline = Deadline.never
    package var warn: WarningHandler = { _ in }
    package var finished: @Sendable (JobStage) -> Void = { _ in }

    package init() {}

    /// Each frame of an animation might give the same warning.
    func warningOnce() -> JobSettings {
        var settings = self
        settings.warn = { [warn, told = Locked<Set<String>>([])] text in
            if told.withLock({ $0.insert(text).inserted }) { warn(text) }
        }
        return settings
    }
}

package struct JobProgress: Sendable {
    package let frames: Int
    /// From 0 to 1. Nil where a clip does not say how long it is.
    package let share: Double?
}

package typealias ProgressHandler = @Sendable (JobProgress) -> Void

package enum JobStage: String, Sendable {
    case decode, scene, effects, encode
    /// In an animation, the others overlap.
    case frames
}

/// One picture's way through a job.
package struct Transfer: Sendable {
    /// Nil where the effects make their own picture.
    package let input: Location?
    package var output: Location
    /// Nil keeps the input's format.
    package let format: PictureFormat?
    /// Where an animation's frames go, if they are to have a file each.
    package var frames: NumberedPath?
    /// Whether an animated PNG stays so, although the format is `png`.
    package var keepsAnimatedPNG = false
    /// For the scene or the overlay.
    package var data = SceneData()

    package init(input: Location?, output: Location, format: PictureFormat?) {
        self.input = input
        self.output = output
        self.format = format
    }
}
