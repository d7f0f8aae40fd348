import CVulkan
import CausticEffects
import CausticShaders
import CausticSupport

/// A program, compiled by the driver for one format of target.
final class Pipeline: Sendable {
    struct Key: Hashable {
        let program: Program
        let format: TextureFormat
        let readsMipmaps: Bool
    }

    let shader: DeviceShader
    /// Nil for a compute shader.
    let renderPass: Owned?
    let setLayout: Owned
    let layout: Owned
    let pipeline: Owned
    /// `Program.filters`, which takes a search.
    let filters: Bool

    init(_ key: Key, compiler: ShaderCompiler, cache disk: DiskCache, in context: Context) throws {
        let counting = DeviceShader(key.program, mayCountLoops: true)
        let isCompute =
            context.traits.computes(into: key.format) && counting.suitsCompute(readingMipmaps: key.readsMipmaps)
        let mayWriteStatus = isCompute || context.device.features.fragmentStoresAndAtomics == VK_TRUE
        let shader = DeviceShader(key.program, mayCountLoops: mayWriteStatus)
        let setLayout = try Self.makeSetLayout(for: shader, isCompute: isCompute, in: context)
        let layout = try Self.makeLayout(with: setLayout)

        let words = try isCompute ? shader.computeWords(writing: key.format.spirv) : shader.fragmentWords()
        let cache = try DriverCache(
            key: [key.format.rawValue] + words.withUnsafeBytes { Array($0) }, on: disk, in: context)
        if isCompute {
            renderPass = nil
            pipeline = try Self.makeCompute(words, layout: layout, cache: cache.cache)
        } else {
            let renderPass = try context.makeRenderPass(for: key.format, clearing: key.program.discards)
            let vertex = try compiler.words(from: Self.vertexSource, stage: .vertex)
            self.renderPass = renderPass
            pipeline = try Self.makeGraphics(
                vertex: vertex, fragment: words, renderPass: renderPass, layout: layout, cache: cache.cache)
        }
        cache.store()
        self.shader = shader
        self.layout = layout
        self.setLayout = setLayout
        filters = key.program.filters
    }

    private static func makeSetLayout(for shader: DeviceShader, isCompute: Bool, in context: Context) throws -> Owned {
        var types = [0: VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER]
        for sampler in shader.program.samplers { types[sampler.binding] = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER }
        if isCompute { types[shader.targetBinding] = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE }
        if shader.countsLoops { types[shader.statusBinding] = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER }
        let stage = isCompute ? VK_SHADER_STAGE_COMPUTE_BIT : VK_SHADER_STAGE_FRAGMENT_BIT
        let bindings = types.sorted { $0.key < $1.key }.map { binding, type in
            VkDescriptorSetLayoutBinding(
                binding: UInt32(binding), descriptorType: type, descriptorCount: 1, stageFlags: flags(stage),
                pImmutableSamplers: nil)
        }
        return try context.make(
            "a descriptor layout", loader.vkCreateDescriptorSetLayout, loader.vkDestroyDescriptorSetLayout
        ) {
            VkDescriptorSetLayoutCreateInfo(
                sType: VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, pNext: nil, flags: 0,
                bindingCount: UInt32(bindings.count), pBindings: $0.array(bindings))
        }
    }

    private static func makeLayout(with setLayout: Owned) throws -> Owned {
        try setLayout.context.make("a pipeline layout", loader.vkCreatePipelineLayout, loader.vkDestroyPipelineLayout) {
            var info = VkPipelineLayoutCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO
            info.setLayoutCount = 1
            info.pSetLayouts = $0.pointer(to: setLayout.handle)
            return info
        }
    }

    private static func makeCompute(_ words: [UInt32], layout: Owned, cache: Owned) throws -> Owned {
        let module = try makeModule(words, in: layout.context)
        defer { extendLifetime(module) }
        let create: Context.Create = { loader.vkCreateComputePipelines($0, cache.handle, 1, $1, $2, $3) }
        return try layout.context.make("a pipeline", create, loader.vkDestroyPipeline) { arena in
            var info = VkComputePipelineCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO
            info.flags = flags(VK_PIPELINE_CREATE_DISPATCH_BASE_BIT)
            info.layout = layout.handle
            info.stage = stage(VK_SHADER_STAGE_COMPUTE_BIT, module, arena)
            return info
        }
    }

    private static func makeGraphics(
        vertex: [UInt32], fragment: [UInt32], renderPass: Owned, layout: Owned, cache: Owned
    ) throws -> Owned {
        let modules = try [vertex, fragment].map { try makeModule($0, in: layout.context) }
        defer { extendLifetime(modules) }
        let create: Context.Create = { loader.vkCreateGraphicsPipelines($0, cache.handle, 1, $1, $2, $3) }
        return try layout.context.make("a pipeline", create, loader.vkDestroyPipeline) { arena in
            var info = fixedState(arena)
            info.layout = layout.handle
            info.renderPass = renderPass.handle
            info.stageCount = 2
            info.pStages = arena.array([
                stage(VK_SHADER_STAGE_VERTEX_BIT, modules[0], arena),
                stage(VK_SHADER_STAGE_FRAGMENT_BIT, modules[1], arena),
            ])
            return info
        }
    }

    private static func makeModule(_ words: [UInt32], in context: Context) throws -> Owned {
        try context.make("a shader module", loader.vkCreateShaderModule, loader.vkDestroyShaderModule) {
            VkShaderModuleCreateInfo(
                sType: VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, pNext: nil, flags: 0, codeSize: words.count * 4,
                pCode: $0.array(words))
        }
    }

    private static func stage(_ stage: VkShaderStageFlagBits, _ module: Owned, _ arena: Arena)
        -> VkPipelineShaderStageCreateInfo
    {
        VkPipelineShaderStageCreateInfo(
            sType: VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, pNext: nil, flags: 0, stage: stage,
            module: module.handle, pName: arena.string("main"), pSpecializationInfo: nil)
    }
}
