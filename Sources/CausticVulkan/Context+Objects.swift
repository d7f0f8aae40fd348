import CVulkan
import CausticEffects

extension Context {
    /// One colour target, cleared first so that discarded pixels are clear.
    func makeRenderPass(for format: TextureFormat) throws -> Owned {
        try device.checkSupport(for: format)
        return try make("a render pass", loader.vkCreateRenderPass, loader.vkDestroyRenderPass) { arena in
            let layout = DeviceImage.Use.target.layout
            let target = VkAttachmentDescription(
                flags: 0, format: format.vulkan, samples: VK_SAMPLE_COUNT_1_BIT, loadOp: VK_ATTACHMENT_LOAD_OP_CLEAR,
                storeOp: VK_ATTACHMENT_STORE_OP_STORE, stencilLoadOp: VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                stencilStoreOp: VK_ATTACHMENT_STORE_OP_DONT_CARE, initialLayout: layout, finalLayout: layout)
            var subpass = VkSubpassDescription()
            subpass.colorAttachmentCount = 1
            subpass.pColorAttachments = arena.pointer(to: VkAttachmentReference(attachment: 0, layout: layout))

            var info = VkRenderPassCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO
            (info.attachmentCount, info.pAttachments) = (1, arena.pointer(to: target))
            (info.subpassCount, info.pSubpasses) = (1, arena.pointer(to: subpass))
            return info
        }
    }

    func makeSampler(for sampling: Sampling) throws -> Owned {
        let filter = sampling.filter == .linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST
        let edge =
            switch sampling.edge {
            case .clamp: VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE
            case .wrap: VK_SAMPLER_ADDRESS_MODE_REPEAT
            case .mirror: VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT
            case .clear: VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER
            }
        return try make("a sampler", loader.vkCreateSampler, loader.vkDestroySampler) { _ in
            var info = VkSamplerCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO
            (info.magFilter, info.minFilter) = (filter, filter)
            (info.addressModeU, info.addressModeV, info.addressModeW) = (edge, edge, edge)
            (info.mipmapMode, info.maxLod) = (VK_SAMPLER_MIPMAP_MODE_LINEAR, VK_LOD_CLAMP_NONE)
            info.borderColor = VK_BORDER_COLOR_FLOAT_TRANSPARENT_BLACK
            return info
        }
    }
}
