import CausticText

extension Rendering {
    private struct FamilyRequest: Hashable {
        let name: String?
        let design: Font.Design?
    }

    func typeface(for font: Font) throws -> Typeface {
        let request = FamilyRequest(name: font.name, design: font.design)
        var typeface = try rememberedOnce(request) {
            try font.name.map(settings.resources.typeface(named:)) ?? (font.design ?? .default).typeface()
        }
        typeface.weight = font.weight?.value ?? typeface.weight
        typeface.width = font.width?.percentage ?? typeface.width
        typeface.isItalic = font.isItalic || typeface.isItalic
        typeface.features = font.features
        return typeface
    }
}

extension Font.Design {
    fileprivate func typeface() throws -> Typeface {
        let (family, package) =
            switch self {
            case .default: ("Inter", "fonts-inter")
            case .serif: ("Noto Serif", "fonts-noto-core")
            case .monospaced: ("Noto Sans Mono", "fonts-noto-mono")
            case .rounded: ("Quicksand", "fonts-quicksand")
            }
        guard let typeface = FontCatalog.installed.typeface(named: family) else {
            throw CausticError(.failure, "the font '\(family)' is not installed; it is in the package \(package)")
        }
        return typeface
    }
}

extension Resources {
    fileprivate func typeface(named name: String) throws -> Typeface {
        func isFontFile(_ name: String) -> Bool {
            FontCatalog.fileExtensions.contains(NSString(string: name).pathExtension.lowercased())
        }
        if isFontFile(name) { return try typeface(inFile: path(of: name)) }

        let files = ["", "Fonts/", "fonts/"].flatMap { folder in
            names(in: folder).filter(isFontFile).map { path(of: folder + $0) }
        }
        let own = FontCatalog(files: files.map(FileVersion.init))
        if let typeface = own.typeface(named: name) ?? FontCatalog.installed.typeface(named: name) { return typeface }
        InputLog.note(searchedInVain: folder)
        let nearest = (own.families + FontCatalog.installed.families).nearest(to: name).map { "did you mean '\($0)'?" }
        throw CausticError(
            .failure, "there is no font '\(name)'; \(nearest ?? "install it, or put its file in \(description)")")
    }

    private func typeface(inFile path: String) throws -> Typeface {
        let file = FileVersion(path: path)
        guard file.exists else {
            throw CausticError(.failure, "cannot open the font", at: path)
        }
        guard let typeface = FontCatalog(files: [file]).first else {
            throw CausticError(.failure, "not a TrueType or OpenType font", at: path)
        }
        return typeface
    }
}
