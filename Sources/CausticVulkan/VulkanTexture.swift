/// An image that commands have been recorded to fill. Its first row is the picture's bottom one.
package struct VulkanTexture: Sendable {
    let lease: ImagePool.Lease
    /// Those of the passes that it comes from, as far as they had not passed when it was made.
    var loopChecks: Set<LoopCheck> = []

    var image: DeviceImage { lease.image }
}

extension Sequence<VulkanTexture> {
    /// Throws if one has failed.
    func pendingLoopChecks() throws -> Set<LoopCheck> { try Set(flatMap(\.loopChecks)).filter { try $0.isPending() } }
}
