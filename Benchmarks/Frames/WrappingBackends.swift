import CSPIRV
import Caustic
import CausticShaders
import CausticVulkan

/// Leaves all that it does not change to another back end.
protocol WrappingBackend: Backend {
    associatedtype Base: Backend where Base.Texture == Texture

    var base: Base { get }
}

extension WrappingBackend {
    var name: String { base.name }
    var maximumSide: Int { base.maximumSide }
    var room: Int { base.room }

    func upload(_ data: consuming TextureData, deadline: Deadline) throws -> Texture {
        try base.upload(data, deadline: deadline)
    }

    func draw(_ pass: Pass<Texture>, deadline: Deadline) throws -> Texture { try base.draw(pass, deadline: deadline) }

    func join(levels: [Texture], edge: EdgeMode, deadline: Deadline) throws -> Texture {
        try base.join(levels: levels, edge: edge, deadline: deadline)
    }

    func download(_ textures: consuming [Texture], deadline: Deadline) throws -> [TextureData] {
        try base.download(textures, deadline: deadline)
    }
}

/// Has one picture on the device already.
final class PreloadedBackend<Base: Backend>: WrappingBackend {
    typealias Texture = Base.Texture

    let base: Base
    private let picture: Bitmap
    private let texture: Texture

    init(base: Base, holding picture: Bitmap) throws {
        self.base = base
        self.picture = picture
        texture = try base.upload(TextureData(picture), deadline: .never)
    }

    func upload(_ data: consuming TextureData, deadline: Deadline) throws -> Texture {
        try data.plane.identity == picture.plane.identity ? texture : base.upload(data, deadline: deadline)
    }
}

/// Lets the driver fuse and reorder arithmetic, to show what forbidding that costs.
final class FusingBackend: WrappingBackend {
    typealias Texture = VulkanTexture

    let base: VulkanBackend
    private let programs = RecentCache<Program, Program>(capacity: 16)

    init(base: VulkanBackend) { self.base = base }

    func draw(_ pass: Pass<Texture>, deadline: Deadline) throws -> Texture {
        var fused = pass
        fused.program = try programs.value(for: pass.program) {
            var module = pass.program.module
            module.instructions.removeAll {
                $0.op == SpvOpDecorate && $0.operands[1] == SpvDecorationNoContraction.rawValue
            }
            return try Program(name: pass.program.name, words: module.words)
        }
        return try base.draw(fused, deadline: deadline)
    }
}
