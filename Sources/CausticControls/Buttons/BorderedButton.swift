import CausticDrawing
import CausticViews
import Foundation

public struct ButtonBorderShape: Equatable, Sendable {
    fileprivate enum Kind: Equatable {
        case automatic, capsule, circle
        case roundedRectangle(radius: CGFloat?)
    }

    public static let automatic = Self(kind: .automatic)
    public static let capsule = Self(kind: .capsule)
    public static let circle = Self(kind: .circle)
    public static let roundedRectangle = Self(kind: .roundedRectangle(radius: nil))

    fileprivate let kind: Kind

    public static func roundedRectangle(radius: CGFloat) -> Self { Self(kind: .roundedRectangle(radius: radius)) }
}

extension View {
    public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
        environment(\.controls.borderShape, shape)
    }
}

struct BorderedButton: View {
    @Environment(\.controls) private var settings
    @Environment(\.isEnabled) private var isEnabled
    @Environment(\.hasTint) private var hasTint
    let configuration: PrimitiveButtonStyleConfiguration
    let isProminent: Bool

    init(configuration: PrimitiveButtonStyleConfiguration, isProminent: Bool) {
        self.configuration = configuration
        self.isProminent = isProminent
    }

    var body: some View {
        Pressable(action: configuration.action) { isPressed in
            configuration.label
                .modifier(isProminent ? ButtonText(role: nil, color: .white) : ButtonText(role: configuration.role))
                .transformEnvironment(\.font) { $0 = $0 ?? (settings.size < .regular ? .subheadline : nil) }
                .padding(.horizontal, settings.borderShape == .circle ? padding.height : padding.width)
                .padding(.vertical, padding.height)
                .background(fill, in: shape)
                .opacity(isPressed ? 0.75 : 1)
        }
        .compactInRow()
    }

    private var padding: CGSize {
        switch settings.size {
        case .mini, .small: CGSize(width: 10, height: 5)
        case .regular: CGSize(width: 12, height: 7)
        default: CGSize(width: 20, height: 15)
        }
    }

    private var fill: AnyShapeStyle {
        guard isEnabled else { return AnyShapeStyle(Color.tertiaryFill) }
        if isProminent {
            return configuration.role == .destructive ? AnyShapeStyle(TintOr(.red)) : AnyShapeStyle(.tint)
        }
        return hasTint ? AnyShapeStyle(.tint.opacity(0.18)) : AnyShapeStyle(Color.secondaryFill)
    }

    private var shape: AnyShape {
        let standardRadius: CGFloat = settings.size > .regular ? 12 : 7
        return switch settings.borderShape.kind {
        case .circle: AnyShape(Circle())
        case .capsule: AnyShape(Capsule())
        case .automatic where settings.size < .regular: AnyShape(Capsule())
        case .automatic: AnyShape(RoundedRectangle(cornerRadius: standardRadius))
        case .roundedRectangle(let radius): AnyShape(RoundedRectangle(cornerRadius: radius ?? standardRadius))
        }
    }
}
