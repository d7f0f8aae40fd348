import CausticImage
import CausticSupport

// Whoever writes a picture asks whether it is opaque. The processor takes five times as long to look as the bus takes to
// carry the picture, so a GPU looks first.
extension Backend {
    private static var smallestCheckedArea: Int { 1 << 16 }

    /// It is marked as opaque where that is known.
    func downloadBitmap(of picture: SizedTexture<Self>, deadline: Deadline) throws -> Bitmap {
        guard isGPU, picture.size.area >= Self.smallestCheckedArea else {
            return try download(picture.texture, deadline: deadline).bitmap
        }
        let opacity = try drawOpacity(of: picture, leastAlpha: 1, deadline: deadline)
        let results = try download([picture.texture, opacity], deadline: deadline)
        var bitmap = results[0].bitmap
        if results[1].plane.isWhite { bitmap.alpha = .opaque }
        return bitmap
    }

    /// A small plane, which is white unless a pixel has less alpha than this.
    func drawOpacity(of picture: SizedTexture<Self>, leastAlpha: Double, deadline: Deadline) throws -> Texture {
        let blocks = PixelSize(
            width: picture.size.width.dividedRoundingUp(by: 8), height: picture.size.height.dividedRoundingUp(by: 8))
        let pass = try TexelPass.opacity.pass(
            reading: ["source": picture.texture], uniforms: ["leastAlpha": [leastAlpha]], size: blocks, format: .plane8)
        return try draw(pass, deadline: deadline)
    }
}

extension TexelPass {
    /// Of each block of 8 by 8 pixels.
    fileprivate static let opacity = TexelPass(
        "looking for transparency",
        """
        uniform sampler2D source;
        uniform float leastAlpha;
        void main() {
            float alpha = 1.0;
            for (int i = 0; i < 64; i++) {
                ivec2 place = min(8 * PIXEL + ivec2(i & 7, i >> 3), textureSize(source, 0) - 1);
                alpha = min(alpha, texelFetch(source, place, 0).a);
            }
            color = vec4(alpha >= leastAlpha);
        }
        """)
}
