import CausticEffects
import CausticImage
import CausticSupport

/// Runs passes on the processor a band at a time, with the same pixels as `CPUBackend`.
final class CPUStripBackend: StripBackend {
    private let base: CPUBackend

    var name: String { base.name }
    var maximumSide: Int { base.maximumSide }
    var room: Int { base.room }

    init(_ base: CPUBackend) { self.base = base }

    func upload(_ data: consuming TextureData, deadline: Deadline) -> StreamedTexture {
        let outline = CPUTexture(size: data.plane.size, format: data.format, isOpaque: data.isOpaque)
        return StreamedTexture(outline, rows: RowBuffer(data.plane))
    }

    func upload(_ strips: Strips) -> StreamedTexture {
        let format = TextureFormat(strips.format.depth)
        let outline = CPUTexture(size: strips.size, format: format, isOpaque: strips.format.alpha == .opaque)
        return StreamedTexture(outline, rows: strips.buffer)
    }

    func draw(_ pass: Pass<StreamedTexture>, deadline: Deadline) throws -> StreamedTexture {
        let (compiled, graph) = try base.compile(pass.mapTextures(\.outline), deadline: deadline)
        let plan = BandPlan.best(for: compiled, reach: Reach(of: graph, width: pass.size.width))
        let readers = plan.inputs.compactMap { input in
            pass.inputs.first { $0.texture.outline === input.texture }.map { $0.texture.reader(of: input.rowsByBand) }
        }
        let outline = CPUTexture(size: pass.size, format: pass.format, isOpaque: compiled.executable.isOpaque)
        var bands = plan.bands[...]
        let rows = RowBuffer(size: pass.size) { [name = pass.name] _ in
            let inputs = try readers.map { (texture: $0.texture.outline, rows: try $0.next()) }
            return try blaming(name) {
                try compiled.draw(
                    bands.removeFirst(), inputs: { texture in inputs.first { $0.texture === texture }?.rows },
                    deadline: deadline)
            }
        }
        return StreamedTexture(outline, rows: rows)
    }

    func join(levels: [StreamedTexture], edge: EdgeMode, deadline: Deadline) throws -> StreamedTexture {
        throw CausticError(.failure, "mipmaps cannot be made a strip at a time")
    }

    func download(_ texture: consuming StreamedTexture, deadline: Deadline) throws -> TextureData {
        let outline = texture.outline
        return TextureData(
            try texture.rows.rows(0..<outline.size.height), format: outline.format, isOpaque: outline.isOpaque)
    }

    func strips(of texture: StreamedTexture) -> Strips {
        let outline = texture.outline
        return Strips(size: outline.size, format: outline.format.bitmapFormat(isOpaque: outline.isOpaque)) { wanted in
            let plane = try texture.rows.rows(upTo: wanted)
            texture.rows.release(before: wanted.lowerBound + plane.height)
            return plane
        }
    }
}
