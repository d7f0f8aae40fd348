import CausticImage
import CausticSupport

/// What effects have made of one frame. It stays on their device until it is asked for, which any thread may do.
package protocol ShadedPicture: AnyObject, Sendable {
    var isOnGPU: Bool { get }

    func bitmap() throws -> Bitmap
    /// In the planes that video is written in, if a GPU can give it so. Otherwise it is the bitmap.
    func videoFrame() throws -> Frame
}

/// The input of an effect, or the result of one.
struct DevicePicture<Device: Backend>: Sendable {
    var texture: SizedTexture<Device>
    var alpha: Bitmap.Alpha
    /// Those of the result.
    var depth = Bitmap.Depth.eight
    var fileDepth = Bitmap.Depth.eight

    /// Before the first effect.
    static func input(_ texture: SizedTexture<Device>, format: Bitmap.Format, for effect: Effect) -> Self {
        let depth = effect.hasStraightAlpha && format.alpha != .opaque ? .sixteen : format.depth
        return Self(texture: texture, alpha: format.alpha, depth: depth, fileDepth: format.fileDepth)
    }
}

final class DeviceResult<Device: Backend>: ShadedPicture {
    fileprivate let backend: Device
    fileprivate let picture: Deferred<DevicePicture<Device>>
    private let downloaded: Deferred<Bitmap>
    private let planes: Deferred<YCbCrPlanes?>

    var isOnGPU: Bool { backend.isGPU }

    /// A translucent frame is fetched twice: as planes, which show that it is so, and then as RGBA. The frames of an
    /// animation share `isTranslucent`, so that the rest skip the planes.
    init(
        _ picture: Deferred<DevicePicture<Device>>, on backend: Device, isTranslucent: Locked<Bool>, deadline: Deadline
    ) {
        self.backend = backend
        self.picture = picture
        downloaded = Deferred {
            let picture = try picture.value()
            var bitmap = try backend.downloadBitmap(of: picture.texture, deadline: deadline)
            bitmap.fileDepth = picture.fileDepth
            return bitmap
        }
        planes = Deferred {
            guard backend.isGPU, !isTranslucent.withLock({ $0 }) else { return nil }
            let planes = try backend.downloadPlanes(of: picture.value().texture, deadline: deadline)
            if planes == nil { isTranslucent.withLock { $0 = true } }
            return planes
        }
    }

    func bitmap() throws -> Bitmap { try downloaded.value() }
    func videoFrame() throws -> Frame { try planes.value().map { Frame($0) } ?? Frame(bitmap()) }
}

extension Backend {
    /// As the input of an effect. Nil for a clear backdrop.
    func upload(_ backdrop: consuming Backdrop, for effect: Effect, deadline: Deadline) throws -> DevicePicture<Self>? {
        switch consume backdrop {
        case .picture(let bitmap):
            let input = try effect.withOwnAlpha(consume bitmap)
            let format = input.format
            return .input(try uploadSized(consume input, deadline: deadline), format: format, for: effect)
        case .planes(let picture):
            return .input(try uploadSized(picture, deadline: deadline), format: picture.bitmapFormat, for: effect)
        case .shaded(let picture, let area):
            let source = try texture(of: picture, deadline: deadline)
            let origin = [Double(area.x), Double(source.size.height - area.rows.upperBound)]
            let crop = try TexelPass.crop.pass(
                reading: ["source": source.texture], uniforms: ["origin": origin], size: area.size, format: .unorm8)
            let format = Bitmap.Format(depth: .eight, alpha: .premultiplied)
            return .input(try drawSized(crop, deadline: deadline), format: format, for: effect)
        case .clear:
            return nil
        }
    }

    private func texture(of picture: any ShadedPicture, deadline: Deadline) throws -> SizedTexture<Self> {
        if let own = picture as? DeviceResult<Self>, own.backend === self { return try own.picture.value().texture }
        return try uploadSized(picture.bitmap(), deadline: deadline)
    }
}
