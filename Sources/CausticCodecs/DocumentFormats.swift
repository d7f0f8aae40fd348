// What a PDF can hold. `CausticPainting` writes it, and SVG too, from a scene's display list.
extension Codec {
    static let pdf = Codec(
        title: "PDF", extensions: ["pdf"], mediaType: "application/pdf", format: .pdf,
        writer: Writer(features: [.vectors, .alpha, .resolution]))
}
