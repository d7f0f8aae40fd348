/// How much a scene may ask for. Views have limits of their own.
package enum SceneLimits {
    package static let sourceSize = 4 << 20
    package static let dataSize = 256 << 20
    /// Of brackets, blocks and interpolations.
    static let nesting = 500
    /// Of an expression, where each modifier or operator of a chain is a level too.
    static let height = 2000
    static let recursion = 2000
    /// Of the expressions and statements under way in all calls, and of values inside values.
    static let depth = 30_000
    /// Of one animation or transition.
    static let parts = 100
    /// For one frame or timer. A step is an expression, a statement, or a few elements of a collection.
    static let steps = 10_000_000
    /// For one frame or timer, whether or not it is freed again.
    static let memory = 512 << 20

    /// Releasing a value recurses through all that it holds. The memory limit bounds how deep, and this has room for
    /// it.
    package static let stackSize = 256 << 20
}
