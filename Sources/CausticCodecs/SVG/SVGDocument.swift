import CausticImage
import CausticSupport

/// A parsed SVG. Threads take turns to draw it.
final class SVGDocument: Sendable {
    /// Cairo's limit, less the pixel that librsvg may add to a layer.
    private static let longestSide = 32766
    /// What a browser gives a picture that has no size.
    private static let defaultSides = SIMD2(300.0, 150.0)

    /// Its own width and height, in pixels.
    let sides: SIMD2<Double>
    private let handle: Locked<RsvgDocument>
    private let hasText: Bool
    private let isSeparable: Bool
    private let mayHaveLinks: Bool

    init(_ text: [UInt8], survey: SVGSurvey, context: ReadingContext) throws {
        hasText = survey.hasText
        isSeparable = survey.isSeparable
        mayHaveLinks = survey.hasLinks || survey.hasEntities
        // libxml2's limits would refuse a large embedded photograph, but they are also what holds entities in check.
        let isUnlimited = !survey.hasEntities
        (handle, sides) = try RsvgThread.run(withFonts: survey.hasText, by: context.deadline) {
            let document = try RsvgDocument(text, isUnlimited: isUnlimited, name: context.name)
            return (Locked(document), try Self.sides(of: document))
        }
    }

    func draw(_ part: VectorPicture.Part, size: PixelSize, limit: PixelLimit, deadline: Deadline) throws -> Bitmap {
        let scale = size.sides / part.extent
        // Less than a speck, or not a number. librsvg panics at a matrix that it cannot invert.
        guard all(sides * scale .> 1e-3) else { return try Bitmap(clear: size) }
        try check(size, ofWhole: PixelSize(rounding: sides * scale), limit: limit)
        return try RsvgThread.run(withFonts: hasText, by: deadline) { [self] in
            try handle.withLock { document in
                try deadline.check()
                guard isSeparable else {
                    return try document.draw(viewport: sides, scale: scale, offset: -part.origin * scale, size: size)
                }
                // librsvg makes each layer as large as the viewport. So the viewport is kept to the result, and the
                // part is brought into it.
                let zoom = sides / part.extent
                try document.transformRoot(scale: zoom, offset: -part.origin * zoom)
                return try document.draw(viewport: sides, scale: size.sides / sides, offset: .zero, size: size)
            }
        }
    }

    func record(size: PixelSize, limit: PixelLimit, deadline: Deadline) throws -> VectorPicture.Recording {
        // Its filters are pixels. So is all of one with links, which Cairo would put in a PDF unchecked, and crash on.
        if !isSeparable || mayHaveLinks { try limit.check(size) }
        return try RsvgThread.run(withFonts: hasText, by: deadline) { [self] in
            try handle.withLock { document in
                if isSeparable { try document.transformRoot(scale: .one, offset: .zero) }
                return try document.record(viewport: sides, size: size, asPixels: mayHaveLinks)
            }
        }
    }

    /// `whole` is the size that all of the picture has at the scale of the part.
    private func check(_ size: PixelSize, ofWhole whole: PixelSize, limit: PixelLimit) throws {
        let drawn = isSeparable ? size : whole
        // Cairo's coordinates overflow not far beyond a million.
        for (size, longest) in [(drawn, Self.longestSide), (whole, PixelLimit.longestSide)]
        where size.longerSide > longest {
            throw CausticError(.size, "an SVG drawn at \(size) is past the limit of \(longest) pixels a side")
        }
        try limit.check(drawn)
    }

    private static func sides(of document: RsvgDocument) throws -> SIMD2<Double> {
        let sides = try statedSides(of: document)
        guard sides.min() > 0 else { throw CausticError(.failure, "the SVG has no pixels: its width or height is 0") }
        guard sides.min() >= 1e-6, sides.max() <= 1e15 else {
            throw CausticError(.size, "the SVG's width or height is past the limits of 1e-6 and 1e15 pixels")
        }
        return sides
    }

    private static func statedSides(of document: RsvgDocument) throws -> SIMD2<Double> {
        let stated = document.dimensions
        switch (stated.width, stated.height, stated.viewBox) {
        case (let width?, let height?, _): return [width, height]
        case (let width?, nil, let box?): return [width, width * box.y / box.x]
        case (nil, let height?, let box?): return [height * box.x / box.y, height]
        case (nil, nil, let box?): return box
        case (let width, let height, nil):
            let corner = try document.farCornerOfInk(viewport: [width ?? defaultSides.x, height ?? defaultSides.y])
            let extent = corner.min() > 0 ? corner.rounded(.up) : defaultSides
            return [width ?? extent.x, height ?? extent.y]
        }
    }
}
