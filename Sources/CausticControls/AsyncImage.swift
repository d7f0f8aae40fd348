import CausticViews
import Foundation

@nonexhaustive public enum AsyncImagePhase: Sendable {
    /// No picture has been loaded.
    case empty
    case success(Image)
    case failure(any Error)

    public var image: Image? { if case .success(let image) = self { image } else { nil } }
    public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// The picture at a URL. Only a `data:` URL is loaded, and it has succeeded or failed before the first frame. Any other
/// stays in the `empty` phase.
public struct AsyncImage<Content: View>: View {
    private let url: URL?
    private let scale: CGFloat
    private let content: (AsyncImagePhase) -> AnyView

    /// Without a picture it is a grey rectangle. The scale is in pixels to a point.
    public init(url: URL?, scale: CGFloat = 1) where Content == Image {
        self.init(url, scale: scale) { phase in
            if let image = phase.image { image } else { Color.fill }
        }
    }

    public init<Shown: View, Placeholder: View>(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Shown,
        @ViewBuilder placeholder: @escaping () -> Placeholder
    ) where Content == _ConditionalContent<Shown, Placeholder> {
        self.init(url, scale: scale) { phase in
            if let image = phase.image { content(image) } else { placeholder() }
        }
    }

    /// No phase follows another while a picture loads, so the transaction has nothing to animate.
    public init(
        url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        self.init(url, scale: scale, content: content)
    }

    private init(_ url: URL?, scale: CGFloat, @ViewBuilder content: @escaping (AsyncImagePhase) -> some View) {
        self.url = url
        self.scale = scale
        self.content = { AnyView(content($0)) }
    }

    public var body: some View {
        // A modifier applies once, and runs its actions, however many views the content has.
        ZStack {
            if let url, url.scheme?.lowercased() == "data" {
                DecodedPicture(key: url, named: "the data: URL", scale: scale, file: url.embeddedBytes) { result in
                    switch result {
                    case .success(let image): content(.success(image))
                    case .failure(let error): content(.failure(error))
                    }
                }
            } else {
                content(.empty)
            }
        }
    }
}
