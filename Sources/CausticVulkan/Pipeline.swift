import CVulkan
import CausticEffects
import CausticShaders
import CausticSupport

/// A program, compiled by the driver for one format of target.
final class Pipeline: Sendable {
    /// One triangle that covers the target. Fragment shaders take their position from `gl_FragCoord`.
    private static let vertexSource = """
        #version 450
        void main() { gl_Position = vec4(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1, 0, 1); }
        """

    let pipeline: Owned
    let layout: Owned
    let setLayout: Owned

    init(
        _ program: Program, format: TextureFormat, renderPass: Owned, compiler: ShaderCompiler, cache: DiskCache,
        in context: Context
    ) throws {
        let setLayout = try Self.makeSetLayout(for: program, in: context)
        let layout = try context.make("a pipeline layout", vkCreatePipelineLayout, vkDestroyPipelineLayout) { arena in
            var info = VkPipelineLayoutCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO
            (info.setLayoutCount, info.pSetLayouts) = (1, arena.pointer(to: setLayout.handle))
            return info
        }
        let vertex = try Self.makeModule(compiler.words(from: Self.vertexSource, stage: .vertex), in: context)
        let fragment = try Self.makeModule(program.words, in: context)

        // An entry for each pipeline means that processes never have to merge their caches.
        let key = context.device.driverIdentity + [format.rawValue] + program.words.withUnsafeBytes { Array($0) }
        let stored = cache.value(for: key)
        let driverCache = try Self.makeDriverCache(holding: stored ?? [], in: context)
        let create: Context.Create = { vkCreateGraphicsPipelines($0, driverCache.handle, 1, $1, $2, $3) }
        pipeline = try context.make("a pipeline", create, vkDestroyPipeline) { arena in
            var info = Self.fixedState(arena)
            (info.layout, info.renderPass, info.stageCount) = (layout.handle, renderPass.handle, 2)
            info.pStages = arena.array([
                Self.stage(VK_SHADER_STAGE_VERTEX_BIT, vertex, arena),
                Self.stage(VK_SHADER_STAGE_FRAGMENT_BIT, fragment, arena),
            ])
            return info
        }
        if stored == nil, let contents = Self.contents(of: driverCache, in: context) { cache.store(contents, for: key) }
        extendLifetime((vertex, fragment))
        self.layout = layout
        self.setLayout = setLayout
    }

    private static func makeSetLayout(for program: Program, in context: Context) throws -> Owned {
        let slots =
            [(0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)]
            + program.samplers.map { ($0.binding, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER) }
        let bindings = slots.map { binding, type in
            VkDescriptorSetLayoutBinding(
                binding: UInt32(binding), descriptorType: type, descriptorCount: 1,
                stageFlags: VK_SHADER_STAGE_FRAGMENT_BIT.rawValue, pImmutableSamplers: nil)
        }
        return try context.make("a descriptor layout", vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout) {
            arena in
            var info = VkDescriptorSetLayoutCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO
            (info.bindingCount, info.pBindings) = (UInt32(bindings.count), arena.array(bindings))
            return info
        }
    }

    private static func makeModule(_ words: [UInt32], in context: Context) throws -> Owned {
        try context.make("a shader module", vkCreateShaderModule, vkDestroyShaderModule) { arena in
            var info = VkShaderModuleCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO
            (info.codeSize, info.pCode) = (words.count * 4, arena.array(words))
            return info
        }
    }

    private static func makeDriverCache(holding bytes: [UInt8], in context: Context) throws -> Owned {
        try context.make("a pipeline cache", vkCreatePipelineCache, vkDestroyPipelineCache) { arena in
            var info = VkPipelineCacheCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO
            (info.initialDataSize, info.pInitialData) = (
                bytes.count, bytes.isEmpty ? nil : UnsafeRawPointer(arena.array(bytes))
            )
            return info
        }
    }

    private static func contents(of driverCache: Owned, in context: Context) -> [UInt8]? {
        var size = 0
        guard vkGetPipelineCacheData(context.handle, driverCache.handle, &size, nil) == VK_SUCCESS else { return nil }
        var bytes = [UInt8](repeating: 0, count: size)
        guard vkGetPipelineCacheData(context.handle, driverCache.handle, &size, &bytes) == VK_SUCCESS else {
            return nil
        }
        return Array(bytes.prefix(size))
    }

    private static func stage(_ stage: VkShaderStageFlagBits, _ module: Owned, _ arena: Arena)
        -> VkPipelineShaderStageCreateInfo
    {
        var info = VkPipelineShaderStageCreateInfo()
        info.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO
        (info.stage, info.module, info.pName) = (stage, module.handle, arena.string("main"))
        return info
    }

    /// No vertex data, culling, depth or blending, and a viewport that each draw sets.
    private static func fixedState(_ arena: Arena) -> VkGraphicsPipelineCreateInfo {
        var vertices = VkPipelineVertexInputStateCreateInfo()
        vertices.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO

        var assembly = VkPipelineInputAssemblyStateCreateInfo()
        assembly.sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO
        assembly.topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST

        var viewport = VkPipelineViewportStateCreateInfo()
        viewport.sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO
        (viewport.viewportCount, viewport.scissorCount) = (1, 1)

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
        (blending.attachmentCount, blending.pAttachments) = (1, arena.pointer(to: attachment))

        var dynamic = VkPipelineDynamicStateCreateInfo()
        dynamic.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO
        (dynamic.dynamicStateCount, dynamic.pDynamicStates) = (
            2, arena.array([VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR])
        )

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
