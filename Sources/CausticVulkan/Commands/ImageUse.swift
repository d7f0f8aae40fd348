import CVulkan

/// A way of using an image, as a barrier describes it.
struct ImageUse: Equatable {
    static let none = ImageUse(VK_IMAGE_LAYOUT_UNDEFINED, stages: flags(VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT))
    static let copySource = ImageUse(
        VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, stages: flags(VK_PIPELINE_STAGE_TRANSFER_BIT),
        reads: flags(VK_ACCESS_TRANSFER_READ_BIT))
    static let copyTarget = ImageUse(
        VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, stages: flags(VK_PIPELINE_STAGE_TRANSFER_BIT),
        writes: flags(VK_ACCESS_TRANSFER_WRITE_BIT))
    static let fragmentTarget = ImageUse(
        VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, stages: flags(VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT),
        writes: flags(VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT))
    static let computeTarget = ImageUse(
        VK_IMAGE_LAYOUT_GENERAL, stages: flags(VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT),
        writes: flags(VK_ACCESS_SHADER_WRITE_BIT))
    /// By either kind of shader, so that a second reader needs no barrier.
    static let sampled = ImageUse(
        VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
        stages: flags(VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT),
        reads: flags(VK_ACCESS_SHADER_READ_BIT))

    let layout: VkImageLayout
    let stages: VkPipelineStageFlags
    let reads: VkAccessFlags
    let writes: VkAccessFlags

    private init(
        _ layout: VkImageLayout, stages: VkPipelineStageFlags, reads: VkAccessFlags = 0, writes: VkAccessFlags = 0
    ) {
        self.layout = layout
        self.stages = stages
        self.reads = reads
        self.writes = writes
    }
}
