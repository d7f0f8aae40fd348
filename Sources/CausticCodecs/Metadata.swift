/// What a file says about its picture, in the blocks that it was stored in.
package struct Metadata: Equatable, Sendable {
    /// A TIFF header and its directories, perhaps after the signature that JPEG puts first.
    var exif: [UInt8] = []
    /// IIM records.
    var iptc: [UInt8] = []
    /// An XML packet.
    var xmp: [UInt8] = []

    package init() {}
}
