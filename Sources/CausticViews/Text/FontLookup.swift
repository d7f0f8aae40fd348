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
            FontCatalog.fileExtensions.contains(FileName(name).ending.lowercased())
        }
        if let file = try find(name), case let version = FileVersion(of: file) {
            if let typeface = FontCatalog(files: [version]).first { return typeface }
            guard !FontCatalog.isWOFF(version) else {
                throw CausticError(
                    .failure, "WOFF fonts are not supported; use the TrueType or OpenType file", at: file.nameAsInput)
            }
        }
        guard !isFontFile(name) else {
            let file = try file(named: name)
            let cause = FileVersion(of: file).exists ? "not a TrueType or OpenType font" : "cannot open the font"
            throw CausticError(.failure, cause, at: file.nameAsInput)
        }

        var families: [String] = []
        for shelf in shelves {
            let files = try ["", "Fonts/", "fonts/"].flatMap { folder in
                try shelf.names(in: folder).filter(isFontFile).compactMap { try shelf.file(named: folder + $0) }
            }
            let catalog = FontCatalog(files: files.map(FileVersion.init))
            if let typeface = catalog.typeface(named: name) { return typeface }
            families += catalog.families
        }
        if let typeface = FontCatalog.installed.typeface(named: name) { return typeface }
        noteSearchInVain()
        let nearest = (families + FontCatalog.installed.families).nearest(to: name).map { "did you mean '\($0)'?" }
        throw CausticError(
            .failure, "there is no font '\(name)'; \(nearest ?? "install it, or put its file in \(description)")")
    }
}
