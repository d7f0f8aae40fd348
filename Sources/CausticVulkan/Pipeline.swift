import CVulkan
import CausticEffects
import CausticShaders
import CausticSupport

/// A program, compiled by the driver for one format of target.
final class Pipeline: Sendable {
    enum Kind {
        case fragment(renderPass: Owned)
        case compute(ComputeVariant)
    }

    let kind: Kind
    let setLayout: Owned
    private let layout: Owned
    private let pipeline: Owned

    init(
        _ program: Program, as kind: Kind, format: TextureFormat, compiler: ShaderCompiler, cache: DiskCache,
        in context: Context
    ) throws {
        let setLayout = try Self.makeSetLayout(for: program, as: kind, in: context)
        let layout = try context.make(
            "a pipeline layout", loader.vkCreatePipelineLayout, loader.vkDestroyPipelineLayout
        ) { arena in
            var info = VkPipelineLayoutCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO
            (info.setLayoutCount, info.pSetLayouts) = (1, arena.pointer(to: setLayout.handle))
            return info
        }
        let words =
            if case .compute(let variant) = kind { try variant.words(writing: format.spirv) } else { program.words }
        let module = try Self.makeModule(words, in: context)

        // An entry for each pipeline means that processes never have to merge their caches.
        let key = context.device.driverIdentity + [format.rawValue] + words.withUnsafeBytes { Array($0) }
        let stored = cache.value(for: key)
        let driverCache = try Self.makeDriverCache(holding: stored ?? [], in: context)
        switch kind {
        case .fragment(let renderPass):
            let vertex = try Self.makeModule(compiler.words(from: Self.vertexSource, stage: .vertex), in: context)
            let create: Context.Create = { loader.vkCreateGraphicsPipelines($0, driverCache.handle, 1, $1, $2, $3) }
            pipeline = try context.make("a pipeline", create, loader.vkDestroyPipeline) { arena in
                var info = Self.fixedState(arena)
                (info.layout, info.renderPass, info.stageCount) = (layout.handle, renderPass.handle, 2)
                info.pStages = arena.array([
                    Self.stage(VK_SHADER_STAGE_VERTEX_BIT, vertex, arena),
                    Self.stage(VK_SHADER_STAGE_FRAGMENT_BIT, module, arena),
                ])
                return info
            }
            extendLifetime(vertex)
        case .compute:
            let create: Context.Create = { loader.vkCreateComputePipelines($0, driverCache.handle, 1, $1, $2, $3) }
            pipeline = try context.make("a pipeline", create, loader.vkDestroyPipeline) { arena in
                var info = VkComputePipelineCreateInfo()
                info.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO
                (info.flags, info.layout) = (VK_PIPELINE_CREATE_DISPATCH_BASE_BIT.rawValue, layout.handle)
                info.stage = Self.stage(VK_SHADER_STAGE_COMPUTE_BIT, module, arena)
                return info
            }
        }
        if stored == nil, let contents = Self.contents(of: driverCache, in: context) { cache.store(contents, for: key) }
        extendLifetime(module)
        (self.kind, self.layout, self.setLayout) = (kind, layout, setLayout)
    }

    /// Shades some rows, of which the first is a multiple of a work group's height. They come in order.
    func record(_ rows: Range<Int>, of target: DeviceImage, with set: VkDescriptorSet?, in commands: VkCommandBuffer?) {
        let (use, point): (DeviceImage.Use, _) =
            if case .compute = kind { (.storage, VK_PIPELINE_BIND_POINT_COMPUTE) } else {
                (.target, VK_PIPELINE_BIND_POINT_GRAPHICS)
            }
        target.recordChange(from: rows.lowerBound == 0 ? .discarded : use, to: use, in: commands)
        loader.vkCmdBindPipeline(commands, point, pipeline.handle)
        loader.vkCmdBindDescriptorSets(commands, point, layout.handle, 0, 1, [set], 0, nil)
        switch kind {
        case .fragment(let renderPass):
            Self.recordCovering(rows, of: target, renderPass: renderPass, in: commands)
        case .compute:
            let group = ComputeVariant.group
            loader.vkCmdDispatchBase(
                commands, 0, UInt32(rows.lowerBound / group.height), 0,
                UInt32(target.shape.size.width.dividedRoundingUp(by: group.width)),
                UInt32(rows.count.dividedRoundingUp(by: group.height)), 1)
        }
        if rows.upperBound == target.shape.size.height { target.recordChange(from: use, to: .sampled, in: commands) }
    }

    private static func makeSetLayout(for program: Program, as kind: Kind, in context: Context) throws -> Owned {
        var stage = VK_SHADER_STAGE_FRAGMENT_BIT
        var slots =
            [(0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER)]
            + program.samplers.map { ($0.binding, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER) }
        if case .compute(let variant) = kind {
            stage = VK_SHADER_STAGE_COMPUTE_BIT
            slots.append((variant.targetBinding, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE))
        }
        let bindings = slots.map { binding, type in
            VkDescriptorSetLayoutBinding(
                binding: UInt32(binding), descriptorType: type, descriptorCount: 1, stageFlags: stage.rawValue,
                pImmutableSamplers: nil)
        }
        return try context.make(
            "a descriptor layout", loader.vkCreateDescriptorSetLayout, loader.vkDestroyDescriptorSetLayout
        ) {
            arena in
            var info = VkDescriptorSetLayoutCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO
            (info.bindingCount, info.pBindings) = (UInt32(bindings.count), arena.array(bindings))
            return info
        }
    }

    private static func makeModule(_ words: [UInt32], in context: Context) throws -> Owned {
        try context.make("a shader module", loader.vkCreateShaderModule, loader.vkDestroyShaderModule) { arena in
            var info = VkShaderModuleCreateInfo()
            info.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO
            (info.codeSize, info.pCode) = (words.count * 4, arena.array(words))
            return info
        }
    }

    private static func makeDriverCache(holding bytes: [UInt8], in context: Context) throws -> Owned {
        try context.make("a pipeline cache", loader.vkCreatePipelineCache, loader.vkDestroyPipelineCache) { arena in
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
        guard loader.vkGetPipelineCacheData(context.handle, driverCache.handle, &size, nil) == VK_SUCCESS else {
            return nil
        }
        var bytes = [UInt8](repeating: 0, count: size)
        guard loader.vkGetPipelineCacheData(context.handle, driverCache.handle, &size, &bytes) == VK_SUCCESS else {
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
}
