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

extension Resources {
    private static let fontFolders = ["", "Fonts/", "fonts/"]

    /// By a file's path or name, then by a name of a face in a file, then by a file's name without its extension, and
    /// last among those installed.
    fileprivate func typeface(named name: String) throws -> Typeface {
        try checkConfinement(of: name)
        if let typeface = try typeface(inFileNamed: name) { return typeface }

        let folders = name.contains("/") ? [FileName(name).folder] : Self.fontFolders
        var suggestions: [String] = []
        for shelf in shelves {
            let files = try folders.flatMap { folder in
                try shelf.names(in: folder).filter(\.isFontFile).compactMap { try shelf.file(named: folder + $0) }
            }
            let catalog = FontCatalog(files: files.map(FileVersion.init))
            if let typeface = catalog.typeface(named: name) { return typeface }
            if let file = files.first(where: { $0.answers(to: name) }) {
                try checkConfinement(of: name, match: file)
                return try file.typeface()
            }
            if !shelf.isPrivate { suggestions += catalog.families + files.map { FileName($0.nameAsInput).stem } }
        }
        if !name.isFontFile, let typeface = FontCatalog.installed.typeface(named: name) { return typeface }
        for folder in folders { noteSearchInVain(in: folder) }
        let nearest = (suggestions + FontCatalog.installed.families).nearest(to: name).map { "did you mean '\($0)'?" }
        let advice = nearest ?? "install it, or put its file in \(description)"
        let place = name.isFontFile ? try file(named: name).nameAsInput : nil
        throw CausticError(.failure, "there is no font '\(name)'; \(advice)", at: place)
    }

    /// A file that holds no font is an error only if its name says that it should.
    private func typeface(inFileNamed name: String) throws -> Typeface? {
        guard let file = try find(name) else { return nil }
        return name.isFontFile ? try file.typeface() : try? file.typeface()
    }
}

extension String {
    fileprivate var isFontFile: Bool { FontCatalog.fileExtensions.contains(FileName(self).ending.lowercased()) }
}

extension Location {
    /// With or without its extension, in any letter case.
    fileprivate func answers(to name: String) -> Bool {
        let own = FileName(nameAsInput.lowercased())
        return [own.whole, own.stem].contains(FileName(name.lowercased()).whole)
    }

    fileprivate func typeface() throws -> Typeface {
        let version = FileVersion(of: self)
        if let typeface = FontCatalog(files: [version]).first { return typeface }
        try blaming(nameAsInput) { try FontCatalog.checkPacking(of: version) }
        throw CausticError(.failure, "not a TrueType, OpenType or WOFF font", at: nameAsInput)
    }
}

extension Font {
    private static let listing = Future { FontCatalog.installed }

    /// Starts to list the installed fonts on another thread, so that the first text waits less.
    package static func preload() { _ = listing }
}
