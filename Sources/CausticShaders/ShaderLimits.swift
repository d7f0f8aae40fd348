/// How large a shader may be. Every Vulkan device offers at least as many samplers and uniform bytes.
package enum ShaderLimits {
    package static let sourceSize = 1 << 20
    /// With all that it includes, over all its passes.
    package static let totalSourceSize = 16 << 20
    /// Tokens, once macros are expanded.
    package static let expandedTokens = 2_000_000
    package static let callDepth = 256
    package static let samplers = 16
    package static let uniformSize = 16 << 10
    /// Numbers in all variables together.
    package static let variableScalars = 1 << 16
    /// SPIR-V instructions, with every call replaced by its function, as drivers and the CPU back end do.
    package static let inlinedInstructions = 2_000_000
}
