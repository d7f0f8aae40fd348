import CausticImage
import CausticShaders
import CausticSupport

/// A texture, with what a back end does not tell.
struct SizedTexture<Device: Backend>: Sendable {
    let texture: Device.Texture
    let size: PixelSize
    let format: TextureFormat
    /// Made once for a texture that many passes or frames read.
    fileprivate let mipmapped = Locked<[EdgeMode: Device.Texture]>([:])
}

extension Backend {
    func uploadSized(_ bitmap: consuming Bitmap, deadline: Deadline) throws -> SizedTexture<Self> {
        let size = bitmap.size
        let format = TextureFormat(bitmap.depth)
        return SizedTexture(
            texture: try upload(TextureData(consume bitmap), deadline: deadline), size: size, format: format)
    }

    func draw(
        _ utility: UtilityPass, from source: SizedTexture<Self>, size: PixelSize, format: TextureFormat,
        deadline: Deadline
    ) throws -> SizedTexture<Self> {
        let program = try utility.program()
        let uniforms = program.uniformBlock { _ in [Double(size.width), Double(size.height)] }
        let pass = Pass(
            name: "\(utility)", program: program, uniforms: uniforms,
            inputs: [(source.texture, Sampling(edge: .clamp, filter: .linear))],
            size: size, format: format)
        return try drawSized(pass, deadline: deadline)
    }

    func drawSized(_ pass: Pass<Texture>, deadline: Deadline) throws -> SizedTexture<Self> {
        SizedTexture(texture: try draw(pass, deadline: deadline), size: pass.size, format: pass.format)
    }

    func withMipmaps(_ base: SizedTexture<Self>, edge: EdgeMode, deadline: Deadline) throws -> Texture {
        try base.mipmapped.withLock { made in
            let texture =
                try made[edge] ?? join(levels: levels(of: base, deadline: deadline), edge: edge, deadline: deadline)
            made[edge] = texture
            return texture
        }
    }

    /// Each level is the one before at half the size, rounded down.
    private func levels(of base: SizedTexture<Self>, deadline: Deadline) throws -> [Texture] {
        var levels = [base]
        while let last = levels.last, last.size.area > 1 {
            let half = PixelSize(width: max(1, last.size.width / 2), height: max(1, last.size.height / 2))
            levels.append(try draw(.resample, from: last, size: half, format: base.format, deadline: deadline))
        }
        return levels.map(\.texture)
    }
}
