import CausticResources
import CausticSupport
import CausticText

struct FamilyRequest: Hashable {
    let name: String?
    let design: Font.Design
    let isLarge: Bool
}

extension Rendering {
    /// An empty span. Letters that are set apart are not joined.
    func span(in font: Font, isTracked: Bool) throws -> TextSpan {
        let request = FamilyRequest(
            name: font.name, design: font.design ?? .default, isLarge: font.size >= SystemFont.leastDisplaySize)
        var typeface = try assets.typefaces[request] ?? find(request)
        typeface.weight = font.weight?.value ?? typeface.weight
        typeface.width = font.width?.percentage ?? typeface.width
        typeface.isItalic = font.isItalic || typeface.isItalic
        typeface.features = isTracked ? font.features + ["-liga", "-clig"] : font.features

        var span = TextSpan("", typeface: typeface, size: font.size)
        span.leading = font.pitch.map {
            $0 - (SystemFont.lineHeight.ascent + SystemFont.lineHeight.descent) * font.size
        }
        if font.name == nil, request.design == .default {
            span.opticalTracking = SystemFont.tracking(
                atSize: font.size, weight: typeface.weight, isDisplay: typeface.family != "Inter")
        }
        return span
    }

    private func find(_ request: FamilyRequest) throws -> Typeface {
        let found =
            try request.name.map(settings.resources.typeface(named:))
            ?? request.design.typeface(isLarge: request.isLarge)
        assets.typefaces[request] = found
        return found
    }
}

extension Font.Design {
    fileprivate func typeface(isLarge: Bool) throws -> Typeface {
        let (family, package) =
            switch self {
            case .default: ("Inter", "fonts-inter")
            case .serif: ("Noto Serif", "fonts-noto-core")
            case .monospaced: ("Noto Sans Mono", "fonts-noto-mono")
            case .rounded: ("Quicksand", "fonts-quicksand")
            }
        let display = self == .default && isLarge ? FontCatalog.installed.typeface(named: "Inter Display") : nil
        guard var typeface = display ?? FontCatalog.installed.typeface(named: family) else {
            throw CausticError(.failure, "the font '\(family)' is not installed; it is in the package \(package)")
        }
        typeface.fit = Typeface.Fit(
            scale: self == .default ? SystemFont.glyphScale : 1, ascent: SystemFont.lineHeight.ascent,
            descent: SystemFont.lineHeight.descent)
        return typeface
    }
}

extension Font {
    private static let listing = Future { FontCatalog.installed }

    /// Starts to list the installed fonts on another thread, so that the first text waits less.
    package static func preload() { _ = listing }
}
