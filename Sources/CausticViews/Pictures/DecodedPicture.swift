import CausticDrawing
import Foundation

/// Decodes a picture within the renderer's limits, and shows what its content makes of the result.
package struct DecodedPicture<Key: Equatable, Content: View>: PrimitiveView {
    private struct Request: Equatable {
        let key: Key
        let scale: CGFloat
    }

    private struct Outcome: View {
        let result: Result<Image, any Error>
        let content: (Result<Image, any Error>) -> Content

        var body: Content { content(result) }
    }

    private let request: Request
    private let name: String
    private let file: () throws -> [UInt8]
    private let content: (Result<Image, any Error>) -> Content

    /// The file is asked for again only when the key or the scale changes.
    package init(
        key: Key, named name: String, scale: CGFloat, file: @escaping () throws -> [UInt8],
        @ViewBuilder content: @escaping (Result<Image, any Error>) -> Content
    ) {
        request = Request(key: key, scale: scale)
        self.name = name
        self.file = file
        self.content = content
    }

    package func expand(into children: inout [Child], in context: Context) {
        let place = context.at(bodyOf: Self.self)
        var decoding = place
        let result = decoding.evaluate(request) {
            $0 == request
        } _: {
            Result {
                let still = try context.rendering.settings.decoder.still(in: file(), named: name)
                return Image(try Picture(PictureContent(still), scale: request.scale))
            }
        }
        place.expand(Outcome(result: result, content: content), at: .content, into: &children)
    }
}

extension Image {
    fileprivate init(_ picture: Picture) { source = .picture(.success(picture)) }
}
