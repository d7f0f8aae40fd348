import CVulkan
import CausticImage

extension Pipeline {
    /// One triangle that covers the target. Fragment shaders take their position from `gl_FragCoord`.
    static let vertexSource = """
        #version 450
        void main() { gl_Position = vec4(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1, 0, 1); }
        """

    static func recordCovering(
        _ rows: Range<Int>, of size: PixelSize, framebuffer: Owned?, renderPass: Owned, in commands: VkCommandBuffer?
    ) {
        let area = VkRect2D(
            offset: VkOffset2D(x: 0, y: Int32(rows.lowerBound)),
            extent: VkExtent2D(width: UInt32(size.width), height: UInt32(rows.count)))
        let viewport = VkViewport(
            x: 0, y: 0, width: Float(size.width), height: Float(size.height), minDepth: 0, maxDepth: 1)
        Arena.with { arena in
            var info = VkRenderPassBeginInfo(
                sType: VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO, pNext: nil, renderPass: renderPass.handle,
                framebuffer: framebuffer?.handle, renderArea: area, clearValueCount: 1,
                pClearValues: arena.pointer(to: VkClearValue()))
            loader.vkCmdBeginRenderPass(commands, &info, VK_SUBPASS_CONTENTS_INLINE)
        }
        loader.vkCmdSetViewport(commands, 0, 1, [viewport])
        loader.vkCmdSetScissor(commands, 0, 1, [area])
        loader.vkCmdDraw(commands, 3, 1, 0, 0)
        loader.vkCmdEndRenderPass(commands)
    }

    /// No vertex data, culling, depth or blending, and a viewport that each draw sets.
    static func fixedState(_ arena: Arena) -> VkGraphicsPipelineCreateInfo {
        var vertices = VkPipelineVertexInputStateCreateInfo()
        vertices.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO

        var assembly = VkPipelineInputAssemblyStateCreateInfo()
        assembly.sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO
        assembly.topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST

        var viewport = VkPipelineViewportStateCreateInfo()
        viewport.sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO
        viewport.viewportCount = 1
        viewport.scissorCount = 1

        var raster = VkPipelineRasterizationStateCreateInfo()
        raster.sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO
        raster.lineWidth = 1

        var samples = VkPipelineMultisampleStateCreateInfo()
        samples.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO
        samples.rasterizationSamples = VK_SAMPLE_COUNT_1_BIT

        var attachment = VkPipelineColorBlendAttachmentState()
        attachment.colorWriteMask = 0b1111
        var blending = VkPipelineColorBlendStateCreateInfo()
        blending.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO
        blending.attachmentCount = 1
        blending.pAttachments = arena.pointer(to: attachment)

        var dynamic = VkPipelineDynamicStateCreateInfo()
        dynamic.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO
        dynamic.dynamicStateCount = 2
        dynamic.pDynamicStates = arena.array([VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR])

        var info = VkGraphicsPipelineCreateInfo()
        info.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO
        info.pVertexInputState = arena.pointer(to: vertices)
        info.pInputAssemblyState = arena.pointer(to: assembly)
        info.pViewportState = arena.pointer(to: viewport)
        info.pRasterizationState = arena.pointer(to: raster)
        info.pMultisampleState = arena.pointer(to: samples)
        info.pColorBlendState = arena.pointer(to: blending)
        info.pDynamicState = arena.pointer(to: dynamic)
        return info
    }
}
