import CausticLanguage

/// How much a scene may ask for. Views have limits of their own.
package enum SceneLimits {
    package static let sourceSize = LanguageLimits.fileSize
    package static let dataSize = 256 << 20
    static let recursion = 2000
    /// Of values inside values.
    static let depth = 30_000
    /// Of one animation or transition.
    static let parts = 100
    /// That wait at one time. Each has a thread.
    static let tasks = 1000
    /// For one frame or timer. A step is an expression, a statement, or a few elements of a collection.
    static let steps = 10_000_000
    /// For one frame or timer, whether or not it is freed again.
    static let memory = 512 << 20

    /// Releasing a value recurses through all that it holds. The memory limit bounds how deep, and this has room for
    /// it.
    package static let stackSize = 256 << 20
}
