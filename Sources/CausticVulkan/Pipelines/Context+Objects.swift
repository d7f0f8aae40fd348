import CVulkan
import CausticEffects

extension Context {
    /// One colour target. Only a shader that discards pixels needs it cleared first.
    func makeRenderPass(for format: TextureFormat, clearing: Bool) throws -> Owned {
        try require(.drawing, of: format, to: "draw to")
        return try make("a render pass", loader.vkCreateRenderPass, loader.vkDestroyRenderPass) { arena in
            let layout = ImageUse.fragmentTarget.layout
            let target = VkAttachmentDescription(
                flags: 0, format: format.vulkan, samples: VK_SAMPLE_COUNT_1_BIT,
                loadOp: clearing ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                storeOp: VK_ATTACHMENT_STORE_OP_STORE, stencilLoadOp: VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                stencilStoreOp: VK_ATTACHMENT_STORE_OP_DONT_CARE, initialLayout: layout, finalLayout: layout)
            var subpass = VkSubpassDescription()
            subpass.colorAttachmentCount = 1
            subpass.pColorAttachments = arena.pointer(to: VkAttachmentReference(attachment: 0, layout: layout))

            var info = VkRenderPassCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO
            info.attachmentCount = 1
            info.pAttachments = arena.pointer(to: target)
            info.subpassCount = 1
            info.pSubpasses = arena.pointer(to: subpass)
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
            info.magFilter = filter
            info.minFilter = filter
            info.addressModeU = edge
            info.addressModeV = edge
            info.addressModeW = edge
            info.mipmapMode =
                sampling.filter == .linear ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST
            info.maxLod = VK_LOD_CLAMP_NONE
            info.borderColor = VK_BORDER_COLOR_FLOAT_TRANSPARENT_BLACK
            return info
        }
    }
}
