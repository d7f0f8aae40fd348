import CausticSupport

/// Writes one format. Frames come in order from the time 0, all of one size, as `PictureEncoder` stores them.
protocol FrameWriter: AnyObject {
    /// How much it has written so far.
    var byteCount: Int { get throws }

    func add(_ frame: Bitmap, lasting span: Range<Double>) throws
    /// Hands over the file, in pieces.
    func finish(writingTo output: ([UInt8]) throws -> Void) throws
}

/// A format that has to say before its first frame whether there is alpha.
protocol AlphaDeclaringWriter: FrameWriter {
    init(size: PixelSize, hasAlpha: Bool, _ settings: AnimationSettings) throws

    static func clip(in file: Descriptor, deadline: Deadline) throws -> Footage
}

extension Range<Double> {
    /// In whole units. Rounding both ends keeps the lengths of many spans from drifting.
    func length(inUnitsPerSecond units: Double) -> Int {
        Int((upperBound * units).rounded() - (lowerBound * units).rounded())
    }
}
