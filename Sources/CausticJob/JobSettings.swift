import Caustic

/// How jobs are run: the choices of whoever runs them, not of whoever asks.
package struct JobSettings: Sendable {
    package var backends = BackendPolicy(.automatic)
    package var limit = PixelLimit.standard
    package var animationLimit = AnimationLimit.standard
    package var deadline = Deadline.never
    /// Whether a numbered output may remove the older files that would outlast it.
    package var overwrites = false
    package var warn: WarningHandler = { _ in }
    /// Hears how long the stages take.
    package var report: Pipeline.Report?

    package init() {}

    func forJob(transferCount: Int) -> JobSettings {
        var settings = self
        // Each frame of an animation might give the same warning.
        settings.warn = { [warn, told = Locked<Set<String>>([])] text in
            if told.withLock({ $0.insert(text).inserted }) { warn(text) }
        }
        settings.backends = backends.repeated(Double(transferCount))
        settings.backends.warn = settings.warn
        return settings
    }
}

package struct JobProgress: Sendable {
    package let frames: Int
    /// From 0 to 1. Nil where a clip does not say how long it is.
    package let share: Double?
}

package typealias ProgressHandler = @Sendable (JobProgress) -> Void
