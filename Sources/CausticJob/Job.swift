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
    /// Its size is the output's, or a scene's canvas in points. That is needed, with both sides, where there is neither
    /// input nor scene.
    package var framing = Framing()
    package var background = RGBA.clear
    package var time = 0.0
    /// Nil makes a still, or all of a clip.
    package var duration: Double?
    /// Nil keeps a clip's own times.
    package var frameRate: Double?
    /// Whether a parameter that runs stops a frame short of its last value, so that the first frame can follow.
    package var loops = false
    package var isMuted = false
    package var keepsSubtitles = false
    package var encoding = EncodingOptions()
    package var metadata = MetadataPolicy.copyright
    /// The names of the options that were set.
    var givenOptions: Set<String> = []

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
    package var colorScheme = ColorScheme.light
    package var taps: [Tap] = []
    /// Whether a scene that is given a size, and prefers a colour scheme, has that scheme's background.
    var isScreen = false

    package init(_ scene: LoadedScene, resources: Resources) {
        self.scene = scene
        self.resources = resources
    }
}
