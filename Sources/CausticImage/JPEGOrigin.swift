/// Says that a picture came from a JPEG, so that a document can store it as one.
package struct JPEGOrigin: Sendable {
    /// Takes the picture's pixels, and gives a JPEG that is upright, in sRGB and free of metadata.
    package let bytes: @Sendable (Bitmap) throws -> [UInt8]

    package init(bytes: @escaping @Sendable (Bitmap) throws -> [UInt8]) { self.bytes = bytes }
}
