import CausticImage
import CausticSupport

/// A picture as its file holds it: what the header says, and a way to get the rows.
struct StoredPicture {
    /// Starts on the rows, once. It is told what will be made of them. A decoder that saves work by giving another size
    /// or only a part changes the resampling to match.
    typealias Decoder = (_ resampling: inout Resampling) throws -> Strips

    let size: PixelSize
    var model = ColorModel.rgb
    var profile: [UInt8] = []
    /// It holds where there is no profile.
    var colorSpace: ColorSpace?
    var hasDamagedProfile = false
    var orientation = Orientation.upright
    var metadata = Metadata()
    /// Says what else the file holds, such as more pages.
    var omission: String?
    /// For a format that has no pixels of its own.
    var vector: VectorPicture?
    /// For a JPEG, the file.
    var jpeg: [UInt8]?
    let decode: Decoder

    /// Takes the orientation from an EXIF block, and the colour space unless that is known.
    mutating func adopt(exif block: [UInt8]) {
        let exif = Exif(block)
        orientation = exif.orientation
        colorSpace = colorSpace ?? exif.colorSpace
        metadata.exif = block
    }
}

extension StoredPicture {
    init(_ bitmap: Bitmap, profile: [UInt8] = []) {
        self.init(size: bitmap.size, profile: profile) { _ in Strips(bitmap) }
    }

    /// It is drawn as it is wanted, which leaves nothing to resample.
    init(_ vector: VectorPicture, context: ReadingContext) {
        self.init(size: vector.size, vector: vector) { resampling in
            let bitmap = try vector.bitmap(resampling, limit: context.limit, deadline: context.deadline)
            resampling = Resampling(keeping: bitmap.size)
            return Strips(bitmap)
        }
    }
}
