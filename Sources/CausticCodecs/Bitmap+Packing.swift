import CausticImage

extension Bitmap.Format {
    /// In a file, which leaves out an alpha that is opaque.
    var channelCount: Int { alpha == .opaque ? 3 : 4 }
    var packedPixelSize: Int { channelCount * depth.rawValue / 8 }
}

extension Bitmap {
    /// The pixels with only the channels that a file holds.
    func packed() throws -> Plane {
        guard alpha == .opaque else { return plane }
        return try depth == .eight ? colours(of: UInt8.self) : colours(of: UInt16.self)
    }

    @inline(__always)
    private func colours<Value: Sample>(of _: Value.Type) throws -> Plane {
        var colours = try Plane(uninitialized: size, bytesPerPixel: format.packedPixelSize)
        try colours.updateRows(as: Value.self) { y, row in
            plane.withRow(y, as: SIMD4<Value>.self) { pixels in
                for x in pixels.indices {
                    let pixel = pixels[unchecked: x]
                    row[unchecked: 3 &* x] = pixel.x
                    row[unchecked: 3 &* x &+ 1] = pixel.y
                    row[unchecked: 3 &* x &+ 2] = pixel.z
                }
            }
        }
        return colours
    }
}
