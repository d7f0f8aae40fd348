/// How much source the language takes.
package enum LanguageLimits {
    package static let fileSize = 4 << 20
    /// Of brackets, blocks and interpolations.
    static let nesting = 500
    /// Of an expression, where each modifier or operator of a chain is a level too.
    static let height = 2000
    /// Past this many, further errors are mostly the first ones' echoes.
    package static let errors = 100

    /// Enough to walk or release a tree that is at those limits.
    package static let stackSize = 256 << 20
}
