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
}
